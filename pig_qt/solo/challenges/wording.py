"""What is said about challenges."""

from pig_qt.models.wording import figures
from pig_qt.models.wording.dice import variant_summary
from pig_qt.models.wording.language import Context, listed, sentences
from pig_qt.solo.challenges.catalogue import CHALLENGES, Challenge
from pig_qt.solo.challenges.lesson import Lesson
from pig_qt.solo.challenges.scoring import NoStars, Outcome
from pig_qt.solo.challenges.totals import ChallengeTotals
from pig_qt.storage.challenges import MOST_STARS, Award

tr = Context("Challenges")


def title(challenge: Challenge) -> str:
    return tr("{number}. {title}").format(
        number=CHALLENGES.index(challenge) + 1, title=tr.marked(challenge.title)
    )


def rules(challenge: Challenge) -> str:
    """Describe the dice, the target, the ending and the starting scores."""
    own, (score, *others) = challenge.rules, challenge.scores
    start = tr("You start with {score} against {others}.")
    return sentences(
        variant_summary(own.dice),
        tr("The target is {target}.").format(target=own.target),
        tr("If you reach it first, your rival gets one more turn.") if own.finish_round else "",
        tr("When one of you reaches it, the other gets one more turn.") if own.last_turn else "",
        start.format(score=score, others=listed(map(str, others))) if any(challenge.scores) else "",
    )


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
            NoStars.NOT_COUNTED: tr("Play it again from the start for a crown and stars."),
            NoStars.HELPED: tr("For stars, play without Undo, hints, the coach or win chances."),
            NoStars.TOO_SHORT: tr("This game had too few choices to judge, which is rare."),
            NoStars.UNSOLVED: tr("Counting your stars…"),
        }[outcome.no_stars]
    return (
        tr("No stars this time. Try again with this idea."),
        tr("One star for your choices."),
        tr("Two stars for good choices."),
        tr("Three stars for excellent choices!"),
    )[outcome.award.stars]


def explanation(challenge: Challenge, lesson: Lesson | None, young: bool) -> str:
    """Give the idea, and then the solver's numbers. A young player is told no percentages."""
    idea = tr.marked(challenge.idea)
    if lesson is None:
        return idea
    if young:
        text = tr("With {score} against {others}, hold when your turn total reaches {best}.")
    elif lesson.rolls_on:
        text = tr(
            "With {score} against {others}, roll until your turn total is {best}: "
            "at {total}, rolling wins {roll} of games and holding {hold}."
        )
    else:
        text = tr(
            "With {score} against {others}, hold from a turn total of {best}: "
            "at {total}, holding wins {hold} of games and rolling {roll}."
        )
    score, *others = lesson.position.scores
    numbers = text.format(
        score=score,
        # Rivals who are level are named by one score.
        others=listed(map(str, dict.fromkeys(others))),
        best=lesson.hold_at,
        total=lesson.position.turn_total,
        roll=figures.percent(lesson.if_roll, exact=True, decimals=1),
        hold=figures.percent(lesson.if_hold, exact=True, decimals=1),
    )
    return sentences(idea, numbers)
