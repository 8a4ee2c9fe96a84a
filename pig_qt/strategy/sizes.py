"""How large a game's exact solution is, and how long it takes. It needs no NumPy to tell."""

from pig_qt.game import Effect, Rules

ROOMY = 80_000_000
"""Bytes. A solution that would be larger keeps each chance in 16 bits."""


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
    points = [o.points for o in rules.dice.throws.values() if o.effect is Effect.SCORE]
    past_target = max(points) + (
        0.3 * rules.dice.break_even() * rules.players if rules.finish_round else 0
    )
    rows = rules.target / 2 + past_target
    # Small levels cost by the calls of NumPy, and large ones by their cells.
    calls = rules.players * rules.target * rows / min(points)
    sweeps = 18 if rules.dice.chance(Effect.LOSE_SCORE) else 1
    return sweeps * (2e-5 * calls + 1e-8 * positions(rules) * rows)
