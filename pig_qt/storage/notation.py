"""Reads and writes moves as text, such as `5 3 6 hold`, `3+4 1+2` or `5 sit(1 3) 4 hold`."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import takewhile

from pig_qt.game import HOLD, Effect, Move, Player, Record, Rules, State
from pig_qt.game.class_game import ClassGame
from pig_qt.game.class_moves import END, FINISH, ClassMove, Correct, Join, Sit, Stand, Totals
from pig_qt.game.class_rules import ClassRules
from pig_qt.game.ways import Game
from pig_qt.languages import QT_TR_NOOP
from pig_qt.storage.errors import GameFileError, excerpt
from pig_qt.storage.rules_data import dice_text

# Moves are separated by commas, semicolons or any kind of space, even of zero width.
_GAPS = re.compile(r"[\s,;\u200b-\u200f\u2060\ufeff]+")
_BY_PHONE = "-by-phone"


@cache
def spell(move: Move) -> str:
    return "hold" if move is HOLD else "+".join([f"{face:d}" for face in move])


def write_turns(game: Game) -> list[str]:
    """Return the game's moves as text, with one line for each turn or round."""
    if isinstance(game, Record):
        return [" ".join(spell(step.move) for step in turn.steps) for turn in game.turns]
    return [" ".join(map(_spell_class_move, moves)) for moves in game.by_round]


def read_turns(
    rules: Rules, turns: Iterable[str], players: Iterable[Player] = ()
) -> tuple[Move, ...]:
    """Parse the moves, and check them against the rules. Blank turns are skipped."""
    possible: list[Move] = [HOLD, *rules.dice.throws]
    known = {spell(move): move for move in possible}
    points = {spell(t): o.points for t, o in rules.dice.throws.items() if o.effect is Effect.SCORE}
    if rules.dice.depends_on_turn:
        points.clear()
    state = State(rules, tuple(player.head_start for player in players))
    moves: list[Move] = []
    for number, words in enumerate(filter(None, map(_words, turns)), 1):
        if not state.between_turns:
            problem = QT_TR_NOOP("Turn {turn} is unfinished, but another turn follows it.")
            raise GameFileError(problem, turn=number - 1)
        # Adding up the scoring rolls is far quicker than playing each of them.
        leading = list(takewhile(points.__contains__, words)) if state.winner is None else []
        if leading:
            state = State(rules, state.scores, state.current, sum(map(points.__getitem__, leading)))
        for place, word in enumerate(words[len(leading) :], len(leading)):
            if problem := _objection(state, word, known, first=place == 0):
                example = "+".join("3456"[die % 4] for die in range(rules.dice_count))
                values = {"word": excerpt(word), "last": words[place - 1], "example": example}
                raise GameFileError(
                    problem, turn=number, variant=dice_text(rules.dice, named=False), **values
                )
            state = state.play(known[word])
        moves += map(known.__getitem__, words)
    return tuple(moves)


def count_turns(turns: Iterable[str]) -> int:
    """Count the turns that are not blank."""
    return sum(map(bool, map(_words, turns)))


def count_moves(rounds: Iterable[str]) -> int:
    return sum(len(_round_words(line)) for line in rounds)


def _round_words(line: str) -> list[str]:
    """Split the text of one round into moves, keeping a move such as `sit(1 3)` in one piece."""
    return re.findall(r"[^\s(]++(?: ?\([^()]*+\))?|\(", " ".join(_words(line)))


def _words(turn: str) -> list[str]:
    if not turn.isascii():
        # Convert one character at a time, since a long run of accents takes quadratic time.
        turn = turn.translate({ord(c): unicodedata.normalize("NFKC", c) for c in set(turn)})
    spaced = _GAPS.sub(" ", turn.lower())
    return spaced.replace(" +", "+").replace("+ ", "+").split()


def _objection(state: State, word: str, known: dict[str, Move], first: bool) -> str:
    if state.winner is not None:
        return QT_TR_NOOP("Turn {turn} has a move after the game was won.")
    if not first and state.between_turns:
        return QT_TR_NOOP("Turn {turn} has a move after “{last}”, which already ended the turn.")
    if word not in known and re.fullmatch(r"[1-6](\+[1-6])?", word):
        return QT_TR_NOOP(
            "Turn {turn} contains the roll {word}, but rolls in the variant “{variant}” look like "
            "“{example}”. Check that the file names the right variant."
        )
    if word not in known:
        return QT_TR_NOOP(
            "Turn {turn} contains {word}, which is not a move. "
            "A move is “hold”, or a roll such as “{example}” with faces from 1 to 6."
        )
    if first and known[word] is HOLD:
        return QT_TR_NOOP("Turn {turn} starts with “hold”, but a turn starts with a roll.")
    return ""


def read_rounds(
    rules: ClassRules,
    rounds: Iterable[str],
    players: Sequence[Player],
    group: int | None = None,
    roll_on_to: int = 0,
) -> ClassGame:
    """Parse the text of a class or party game, one line for each round. Raises `GameFileError`.

    `players` must end with the players who joined late, one for each `join` move in the text.
    """
    lines = list(filter(None, map(_round_words, rounds)))
    punctual = max(
        0,
        len(players)
        - sum(words.count("join") + words.count(f"join{_BY_PHONE}") for words in lines),
    )
    game = ClassGame.of(rules, players[:punctual], group=group, roll_on_to=roll_on_to)
    late = iter(players[punctual:])
    for number, words in enumerate(lines, 1):
        if len(game.past) < number - 1:
            problem = QT_TR_NOOP("Round {round} is unfinished, but another round follows it.")
            raise GameFileError(problem, round=number - 1)
        for word in words:
            amends = word.startswith(("correct", "totals"))
            if (len(game.past) == number or game.over) and not amends:
                problem = QT_TR_NOOP(
                    "Round {round} contains {word} after the round or the game ended."
                )
                raise GameFileError(problem, round=number, word=excerpt(word))
            try:
                game = game.play(_class_move(word, late))
            except ValueError:
                problem = QT_TR_NOOP(
                    "Round {round} contains {word}, which is not a valid move at that point. "
                    "A round looks like “{example}”."
                )
                example = "5 sit(1 3) 4 hold" if rules.dice == 1 else "2+5 sit(1 3) 4+3 hold"
                values = {"round": number, "word": excerpt(word), "example": example}
                raise GameFileError(problem, **values) from None
    return game


def _class_move(word: str, late: Iterator[Player]) -> ClassMove:
    """Parse one move of a class game, such as `3+4` or `sit(1 3)`. Raises `ValueError`.

    In the text, seats count from 1. A `join` move takes the next player from `late`.
    """
    verb, bracket, inside = word.removesuffix(")").partition("(")
    remote = verb.strip().endswith(_BY_PHONE)
    match verb.strip().removesuffix(_BY_PHONE), [int(seat) - 1 for seat in inside.split()], bracket:
        case "sit", seats, "(":
            return Sit(tuple(seats), remote)
        case "stand", [seat], "(":
            return Stand(seat)
        case "join", _, "":
            player = next(late, None)
            return Join(player.name if player else "", player, remote)
        case "hold", _, "":
            return END
        case "finish", _, "":
            return FINISH
        case "correct", [played, seat, throw], "(":
            return Correct(played, seat, throw + 1 or None)
        case "totals", scores, "(":
            return Totals(tuple(score + 1 for score in scores))
    return tuple(map(int, word.split("+")))


def _spell_class_move(move: ClassMove) -> str:
    match move:
        case tuple():
            return spell(move)
        case Sit(seats, remote):
            return f"sit{_BY_PHONE * remote}({' '.join(f'{seat + 1:d}' for seat in seats)})"
        case Stand(seat):
            return f"stand({seat + 1:d})"
        case Join(remote=remote):
            return f"join{_BY_PHONE * remote}"
        case Correct(played, seat, sat_after):
            return f"correct({played + 1:d} {seat + 1:d} {sat_after or 0:d})"
        case Totals(scores):
            return f"totals({' '.join(f'{score:d}' for score in scores)})"
    return "finish" if move is FINISH else "hold"
