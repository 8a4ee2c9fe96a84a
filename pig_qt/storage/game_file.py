"""The .pig file. docs/files.md describes it."""

import json
import os
import re
from pathlib import Path
from typing import Any, TypeVar

from pig_qt.game import (
    MAX_NAME,
    PLAYERS,
    TARGETS,
    VARIANTS,
    Kind,
    Mark,
    Player,
    Record,
    Rules,
    clean_name,
    distinct_names,
)
from pig_qt.game.text import QT_TR_NOOP
from pig_qt.storage import lenient_json
from pig_qt.storage.atomic import replacing
from pig_qt.storage.errors import GameFileError, excerpt
from pig_qt.storage.notation import count_turns, read_turns, write_turns

FORMAT = "pig-game"
VERSION = 1
LIMIT = 1_000_000
COLOURS = ("red", "blue", "green", "gold")

T = TypeVar("T")

_TOO_LARGE = QT_TR_NOOP("The file is too large: the limit for a game is 1 MB.")
_WRONG_TYPE = {
    str: QT_TR_NOOP("{what} must be text in quotes, not {value}."),
    int: QT_TR_NOOP("{what} must be a whole number, not {value}."),
    bool: QT_TR_NOOP("{what} must be true or false, not {value}."),
    list: QT_TR_NOOP("{what} must be a list in square brackets, not {value}."),
    dict: QT_TR_NOOP("{what} must be an object in curly brackets, not {value}."),
}


def read_game(path: str | os.PathLike[str]) -> Record:
    """The game in a .pig file. Raises `GameFileError`, naming the cause, and nothing else."""
    game = lenient_json.load(_read_bytes(Path(path)))
    if not isinstance(game, dict) or _word(str(game.get("format"))[:50]) != FORMAT:
        raise GameFileError(QT_TR_NOOP("This is not a Pig game: its “format” is not “pig-game”."))
    _check_version(_field(game, "version", int))
    players = _players(_field(game, "players", list))
    rules = _rules(_field(game, "rules", dict, {}), len(players))
    turns = _field(game, "turns", list)
    for place, turn in enumerate(turns):
        if not isinstance(turn, str):
            problem = QT_TR_NOOP("Turn {turn} must be text in quotes, not {value}.")
            raise GameFileError(problem, turn=count_turns(turns[:place]) + 1, value=excerpt(turn))
    marks = {_word(_typed(mark, str, "“marks”")) for mark in _field(game, "marks", list, [])}
    known = frozenset(mark for mark in Mark if mark in marks)
    return Record(rules, players, read_turns(rules, turns), known)


def write_game(record: Record, path: str | os.PathLike[str]) -> None:
    """Write a .pig file, whole or not at all.

    Raises `OSError`, or `GameFileError` for a game too long. Either leaves an old file as it was.
    """
    rules = record.rules
    game = {
        "format": FORMAT,
        "version": VERSION,
        "rules": {key: getattr(rules, key) for key in ("variant", "target", "finish_round")},
        "players": [
            {"name": player.name, "kind": player.kind, "colour": COLOURS[player.colour]}
            for player in record.players
        ],
        **({"marks": sorted(record.marks)} if record.marks else {}),
        "turns": write_turns(record),
    }
    data = f"{json.dumps(game, ensure_ascii=False, indent=2)}\n".encode(errors="backslashreplace")
    if len(data) > LIMIT:
        raise GameFileError(_TOO_LARGE)
    with replacing(Path(path)) as file:
        file.write(data)


def _read_bytes(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise GameFileError(QT_TR_NOOP("This is a folder or a device, not a game file."))
        with path.open("rb") as file:
            data = file.read(LIMIT + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise GameFileError(
            QT_TR_NOOP("The file cannot be read: {reason}."), reason=reason
        ) from error
    if len(data) > LIMIT:
        raise GameFileError(_TOO_LARGE)
    return data


def _check_version(version: int) -> None:
    if version > VERSION:
        problem = QT_TR_NOOP(
            "The file has version {version}, from a newer Pig. Update Pig to open it."
        )
        raise GameFileError(problem, version=excerpt(version))
    if version < 1:
        raise GameFileError(QT_TR_NOOP("There is no version {version}."), version=excerpt(version))


def _rules(given: dict[str, Any], players: int) -> Rules:
    usual = Rules()
    target = _field(given, "target", int, usual.target)
    if target not in TARGETS:
        problem = QT_TR_NOOP("The target must be from {low} to {high}, not {value}.")
        raise GameFileError(problem, low=TARGETS[0], high=TARGETS[-1], value=excerpt(target))
    names = {key: variant.name for key, variant in VARIANTS.items()}
    variant = _choice(given, "variant", names, usual.variant)
    return Rules(players, target, variant, _field(given, "finish_round", bool, usual.finish_round))


def _players(given: list[object]) -> tuple[Player, ...]:
    if len(given) not in PLAYERS:
        problem = QT_TR_NOOP("A game has {low} to {high} players, not {value}.")
        raise GameFileError(problem, low=PLAYERS[0], high=PLAYERS[-1], value=len(given))
    seats = [_typed(seat, dict, f"“players” #{number}") for number, seat in enumerate(given, 1)]
    names = [clean_name(_field(seat, "name", str)) for seat in seats]
    for number, name in enumerate(names, 1):
        if not 0 < len(name) <= MAX_NAME:
            problem = QT_TR_NOOP("The name of player {number} must have 1 to {most} characters.")
            raise GameFileError(problem, number=number, most=MAX_NAME)
    titles = {kind.value: "person" if kind is Kind.HUMAN else kind.value for kind in Kind}
    kinds = [Kind(_choice(seat, "kind", titles, Kind.HUMAN)) for seat in seats]
    # Colours are a nicety: unless each player has one of their own, they go by seat.
    wishes = [_word(wish) for seat in seats if isinstance(wish := seat.get("colour"), str)]
    colours = wishes if len(set(wishes) & set(COLOURS)) == len(seats) else COLOURS
    return tuple(map(Player, distinct_names(names), kinds, map(COLOURS.index, colours)))


def _choice(given: dict[str, Any], key: str, allowed: dict[str, str], default: str) -> str:
    """One of the keys of `allowed`, whose values are what the screen calls them."""
    text = _field(given, key, str, str(default))
    for each, name in allowed.items():
        if _word(text) in (_word(each), _word(name)):
            return each
    problem = QT_TR_NOOP("“{key}” must be one of {allowed}, not {value}.")
    raise GameFileError(problem, key=key, allowed=", ".join(allowed), value=excerpt(text))


def _field(given: dict[str, Any], key: str, kind: type[T], default: T | None = None) -> T:
    if key not in given and default is None:
        raise GameFileError(QT_TR_NOOP("“{key}” is missing."), key=key)
    if given.get(key) is lenient_json.TWICE:
        raise GameFileError(QT_TR_NOOP("“{key}” is given twice."), key=key)
    return _typed(given.get(key, default), kind, f"“{key}”")


def _typed(value: object, kind: type[T], what: str) -> T:
    """`value`, which may be a number or a truth value in quotes."""
    meant: Any = value
    if isinstance(value, str) and kind is int and re.fullmatch(r"\s*\d{1,18}\s*", value):
        meant = int(value.strip())
    elif isinstance(value, str) and kind is bool:
        meant = {"true": True, "false": False}.get(_word(value))
    elif isinstance(value, float) and kind is int and value.is_integer():
        meant = int(value)
    if type(meant) is kind:
        return meant
    raise GameFileError(_WRONG_TYPE[kind], what=what, value=excerpt(value))


def _word(text: str) -> str:
    return "-".join(text.lower().replace("_", " ").split())
