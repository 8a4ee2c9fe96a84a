"""What a review tells one person about their choices."""

from __future__ import annotations

from pig_qt.coach.analysis.grading import ROUNDING, Grade
from pig_qt.coach.analysis.luck import dice_share
from pig_qt.coach.analysis.report import Habit, Report
from pig_qt.coach.analysis.situation import Situation, rival
from pig_qt.coach.wording import advice
from pig_qt.coach.wording.luck import luck_text
from pig_qt.coach.wording.turn_rule import rule_text
from pig_qt.game import HOLD, Record
from pig_qt.game.characters import GRADES
from pig_qt.models.wording.language import Context, sentences
from pig_qt.models.wording.names import kind_name, name_of
from pig_qt.strategy import Review
from pig_qt.strategy.odds import Odds

tr = Context("Report")

NEARLY = 0.25
"""How far above a level `Grade.height` must be for the player to be near the next level."""


def outcome(record: Record) -> str:
    if not record.moves:
        return tr("Nobody has rolled yet.")
    if record.in_progress:
        return tr("The game is not over yet.")
    return tr("{name} won.").format(name=name_of(record.mover))


def headline(record: Record, seat: int) -> str:
    """Return the review's headline, which names the player being reviewed."""
    name = name_of(record.players[seat])
    if record.state.winner == seat:
        return tr("You won, {name}.").format(name=name)
    return sentences(outcome(record), tr("This is your game, {name}.").format(name=name))


def was_it_luck(review: Review, seat: int) -> str:
    """Say whether all players' rolls or their choices changed this seat's win chance more."""
    record, dice = review.record, dice_share(review, seat)
    chosen = review.chances(len(review.moves))[seat] - review.opening[seat] - dice
    if not record.moves:
        return outcome(record)
    if abs(dice) >= 2 * abs(chosen):
        text = tr("Mostly: the dice were on your side.")
        text = text if dice > 0 else tr("Mostly: the dice were against you.")
    elif abs(chosen) >= 2 * abs(dice):
        own = -review.players[seat].lost
        text = tr("No: the choices mattered more than the dice.")
        text = text if abs(own) >= abs(chosen - own) else tr("No: the others’ choices decided it.")
    else:
        text = tr("Partly: both the dice and the choices mattered.")
    return text


def played_like(report: Report) -> str:
    level, height = report.grade.level, report.grade.height
    if level is None or height is None:
        return _count(report.grade)
    rung = GRADES.index(level)
    # Perfect means no mistakes at all, so nobody is described as nearly Perfect.
    nearly = height - rung >= NEARLY and rung + 2 < len(GRADES)
    text = tr("You played like {level}.")
    if nearly:
        text = tr("You played like {level}, and nearly like {next}.")
    next_level = GRADES[rung + 1] if nearly else level
    text = text.format(level=kind_name(level), next=kind_name(next_level))
    return sentences(text, _count(report.grade))


def moment(review: Review, number: int | None, odds: Odds) -> str:
    """Describe the choice at move `number`, with the scores, since the table is not shown."""
    if number is None:
        return tr("No one choice made a difference.")
    move = review.moves[number - 1]
    state, other = move.step.before, rival(move.step.before)
    text = tr("You had {score} and {name} had {theirs}. You rolled on at {total}.")
    if move.step.move is HOLD:
        text = tr("You had {score} and {name} had {theirs}. You held at {total}.")
    did = text.format(
        score=state.scores[state.current],
        name=name_of(review.record.players[other], 7),
        theirs=state.scores[other],
        total=state.turn_total,
    )
    roll, hold = (round(100 * chance) for chance in (odds.if_roll(state), odds.if_hold(state)))
    verdict = tr("Of 100 such games, rolling wins {roll}, and holding wins {hold}.")
    if move.lost <= ROUNDING:
        verdict = tr("That was close, and you got it right.")
    elif roll == hold or not odds.exact:
        verdict = tr("Rolling was better.") if move.step.move is HOLD else tr("Holding was better.")
    return sentences(did, verdict.format(roll=roll, hold=hold))


def habit(report: Report) -> str:
    return _habit(report.habit) if report.habit else ""


def dice(record: Record, seat: int) -> list[str]:
    """Describe the luck of `seat` and of the best-placed other player."""
    other = next(each for each in record.standings if each != seat)
    return [luck_text(record, each) for each in (seat, other)] if record.moves else []


def lesson(review: Review, number: int, odds: Odds) -> str:
    """Explain the choice at move `number`, for display beside the position before it."""
    move = review.moves[number - 1]
    state, before = move.step.before, review.record.first(number - 1)
    if move.step.move is HOLD:
        text = tr("Here {name} held, with a turn total of {total}.")
    else:
        text = tr("Here {name} rolled on, with a turn total of {total}.")
    did = text.format(name=name_of(before.mover, 7), total=state.turn_total)
    verdict = advice.grade_name(move.grade) or tr("That was very close.")
    if move.lost <= ROUNDING:
        verdict = tr("That was right.")
    elif state.hold_wins:
        verdict = tr("That passed up a certain win.")
    elif state.hold_loses:
        verdict = tr("That gave up the game.")
    rule = rule_text(before, odds)
    return "\n".join([sentences(did, verdict, advice.both_chances(state, odds)), rule])


def _count(grade: Grade) -> str:
    real = len(grade.choices)
    if not real:
        return tr("You had no hard choice to make, so there is no grade.")
    if grade.level is None:
        text = tr(
            "Leaving out the easy ones, you had only %n choice(s): too few for a grade.", "", real
        )
    elif grade.best == real:
        text = tr("Leaving out the easy ones, you had {real} choices, and chose best every time.")
    else:
        text = tr("Leaving out the easy ones, you had {real} choices, and chose best in {best}.")
    return text.format(best=grade.best, real=real)


def _habit(habit: Habit) -> str:
    name = {
        (True, None): tr("One thing to work on: holding too early."),
        (True, Situation.BEHIND): tr("One thing to work on: holding too early when behind."),
        (True, Situation.AHEAD): tr("One thing to work on: holding too early when ahead."),
        (True, Situation.NEAR_THE_END): tr("One thing to work on: holding too early near the end."),
        (False, None): tr("One thing to work on: rolling too long."),
        (False, Situation.BEHIND): tr("One thing to work on: rolling too long when behind."),
        (False, Situation.AHEAD): tr("One thing to work on: rolling too long when ahead."),
        (False, Situation.NEAR_THE_END): tr("One thing to work on: rolling too long near the end."),
    }[habit.too_early, habit.when]
    if habit.times < habit.slips:
        text = tr("{times} of your {slips} slips were like that.")
    elif habit.slips == 2:
        text = tr("Both of your slips were like that.")
    else:
        text = tr("All {slips} of your slips were like that.")
    return sentences(name, text.format(times=habit.times, slips=habit.slips))
