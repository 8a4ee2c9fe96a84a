"""The wording of advice about a single choice between rolling and holding."""

from __future__ import annotations

from pig_qt.coach.wording.turn_rule import rule_text
from pig_qt.game import HOLD, Kind, Player, Record, State
from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context, sentences
from pig_qt.models.wording.names import name_of
from pig_qt.strategy import Judgement
from pig_qt.strategy.levels import holds
from pig_qt.strategy.odds import Odds
from pig_qt.table.adviser import Hint

tr = Context("Advice")

NEAR_TIE = 0.002
"""Chances closer than this are called a near tie."""


def weigh(state: State, odds: Odds) -> Hint:
    """Return a `Hint` that gives the win chances of rolling and of holding, but no explanation."""
    roll = odds.if_roll(state)
    if not state.offers_hold:
        return Hint(False, False, figures.percent(roll, odds.exact, 1), "", "")
    hold = odds.if_hold(state)
    # In a nearly decided game all chances are close, so a near tie needs a smaller gap.
    room = min(max(roll, hold), 1 - min(roll, hold))
    forced = state.hold_wins or state.hold_loses
    near_tie = not forced and abs(roll - hold) < min(NEAR_TIE, room / 20)
    if_roll, if_hold = (figures.percent(chance, odds.exact, 1) for chance in (roll, hold))
    if forced:
        if_hold = figures.percent(hold, exact=True, decided=True)
    return Hint(holds(Kind.PERFECT, state, odds), near_tie, if_roll, if_hold, "")


def hint(record: Record, odds: Odds) -> Hint:
    """Return a hint, with captions for the Roll and Hold buttons and a reason.

    A young player gets only "Roll!" or "Hold!".
    """
    weighed = weigh(record.state, odds)
    if record.mover.young:
        roll, hold = ("", tr("Hold!")) if weighed.hold else (tr("Roll!"), "")
        return Hint(weighed.hold, False, roll, hold, "")
    tie = tr("Right now, both moves are almost equally good.") if weighed.near_tie else ""
    return weighed._replace(
        if_roll=tr("Roll: {chance} to win").format(chance=weighed.if_roll),
        if_hold=weighed.if_hold and tr("Hold: {chance} to win").format(chance=weighed.if_hold),
        reason=sentences(rule_text(record, odds), tie),
    )


def grade_name(grade: int) -> str:
    names = (
        tr("That was a small mistake."),
        tr("That was a mistake."),
        tr("That was a big mistake."),
    )
    return names[grade - 1] if grade else ""


def coach_note(player: Player, move: Judgement, exact: bool) -> str:
    """Return the coach's note about a mistake. Call this only if `move` was a mistake."""
    if player.young:
        return (
            tr("Next time, keep rolling!")
            if move.step.move is HOLD
            else tr("Next time, hold sooner!")
        )
    openings = (
        tr("That was a small mistake, {name}."),
        tr("That was a mistake, {name}."),
        tr("That was a big mistake, {name}."),
    )
    return sentences(
        openings[move.grade - 1].format(name=name_of(player, widest=6.5)),
        better_choice(move, exact),
    )


def better_move(move: Judgement) -> str:
    """Return "Rolling was better." or "Holding was better." for this mistake."""
    return tr("Rolling was better.") if move.step.move is HOLD else tr("Holding was better.")


def better_choice(move: Judgement, exact: bool) -> str:
    """Return a sentence that compares the win chances of this mistake and of the better move."""
    if move.step.move is HOLD:
        text = tr(
            "With a turn total of {total}, "
            "rolling gave a {best} chance to win, and holding gave only {got}."
        )
    elif move.step.before.hold_wins:
        text = tr(
            "With a turn total of {total}, holding would have won. "
            "Rolling gave only a {got} chance to win."
        )
    else:
        text = tr(
            "With a turn total of {total}, "
            "holding gave a {best} chance to win, and rolling gave only {got}."
        )
    best, got = (figures.percent(c[move.step.seat], exact, 1) for c in (move.before, move.chosen))
    return text.format(total=move.step.before.turn_total, best=best, got=got)


def both_chances(state: State, odds: Odds) -> str:
    weighed = weigh(state, odds)
    if weighed.hold:
        text = tr("Holding is better: it gives a {hold} chance to win, and rolling gives {roll}.")
    else:
        text = tr("Rolling is better: it gives a {roll} chance to win, and holding gives {hold}.")
    return text.format(hold=weighed.if_hold, roll=weighed.if_roll)
