"""Value iteration over every position, as plainly as it can be written."""

from collections import Counter
from functools import cache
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


def finish_slowly(rules, odds):
    """Every seat's chance at the start of a turn, by plain recursion to the end of the game.

    Only where that turn ends below the target does it ask `odds`. If `odds` agree with the result
    wherever a turn starts, they solve the game's equations.
    """
    steps = Counter(outcome.points for outcome in rules.dice.throws.values())
    furthest = rules.target + 7 * rules.dice.break_even()

    def best_turn(score, ending):
        """`ending(score)` gives the chances, the mover's first, if the turn leaves that score."""

        @cache
        def from_here(reach):
            if reach > furthest:
                return ending(reach)
            ends = [
                (n, from_here(reach + step) if step else ending(score)) for step, n in steps.items()
            ]
            roll = [
                sum(n * end[seat] for n, end in ends) / steps.total()
                for seat in range(len(ends[0][1]))
            ]
            return max([ending(reach), roll] if reach > score else [roll], key=lambda each: each[0])

        return from_here(score)

    @cache
    def chase(lead, waiting):
        """The leader's chance, and that of each score that has a turn to come."""
        if not waiting:
            return [1.0]

        @cache
        def ending(score):
            first, *later = chase(max(lead, score), waiting[1:])
            return [first, 0, *later] if score > lead else [0, first, *later]

        own, leader, *later = best_turn(waiting[0], ending)
        return [leader, own, *later]

    def chances(state):
        seat = state.current

        @cache
        def ending(score):
            if score >= rules.target:
                return [*chase(score, state.scores[seat + 1 :]), *[0] * seat]
            by_seat = odds.win_chances(state.end_turn(score))
            return [*by_seat[seat:], *by_seat[:seat]]

        found = best_turn(state.scores[seat], ending)
        return [found[each - seat] for each in range(rules.players)]

    return chances
