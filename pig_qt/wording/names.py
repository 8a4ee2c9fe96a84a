"""What things are called on screen."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetricsF, QGuiApplication

from pig_qt.game import ClassRules, Effect, Kind, Mark, Player, Rules, Variant, name_key
from pig_qt.game.players import COLOURS
from pig_qt.game.ways import AnyRules
from pig_qt.languages import QT_TR_NOOP
from pig_qt.strategy import steady_threshold
from pig_qt.strategy.levels import LEVELS
from pig_qt.wording.language import Context, isolated

tr = Context("Names")


def elision(name: str) -> Qt.TextElideMode:
    """A number at a name's end may be all that tells it from another."""
    return Qt.TextElideMode.ElideMiddle if name[-1:].isdigit() else Qt.TextElideMode.ElideRight


def shortened(name: str, widest: float) -> str:
    """`name`, with an ellipsis for what does not fit in so many line heights."""
    metrics = QFontMetricsF(QGuiApplication.font())
    return metrics.elidedText(name, elision(name), widest * metrics.height())


CROWN_TARGET = 50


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
DEFAULT_NAMES = tuple(word.title() for word in (*COLOURS, *LEVELS))


def default_name(colour: int, kind: Kind) -> str:
    """A person is called after their colour, a computer after its level.

    It is English in every language, so that one player's records stay together. See `shown`.
    """
    return (COLOURS[colour] if kind is Kind.HUMAN else kind).title()


def shown(name: str) -> str:
    """A name as the screen has it: a default one, with any number after it, is translated."""
    default, space, number = name.partition(" ")
    if default not in DEFAULT_NAMES or (space and not number.isdigit()):
        return name
    said = tr.marked(default) if default in _COLOUR_NAMES else kind_name(Kind(default.lower()))
    return f"{said}{space}{number}"


def as_stored(typed: str, among: Iterable[str]) -> str:
    """The way back from `shown`, but only to one of these names: Rosa is a colour and a girl."""
    translated = {name_key(shown(name)): name for name in among if shown(name) != name}
    return translated.get(name_key(typed), typed)


def full_name(player: Player) -> str:
    """For a sentence that has room for all of it."""
    return isolated(shown(player.name))


def name_of(player: Player, widest: float = 10) -> str:
    """The name for a sentence, short enough that the news stays in view."""
    return isolated(shortened(shown(player.name), widest))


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
    """How a computer of this level plays, in a line."""
    steady = tr("Holds at {total}, whatever the scores.")
    if variant.chance(Effect.LOSE_SCORE):
        steady = tr("Holds at {total}, and sooner when it has more to lose.")
    return {
        Kind.HUMAN: "",
        Kind.BEGINNER: tr("Mostly too timid, sometimes too greedy. A good first opponent."),
        Kind.STEADY: steady.format(total=steady_threshold(variant)),
        Kind.SHARP: tr("Dares more when behind, and races at the end."),
        Kind.PERFECT: tr("Always makes the choice most likely to win."),
    }[kind]


def mark_names(marks: frozenset[Mark]) -> list[str]:
    names = {
        Mark.PRACTICE: tr("Practice"),
        Mark.HELPED: tr("With help"),
        Mark.REAL_DICE: tr("Real dice"),
    }
    return [name for mark, name in names.items() if mark in marks]


def variant_name(variant: Variant) -> str:
    return Context("Variants")(variant.name)


def variant_summary(variant: Variant) -> str:
    return Context("Variants")(variant.summary)


def rules_name(rules: AnyRules) -> str:
    if isinstance(rules, ClassRules):
        names = {ClassRules(5, 1): tr("Greedy Pig"), ClassRules(5, 2): tr("SKUNK")}
        return names.get(rules) or tr("Class Game")
    text = tr("{game}, to {target}")
    if rules.finish_round:
        text = tr("{game}, to {target}, finishing the round")
    crown = (rules.variant, rules.target) == (Rules().variant, CROWN_TARGET)
    return text.format(
        game=tr("Take the Crown") if crown else variant_name(rules.dice), target=rules.target
    )


def match_name(to_win: int) -> str:
    return tr("First to %n win(s)", "", to_win) if to_win else ""


def roll_key() -> str:
    return tr("R", "the key for Roll")


def hold_key() -> str:
    return tr("H", "the key for Hold")


def lists_not_saved() -> str:
    return tr(
        "The class list or the league’s entries could not be saved. Is the disk full? "
        "Pig will keep trying."
    )
