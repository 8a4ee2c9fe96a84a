"""Advice on one choice, in the position's own terms."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from pig_qt.game import HOLD, Effect, Player, Record, State
from pig_qt.strategy import Judgement
from pig_qt.wording import figures
from pig_qt.wording.language import Context, sentences
from pig_qt.wording.names import name_of

if TYPE_CHECKING:
    from pig_qt.strategy.odds import Odds

tr = Context("Advice")

NEAR_TIE = 0.002
"""Chances closer than this are called a near tie."""


class Hint(NamedTuple):
    hold: bool
    """Whether Hold is the better choice."""
    near_tie: bool
    if_roll: str
    if_hold: str
    reason: str


def weigh(state: State, odds: Odds) -> Hint:
    """Both chances, as yet without a reason."""
    roll = odds.if_roll(state)
    if not state.can_hold:
        return Hint(False, False, figures.percent(roll, odds.exact, 1), "", "")
    hold = odds.if_hold(state)
    # Where the game is nearly decided all chances are close, and one choice is still the better.
    room = min(max(roll, hold), 1 - min(roll, hold))
    near_tie = abs(roll - hold) < min(NEAR_TIE, room / 20)
    if_roll, if_hold = (figures.percent(chance, odds.exact, 1) for chance in (roll, hold))
    if state.hold_wins or state.hold_loses:
        if_hold = figures.percent(hold, exact=True, decided=True)
    return Hint(hold >= roll, near_tie, if_roll, if_hold, "")


def hint(record: Record, odds: Odds) -> Hint:
    weighed = weigh(record.state, odds)
    return weighed._replace(reason=_reason(record, weighed))


def _reason(record: Record, weighed: Hint) -> str:
    state = record.state
    reach = state.scores[state.current] + state.turn_total
    if not state.can_hold:
        return tr("A turn starts with a roll, and there is no turn total to lose yet.")
    if state.hold_wins:
        return tr("Hold: that wins the game.")
    if state.hold_loses:
        text = tr("Roll: holding would lose. You need {need} more to pass the leader.")
        return text.format(need=state.goal - reach)
    return sentences(_verdict(state, weighed), _race(record, reach))


def _verdict(state: State, weighed: Hint) -> str:
    score = state.scores[state.current]
    if score and state.rules.dice.chance(Effect.LOSE_SCORE):
        tie = tr("A near tie, with {total} (and your score of {score}) at risk.")
        hold = tr("Hold: {total} (and your score of {score}) is too much to risk.")
        roll = tr("Roll: it is worth risking {total} (and your score of {score}).")
    else:
        tie = tr("A near tie, with {total} at risk.")
        hold = tr("Hold: {total} is too much to risk.")
        roll = tr("Roll: it is worth risking {total}.")
    text = tie if weighed.near_tie else hold if weighed.hold else roll
    return text.format(total=state.turn_total, score=score)


def _race(record: Record, reach: int) -> str:
    state = record.state
    leading = reach >= state.goal
    seats = range(state.current if leading else 0, state.rules.players)
    rival = max((s for s in seats if s != state.current), key=lambda seat: state.scores[seat])
    name, theirs = name_of(record.players[rival]), state.scores[rival]
    if leading:
        text = tr("{name} has one turn left, and would need {need} to pass you.")
        return text.format(name=name, need=reach + 1 - theirs)
    text = tr("You need {own} more, and {name} needs {need}.")
    return text.format(own=state.goal - reach, name=name, need=state.goal - theirs)


def grade_name(grade: int) -> str:
    names = (tr("A small slip."), tr("Worth a second look."), tr("A big one to learn from."))
    return names[grade - 1] if grade else ""


def coach_note(player: Player, move: Judgement, exact: bool) -> str:
    """For a move with a grade."""
    openings = (
        tr("A small slip, {name}."),
        tr("Worth a second look, {name}."),
        tr("A big one to learn from, {name}."),
    )
    # From the figures as shown, so that a child's subtraction comes out right.
    best, got = (round(chances[move.step.seat], 3) for chances in (move.before, move.chosen))
    cost = tr("That gave away {points} percentage points.")
    return sentences(
        openings[move.grade - 1].format(name=name_of(player, widest=6.5)),
        better_choice(move, exact),
        cost.format(points=figures.points(best - got, exact)),
    )


def better_choice(move: Judgement, exact: bool) -> str:
    """What would have been better. It knows nothing of the roll that followed."""
    if move.step.move is HOLD:
        text = tr("With a turn total of {total}, rolling was better: {best} to win, not {got}.")
    elif move.step.before.hold_wins:
        text = tr("With a turn total of {total}, holding would have won. Rolling gave {got}.")
    else:
        text = tr("With a turn total of {total}, holding was better: {best} to win, not {got}.")
    best, got = (figures.percent(c[move.step.seat], exact, 1) for c in (move.before, move.chosen))
    return text.format(total=move.step.before.turn_total, best=best, got=got)
