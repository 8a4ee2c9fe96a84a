"""What a review tells one person about their choices."""

from __future__ import annotations

from pig_qt.game import HOLD, Record
from pig_qt.strategy import Review
from pig_qt.strategy.levels import LEVELS
from pig_qt.strategy.odds import Odds
from pig_qt.strategy.teaching.grading import ROUNDING, Grade
from pig_qt.strategy.teaching.report import Habit, Report
from pig_qt.strategy.teaching.situation import Situation
from pig_qt.wording import advice
from pig_qt.wording.language import Context, sentences
from pig_qt.wording.luck import luck_text
from pig_qt.wording.names import kind_name, name_of
from pig_qt.wording.turn_rule import rule_text

tr = Context("Report")

NEARLY = 0.25
"""So far above a level, on the ladder, is near the next one."""


def outcome(record: Record) -> str:
    if not record.moves:
        return tr("Nobody has rolled yet.")
    if record.in_progress:
        return tr("The game is not over yet.")
    return tr("{name} won.").format(name=name_of(record.mover))


def headline(record: Record, report: Report | None) -> str:
    if report is None:
        return outcome(record)
    name, won = name_of(record.players[report.seat]), record.state.winner == report.seat
    result = tr("You won, {name}.").format(name=name) if won else outcome(record)
    if report.grade.level is None or report.grade.height is None:
        return result
    rung = LEVELS.index(report.grade.level)
    # Perfect is no mistake at all, so nobody is said to be near it.
    nearly = report.grade.height - rung >= NEARLY and rung + 2 < len(LEVELS)
    if won or sum(player.is_person for player in record.players) == 1:
        plain = tr("You played like {level}.")
        close = tr("You played like {level}, and nearly like {next}.")
    else:
        plain = tr("{name}, you played like {level}.")
        close = tr("{name}, you played like {level}, and nearly like {next}.")
    text = (close if nearly else plain).format(
        name=name, level=kind_name(LEVELS[rung]), next=kind_name(LEVELS[rung + nearly])
    )
    return sentences(result, text)


def choices(report: Report) -> str:
    return sentences(_count(report.grade), _habit(report.habit) if report.habit else "")


def dice(record: Record, seat: int | None) -> list[str]:
    """The luck of this seat, and of the winner or else the best placed of the others."""
    others = [each for each in record.standings if each != seat]
    seats = others[:2] if seat is None else [seat, others[0]]
    return [luck_text(record, each) for each in seats] if record.moves else []


def lesson(review: Review, number: int, odds: Odds) -> str:
    """The choice with this number, beside the position before it."""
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
