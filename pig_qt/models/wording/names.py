"""The names that are shown for players, characters, colours and games."""

import math
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetricsF, QGuiApplication

from pig_qt.game import ClassRules, Effect, Kind, Mark, Player, Rules, Variant
from pig_qt.game.players import COLOURS, PICTURES
from pig_qt.game.rules import is_take_the_crown
from pig_qt.game.ways import AnyRules
from pig_qt.languages import QT_TR_NOOP
from pig_qt.models.wording.dice import variant_name
from pig_qt.models.wording.language import Context, isolated, listed
from pig_qt.strategy import steady_threshold

tr = Context("Names")


def elision(name: str) -> Qt.TextElideMode:
    """Choose where to put the ellipsis in a long name, so that the 2 in "Sam 2" stays visible."""
    return Qt.TextElideMode.ElideMiddle if name[-1:].isdigit() else Qt.TextElideMode.ElideRight


def shortened(name: str, widest: float) -> str:
    """Shorten a name with an ellipsis if it is wider than `widest` times the font's height."""
    metrics = QFontMetricsF(QGuiApplication.font())
    return metrics.elidedText(name, elision(name), widest * metrics.height())


_COLOUR_NAMES = (
    QT_TR_NOOP("Red"),
    QT_TR_NOOP("Blue"),
    QT_TR_NOOP("Green"),
    QT_TR_NOOP("Gold"),
    QT_TR_NOOP("Purple"),
    QT_TR_NOOP("Teal"),
    QT_TR_NOOP("Pink"),
    QT_TR_NOOP("Grey"),
)


def colour_name(colour: int) -> str:
    return tr.marked(_COLOUR_NAMES[colour])


def picture_name(picture: str) -> str:
    names = (
        *(tr("Hen"), tr("Cow"), tr("Frog"), tr("Duck"), tr("Cat"), tr("Sheep"), tr("Rabbit")),
        *(tr("Mouse", "the animal"), tr("Dog"), tr("Horse"), tr("Goat"), tr("Owl")),
    )
    return names[PICTURES.index(picture)]


def class_name(number: int | None) -> str:
    """Return "Class 1" or similar for a class without a name, or "Family" if `number` is None."""
    return tr("Family") if number is None else tr("Class {number}").format(number=number)


def level_as_name(kind: Kind) -> str:
    """Return the name that files store for a computer of this level, such as "Steady".

    The name is always in English. Use `shown` to get a name for display.
    """
    return kind.title()


def shown(player: Player) -> str:
    """Return a player's name for display.

    A computer player with a default name is shown under its character's name, in the user's
    language. For example, "Steady 2" is shown as "Bolt 2". A deleted player is shown as "Deleted
    player".
    """
    level, space, number = player.name.partition(" ")
    if player.is_deleted:
        return tr("Deleted player") + space + number
    if (
        player.seats_person
        or level != level_as_name(player.kind)
        or (space and not number.isdigit())
    ):
        return player.name
    return f"{character_name(player.kind)}{space}{number}"


def titled(player: Player) -> str:
    """Return a name for a list of players, with the level after a computer's name."""
    if player.seats_person:
        return shown(player)
    return tr("{name} ({level})").format(name=shown(player), level=kind_name(player.kind))


def character_name(level: Kind) -> str:
    return {
        Kind.BEGINNER: tr("Pip", "a robot's name"),
        Kind.STEADY: tr("Bolt", "a robot's name"),
        Kind.SHARP: tr("Dash", "a robot's name"),
        Kind.PERFECT: tr("Sage", "a robot's name"),
    }[level]


def computer(level: Kind) -> Player:
    return Player(level_as_name(level), level, colour=len(COLOURS) - 1)


def full_name(player: Player) -> str:
    """Return a player's whole name, for use in a sentence."""
    return isolated(shown(player))


def name_of(player: Player, widest: float = 10) -> str:
    """Return a player's name for use in a sentence.

    A long name is shortened, so that the rest of the sentence fits. `widest` is the greatest width,
    as a multiple of the font's height.
    """
    return isolated(shown(player) if player.is_deleted else shortened(shown(player), widest))


def kind_name(kind: Kind) -> str:
    return {
        Kind.HUMAN: tr("Person"),
        Kind.BEGINNER: tr("Beginner"),
        Kind.STEADY: tr("Steady"),
        Kind.SHARP: tr("Sharp"),
        Kind.PERFECT: tr("Perfect"),
    }[kind]


def kind_title(kind: Kind) -> str:
    computer = tr("Computer: {level}").format(level=kind_name(kind))
    return kind_name(kind) if kind is Kind.HUMAN else computer


def manner(kind: Kind, variant: Variant) -> str:
    """Describe in one line how a computer player of this level plays."""
    steady = tr("Always holds at a turn total of {total}, whoever is ahead.")
    if variant.chance(Effect.LOSE_SCORE) and math.isfinite(variant.break_even()):
        steady = tr(
            "Holds at a turn total of {total}, "
            "or sooner when a bad roll could wipe out a big score."
        )
    return {
        Kind.HUMAN: "",
        Kind.BEGINNER: tr(
            "Usually holds too soon, and sometimes gets greedy. A good first opponent."
        ),
        Kind.STEADY: steady.format(total=steady_threshold(variant)),
        Kind.SHARP: tr("Takes more risks when behind, and goes for the win near the end."),
        Kind.PERFECT: tr("Always makes the choice most likely to win."),
    }[kind]


def notes(marks: frozenset[Mark], helped: Sequence[str] = ()) -> list[str]:
    """Return the short labels to show beside a game, such as "Not counted" or "Real dice".

    `helped` has the names of the players who had help.
    """
    helped = helped if len(helped) <= 3 else [tr("%n player(s)", "", len(helped))]
    texts = (
        tr("Not counted") if Mark.PRACTICE in marks else "",
        tr("With help: {names}").format(names=listed(helped)) if helped else "",
        tr("Real dice") if Mark.REAL_DICE in marks else "",
    )
    return [text for text in texts if text]


def rules_name(rules: AnyRules) -> str:
    """Return a title for these rules, such as "Pig, to 100".

    The title depends only on the rules, so a game has the same title everywhere.
    """
    if isinstance(rules, ClassRules):
        game = _at_once(rules.scoring)
        if not rules.party and rules.rounds == ClassRules().rounds and rules.scoring.key:
            return game
        return tr("{game}, %n round(s)", "", rules.rounds).format(game=game)
    text = tr("{game}, to {target}")
    if rules.last_turn:
        text = tr("{game}, to {target}, with a last turn each")
    if rules.finish_round:
        text = tr("{game}, to {target}, finishing the round")
    is_crown = is_take_the_crown(rules.dice, rules.target)
    game = tr("Take the Crown") if is_crown else variant_name(rules.dice)
    return text.format(game=game, target=rules.target)


def category_name(rules: AnyRules) -> str:
    """Return a name for this type of game, without its target or its number of rounds.

    The name says which dice are used, and whether everybody plays at once.
    """
    if isinstance(rules, Rules):
        return variant_name(rules.dice)
    return tr("{game} (everybody plays at once)").format(game=_at_once(rules.scoring))


def _at_once(dice: Variant) -> str:
    return {"pig": tr("Greedy Pig"), "two-dice": tr("SKUNK")}.get(dice.key) or variant_name(dice)


def match_name(to_win: int) -> str:
    return tr("First to %n win(s)", "", to_win) if to_win else ""


def roll_key() -> str:
    return tr("R", "the key for Roll")


def hold_key() -> str:
    return tr("H", "the key for Hold")


def seat_keys() -> str:
    """Return eight letters, which are the keys for the first eight players of a party game.

    None of these keys is next to the Hold key on the keyboard.
    """
    return tr("QKZCEOSV", "the players’ keys in a party game")


def hand_over_key() -> str:
    return tr("N", "the key for Hand Over")


def lists_not_saved() -> str:
    return tr(
        "A change to a player or a league could not be saved. Is the disk full? Pig will keep "
        "trying."
    )
