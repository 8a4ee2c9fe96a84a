"""What a review tells one player about their game and their choices."""

from __future__ import annotations

from pig_qt.coach.analysis.grading import Grade
from pig_qt.coach.analysis.luck import dice_share
from pig_qt.coach.analysis.report import Report
from pig_qt.coach.analysis.situation import Situation, rival
from pig_qt.coach.wording import advice
from pig_qt.coach.wording.turn_rule import rule_text
from pig_qt.game import HOLD, Record
from pig_qt.game.characters import GRADES
from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context, sentences
from pig_qt.models.wording.names import kind_name, name_of
from pig_qt.strategy import Review
from pig_qt.strategy.odds import Odds

tr = Context("Report")

NEARLY = 0.25
"""A player is "nearly" at the next level if `Grade.height` is this far above their own level."""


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
        return tr("You won, {name}!").format(name=name)
    return sentences(outcome(record), tr("Here is how you played, {name}.").format(name=name))


def dice_and_mistakes(review: Review, report: Report) -> str:
    """Return the review's answer to the question "Was it luck?".

    The text says how much everybody's rolls changed the player's win chance, and how much the
    player's mistakes lowered it. Return "" for a young player, who sees no percentages.
    """
    seat = report.seat
    if review.record.players[seat].young:
        return ""
    dice = dice_share(review, seat)
    if dice < 0:
        text = tr(
            "Everybody’s rolls together lowered your chance to win by {points} percentage points."
        )
    else:
        text = tr(
            "Everybody’s rolls together raised your chance to win by {points} percentage points."
        )
    cost = tr("Your mistakes lowered it by {points}.") if report.grade.mistakes else ""
    return sentences(
        text.format(points=figures.points(abs(dice), review.exact)),
        cost.format(points=figures.points(review.players[seat].lost, review.exact)),
    )


def played_like(report: Report) -> str:
    if report.skill is None:
        too_few = tr("There were too few difficult choices to show your level.")
        return sentences(_count(report.grade), too_few)
    level, height = report.grade.level, report.grade.height
    if level is None or height is None:
        return _count(report.grade)
    rung = GRADES.index(level)
    # Perfect means no mistakes at all, so nobody is described as nearly Perfect.
    nearly = height - rung >= NEARLY and rung + 2 < len(GRADES)
    text = tr("You played at the {level} level.")
    if nearly:
        text = tr("You played at the {level} level, and nearly at the {next} level.")
    next_level = GRADES[rung + 1] if nearly else level
    text = text.format(level=kind_name(level), next=kind_name(next_level))
    return sentences(text, _count(report.grade))


def moment(review: Review, number: int) -> str:
    """Describe the mistake at move `number` to the player who made it.

    The text includes the scores, because the position is not shown beside it.
    """
    move = review.moves[number - 1]
    state, other = move.step.before, rival(move.step.before)
    text = tr(
        "You had {score} and {name} had {theirs}. You rolled again with a turn total of {total}."
    )
    if move.step.move is HOLD:
        text = tr("You had {score} and {name} had {theirs}. You held with a turn total of {total}.")
    did = text.format(
        score=state.scores[state.current],
        name=name_of(review.record.players[other], 7),
        theirs=state.scores[other],
        total=state.turn_total,
    )
    before, after = (
        figures.percent(chances[state.current], review.exact)
        for chances in (move.before, move.chosen)
    )
    verdict = tr("That choice lowered your chance to win from {before} to {after}.")
    if state.hold_wins:
        verdict = tr("Holding would have won the game.")
    elif review.record.players[state.current].young:
        verdict = advice.better_move(move)
    return sentences(did, verdict.format(before=before, after=after))


def lesson(review: Review, number: int, odds: Odds, young: bool) -> str:
    """Explain the mistake at move `number`, and what the player should have done.

    The text leaves out the scores, because the position is shown beside it.
    """
    move = review.moves[number - 1]
    state, before = move.step.before, review.record.first(number - 1)
    if move.step.move is HOLD:
        text = tr("{name} held with a turn total of {total}.")
    else:
        text = tr("{name} rolled again with a turn total of {total}.")
    did = text.format(name=name_of(before.mover, 7), total=state.turn_total)
    verdict = advice.grade_name(move.grade)
    if state.hold_wins:
        verdict = tr("Holding would have won the game.")
    elif state.hold_loses:
        verdict = tr("Holding lost the game.")
    better = advice.better_move(move) if young else advice.both_chances(state, odds)
    return "\n".join([sentences(did, verdict, better), rule_text(before, odds)])


def _count(grade: Grade) -> str:
    if grade.mistakes:
        return tr("You made %n mistake(s).", "", grade.mistakes)
    return tr("You made no clear mistakes.") if grade.errors.lost else tr("You made no mistakes.")


def tip(report: Report) -> str:
    """Return advice about the player's worst habit, or "" if they made no mistake."""
    if (habit := report.habit) is None:
        return ""
    remedy = {
        (True, None): tr("Be braver, and roll a little longer."),
        (True, Situation.BEHIND): tr("Roll a little longer when you are behind."),
        (True, Situation.AHEAD): tr("Roll a little longer, even when you are ahead."),
        (True, Situation.NEAR_THE_END): tr("Roll a little longer near the end of the game."),
        (False, None): tr("Hold a little sooner, to keep your points."),
        (False, Situation.BEHIND): tr("Hold a little sooner, even when you are behind."),
        (False, Situation.AHEAD): tr("Hold a little sooner when you are ahead."),
        (False, Situation.NEAR_THE_END): tr("Hold a little sooner near the end of the game."),
    }[habit.too_early, habit.when]
    if habit.too_early:
        return sentences(remedy, tr("You held too early in %n turn(s).", "", habit.times))
    return sentences(remedy, tr("You made %n roll(s) when holding was better.", "", habit.times))
