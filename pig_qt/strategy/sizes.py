"""Estimates the size and computing time of a game's exact solution, without loading NumPy."""

import math

from pig_qt.game import Effect, Rules, Variant
from pig_qt.game.usual_turn import FURTHEST, total_reached, turns_needed, usual_turn

ROOMY = 80_000_000
"""If a solution would need more than this many bytes, its chances are stored in only 16 bits."""
HIGH = 2000
"""The highest score that is computed point by point. `HighScores` handles higher ones."""
FURTHEST_IN_A_CROWD = 400
"""With three or more players, the solver looks at most this many points past the winning score."""


def reach(dice: Variant) -> int:
    return max(outcome.points for outcome in dice.throws.values())


def overshoot(dice: Variant, waiting: int, last_turn: bool = False) -> int:
    """Return the most extra points that a player might want to roll for, once they are ahead.

    Extra points make the player harder to beat. `waiting` is the number of opponents who still get
    a turn afterwards.

    The result is a multiple of `Variant.break_even`. Best play needs about 0.69 (ln 2) times that
    total against one opponent, and 1.5 times against three. `last_turn` is true if everybody gets a
    last turn. The result is then higher, because losing a turn costs less.
    """
    if not waiting:
        return 0
    times = 0.4 * (waiting + 1) + (1.4 if last_turn else 0)
    if dice.depends_on_turn:
        return total_reached(dice, math.exp(-times - 0.4))
    return math.ceil(times * max(1, dice.break_even()))


def further(dice: Variant, waiting: int) -> int:
    """Return how many points past the leader the solver lets a player roll in the last round.

    `waiting` is the number of players who still get a turn afterwards.
    """
    return min(overshoot(dice, waiting), FURTHEST_IN_A_CROWD) + reach(dice) if waiting else 0


def beyond(rules: Rules, seat: int = 0) -> int:
    """Return how many scores at or above the target the solver must cover.

    Earlier seats have more reason to roll past the target. So the result for `seat` is also enough
    for every later seat.
    """
    return min(_past_goal(rules, seat), _most_followed(rules)) + reach(rules.dice)


def follows_all(rules: Rules) -> bool:
    """Return whether the solver's table goes high enough for any score that best play may want."""
    return _past_goal(rules, 0) <= _most_followed(rules)


def _most_followed(rules: Rules) -> int:
    return FURTHEST if rules.players == 2 else FURTHEST_IN_A_CROWD


def _past_goal(rules: Rules, seat: int) -> int:
    over = overshoot(rules.dice, rules.chasers(seat), rules.last_turn)
    # The last roll may double the whole turn total, including the points up to the target.
    return 2 * over + rules.target if over and rules.dice.doubling else over


def positions(rules: Rules) -> int:
    """Return the number of possible positions between turns.

    A position is the players' scores. If `rules.finish_round` is set, it also includes whose turn
    it is.
    """
    seats = rules.players if rules.finish_round else 1
    return int(seats * rules.target**rules.players)


def bytes_a_chance(rules: Rules) -> int:
    if rules.players == 2:
        return 8
    return 4 if 4 * (rules.players - 1) * positions(rules) <= ROOMY else 2


def solution_bytes(rules: Rules) -> int:
    return bytes_a_chance(rules) * (rules.players - 1) * positions(rules)


def solving_seconds(rules: Rules) -> float:
    """Estimate the time to solve the game on the machine described in docs/speed.md."""
    dice, slow = rules.dice, rules.dice.depends_on_turn
    past_target = 0.75 * _past_goal(rules, 0)
    if rules.finish_round and not slow:
        past_target = 0.3 * dice.break_even() * rules.players
    rows = rules.target / 2 + reach(dice) + past_target
    least = min(o.points for o in dice.throws.values() if o.effect is Effect.SCORE)
    # The time for small levels depends on the number of NumPy calls, and for large ones on cells.
    calls, cells = rules.players * rules.target * rows / least, positions(rules) * rows
    if slow:
        # A chaser's turn is worked out for each score.
        cells *= 2 * rules.players * (2 if rules.has_last_round and rules.players > 2 else 1)
    return _sweeps(rules) * (2e-5 * calls + 1e-8 * cells)


def _sweeps(rules: Rules) -> float:
    """Estimate how many passes over all positions the solver needs.

    One pass is enough, unless a roll can wipe out a score. The more often that happens, the more
    passes are needed.
    """
    if not rules.dice.chance(Effect.LOSE_SCORE):
        return 1
    wipes = usual_turn(rules.dice, rules.target).wiped * turns_needed(rules.dice, rules.target)
    return max(18, wipes)
