"""Computes the exact solution of a game. docs/solver.md explains the method."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pig_qt.game import Rules
from pig_qt.strategy import sizes
from pig_qt.strategy.maths.by_total import TurnsByTotal, turn_solver
from pig_qt.strategy.maths.last_round import last_round
from pig_qt.strategy.maths.solution import Solution, with_last
from pig_qt.strategy.maths.turn import Floats, Indices, weighted

Progress = Callable[[float], object]

MAX_ROUNDS = 8
"""The most times that the solver revises its choices for one group of positions.

A group is all the positions with the same sum of scores. A limit is needed because, with three or
more players, a few positions alternate forever between two nearly equal choices.
"""
MAX_SWEEPS = 200
SETTLED = 1e-9
SETTLED_IN_16_BITS = 0.003
"""A 16-bit solution counts as settled once its chances change by less than this.

An error this small affects only choices that are nearly tied.
"""
_RARELY = 1e-7
CHUNK = 2048
"""The number of columns processed at a time, chosen to fit the processor's cache."""


def solve_exactly(rules: Rules, progress: Progress = lambda done: None) -> Solution:
    # Once a block this large has been freed, glibc keeps smaller ones for reuse. Otherwise it hands
    # each chunk's arrays back to the system, and fetching them again takes up to half of the time.
    np.empty(16_000_000, np.uint8)
    return _Solver(rules).solve(progress)


class _Solver:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._solution = Solution(rules)
        self._after = self._solution.after
        self._real = np.promote_types(self._after.dtype, np.float32)
        self._turns = turn_solver(rules.dice, self._real)
        self._beyond = [sizes.beyond(rules, seat) for seat in range(rules.players)]
        fine = max(SETTLED, 30 * float(np.finfo(self._real).eps))
        self._tolerance = fine if self._solution.unit == 1 else SETTLED_IN_16_BITS
        self._endings = self._work_out_endings()
        """The win chances after a player holds at or above the target.

        The axes are those of `Solution.after`, but the scores start at the target.
        """
        self._place = np.empty(self._after.shape[2], np.intp)
        """Maps each column of the solution to its index among those that are being solved."""
        self._wiped = np.full(self._after[:, 0].shape, 1 / rules.players, self._real)
        """The current guess at the win chances after a roll wipes out the score of a player."""

    def solve(self, progress: Progress) -> Solution:
        if self._turns.wipe_share:
            self._repeat_sweeps(progress)
        else:
            self._sweep(progress, first=True)
        return self._solution

    def _work_out_endings(self) -> NDArray[Any]:
        solution, rules, turns = self._solution, self._rules, turn_solver(self._rules.dice)
        shape = (rules.players - 1, sizes.beyond(rules), self._after.shape[2])
        won = solution.stored(np.eye(shape[0], 1)[:, :, None]).astype(self._after.dtype)
        if not rules.has_last_round:
            return np.broadcast_to(won, shape)
        endings, scores = np.broadcast_to(won, shape).copy(), range(rules.target)
        leads = range(rules.target, rules.target + shape[1])
        for seat in range(rules.players - 1 if rules.finish_round else 1):
            waiting = rules.chasers(seat)
            # Take the last chaser's scores one at a time, to keep the arrays small.
            for last in scores:
                chances = last_round(turns, leads, [*np.ix_(*[scores] * (waiting - 1)), last])
                columns = solution.columns[seat].take(last, axis=waiting - 1)
                known = chances[: shape[0]].reshape(*chances[: shape[0]].shape, *[1] * seat)
                endings[: len(known), :, columns] = solution.stored(known)
        return endings

    def _sweep(self, progress: Progress, first: bool) -> None:
        """Make one pass over all positions, solving those with the highest sum of scores first.

        Holding raises the sum, so it leads only to positions that are already solved.
        """
        rules, done = self._rules, 0
        for total in reversed(range(rules.players * (rules.target - 1) + 1)):
            columns, scores = self._solution.level(total)
            guess = self._guess(columns, scores) if first else self._chance(columns, scores)
            settled = self._solution.stored(self._settle(columns, scores, guess))
            for stored, chances in zip(self._after, settled, strict=True):
                stored.reshape(-1)[scores * stored.shape[1] + columns] = chances
            done += len(columns)
            progress(done / (rules.target * len(self._solution.sums)))

    def _guess(self, columns: Indices, scores: Indices) -> Floats:
        """Return a first guess at a player's win chance after they lose a turn, in each position.

        `_settle` then improves the guess. It is extrapolated from two positions that are already
        solved, in which the player has 1 and 2 more points.
        """
        near, far = (np.minimum(scores + more, self._rules.target - 1) for more in (1, 2))
        return 2 * self._chance(columns, near) - self._chance(columns, far)

    def _chance(self, columns: Indices, scores: Indices) -> Floats:
        """Return the stored win chances of the player who has just moved, in these positions."""
        chances: Floats = (
            self._after[0].take(scores * self._after.shape[2] + columns).astype(self._real)
            * self._solution.unit
        )
        return chances

    def _repeat_sweeps(self, progress: Progress) -> None:
        """Repeat the pass over all positions until the win chances stop changing.

        This is needed when a roll can wipe out a score, because that leads to positions that the
        pass has not solved yet. Blending the last few results cuts the number of passes to about a
        third.
        """
        mixer = Mixer(memory=5)
        for sweep in range(MAX_SWEEPS):
            # The number of sweeps is not known in advance. The progress assumes about a dozen.
            self._sweep(partial(_report_part, progress, sweep), first=sweep == 0)
            guess = self._wiped.reshape(1, -1)
            result = self._after[:, 0].reshape(1, -1).astype(self._real) * self._solution.unit
            if np.abs(result - guess).max() < self._tolerance:
                return
            self._wiped.flat[:] = mixer.next_guess(guess, result)

    def _settle(self, columns: Indices, scores: Indices, guess: Floats) -> Floats:
        """Return the win chances after a lost turn, for all positions with the same sum of scores.

        A player's best choices depend on their win chance after a lost turn, but that chance also
        depends on the choices. So the loop starts from `guess`, and recomputes the choices and the
        chance alternately. It stops when the chance changes too little to alter any choice.
        """
        self._place[columns] = np.arange(len(columns))
        following = self._place.take(self._solution.following(columns, scores))
        lost = np.empty((self._rules.players - 1, len(columns)), guess.dtype)
        # The column comes first in `gone`, so that one read from memory fetches all the players.
        gone, stay, margin = (
            np.empty((len(columns), self._rules.players), guess.dtype),
            np.empty_like(guess),
            np.empty_like(guess),
        )
        unsettled = np.ones(len(columns), bool)
        for _ in range(MAX_ROUNDS):
            for some in _chunks(unsettled):
                played = self._play(columns[some], scores[some], guess[some])
                gone.T[:, some], stay[some], margin[some] = played
            for _ in range(0 if unsettled.all() else self._rules.players - 1):
                unsettled |= unsettled[following]
            for some in _chunks(unsettled):
                lost[:, some] = _sum_over_one_round(gone, stay, following, following[some])
            unsettled = np.abs(lost[0] - guess) > margin + self._tolerance
            if not unsettled.any():
                break
            guess[unsettled] = lost[0, unsettled]
        return lost

    def _play(self, columns: Indices, scores: Indices, lost: Floats) -> tuple[Floats, ...]:
        """Evaluate one turn from each position.

        `lost` is the current player's win chance if they lose the turn. Return three arrays:

        - for each player, the chance that the turn changes the score and that player goes on to
          win;
        - the chance that the turn leaves the score unchanged;
        - how much `lost` could change without altering the best choices.
        """
        turns, some, first, unit = self._turns, _run(columns), scores.min(), self._solution.unit
        # The earliest of these seats has the most reason to roll past the target.
        end = self._rules.target + self._beyond[self._solution.seats[columns[0]]]
        wiped = self._wiped[:, some]
        # Work in the solution's stored unit. A 16-bit solution skips the margins, because its
        # coarse tolerance accepts nearly every guess anyway.
        if_bust = turns.after_bust(lost, wiped[0]) / unit
        if isinstance(turns, TurnsByTotal):
            after = self._after_holds(slice(None), first, end, some)
            banked, bust, margin = turns.play(after, scores - first, if_bust, unit == 1)
        else:
            own = self._after_holds(slice(1), first, end, some)
            rows, holds, margin = turns.where_it_holds(own[0], scores - first, if_bust, unit == 1)
            # Read the other players' chances only in rows where the mover holds: about a quarter.
            others = self._after_holds(slice(1, None), first + rows.start, first + rows.stop, some)
            banked = np.concatenate([weighted(own[:, rows], holds), weighted(others, holds)])
            bust = 1 - holds.sum(axis=0)
        stay = bust * (1 - turns.wipe_share)
        return with_last(banked * unit + (bust - stay) * wiped, 1 - stay), stay, margin

    def _after_holds(self, players: slice, first: int, end: int, some: Indices | slice) -> Floats:
        """Return the win chances after a hold, indexed by [player, score, column].

        The scores are those in `range(first, end)`, and may be above the target. `players` selects
        the players to include, and `some` selects the columns.
        """
        target = self._rules.target
        below = self._after[players, first:end, some]
        beyond = self._endings[players, max(0, first - target) : max(0, end - target), some]
        chances: Floats = np.concatenate([below, beyond], axis=1, dtype=self._real)
        return chances


def _report_part(progress: Progress, sweep: int, done: float) -> None:
    progress(1 - 0.85 ** (sweep + done))


def _sum_over_one_round(gone: Floats, stay: Floats, following: Indices, at: Indices) -> Floats:
    """Return the win chances in the positions whose indices are in `at`.

    The result is indexed by [player, position], and player 0 is the one who has just moved. The
    function adds up one turn by each player. It allows for the same position coming up again when
    nobody's score changes.

    The other arguments describe the next turn from every position:

    - `gone` has, for each player, the chance that the score changes and that player goes on to win.
    - `stay` is the chance that the score does not change.
    - `following` is the index of the position that comes next if the score does not change.
    """
    players = gone.shape[1]
    total, weight = np.zeros((players - 1, len(at)), gone.dtype), np.ones(len(at), gone.dtype)
    for step in range(1, players + 1):
        chances = gone.take(at, axis=0)
        for player, so_far in enumerate(total):
            so_far += weight * chances[:, player - step]
        weight *= stay.take(at)
        at = following.take(at)
    # With a poor guess, nobody may ever hold, so avoid dividing by 0. The next guess corrects it.
    return np.minimum(total / np.maximum(1 - weight, _RARELY), 1)


def _chunks(chosen: NDArray[np.bool_]) -> list[Indices | slice]:
    indices = np.flatnonzero(chosen)
    return [_run(indices[first : first + CHUNK]) for first in range(0, len(indices), CHUNK)]


def _run(indices: Indices) -> Indices | slice:
    """Return sorted indices as a slice if they have no gaps, because slicing copies nothing."""
    first, last = int(indices[0]), int(indices[-1])
    return slice(first, last + 1) if last - first + 1 == len(indices) else indices


class Mixer:
    """Speeds up an iteration by blending its last few results so that their errors cancel.

    This is Anderson acceleration. Each row is treated as a separate problem.
    """

    def __init__(self, memory: int) -> None:
        self._memory = memory
        self._results: list[Floats] = []
        self._errors: list[Floats] = []

    def next_guess(self, guess: Floats, result: Floats) -> Floats:
        self._results = [*self._results[-self._memory :], result]
        self._errors = [*self._errors[-self._memory :], result - guess]
        errors, results = (np.diff(each, axis=0) for each in (self._errors, self._results))
        blend = result.copy()
        for row, error in enumerate(self._errors[-1]):
            blend[row] -= np.linalg.lstsq(errors[:, row].T, error)[0] @ results[:, row]
        return blend
