"""Positions for the drill and for each day: a game so far, in which the mover is to choose."""

import math
from bisect import bisect_left
from collections.abc import Generator, Iterator, Sequence
from datetime import date
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from pig_qt.coach import is_obvious, lead, rival, usual_total
from pig_qt.game import HOLD, Player, Record, State
from pig_qt.game.draws import Draws
from pig_qt.strategy.odds import Odds

CLEAR = 0.003
"""Two chances that are closer make no fair question."""
MOST_TURNS = 6000
"""Of made-up play. Some very short games have no fair question at all."""
CHOICE = 30
"""So many positions are gathered for each place in a set."""
DAILY = 5
_EASIER = (0.005, 0.008, 0.013, 0.02)
"""The gaps between the two chances that part a day's positions, from its last to its first."""
_MOST_RIGHT = 0.6
_TRIES = 1500


class PuzzleTheme(StrEnum):
    USUAL = "usual"
    BEHIND = "behind"
    AHEAD = "ahead"
    THREATENED = "threatened"
    TARGET = "target"
    LAST_TURN = "last-turn"


class Reason(Enum):
    """Why a position is asked."""

    MISSED = auto()
    OWN_SLIP = auto()
    MADE_UP = auto()


class Question(NamedTuple):
    record: Record
    margin: float
    """By how much holding is the better choice."""
    reason: Reason = Reason.MADE_UP

    @property
    def hold(self) -> bool:
        return self.margin > 0

    @property
    def theme(self) -> PuzzleTheme:
        return theme_of(self.record.state)


def theme_of(state: State) -> PuzzleTheme:
    usual = usual_total(state)
    own, theirs = (state.goal - state.scores[seat] for seat in (state.current, rival(state)))
    if state.rules.has_last_round and own - state.turn_total <= usual / 4:
        return PuzzleTheme.LAST_TURN
    if theirs <= 1.5 * usual and theirs < own:
        return PuzzleTheme.THREATENED
    if own <= 2 * usual:
        return PuzzleTheme.TARGET
    if abs(lead(state)) >= usual:
        return PuzzleTheme.AHEAD if lead(state) > 0 else PuzzleTheme.BEHIND
    return PuzzleTheme.USUAL


def rules_of_thumb(state: State) -> tuple[bool, ...]:
    """Whether each holds: always roll; hold when ahead, in both its senses; and hold at a total."""
    total, usual = state.turn_total, usual_total(state)
    enough = (total >= share * usual for share in (0.7, 0.8, 0.9, 1, 1.1, 1.2, 1.3, 1.5))
    return False, lead(state) > 0, lead(state) + total > 0, *enough


def question(record: Record, odds: Odds, reason: Reason = Reason.MADE_UP) -> Question | None:
    """None for a near tie, and for what is obvious."""
    state = record.state
    if is_obvious(state, True) and is_obvious(state, False):
        return None
    # Rounded, so that no machine's last digits decide anything.
    margin = round(odds.if_hold(state) - odds.if_roll(state), 7)
    fair = abs(margin) >= CLEAR and not is_obvious(state, margin > 0)
    return Question(record, margin, reason) if fair else None


def slips_in(record: Record, seats: Sequence[int], odds: Odds) -> Iterator[Question | None]:
    """For each turn of one of `seats`, its first wrong choice, if it has one."""
    moves = 0
    for turn in record.turns:
        if turn.seat in seats:
            faced = (
                (question(record.first(number), odds, Reason.OWN_SLIP), step.move is HOLD)
                for number, step in enumerate(turn.steps, moves)
            )
            yield next((asked for asked, held in faced if asked and asked.hold != held), None)
        moves += len(turn.steps)


def made_up(odds: Odds, draws: Draws) -> Iterator[Question | None]:
    """For each turn of some games, the position in which it stopped, if that is a fair one."""
    players = tuple(Player(str(seat), colour=seat) for seat in range(odds.rules.players))
    record = opening = Record(odds.rules, players)
    usual, throws = usual_total(opening.state), list(odds.rules.dice.throws)
    for _ in range(MOST_TURNS):
        stop = draws.choice(range(usual // 2, usual * 7 // 4 + 1))
        record = record.play(draws.choice(throws))
        while _rolls_on(record.state, stop):
            record = record.play(draws.choice(throws))
        yield question(record, odds)
        if record.state.turn_total:
            record = record.play(HOLD)
        if record.over:
            record = opening


def balanced(
    places: Sequence[Sequence[Question]], draws: Draws, thumbs: int | None = None
) -> list[Question]:
    """One for each place, so that no rule of thumb does well, and nor does its opposite.

    With `thumbs`, only so many of the rules are thought of. Where it cannot be, it comes near.
    """
    marked = [[(each, _right(each)[:thumbs]) for each in place] for place in places]
    hand = [draws.choice(place) for place in marked]
    for _ in range(_TRIES):
        if not (excess := _excess(hand)):
            break
        place, other = draws.choice(range(len(hand))), list(hand)
        other[place] = draws.choice(marked[place])
        hand = other if _excess(other) <= excess else hand
    return [asked for asked, _ in hand]


def of_the_day(day: date, odds: Odds) -> Generator[float, None, list[Question]]:
    """With the odds of classic Pig. The two chances lie ever closer."""
    draws, places = Draws(day.isoformat()), [list[Question]() for _ in range(DAILY)]
    for asked in filter(None, made_up(odds, draws)):
        places[-1 - bisect_left(_EASIER, abs(asked.margin))].append(asked)
        if (fewest := min(map(len, places))) >= CHOICE:
            break
        yield fewest / CHOICE
    # Left alone, the clearest would nearly always be a roll, and its mark would tell.
    hold = draws.choice((False, True))
    places[0] = [asked for asked in places[0] if asked.hold == hold] or places[0]
    return balanced(places, draws)


def _right(asked: Question) -> list[bool]:
    return [holds == asked.hold for holds in rules_of_thumb(asked.record.state)]


def _excess(hand: Sequence[tuple[Question, list[bool]]]) -> int:
    """How far it is from fair. A position that comes twice is worst."""
    most, counts = math.ceil(_MOST_RIGHT * len(hand)), zip(*(r for _, r in hand), strict=True)
    twice = len(hand) - len({asked.record.state for asked, _ in hand})
    return 100 * twice + sum(max(0, 3 * (n - most), len(hand) - n - most) for n in map(sum, counts))


def _rolls_on(state: State, stop: int) -> bool:
    short = state.turn_total < stop or state.free_rolls > 0
    return state.can_hold and short and not state.hold_wins
