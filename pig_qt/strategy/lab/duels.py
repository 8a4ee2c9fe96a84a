"""Computes the exact chance that one strategy beats another. docs/solver.md has the method."""

from collections.abc import Sequence

import numpy as np

from pig_qt.game import Rules
from pig_qt.strategy.lab.strategies import Strategy
from pig_qt.strategy.lab.turns import Turns, turns_of
from pig_qt.strategy.lab.work import Work, finish, within
from pig_qt.strategy.maths.solver import Mixer
from pig_qt.strategy.maths.turn import Floats, Indices, TurnSolver

SETTLED = 1e-11
MOST_SWEEPS = 400
USUAL_SWEEPS = 14


def duel(first: Strategy, second: Strategy, rules: Rules) -> float:
    """Return the exact chance that the strategy `first` beats `second`, when `first` starts.

    A strategy is a `HoldAt`, a `RollTimes`, a `KeepPace`, or the name of a computer level. It can
    also be a function that takes a `State` and returns true to hold. Whatever the strategy says, a
    player rolls at least once, takes every free roll, and holds as soon as that wins the game.

    Raises `ValueError` for any other kind of strategy. Also raises it unless `rules` describe a
    two-player game that ends as soon as somebody reaches the target.
    """
    if not isinstance(rules, Rules) or rules.players != 2 or rules.has_last_round:
        raise ValueError(
            f"a duel needs two players, without finish_round or last_turn, not {rules!r}"
        )
    ours, theirs = (finish(turns_of(s, rules, seat)) for seat, s in enumerate((first, second)))
    return float(finish(duels([ours], [theirs], rules))[0, 0, 0])


def duels(ours: Sequence[Turns], theirs: Sequence[Turns], rules: Rules) -> Work[Floats]:
    """Compute the chance that each strategy in `ours` beats each strategy in `theirs`.

    The result is indexed by [starter, index in `ours`, index in `theirs`]. The starter is 0 if the
    strategy from `ours` goes first, and 1 otherwise.
    """
    share = TurnSolver(rules.dice).wipe_share
    us, them = _Side(ours, len(theirs), share, win=1), _Side(theirs, len(ours), share, win=0)
    mixer = Mixer(memory=12)
    for sweep in range(MOST_SWEEPS if share else 1):
        parts = max(sweep + 1, USUAL_SWEEPS) if share else 1
        yield from within(_sweep(us, them), sweep, parts)
        guess = _by_pair(us.wiped, them.wiped)
        result = _by_pair(us.after[0], them.after[0])
        if not share or np.abs(result - guess).max() < SETTLED:
            return np.array([them.after[0, 0].T, us.after[0, 0]]).clip(0, 1)
        blend = mixer.next_guess(guess, result).T.reshape(2, -1, len(ours), len(theirs))
        us.wiped, them.wiped = blend[0], blend[1].swapaxes(1, 2)
    raise ArithmeticError(f"the chances have not settled in {MOST_SWEEPS} sweeps")


class _Side:
    """The strategies and working arrays for one of the two sides in `duels`.

    `duels` calls the sides `ours` and `theirs`. The arrays of both sides hold the win chances of
    the side `ours`.
    """

    def __init__(self, turns: Sequence[Turns], opponents: int, wipe_share: float, win: int) -> None:
        self._turns, self._wipe_share = turns, wipe_share
        self._holding = [each.banks.sum(axis=1) for each in turns]
        self.target = target = len(turns[0].kinds)
        self.after = np.empty((target + 1, target, len(turns), opponents))
        """The chance that the side `ours` wins, once this side has ended a turn.

        It is indexed by [this side's score, other side's score, strategy, opposing strategy].
        """
        self.after[target] = win
        self.wiped = np.full(self.after.shape[1:], 0.5)
        """The current guess at `after[0]`, the chances when this side's score is 0.

        A roll that wipes out the score needs those chances before they have been computed.
        """

    def play(self, own: Indices, other: Indices) -> tuple[Floats, Floats]:
        """Evaluate one turn by this side, starting from each pair of scores.

        `own` has this side's scores, and `other` has the other side's. Return two arrays:

        - the chance that the turn changes this side's score, and the side `ours` goes on to win;
        - the chance that the turn changes this side's score, whoever wins.
        """
        strategies, opponents = self.after.shape[2:]
        gone = np.empty((len(own), strategies, opponents))
        leaving = np.empty((len(own), strategies, 1))
        rows = self.after.reshape(-1, opponents)
        for number, (turns, holding) in enumerate(zip(self._turns, self._holding, strict=True)):
            kinds = turns.kinds[own, other]
            scores = (own + turns.least[kinds])[:, None] + np.arange(turns.banks.shape[1])
            places = np.minimum(scores, self.target) * self.target + other[:, None]
            after = rows.take(places * strategies + number, axis=0)
            gone[:, number] = (turns.banks[kinds][:, None] @ after)[:, 0]
            leaving[:, number, 0] = holding[kinds]
        if self._wipe_share:
            # At a score of 0, losing the whole score is the same as losing the turn.
            wipe = (1 - leaving) * self._wipe_share * (own > 0)[:, None, None]
            return gone + wipe * self.wiped[other], leaving + wipe
        return gone, leaving


def _sweep(us: _Side, them: _Side) -> Work[None]:
    """Compute the win chances for every pair of scores, from the highest sum of scores down.

    If both players lose a turn, the same position comes up again. Each step accounts for those
    repeats with a closed formula.
    """
    target = us.target
    for total in reversed(range(2 * target - 1)):
        ours = np.arange(max(0, total - target + 1), min(total, target - 1) + 1)
        theirs = total - ours
        we_go, we_leave = us.play(ours, theirs)
        they_go, they_leave = (each.swapaxes(1, 2) for each in them.play(theirs, ours))
        somebody_leaves = (we_leave + they_leave - we_leave * they_leave).clip(1e-300)
        to_move = (we_go + (1 - we_leave) * they_go) / somebody_leaves
        them.after[theirs, ours] = to_move.swapaxes(1, 2)
        us.after[ours, theirs] = they_go + (1 - they_leave) * to_move
        yield 1 - total / (2 * target)


def _by_pair(ours: Floats, theirs: Floats) -> Floats:
    """Join both sides' chances into an array with one row for each pair of strategies.

    Each argument is indexed by [other score, strategy, opponent].
    """
    both = np.concatenate([ours, theirs.swapaxes(1, 2)])
    return both.reshape(len(both), -1).T
