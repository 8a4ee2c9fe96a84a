"""Finds puzzle positions in stored games and in randomly played ones.

A position is a "fair" puzzle if the right move is neither obvious nor a near tie.
"""

import math
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from pig_qt.coach import is_obvious, lead, usual_total
from pig_qt.game import HOLD, Player, Record, State
from pig_qt.game.draws import Draws
from pig_qt.strategy.odds import Odds

CLEAR = 0.003
"""The smallest gap between the chances of rolling and holding that makes a fair puzzle."""
MOST_TURNS = 3000
"""The search for puzzles in random games stops after this many turns.

A limit is needed because some very short games have no position that makes a good puzzle.
"""
_MOST_RIGHT = 0.6
"""A simple rule, such as "always roll", should answer at most this share of a set correctly."""
_TRIES = 1500


class Source(Enum):
    """Where a puzzle comes from."""

    MISSED = auto()
    OWN_MISTAKE = auto()
    MADE_UP = auto()


class Question(NamedTuple):
    record: Record
    """An unfinished game, in which the current player must choose."""
    margin: float
    """The chance to win by holding, minus the chance to win by rolling."""
    source: Source = Source.MADE_UP

    @property
    def hold(self) -> bool:
        return self.margin > 0


Search = Iterator[Question | None]
"""A search for puzzles, which yields each puzzle as it is found.

It also yields None from time to time, so that the caller can pause the search.
"""


def fair_margin(state: State, odds: Odds) -> float | None:
    """Return the win chance of holding minus that of rolling.

    Return None if the position is no good as a puzzle, because the choice is obvious or a near tie.
    """
    if is_obvious(state, True) and is_obvious(state, False):
        return None
    # Rounding keeps the puzzles the same on machines whose last digits differ.
    margin = round(odds.if_hold(state) - odds.if_roll(state), 7)
    return margin if abs(margin) >= CLEAR and not is_obvious(state, margin > 0) else None


def question(record: Record, odds: Odds, source: Source = Source.MADE_UP) -> Question | None:
    """Return the game's position as a puzzle, or None if the choice is obvious or a near tie."""
    margin = fair_margin(record.state, odds)
    return None if margin is None else Question(record, margin, source)


def mistakes_in(record: Record, seats: Sequence[int], odds: Odds) -> Search:
    """Search a game for mistakes that would make good puzzles.

    Only the turns of the players in `seats` are searched. Yield one item for each of those turns: a
    puzzle made from its first suitable mistake, or None if there is no such mistake.
    """
    moves = 0
    for turn in record.turns:
        if turn.seat in seats:
            mistake = None
            for number, step in enumerate(turn.steps, moves):
                margin = fair_margin(step.before, odds)
                if margin is not None and (margin > 0) != (step.move is HOLD):
                    mistake = Question(record.first(number), margin, Source.OWN_MISTAKE)
                    break
            yield mistake
        moves += len(turn.steps)


def made_up(odds: Odds, draws: Draws) -> Search:
    """Play random games, and yield a puzzle from the last position of each turn.

    Yield None instead if the choice in that position is obvious or a near tie.
    """
    players = tuple(Player(str(seat), colour=seat) for seat in range(odds.rules.players))
    record = opening = Record(odds.rules, players)
    usual, rolls = usual_total(opening.state), list(odds.rules.dice.throws)
    for _ in range(MOST_TURNS):
        stop = draws.choice(range(usual // 2, usual * 7 // 4 + 1))
        record = record.play(draws.choice(rolls))
        while _rolls_on(record.state, stop):
            record = record.play(draws.choice(rolls))
        yield question(record, odds)
        if record.state.turn_total:
            record = record.play(HOLD)
        if record.over:
            record = opening


def balanced(pools: Sequence[Sequence[Question]], draws: Draws) -> list[Question]:
    """Pick one puzzle from each list in `pools`, and return them as a balanced set.

    A set is balanced if a simple rule, such as "always roll" or "hold at 20", answers only about
    half of its puzzles correctly. If no balanced set is found, return the best set that was tried.
    """
    marked = [[(each, _rules_that_solve(each)) for each in pool] for pool in pools]
    chosen = [draws.choice(pool) for pool in marked]
    unfairness = _unfairness(chosen)
    for _ in range(_TRIES):
        if not unfairness:
            break
        other = list(chosen)
        # Some sets get fairer only if two puzzles change at once.
        for _ in range(draws.choice((1, 2))):
            place = draws.choice(range(len(chosen)))
            other[place] = draws.choice(marked[place])
        if (found := _unfairness(other)) <= unfairness:
            chosen, unfairness = other, found
    return [puzzle for puzzle, _ in chosen]


def _rules_that_solve(puzzle: Question) -> list[bool]:
    """Return, for each of several rules of thumb, whether it answers this puzzle correctly.

    The rules are: always roll; hold when ahead; hold when holding would put you ahead; and hold at
    a fixed turn total, for several totals.
    """
    state = puzzle.record.state
    total, usual = state.turn_total, usual_total(state)
    enough = (total >= share * usual for share in (0.7, 0.8, 0.9, 1, 1.1, 1.2, 1.3, 1.5))
    answers = (False, lead(state) > 0, lead(state) + total > 0, *enough)
    return [holds == puzzle.hold for holds in answers]


def _unfairness(chosen: Sequence[tuple[Question, list[bool]]]) -> int:
    """Return a penalty that says how badly balanced a set of puzzles is. The best value is 0.

    A simple rule, such as "always roll", should answer about half of the puzzles correctly. Each
    rule that does much better or much worse adds to the penalty. A position that appears twice in
    the set adds a far larger amount.
    """
    most = math.ceil(_MOST_RIGHT * len(chosen))
    scores = map(sum, zip(*(solved for _, solved in chosen), strict=True))
    repeats = len(chosen) - len({puzzle.record.state for puzzle, _ in chosen})
    excess = sum(max(0, 3 * (right - most), len(chosen) - right - most) for right in scores)
    return 100 * repeats + excess


def _rolls_on(state: State, stop: int) -> bool:
    short = state.turn_total < stop or state.free_rolls > 0
    return state.can_hold and short and not state.hold_wins
