"""Value iteration over every position, as plainly as it can be written."""

from collections import Counter
from itertools import product

from pig_qt.game import State


def solve_slowly(rules, overshoot=0, tolerance=1e-10):
    """Maps each position to every seat's chance. A turn stops `overshoot` past the goal."""
    kinds = Counter(rules.dice.throws.values())
    throws = {outcome: throw for throw, outcome in rules.dice.throws.items()}
    weights = [count / len(rules.dice.throws) for count in kinds.values()]
    seats, chances, moves, found = range(rules.players), {}, {}, {}
    waiting = [
        State(rules, s, c) for s in product(range(rules.target), repeat=len(seats)) for c in seats
    ]
    while waiting:
        if (state := waiting.pop()) in chances:
            continue
        chances[state] = [float(seat == state.winner) for seat in seats]
        if state.winner is None:
            must_stop = state.scores[state.current] + state.turn_total >= state.goal + overshoot
            rolls = [] if must_stop else [state.roll(*throws[outcome]) for outcome in kinds]
            moves[state] = (rolls, [state.hold()] if state.can_hold else [])
            waiting += [*rolls, *moves[state][1]]
    order = sorted(moves, key=lambda state: (-sum(state.scores), -state.turn_total))
    links = [(s, chances[s], *([chances[n] for n in some] for some in moves[s])) for s in order]
    change = 1
    while change > tolerance:
        change = 0
        for state, own, rolled, held in links:
            roll = [
                sum(w * c[seat] for w, c in zip(weights, rolled, strict=False)) for seat in seats
            ]
            best = max([*held, roll], key=lambda choice: choice[state.current])
            change = max(change, *(abs(a - b) for a, b in zip(best, own, strict=True)))
            own[:] = best
    for state, own, rolled, _ in links:
        if rolled:
            found[state] = own
    return found
