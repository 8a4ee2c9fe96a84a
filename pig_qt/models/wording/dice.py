"""Describes the rules of the dice in words."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from pig_qt.game import ClassRules, Effect, Throw, Variant
from pig_qt.game.usual_turn import turns_needed, usual_turn
from pig_qt.game.variants import LOSE_SCORE, PRESETS, TWICE
from pig_qt.game.ways import AnyRules
from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context, figure, from_game, isolated, listed, sentences

tr = Context("Dice")

SECONDS_A_MOVE = 3
"""The time of a typical move, including the animation and a moment's thought."""


def faces(throw: Throw) -> str:
    return figure("+".join(map(str, throw)))


def either(choices: Sequence[int]) -> str:
    if len(choices) < 2:
        return listed(map(str, choices))
    return tr("{some} or {last}").format(some=listed(map(str, choices[:-1])), last=choices[-1])


def variant_name(dice: Variant) -> str:
    """Return the name of the dice rules, or a short description if they have no name."""
    if dice in PRESETS:
        return from_game(PRESETS[PRESETS.index(dice)].name)
    return isolated(dice.name) if dice.name else _in_short(dice)


def _in_short(dice: Variant) -> str:
    wipes = dice.bad_double == LOSE_SCORE
    parts = (
        (True, tr("One die") if dice.dice == 1 else tr("Two dice")),
        (dice.bust, tr("bad {faces}")),
        (dice.bust_total, tr("bad sum {bust_total}")),
        (wipes, tr("a bad double wipes out your score")),
        (dice.bad_double and not wipes, tr("bad double {bad_double}")),
        (dice.doubles == TWICE, tr("doubles count twice")),
        (dice.doubling, tr("doubles double the total")),
        (dice.free_rolls, tr("free rolls: {free_rolls}")),
        (dice.free_bust, tr("a free roll scores {free_bust} instead of losing")),
    )
    values = vars(dice) | {"faces": either(dice.bust)}
    return listed(text.format_map(values) for applies, text in parts if applies)


def variant_summary(dice: Variant, in_rounds: bool = False) -> str:
    """Explain the rules of the dice.

    If `in_rounds` is true, the text says "round total" instead of "turn total".
    """
    return _explained(dice.sentences, in_rounds)


def bad_rolls(dice: Variant, in_rounds: bool = False) -> str:
    """Return only the sentences of `variant_summary` that say which rolls lose points."""
    # The templates are always in English, whichever language is shown.
    return _explained([each for each in dice.sentences if " loses " in each[0]], in_rounds)


def _explained(templates: Sequence[tuple[str, Mapping[str, Any]]], in_rounds: bool) -> str:
    reworded = _round_sentences() if in_rounds else {}
    return sentences(
        *(
            (reworded.get(text) or from_game(text)).format_map(
                {key: either(each) if type(each) is tuple else each for key, each in values.items()}
            )
            for text, values in templates
        )
    )


def _round_sentences() -> dict[str, str]:
    """Return a dict from each rule that says "turn total" to the same rule with "round total".

    The keys are the English sentences from `Variant.sentences`. The values are translated.
    """
    return {
        "A {faces} loses your turn total.": tr("A {faces} loses the round total."),
        "A {faces} on exactly one die loses your turn total.": tr(
            "A {faces} on exactly one die loses the round total."
        ),
        "A sum of {bust_total} loses your turn total.": tr(
            "A sum of {bust_total} loses the round total."
        ),
        "A double doubles your turn total.": tr("A double doubles the round total."),
        "Any other double doubles your turn total.": tr(
            "Any other double doubles the round total."
        ),
    }


def only_bad_faces(dice: Variant) -> str:
    """Return the faces that lose the turn as text, such as "1 or 2".

    Return an empty string if the faces alone do not decide whether a roll loses. That happens if
    the rules have free rolls or a losing sum, or give points for a double of bad faces.
    """
    plain = not (dice.free_rolls or dice.bust_total or isinstance(dice.bad_double, int))
    return either(dice.bust) if plain else ""


def free_rolls(left: int) -> str:
    return tr("Free rolls left: {count}").format(count=left) if left else ""


class Example(NamedTuple):
    """A sample turn for explaining the rules of the dice.

    If the rules have free rolls, the sample shows the rolls that come after them.
    """

    throws: tuple[Throw, Throw]
    """The turn's last two rolls."""
    totals: tuple[int, int]
    """The turn total after each of those rolls."""
    bad: Throw
    had_free_rolls: bool

    @classmethod
    def of(cls, dice: Variant) -> "Example":
        good = [
            t for t, each in dice.throws.items() if each.points == sum(t) and t not in dice.doubling
        ]
        good = good or [throw for throw, each in dice.throws.items() if each.points]
        throws = [*good[:1] * dice.free_rolls, good[len(good) * 3 // 4], good[-1]]
        totals = [0]
        for made, throw in enumerate(throws):
            totals.append(
                totals[-1] + dice.outcome(throw, totals[-1], made < dice.free_rolls).points
            )
        bad = [throw for throw, each in dice.throws.items() if not each.points]
        mild = (throw for throw in bad if dice.throws[throw].effect is Effect.LOSE_TURN)
        return cls(
            (throws[-2], throws[-1]),
            (totals[-2], totals[-1]),
            next(mild, bad[0]),
            dice.free_rolls > 0,
        )

    @property
    def text(self) -> str:
        text = tr(
            "Say the total so far is {before} and you roll {roll}. That makes {total}. Hold, and "
            "the {total} points are yours. Roll again, and you may get more. But if you roll "
            "{bad}, you lose all {total}!"
        )
        text = sentences(tr("The free rolls are used up.") if self.had_free_rolls else "", text)
        before, total = self.totals
        return text.format(
            before=before, roll=faces(self.throws[1]), total=total, bad=faces(self.bad)
        )


def risk(dice: Variant) -> str:
    losing = sum(each.effect is not Effect.SCORE for each in dice.throws.values())
    chance = figures.percent(losing / len(dice.throws), exact=True)
    text = tr("The chance of a bad roll is {losing} in {all}, or {chance}.")
    return text.format(losing=losing, all=len(dice.throws), chance=chance)


def break_even(dice: Variant) -> str:
    if math.isinf(even := dice.break_even()):
        return tr("One more roll always gains points on average.")
    text = tr("Once your turn total reaches {total}, another roll is not worth the risk.")
    return text.format(total=math.ceil(even))


def length(rules: AnyRules) -> str:
    if isinstance(rules, ClassRules):
        dice = rules.scoring
        # A round goes on until the dice or the last player end it.
        lasts = dice.free_rolls + 1 / (1 - dice.chance(Effect.SCORE))
        moves = rules.rounds * (1.5 * lasts + 1)
    else:
        turn = usual_turn(rules.dice, rules.target)
        turns = turns_needed(rules.dice, rules.target, rules.players) + rules.has_last_round / 2
        moves = turns * rules.players * (turn.rolls + turn.survives)
    minutes = max(1, round(float(f"{moves * SECONDS_A_MOVE / 60:.2g}")))
    return tr("A game takes about %n minute(s).", "", minutes)


def first_seat(chance: float, exact: bool, players: int) -> str:
    text = tr(
        "If everybody plays perfectly, whoever goes first wins {chance} of games. With equal "
        "chances, it would be {fair}."
    )
    fair = figures.percent(1 / players, True, 1)
    return text.format(chance=figures.percent(chance, exact, 1), fair=fair)
