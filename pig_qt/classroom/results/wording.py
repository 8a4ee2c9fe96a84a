"""Describes a class game's result: the median, and what other strategies would have scored."""

from collections.abc import Sequence
from typing import NamedTuple

from pig_qt.classroom.play.wording import rule_of_thumb
from pig_qt.classroom.results.hindsight import (
    best_sitting,
    can_tell,
    holding_at,
)
from pig_qt.classroom.results.summary import ScoreSummary
from pig_qt.game import ClassGame
from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context, listed

tr = Context("ClassResultText")


class Finding(NamedTuple):
    question: str
    """What the class is asked before the answer is revealed."""
    answer: str
    mark: tuple[float, str] | None = None
    """The score at which the dot plot gets a line, and the line's name."""
    needs_rolls: bool = False
    """Whether the class has to see the rolls to answer the question."""


def findings(game: ClassGame) -> list[Finding]:
    """Return the questions and answers about a finished game, in the order they are revealed."""
    return [*_of_the_class(game.results), _of_the_rule(game), _of_the_best(game)]


def _of_the_class(scores: Sequence[int]) -> list[Finding]:
    if not scores:
        return []
    summary = ScoreSummary.of(scores)
    middle = tr("The median score is {median}, and the mean is {mean}.")
    name = tr("Median: {score}").format(score=figures.short(summary.median))
    return [
        Finding(tr("How are the scores spread?"), ""),
        Finding(
            tr("What is the middle score?"),
            middle.format(median=figures.short(summary.median), mean=figures.number(summary.mean)),
            (summary.median, name),
        ),
    ]


def _of_the_rule(game: ClassGame) -> Finding:
    enough, free = game.roll_on_to or rule_of_thumb(game.rules), game.rules.scoring.free_rolls
    question = tr("What would “hold at {enough}” have scored?").format(enough=enough)
    early = [n for n, played in enumerate(game.past, 1) if not can_tell(played, enough, free)]
    if early:
        # Skipping these rounds would understate the score, since they might have reached `enough`.
        text = tr(
            "Pig cannot tell what “hold at {enough}” would have scored, because the class "
            "stopped rolling before the total reached {enough} in round(s) {rounds}.",
            "",
            len(early),
        )
        answer = text.format(enough=enough, rounds=listed(map(str, early)))
        return Finding(question, answer, needs_rolls=True)
    score = holding_at(game.past, enough, free)
    text = tr("On these rolls, “hold at {enough}” would have scored {score}.")
    name = tr("Hold at {total}: {score}").format(total=enough, score=score)
    answer = text.format(enough=enough, score=score)
    return Finding(question, answer, (score, name), needs_rolls=True)


def _of_the_best(game: ClassGame) -> Finding:
    score = best_sitting(game.past)
    question = tr("What was the best possible score on these rolls?")
    answer = tr("The best possible score was {score}.").format(score=score)
    name = tr("Best possible: {score}").format(score=score)
    return Finding(question, answer, (score, name), needs_rolls=True)
