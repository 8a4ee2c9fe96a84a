"""The on-screen text of the challenges."""

from pig_qt.models.wording.dice import variant_summary
from pig_qt.models.wording.language import Context, listed, sentences
from pig_qt.solo.challenges.catalogue import CHALLENGES, Challenge
from pig_qt.solo.challenges.lesson import Lesson
from pig_qt.solo.challenges.scoring import NoStars, Outcome
from pig_qt.solo.challenges.totals import ChallengeTotals
from pig_qt.storage.challenges import MOST_STARS, Award
from pig_qt.table.wording.results import stars_lost

tr = Context("Challenges")


def title(challenge: Challenge) -> str:
    return tr("{number}. {title}").format(
        number=CHALLENGES.index(challenge) + 1, title=tr.marked(challenge.title)
    )


def rules(challenge: Challenge) -> str:
    """Describe the dice, the target, the ending and the starting scores."""
    own, (score, *others) = challenge.rules, challenge.scores
    start = tr("You start with {score} points, and your rival with {others}.")
    if len(others) > 1:
        start = tr("You start with {score} points, and your rivals with {others}.")
    return sentences(
        variant_summary(own.dice),
        tr("The target is {target}.").format(target=own.target),
        tr("If you reach the target first, your rival gets one more turn.")
        if own.finish_round
        else "",
        tr("When one of you reaches the target, the other gets one more turn.")
        if own.last_turn
        else "",
        start.format(score=score, others=listed(map(str, others))) if any(challenge.scores) else "",
    )


def how_to_earn() -> str:
    return tr("A win earns a crown. Good choices earn stars, if you play without advice or Undo.")


def locked() -> str:
    return tr("To open this challenge, earn a crown or two stars in the one before it.")


def award(earned: Award) -> str:
    stars = tr("Stars: {stars} of {most}.").format(stars=earned.stars, most=MOST_STARS)
    return sentences(tr("You won the crown.") if earned.crown else "", stars)


def totals(earned: ChallengeTotals) -> str:
    return tr("Crowns: {crowns}. Stars: {stars}.").format(crowns=earned.crowns, stars=earned.stars)


def verdict(outcome: Outcome) -> str:
    """Say what the stars mean, or why there are none."""
    if outcome.no_stars:
        return {
            NoStars.NOT_COUNTED: tr(
                "To earn a crown and stars, play this challenge again from the start."
            ),
            NoStars.HELPED: stars_lost(),
            NoStars.TOO_SHORT: tr(
                "You made too few choices in this game to earn stars. Try again!"
            ),
            NoStars.UNSOLVED: tr("Counting your stars…"),
        }[outcome.no_stars]
    return (
        tr("No stars this time. To earn some, make fewer mistakes."),
        tr("One star. To earn more, make fewer mistakes."),
        tr("Two stars! To earn all three, make fewer mistakes."),
        tr("Three stars for excellent choices!"),
    )[outcome.award.stars]


def explanation(challenge: Challenge, lesson: Lesson | None) -> str:
    """Return the challenge's tip. If `lesson` is given, add its example of when to hold."""
    idea = tr.marked(challenge.idea)
    if lesson is None:
        return idea
    if lesson.rolls_on:
        advice = tr("Keep rolling until your turn total reaches {best}.")
    else:
        advice = tr("Hold as soon as your turn total reaches {best}.")
    return sentences(idea, _example_scores(lesson), advice.format(best=lesson.hold_at))


def _example_scores(lesson: Lesson) -> str:
    """Return a sentence that gives the players' scores in the lesson's example."""
    score, *others = lesson.scores
    if not any(lesson.scores):
        return tr("Imagine that nobody has scored yet.")
    text = tr("Imagine that you have {score} points and your rival has {others}.")
    if len(others) > 1:
        text = tr("Imagine that you have {score} points and your rivals have {others}.")
    return text.format(score=score, others=listed(map(str, others)))
