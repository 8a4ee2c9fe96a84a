"""Estimates win chances by treating the game as a race to reach the target in the fewest turns.

The *mover* is the player who has just ended a turn, so they play last in each round of the race.
Every player's win chance is a linear function of the mover's chances of finishing in each round.
The coefficients are therefore computed once, and applied to all of the mover's possible scores.
"""

import numpy as np

from pig_qt.game import Rules
from pig_qt.game.usual_turn import opening, total_reached
from pig_qt.strategy import sizes
from pig_qt.strategy.maths.finishes import Finishes
from pig_qt.strategy.maths.turn import Floats
from pig_qt.strategy.maths.turns_to_target import turns_to_target

_RARE = 1e-5
"""A round is ignored if the chance that the game lasts that long is below this."""


class Race:
    """Estimates win chances for a game that ends as soon as somebody reaches the target."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._short, self._weights = turns_to_target(rules.dice, rules.target)

    def after_turn(self, seat: int, others: tuple[int, ...]) -> Floats:
        """Estimate the win chances after `seat` ends a turn, by [player, score of `seat`].

        Only scores below the target are covered. See `BetweenTurns.after_turn`.
        """
        before, now = self._short[:2, others]
        wins = [
            now[:first].prod(axis=0) * (before - now)[first] * before[first + 1 :].prod(axis=0)
            for first in range(len(others))
        ]
        own_before, own_now = self._short[:2]
        nobody = now.prod(axis=0) * self._weights
        own = own_before @ nobody - own_now @ nobody
        return _shares(np.vstack([own, (wins * self._weights) @ own_before.T]))


class RaceWithLastRound:
    """Estimates win chances for a game that continues after somebody reaches the target.

    Each remaining player then has one turn in which to beat the best score.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        target = rules.target + _safe_lead(rules)
        self._short, self._weights = turns_to_target(rules.dice, target)
        finishes = Finishes(rules.dice, target)
        self._landings = finishes.landings
        self._distances = np.array([finishes.distances(*self._short[n : n + 2]) for n in (0, 1)])
        """The chance that a player starts a turn at each distance from the target.

        It is indexed by [offset, score, round, distance]. Offset 0 is for the turn in that round,
        and offset 1 is for the turn in the round after it.
        """

    def after_turn(self, seat: int, others: tuple[int, ...]) -> Floats:
        """Estimate the win chances after `seat` ends a turn, by [player, score of `seat`].

        Only scores below the target are covered. See `BetweenTurns.after_turn`.
        """
        rules = self.rules
        unfinished = self._short[:, others].prod(axis=1)
        end = np.count_nonzero(unfinished[0] > _RARE)
        # The rounds before any opponent can finish are all alike, so only one is computed.
        start = max(0, int((unfinished[2] > 1 - _RARE).sum()) - 1)
        short = self._short[:2, others, start:end]
        landings = np.tensordot(self._distances[:, others, start:end], self._landings, 1)
        factors = np.zeros((end - start, rules.players, len(self._landings)))
        for first in range(rules.players):
            chasers = rules.chasers((seat + 1 + first) % rules.players)
            factors += self._last_round(first, chasers, short, landings)
        factors = factors[(np.arange(end) - start).clip(0)] * self._weights[:end, None, None]
        own = self._distances[0, : rules.target, :end].reshape(rules.target, -1)
        chances = factors.swapaxes(0, 1).reshape(rules.players, -1) @ own.T
        return _shares(np.roll(chances, 1, axis=0))

    def _last_round(self, first: int, chasers: int, short: Floats, landings: Floats) -> Floats:
        """Return each player's chance of winning a game in which `first` reaches the target first.

        Each chance includes the chance that player `first` does get there first. `chasers` is the
        number of players who then get a last turn. The result is indexed by [round, player,
        distance]. The distance is how far below the target the mover (see the module's docstring)
        starts their turn.

        The loop works backwards from the last turn. Its array `wins` is indexed by [round, lead,
        player, distance]. There, player 0 is the leader and the others still get a turn.
        """
        players, rounds, leads = self.rules.players, *landings.shape[2:4]
        order = [divmod(first + later, players) for later in range(players)]
        wins: Floats = np.ones((rounds, leads, 1, 1))
        for next_round, player in reversed(order[: chasers + 1]):
            if player == players - 1:
                playing, passing = np.ones(rounds), self._landings.sum(axis=-1).T[None]
                passed = (self._landings.swapaxes(0, 1) @ wins[:, None, :, :, 0]).swapaxes(2, 3)
            else:
                own = landings[next_round, player]
                playing, passing = short[next_round, player], own.sum(axis=-1, keepdims=True)
                passed = (own @ wins.reshape(rounds, leads, -1)).reshape(wins.shape)
            # The player rolls on past a low lead, as far as gives them the best chance.
            best = passed[:, :, 0].argmax(axis=1)[:, None]
            at_best = np.take_along_axis(passed, best[:, :, None], axis=1)
            passing_best = np.take_along_axis(passing, best, axis=1)
            if player == first:
                break
            low = np.arange(leads)[:, None] < best
            np.copyto(passed, at_best, where=low[:, :, None])
            passing = np.where(low, passing_best, passing)
            failed = (playing[:, None, None] - passing)[:, :, None] * wins
            passed[:, :, 1:] += failed[:, :, 1:]
            wins = np.concatenate([failed[:, :, :1], passed], axis=2)
        # If the first rolls on past the target and loses the turn, a later player may set the lead.
        at_best[:, :, 1:] += (passing[:, :1] - passing_best)[:, :, None] * wins[:, :1, 1:]
        chances = np.zeros((rounds, players, at_best.shape[-1]))
        chances[:, [player for _, player in order[: chasers + 1]]] = at_best[:, 0]
        for next_round, player in order[chasers + 1 :]:
            if player != players - 1:
                chances *= short[next_round, player, :, None, None]
        return chances


def _safe_lead(rules: Rules) -> int:
    """Return how many points to add to the target when estimating the game as a race.

    When everybody gets a last turn, a score just at the target seldom wins, so players aim higher.
    The formula was fitted to exact solutions: take a turn total that few opponents would reach,
    subtract the points from free rolls, and halve the result.
    """
    if not rules.last_turn:
        return 0
    dice = rules.dice
    free = sum(total * chance for total, chance in opening(dice).items()) if dice.free_rolls else 0
    risked = max(0, total_reached(dice, rules.players**-1.5) - free)
    return min(round(risked / 2), sizes.FURTHEST_IN_A_CROWD)


def _shares(chances: Floats) -> Floats:
    chances = chances.clip(1e-300)
    shares: Floats = chances / chances.sum(axis=0)
    return shares
