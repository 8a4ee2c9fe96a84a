"""Chooses the five daily puzzles, and the sets of ten that More Puzzles offers.

Each generator yields its first puzzle at once, and chooses the rest while the player thinks.
"""

from bisect import bisect_left
from collections.abc import Sequence
from datetime import date
from itertools import chain, islice

from pig_qt.game import State
from pig_qt.game.draws import Draws
from pig_qt.solo.puzzles import questions
from pig_qt.solo.puzzles.past import PlayerPast
from pig_qt.solo.puzzles.questions import Question, Search, Source
from pig_qt.strategy.odds import Odds

DAILY, MORE = 5, 10
"""The number of puzzles in the daily set, and in each further set."""
MOST_OWN = 4
"""The most puzzles in a set that come from the player's own mistakes.

With more, the player could score well just by doing the opposite of their habit.
"""
_TURNS_SEARCHED = 120
"""How many of the player's latest turns are searched for mistakes: about twelve classic games."""
_DAILY_GAPS = (0.005, 0.008, 0.013, 0.02)
"""The boundaries between the five daily levels of difficulty, hardest first.

Each is a gap between the win chances of rolling and holding. A smaller gap makes a harder puzzle.
"""
_DAILY_POOL, _MORE_POOL = 30, 120
"""How many candidate positions are collected before puzzles are picked from them.

The first number is for each daily puzzle. The second is for a whole set from More Puzzles.
"""


def daily_five(day: date, odds: Odds) -> Search:
    """Yield the five puzzles for this date, from the easiest to the hardest.

    `odds` must be the odds for classic Pig.
    """
    draws, pools = Draws(day.isoformat()), [list[Question]() for _ in range(DAILY)]
    first, later = pools[0], pools[1:]
    # In most easy positions the answer is to roll, so pick the first answer at random in advance.
    first_is_hold = draws.choice((False, True))
    for found in filter(None, questions.made_up(odds, draws)):
        place = DAILY - 1 - bisect_left(_DAILY_GAPS, abs(found.margin))
        if place:
            pools[place].append(found)
        elif not first and found.hold == first_is_hold:
            first.append(found)
            yield found
        if first and min(map(len, later)) >= _DAILY_POOL:
            break
        yield None
    yield from questions.balanced(pools, draws)[1:]


def ten_more(past: PlayerPast, odds: Odds) -> Search:
    """Yield ten puzzles: first some of the player's own mistakes, and then new random ones.

    There are fewer, or even none, if the rules give too few suitable positions.
    """
    dealt: dict[State, Question] = {}
    for found in _own_mistakes(past, odds):
        if found and found.record.state not in dealt:
            dealt[found.record.state] = found
            yield found
        if len(dealt) == MOST_OWN:
            break
        yield None
    draws, pool = Draws(past.seed), dict[State, Question]()
    for found in questions.made_up(odds, draws):
        if found and found.record.state not in dealt and past.is_new(found.record):
            if dealt:
                pool[found.record.state] = found
            else:
                dealt[found.record.state] = found
                yield found
        if len(pool) == _MORE_POOL:
            break
        yield None
    yield from _rest_of_set(list(dealt.values()), list(pool.values()), draws)


def _rest_of_set(dealt: Sequence[Question], pool: list[Question], draws: Draws) -> list[Question]:
    missing = MORE - len(dealt)
    if len(pool) <= missing:
        return pool
    return questions.balanced([[each] for each in dealt] + [pool] * missing, draws)[len(dealt) :]


def _own_mistakes(past: PlayerPast, odds: Odds) -> Search:
    """Yield puzzles made from the player's own mistakes.

    Puzzles that they answered wrongly on earlier days come first. Mistakes from their recent games
    follow.
    """
    due = (position.record() for position in past.due if position.rules == odds.rules)
    for record in filter(None, islice(due, 3 * MORE)):
        yield questions.question(record, odds, Source.MISSED)
    searches = (
        questions.mistakes_in(game, past.seats_in(game), odds) for game in past.games(odds.rules)
    )
    for mistake in islice(chain.from_iterable(searches), _TURNS_SEARCHED):
        yield mistake if mistake and past.is_new(mistake.record) else None
