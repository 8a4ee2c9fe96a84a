"""Plays seeded attempts at challenges without a window."""

import random
from functools import cache

from pig_qt.game import HOLD, Kind, Player, Record
from pig_qt.strategy.levels import holds


class Remembering:
    """Odds that work out each position only once."""

    def __init__(self, odds):
        self.exact = odds.exact
        for name in ("win_chances", "after_roll", "after_hold", "if_roll", "if_hold"):
            setattr(self, name, cache(getattr(odds, name)))


def perfect(state, odds):
    return holds(Kind.PERFECT, state, odds)


def hold_at_20(state, odds):
    """Hold at 20 or at the target, but never when holding would lose."""
    reached = state.scores[0] + state.turn_total >= state.goal
    enough = reached or state.turn_total >= 20
    return state.hold_wins or (enough and not state.hold_loses)


def attempts(challenge, odds, wants_to_hold, number):
    """Return this many finished games, with dice that are seeded by the challenge's key."""
    dice, kinds = random.Random(challenge.key), (Kind.HUMAN, *challenge.opponents)
    players = tuple(
        Player(f"Seat {seat}", kind, seat, challenge.scores[seat])
        for seat, kind in enumerate(kinds)
    )
    games = []
    for _ in range(number):
        game = Record(challenge.rules, players, challenge=challenge.key)
        while not game.over:
            state = game.state
            if state.current:
                hold = holds(kinds[state.current], state, odds)
            else:
                hold = state.offers_hold and wants_to_hold(state, odds)
            roll = tuple(dice.randint(1, 6) for _ in range(challenge.rules.dice_count))
            game = game.play(HOLD if hold else roll)
        games.append(game)
    return games
