"""Plays thousands of games at once from one position, to see how often each seat wins.

The dice and the endings come from the rules alone. The choices come from the odds, but asking them
about every position would take hours. So a turn takes its free rolls, and then plays as the odds do
in a similar position: with the same own score, and about the same score for the best rival.
"""

import numpy as np

from pig_qt.coach.analysis.turn_rule import turn_rule
from pig_qt.game import Effect, State
from pig_qt.game.variants import MOST_DOUBLED
from pig_qt.strategy import sizes

BANDS = 12
"""The number of bands that the best rival's scores below the target are divided into."""


def win_shares(state, odds, games, random):
    """Return the share of the games that each seat wins. `state` must be between turns."""
    rules, seat = state.rules, state.current
    dice, plans = Dice(rules.dice, random), Plans(odds)
    scores, wins = np.tile(state.scores, (games, 1)), np.zeros(rules.players)
    leaders = np.full(games, state.leader)
    while len(scores):
        lead, own = scores.max(axis=1), scores[:, seat]
        scores[:, seat] = own = dice.turn(own, plans.for_turn(scores, seat, lead))
        leaders[own > lead] = seat
        seat = (seat + 1) % rules.players
        if rules.last_turn:
            over = scores[:, seat] >= rules.target
        elif rules.finish_round and seat:
            continue
        else:
            over = np.maximum(own, lead) >= rules.target
        if over.any():
            wins += np.bincount(leaders[over], minlength=rules.players)
            scores, leaders = scores[~over], leaders[~over]
    return wins / games


class Dice:
    def __init__(self, variant, random):
        self._variant, self._random = variant, random
        throws = variant.throws
        self._points = np.array([each.points for each in throws.values()])
        self._free = np.array([variant.outcome(throw, free=True).points for throw in throws])
        self._wipes = np.array([each.effect is Effect.LOSE_SCORE for each in throws.values()])
        self._doubles = np.array([throw in variant.doubling for throw in throws])

    def turn(self, scores, holds):
        """Return the scores after a turn that takes its free rolls, and then asks `holds`."""
        free = self._throws((self._variant.free_rolls, len(scores)))
        totals, scores = self._free[free].sum(axis=0), scores.copy()
        rolling = np.flatnonzero(~holds(slice(None), totals))
        while len(rolling):
            throws, before = self._throws(len(rolling)), totals[rolling]
            doubled = self._doubles[throws] & (before > 0)
            points = np.where(doubled, np.minimum(before, MOST_DOUBLED), self._points[throws])
            totals[rolling] = after = np.where(points > 0, before + points, 0)
            scores[rolling[self._wipes[throws]]] = 0
            rolling = rolling[(after > 0) & ~holds(rolling, after)]
        return scores + totals

    def _throws(self, size):
        return self._random.integers(len(self._points), size=size)


class Plans:
    def __init__(self, odds):
        self._odds, self._rules = odds, odds.rules
        self._totals = self._rules.target + sizes.beyond(self._rules)
        seats = self._rules.players if self._rules.finish_round else 1
        self._tables = np.ones((seats, BANDS, self._rules.target, self._totals + 1), bool)
        """[seat, band, score, turn total]: whether to hold. An unknown band holds even at 0."""
        self._chases = {}

    def for_turn(self, scores, seat, lead):
        """Return a function that says whether the mover holds, in some games at some totals."""
        rules, own = self._rules, scores[:, seat]
        table = self._tables[seat % len(self._tables)]
        rival = np.delete(scores, seat, axis=1).max(axis=1)
        early = lead < rules.target
        bands = np.where(early, rival * BANDS // rules.target, 0)
        while len(unknown := np.flatnonzero(early & table[bands, 0, 0])):
            game = unknown[0]
            columns = self._odds.best_play(State(rules, scores[game], seat), self._totals)
            table[bands[game], :, :-1] = [np.frombuffer(column, bool) for column in columns]
        needed = np.zeros(len(own), int)
        if not early.all():
            needed[~early] = self._goals(scores[~early], seat) - own[~early]

        def holds(games, totals):
            planned = table[bands[games], own[games], np.minimum(totals, self._totals)]
            return np.where(early[games], planned, totals >= needed[games])

        return holds

    def _goals(self, scores, seat):
        """Return the score at which the chaser holds in each game."""
        rules, leads = self._rules, scores.max(axis=1)
        later = np.roll(scores, -seat, axis=1)[:, 1 : 1 + rules.chasers(seat)]
        waiting = (later < rules.target).cumprod(axis=1).sum(axis=1)
        goals = leads + 1
        for count in np.unique(waiting[waiting > 0]):
            games = np.flatnonzero(waiting == count)
            if count not in self._chases:
                state = State(rules, scores[games[leads[games].argmin()]], seat)
                enough = state.scores[seat] + turn_rule(state, self._odds).enough
                self._chases[count] = enough if enough > state.goal else 0
            goals[games] = goals[games].clip(self._chases[count])
        return goals
