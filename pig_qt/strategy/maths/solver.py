"""Fills a solution exactly. docs/solver.md explains the method."""

from collections.abc import Callable
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

from pig_qt.game import Rules
from pig_qt.strategy.maths.last_round import last_round
from pig_qt.strategy.maths.solution import Solution, with_last
from pig_qt.strategy.maths.turn import Floats, Indices, TurnSolver

Progress = Callable[[float], object]

MAX_ROUNDS = 8
"""With three or more players, a few positions swap between two nearly equal choices for ever."""
MAX_SWEEPS = 200
SETTLED = 1e-9
CHUNK = 2048
"""Columns worked at a time: what fits the processor's cache."""


def solve_exactly(rules: Rules, progress: Progress = lambda done: None) -> Solution:
    return _Solver(rules).solve(progress)


class _Solver:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._solution = Solution(rules)
        self._after = self._solution.after
        self._turns = TurnSolver(rules.dice, self._after.dtype)
        self._tolerance = max(SETTLED, 30 * float(np.finfo(self._after.dtype).eps))
        self._wiped = np.full_like(self._after[:, 0], 1 / rules.players)
        """The chances after losing the whole score, as far as they are known."""

    def solve(self, progress: Progress) -> Solution:
        self._fill_endings()
        if self._turns.wipe_share:
            self._repeat_sweeps(progress)
        else:
            self._sweep(progress, first=True)
        return self._solution

    def _fill_endings(self) -> None:
        """The rows from the target on."""
        solution, rules = self._solution, self._rules
        self._after[0, rules.target :] = 1
        if not rules.finish_round:
            return
        rows = self._after.shape[1]
        chase = cache(partial(last_round, TurnSolver(rules.dice), range(rows)))
        for column in np.flatnonzero(solution.seats < rules.players - 1):
            waiting = solution.others[: rules.players - 1 - solution.seats[column], column]
            # Only the gaps between the scores matter, so many columns share one answer.
            low = waiting.min()
            chances = chase(tuple(waiting - low))[: rules.players - 1, : rows - low]
            self._after[: len(chances), rules.target :, column] = chances[:, rules.target - low :]

    def _sweep(self, progress: Progress, first: bool) -> None:
        """Solve each level, from the highest down. Holding leads only to levels already solved."""
        rules, done = self._rules, 0
        for total in reversed(range(rules.players * (rules.target - 1) + 1)):
            columns, scores = self._solution.level(total)
            guess = self._guess(columns, scores) if first else self._after[0, scores, columns]
            self._after[:, scores, columns] = self._settle(columns, scores, guess)
            done += len(columns)
            progress(done / (rules.target * len(self._solution.sums)))

    def _guess(self, columns: Indices, scores: Indices) -> Floats:
        """The mover's chance after a lost turn, in line with those for one and two points more."""
        near, far = (np.minimum(scores + more, self._rules.target - 1) for more in (1, 2))
        guess: Floats = 2 * self._after[0, near, columns] - self._after[0, far, columns]
        return guess

    def _repeat_sweeps(self, progress: Progress) -> None:
        """A score that can fall leads to levels not yet solved. Sweep until they stop changing.

        Each sweep starts from the blend of the last few that best cancels their errors
        (Anderson mixing), which needs about a third as many sweeps.
        """
        results: list[Floats] = []
        errors: list[Floats] = []
        for sweep in range(MAX_SWEEPS):
            # How many it will take is not known: about a dozen.
            self._sweep(partial(_report_part, progress, sweep), first=sweep == 0)
            results = [*results[-5:], self._after[:, 0].flatten()]
            errors = [*errors[-5:], results[-1] - self._wiped.ravel()]
            if np.abs(errors[-1]).max() < self._tolerance:
                return
            weights = np.linalg.lstsq(np.diff(errors, axis=0).T, errors[-1])[0]
            self._wiped.flat[:] = results[-1] - weights @ np.diff(results, axis=0)

    def _settle(self, columns: Indices, scores: Indices, guess: Floats) -> Floats:
        """The chances after a lost turn throughout one level, by policy iteration.

        The best choices follow from the mover's chance after a lost turn, and that chance follows
        from the choices. Go round until it stays within the margin of the one they were made for.
        """
        following = self._solution.following(columns, scores) - columns[0]
        gone = np.empty((self._rules.players, len(columns)), guess.dtype)
        lost, stay, margin = np.empty_like(gone), np.empty_like(guess), np.empty_like(guess)
        unsettled = np.ones(len(columns), bool)
        for _ in range(MAX_ROUNDS):
            for some in _chunks(unsettled):
                played = self._play(columns[some], scores[some], guess[some])
                gone[:, some], stay[some], margin[some] = played
            for _ in range(self._rules.players - 1):
                unsettled |= unsettled[following]
            for some in _chunks(unsettled):
                lost[:, some] = _round_the_seats(gone, stay, following, following[some])
            unsettled = np.abs(lost[0] - guess) > margin + self._tolerance
            if not unsettled.any():
                break
            guess[unsettled] = lost[0, unsettled]
        return lost[:-1]

    def _play(self, columns: Indices, scores: Indices, lost: Floats) -> tuple[Floats, ...]:
        """The chances by way of other levels, the chance of staying in this one, the margin."""
        turns, some, first = self._turns, _run(columns), scores[-1]
        wiped = self._wiped[:, some]
        after = self._after[:, first:, some]
        banked, bust, margin = turns.play(after, scores - first, turns.after_bust(lost, wiped[0]))
        stay = bust * (1 - turns.wipe_share)
        return with_last(banked + (bust - stay) * wiped, 1 - stay), stay, margin


def _report_part(progress: Progress, sweep: int, done: float) -> None:
    progress(1 - 0.85 ** (sweep + done))


def _round_the_seats(gone: Floats, stay: Floats, following: Indices, at: Indices) -> Floats:
    """The chances of the player before `at`. If all lose their turn, it is as it was."""
    players = len(gone)
    total, weight = np.zeros((players, len(at)), gone.dtype), np.ones(len(at), gone.dtype)
    for step in range(1, players + 1):
        total += weight * gone.take(at, axis=1)[np.arange(players) - step]
        weight *= stay[at]
        at = following[at]
    return total / (1 - weight)


def _chunks(chosen: NDArray[np.bool_]) -> list[Indices | slice]:
    indices = np.flatnonzero(chosen)
    return [_run(indices[first : first + CHUNK]) for first in range(0, len(indices), CHUNK)]


def _run(indices: Indices) -> Indices | slice:
    """Sorted indices, as a slice if they have no gaps: a slice copies nothing."""
    first, last = int(indices[0]), int(indices[-1])
    return slice(first, last + 1) if last - first + 1 == len(indices) else indices
