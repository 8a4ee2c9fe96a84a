"""Turns as text: `5 3 6 hold`, `4 1`, `3+4 2+2 hold`."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from itertools import takewhile

from pig_qt.game import HOLD, Effect, Move, Player, Record, Rules, State
from pig_qt.languages import QT_TR_NOOP
from pig_qt.storage.errors import GameFileError, excerpt

# Spaces of every width, no width included, and list punctuation.
_GAPS = re.compile(r"[\s,;\u200b-\u200f\u2060\ufeff]+")


@cache
def spell(move: Move) -> str:
    return "hold" if move is HOLD else "+".join([f"{face:d}" for face in move])


def write_turns(record: Record) -> list[str]:
    return [" ".join(spell(step.move) for step in turn.steps) for turn in record.turns]


def read_turns(
    rules: Rules, turns: Iterable[str], players: Iterable[Player] = ()
) -> tuple[Move, ...]:
    """The moves, checked against the rules. Blank turns are skipped, and not counted."""
    possible: list[Move] = [HOLD, *rules.dice.throws]
    known = {spell(move): move for move in possible}
    points = {spell(t): o.points for t, o in rules.dice.throws.items() if o.effect is Effect.SCORE}
    state = State(rules, tuple(player.head_start for player in players))
    moves: list[Move] = []
    for number, words in enumerate(filter(None, map(_words, turns)), 1):
        if state.turn_total:
            problem = QT_TR_NOOP("Turn {turn} is unfinished, but another turn follows it.")
            raise GameFileError(problem, turn=number - 1)
        # Scoring rolls only add up, which is far quicker than playing each.
        leading = list(takewhile(points.__contains__, words)) if state.winner is None else []
        if leading:
            state = State(rules, state.scores, state.current, sum(map(points.__getitem__, leading)))
        for place, word in enumerate(words[len(leading) :], len(leading)):
            if problem := _objection(state, word, known, first=place == 0):
                example = "+".join("3456"[die % 4] for die in range(rules.dice_count))
                values = {"word": excerpt(word), "last": words[place - 1], "example": example}
                raise GameFileError(problem, turn=number, variant=rules.variant, **values)
            state = state.play(known[word])
        moves += map(known.__getitem__, words)
    return tuple(moves)


def count_turns(turns: Iterable[str]) -> int:
    """As `read_turns` counts them."""
    return sum(map(bool, map(_words, turns)))


def _words(turn: str) -> list[str]:
    if not turn.isascii():
        # One character at a time: a long run of accents takes quadratic time to normalise.
        turn = turn.translate({ord(c): unicodedata.normalize("NFKC", c) for c in set(turn)})
    spaced = _GAPS.sub(" ", turn.lower())
    return spaced.replace(" +", "+").replace("+ ", "+").split()


def _objection(state: State, word: str, known: dict[str, Move], first: bool) -> str:
    if state.winner is not None:
        return QT_TR_NOOP("Turn {turn} has a move after the game was won.")
    if not first and state.turn_total == 0:
        return QT_TR_NOOP("Turn {turn} goes on after “{last}”, which ends a turn.")
    if word not in known and re.fullmatch(r"[1-6](\+[1-6])?", word):
        return QT_TR_NOOP(
            "Turn {turn} has {word}, but a roll in the variant “{variant}” looks like “{example}”. "
            "Is the variant right?"
        )
    if word not in known:
        return QT_TR_NOOP(
            "Turn {turn} has {word}, which is not a move. "
            "A move is “hold”, or a roll such as “{example}” with faces from 1 to 6."
        )
    if first and known[word] is HOLD:
        return QT_TR_NOOP("Turn {turn} starts with “hold”, but a turn starts with a roll.")
    return ""
