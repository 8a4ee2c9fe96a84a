"""The result of a class game in words: its middle, and what its dice could have given."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from pig_qt.classroom.play.wording import rule_of_thumb
from pig_qt.classroom.results.hindsight import (
    best_sitting,
    can_tell,
    holding_at,
    scores_over,
    thrown_out,
)
from pig_qt.classroom.results.summary import ScoreSummary
from pig_qt.game import ClassGame
from pig_qt.models.wording import figures
from pig_qt.models.wording.dice import faces
from pig_qt.models.wording.language import Context, figure, listed, sentences

tr = Context("ClassResultText")

MOST_EXTRA = 12
"""Throws that are listed for one round on the screen."""


class Finding(NamedTuple):
    question: str
    """For the class to guess at first."""
    answer: str
    mark: tuple[float, str] | None = None
    """A line for the plot, and its name. It is never for fewer rounds than the dots are."""


def findings(game: ClassGame, most_extra: int = MOST_EXTRA) -> list[Finding]:
    """Of a game that is over, in the order in which they are revealed."""
    return [*_of_the_class(game.results), _of_the_rule(game, most_extra), _of_the_best(game)]


def _of_the_class(scores: Sequence[int]) -> list[Finding]:
    if not scores:
        return []
    summary = ScoreSummary.of(scores)
    middle = tr("The median score is {median}, and the mean is {mean}.")
    name = tr("Median: {score}").format(score=figures.short(summary.median))
    return [
        Finding(tr("How are the scores spread?"), ""),
        Finding(
            tr("Where is the middle?"),
            middle.format(median=figures.short(summary.median), mean=figures.number(summary.mean)),
            (summary.median, name),
        ),
    ]


def _of_the_rule(game: ClassGame, most_extra: int) -> Finding:
    enough, free, rounds = (
        rule_of_thumb(game.rules),
        game.rules.scoring.free_rolls,
        thrown_out(game),
    )
    question = tr("What would “hold at {enough}” have scored?").format(enough=enough)
    told = {n: each for n, each in enumerate(rounds, 1) if can_tell(each, enough, free)}
    score = holding_at(told.values(), enough, free)
    if len(told) == len(rounds):
        text = tr("On these very dice, “hold at {enough}” would have scored {score}.")
        name = tr("Hold at {total}: {score}").format(total=enough, score=score)
        said = sentences(text.format(enough=enough, score=score), _extra(game, most_extra))
        return Finding(question, said, (score, name))
    if not told:
        text = tr("No round went far enough to try “hold at {enough}”.")
        return Finding(question, text.format(enough=enough))
    text = tr(
        "Only round(s) {rounds} went far enough. There “hold at {enough}” scored {score}.",
        "",
        len(told),
    )
    said = text.format(rounds=listed(map(str, told)), enough=enough, score=score)
    if game.names:
        own = figures.short(median(scores_over(game, list(told.values()))))
        said = sentences(said, tr("The class’s median there was {median}.").format(median=own))
    return Finding(question, said)


def _extra(game: ClassGame, most: int) -> str:
    parts = []
    for number, (played, whole) in enumerate(zip(game.past, thrown_out(game), strict=True), 1):
        if extra := [*map(faces, whole.throws[len(played.throws) :])]:
            shown = " ".join(extra if len(extra) <= most else [*extra[: most - 1], "…", extra[-1]])
            parts.append(tr("round {number}: {throws}").format(number=number, throws=figure(shown)))
    text = tr("Where all sat early, Pig threw on for this comparison only ({throws}).")
    return text.format(throws="; ".join(parts)) if parts else ""


def _of_the_best(game: ClassGame) -> Finding:
    rounds = thrown_out(game)
    text = tr("The best possible sitting would have scored {score}.")
    name = tr("Best possible: {score}")
    if not all(played.whole for played in rounds):
        text = tr("The best possible sitting would have scored at least {score}.")
        name = tr("Best possible: at least {score}")
    score = best_sitting(rounds)
    question = tr("What was the best possible score?")
    return Finding(question, text.format(score=score), (score, name.format(score=score)))
