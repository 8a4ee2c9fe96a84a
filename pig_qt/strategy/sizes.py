"""How large a game's exact solution is, and how long it takes. It needs no NumPy to tell."""

import math

from pig_qt.game import Effect, Rules, Variant
from pig_qt.game.usual_turn import FURTHEST, total_reached, turns_needed, usual_turn

ROOMY = 80_000_000
"""Bytes. A solution that would be larger keeps each chance in 16 bits."""
HIGH = 2000
"""Up to this score, a turn is worked out with a row for each point."""
FURTHEST_IN_A_CROWD = 400
"""Points past the goal that are followed with three or more players."""


def reach(dice: Variant) -> int:
    return max(outcome.points for outcome in dice.throws.values())


def overshoot(dice: Variant, waiting: int, last_turn: bool = False) -> int:
    """How far past the goal it can pay to roll, with so many turns still to come.

    It goes by how soon a chaser's chance falls. Against one player it is at most ln 2 = 0.69
    times the break-even, and against three 1.5. With a last turn each, a bust costs less.
    """
    if not waiting:
        return 0
    times = 0.4 * (waiting + 1) + 1.4 * last_turn
    if dice.depends_on_turn:
        return total_reached(dice, math.exp(-times - 0.4))
    return math.ceil(times * max(1, dice.break_even()))


def further(dice: Variant, waiting: int) -> int:
    """How far a chaser who is ahead is followed, with so many turns to come after theirs."""
    return min(overshoot(dice, waiting), FURTHEST_IN_A_CROWD) + reach(dice) if waiting else 0


def beyond(rules: Rules, seat: int = 0) -> int:
    """How many rows past the goal cover every score that best play can bank, from `seat` on."""
    return min(_past_goal(rules, seat), _most_followed(rules)) + reach(rules.dice)


def follows_all(rules: Rules) -> bool:
    """Whether `beyond` has room for all that best play may do."""
    return _past_goal(rules, 0) <= _most_followed(rules)


def _most_followed(rules: Rules) -> int:
    return FURTHEST if rules.players == 2 else FURTHEST_IN_A_CROWD


def _past_goal(rules: Rules, seat: int) -> int:
    over = overshoot(rules.dice, rules.chasers(seat), rules.last_turn)
    # The last roll may double all of it, and the way to the target too.
    return 2 * over + rules.target if over and rules.dice.doubling else over


def positions(rules: Rules) -> int:
    """Between turns. The seat matters only if the round is to be finished."""
    seats = rules.players if rules.finish_round else 1
    return int(seats * rules.target**rules.players)


def bytes_a_chance(rules: Rules) -> int:
    if rules.players == 2:
        return 8
    return 4 if 4 * (rules.players - 1) * positions(rules) <= ROOMY else 2


def solution_bytes(rules: Rules) -> int:
    return bytes_a_chance(rules) * (rules.players - 1) * positions(rules)


def solving_seconds(rules: Rules) -> float:
    """Roughly, on the machine of docs/speed.md."""
    dice, slow = rules.dice, rules.dice.depends_on_turn
    past_target = 0.75 * _past_goal(rules, 0)
    if rules.finish_round and not slow:
        past_target = 0.3 * dice.break_even() * rules.players
    rows = rules.target / 2 + reach(dice) + past_target
    least = min(o.points for o in dice.throws.values() if o.effect is Effect.SCORE)
    # Small levels cost by the calls of NumPy, and large ones by their cells.
    calls, cells = rules.players * rules.target * rows / least, positions(rules) * rows
    if slow:
        # A chaser's turn is worked out for each score.
        cells *= 2 * rules.players * (2 if rules.has_last_round and rules.players > 2 else 1)
    return _sweeps(rules) * (2e-5 * calls + 1e-8 * cells)


def _sweeps(rules: Rules) -> float:
    """More are needed the more often a game starts again from nothing."""
    if not rules.dice.chance(Effect.LOSE_SCORE):
        return 1
    wipes = usual_turn(rules.dice, rules.target).wiped * turns_needed(rules.dice, rules.target)
    return max(18, wipes)
