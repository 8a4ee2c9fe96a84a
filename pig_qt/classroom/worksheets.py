"""The five lessons' worksheets. They are for Pig with one die, and Pig works out their answers."""

from collections.abc import Callable
from typing import NamedTuple

from pig_qt.classroom.lab.wording import numbers
from pig_qt.classroom.results.summary import ScoreSummary
from pig_qt.game import ClassGame, Rules
from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context, figure, listed
from pig_qt.strategy.lab.duels import duel
from pig_qt.strategy.lab.strategies import HoldAt, RollTimes
from pig_qt.strategy.lab.trials import exact_game, exact_turn

tr = Context("Worksheets")

_PIG, _USUAL = Rules(), HoldAt(20)
_SCORES = (0, 12, 18, 18, 25, 31, 40, 44, 64)
_TRIED = range(15, 31)


class Task(NamedTuple):
    question: str
    answer: str
    lines: int = 2
    """To write on. With none it has a scale to draw over."""


def lessons() -> dict[str, Callable[[], list[Task]]]:
    """By their titles."""
    titles = (tr("Play"), tr("Compare"), tr("Guess"), tr("Simulate"), tr("Compete"))
    tasks = (_play, _compare, _guess, _simulate, _compete)
    text = tr("Lesson {number}: {title}")
    return {
        text.format(number=number, title=title): make
        for number, (title, make) in enumerate(zip(titles, tasks, strict=True), 1)
    }


def _varies() -> str:
    return tr("Answers vary. Look for a reason.")


def _play() -> list[Task]:
    game = ClassGame(names=("A", "B")).roll(4).roll(6).roll(2).sit(0).roll(5).roll(1)
    return [
        Task(tr("Before you play: when will you sit down, and why?"), _varies(), 3),
        Task(
            tr(
                "A round goes 4, 6, 2, 5, 1. A sat down after the third throw, and B never "
                "did. What does each score?"
            ),
            figure("A: {}. B: {}.".format(*game.scores)),
        ),
        Task(
            tr("Five throws have come with no 1. What is the chance that the next is a 1?"),
            tr("1 in 6, as always. The die has no memory."),
        ),
        Task(tr("After the game: would you change your plan? Why?"), _varies(), 3),
    ]


def _compare() -> list[Task]:
    summary, higher = ScoreSummary.of(_SCORES), ScoreSummary.of([*_SCORES[:-1], _SCORES[-1] + 90])
    values = {name: figures.short(value) for name, value in summary._asdict().items()}
    return [
        Task(
            tr("Nine pupils scored {scores}. Find the median, the mean and the range.").format(
                scores=listed(map(str, _SCORES))
            ),
            tr("Median {median}, mean {mean}, range {spread}.").format(
                spread=summary.highest - summary.lowest, **values
            ),
            3,
        ),
        Task(
            tr("Draw their box plot. The quartiles are the third and the seventh score."),
            tr(
                "The whiskers end at {lowest} and {highest}. The box goes from "
                "{lower_quartile} to {upper_quartile}, with a line at {median}."
            ).format(**values),
            0,
        ),
        Task(
            tr(
                "Had the top score been {score}, which would change: the median or the mean?"
            ).format(score=higher.highest),
            tr("Only the mean. It would be {mean}.").format(mean=figures.short(higher.mean)),
        ),
        Task(
            tr("Look at your class’s two games. Which went better, and which was more spread out?"),
            _varies(),
            3,
        ),
    ]


def _guess() -> list[Task]:
    one, two, usual = (exact_turn(each, _PIG) for each in (RollTimes(1), RollTimes(2), _USUAL))
    return [
        Task(
            tr("You sit after one throw. What do you score on average?"),
            figure(f"(0 + 2 + 3 + 4 + 5 + 6) ÷ 6 ≈ {figures.number(one.mean, 2)}"),
            3,
        ),
        Task(
            tr("What is the chance to get through two throws with no 1?"),
            figure(f"5/6 × 5/6 = 25/36 ≈ {figures.percent(1 - two.share, True, 1)}"),
            3,
        ),
        Task(
            tr(
                "Guess: you always sit at 20 or more. In how many of 100 rounds do you "
                "score nothing?"
            ),
            tr("About {count}.").format(count=round(100 * usual.share)),
        ),
        Task(
            tr(
                "One more throw gains 4 on average five times in six, and loses all once in "
                "six. At which total is that even?"
            ),
            figure(f"5 × 4 = {_PIG.dice.break_even():g}"),
            3,
        ),
        Task(
            tr("Guess: at which total should you sit, to come top of the class most often?"),
            tr("The lab shows it. In a large class, it pays to dare more than 20."),
        ),
    ]


def _simulate() -> list[Task]:
    turn, game = exact_turn(_USUAL, _PIG), exact_game(_USUAL, _PIG)
    assert game is not None
    return [
        Task(
            tr("Hold at 20. Run 10 turns three times, and write down each mean."),
            tr("They will differ widely."),
        ),
        Task(
            tr("Run 1,000 turns, and then 1,000,000. Where does the mean settle?"),
            tr("About {count}.").format(count=figures.number(turn.mean, 2)),
        ),
        Task(
            tr("Guess, and then run whole games: how many turns does it take to reach 100?"),
            tr("About {count}.").format(count=figures.number(game.mean, 2)),
        ),
        Task(
            tr(
                "Both hold at 20. Of 100 games, how many does the first player win? Why is it"
                " not 50?"
            ),
            tr(
                "About {count}. If both need the same number of turns, the first player gets "
                "there first."
            ).format(count=round(100 * game.share)),
            3,
        ),
    ]


def _compete() -> list[Task]:
    means = {n: exact_turn(HoldAt(n), _PIG).mean for n in _TRIED}
    wins = {n: duel(HoldAt(n), _USUAL, _PIG) - duel(_USUAL, HoldAt(n), _PIG) for n in _TRIED}
    richest, strongest = (
        numbers([n for n in _TRIED if values[n] > max(values.values()) - 1e-9])
        for values in (means, wins)
    )
    hold_at = tr("Hold at {total}")
    return [
        Task(tr("Your entry for the league: at which total do you hold, and why?"), _varies(), 3),
        Task(tr("Which total brings the most points a turn?"), hold_at.format(total=richest)),
        Task(
            tr("Which total wins most often against “hold at 20”?"), hold_at.format(total=strongest)
        ),
        Task(
            tr("Why are those two answers not the same?"),
            tr(
                "To win is to reach 100 first. Four turns of 25 always get there, and four of"
                " 20 hardly ever do."
            ),
            3,
        ),
    ]
