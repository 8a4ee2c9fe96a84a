"""Reads and writes .pig files, which docs/files.md describes."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import Any

from pig_qt.atomic import replacing
from pig_qt.game import (
    MAX_NAME,
    PLAYERS,
    TARGETS,
    ClassGame,
    ClassRules,
    Kind,
    Mark,
    Player,
    Record,
    Rules,
    distinct_names,
)
from pig_qt.game.class_game import MOST_NAMES, MOST_POINTS
from pig_qt.game.class_rules import ROUNDS
from pig_qt.game.players import COLOURS, stored_name
from pig_qt.languages import QT_TR_NOOP
from pig_qt.storage import lenient_json
from pig_qt.storage.dice_part import playable, read_dice
from pig_qt.storage.errors import GameFileError, excerpt
from pig_qt.storage.lenient_json import Fields, disagreement, spellings, squashed, typed
from pig_qt.storage.notation import count_moves, count_turns, read_rounds, read_turns, write_turns
from pig_qt.storage.rules_data import AT_ONCE, IN_TURNS, PARTY, way_of, written
from pig_qt.storage.text_files import read_start

FORMAT = "pig-game"
VERSION = 4
_SEATS_IN_1 = 4
"""The number of seats and colours in version 1, which also has no head starts."""
LIMIT = 1_000_000

PRESETS = {"Classic Pig": 100, "Take the Crown": 50}
"""The games that a file may name as its variant, each with its target. All use one plain die."""

_TOO_LARGE = QT_TR_NOOP("The file is too large: the limit for a game is 1 MB.")
MOST_CLASS_MOVES = 10_000
"""The most moves in a class game. Twenty rounds of sixty pupils need under a fifth of this."""

_TOO_LONG = QT_TR_NOOP("A class game can have at most {most} moves.")
_TIGHT = b'{"format":"pig-game","version":'
_HEADER_ROOM = 4000
"""The bytes by which a file that Pig wrote may exceed the size limit, for its header."""


def read_game(path: str | os.PathLike[str]) -> Record | ClassGame:
    """Read a .pig file. The result is a `ClassGame` for a class or party game, or else a `Record`.

    Every failure raises `GameFileError`, whose message names the cause.
    """
    game = lenient_json.load(_read_bytes(Path(path)))
    if not isinstance(game, dict) or squashed(str(game.get("format"))[:50]) != squashed(FORMAT):
        raise GameFileError(
            QT_TR_NOOP("This is not a Pig game: its “format” field is not “pig-game”.")
        )
    _check_version(version := Fields(game).need("version", int))
    rules_part = _rules_part(game)
    count = rules_part.get("players") if type(rules_part.get("players")) is int else None
    # A key at the wrong level of the file is accepted only if its value has the right type.
    for key in ("players", "turns", "marks"):
        if key in game or not isinstance(rules_part.get(key), list):
            rules_part.pop(key, None)
    for key in map(squashed, asdict(Rules())):
        if key != "players" and game.get(key) is None:
            game.pop(key, None)
    fields = Fields(game, rules_part)
    way = fields.choice("way", {IN_TURNS: [], AT_ONCE: [], PARTY: []}) if version >= 3 else None
    if way in (AT_ONCE, PARTY):
        rolls_on = version >= 4 and way == AT_ONCE
        return _class_game(fields, way == PARTY, _roll_on_to(fields) if rolls_on else 0)
    seats = _seats(fields.need("players", list), PLAYERS)
    players = _players(seats)
    if count not in (None, len(players)):
        raise disagreement("players", count, len(players))
    rules = _rules(fields, len(players))
    players = tuple(map(partial(_with_head_start, rules), players, seats))
    helped = frozenset(n for n, seat in enumerate(seats) if seat.values("helped") == [True])
    return Record(
        rules, players, read_turns(rules, _turns(fields), players), _marks(fields), helped
    )


def write_game(record: Record | ClassGame, path: str | os.PathLike[str]) -> None:
    """Write a game to a .pig file. If that fails, any existing file is left unchanged.

    Raises `GameFileError` if the game is too long, and `OSError` if the file cannot be written.
    """
    game = {
        "format": FORMAT,
        **(_set_up(record) if isinstance(record, Record) else _class_set_up(record)),
        **({"marks": sorted(record.marks)} if record.marks else {}),
        "turns": write_turns(record),
    }
    data = f"{json.dumps(game, ensure_ascii=False, indent=2)}\n".encode()
    if len(data) > LIMIT:
        data = json.dumps(game, ensure_ascii=False, separators=(",", ":")).encode()
    if _too_large(data):
        raise GameFileError(_TOO_LARGE)
    with replacing(Path(path)) as file:
        file.write(data)


def _set_up(record: Record) -> dict[str, object]:
    rules = record.rules
    ending = {"last_turn": True} if rules.last_turn else {"finish_round": rules.finish_round}
    return {
        "version": _oldest_version(record),
        "rules": {"variant": written(rules.dice), "target": rules.target, **ending},
        "players": [
            _written(player) | ({"helped": True} if seat in record.helped else {})
            for seat, player in enumerate(record.players)
        ],
    }


def _class_set_up(game: ClassGame) -> dict[str, object]:
    if len(game.moves) > MOST_CLASS_MOVES:
        raise GameFileError(_TOO_LONG, most=MOST_CLASS_MOVES)
    return {
        "version": 4 if game.roll_on_to else 3,
        "rules": {
            "way": way_of(game.rules),
            "variant": written(game.rules.scoring),
            "rounds": game.rules.rounds,
            **({"roll_on_to": game.roll_on_to} if game.roll_on_to else {}),
        },
        "players": list(map(_written, game.players)),
    }


def _class_game(fields: Fields, party: bool, roll_on_to: int) -> ClassGame:
    allowed = range(PLAYERS[0] if party else 0, MOST_NAMES + 1)
    seats, rounds = _seats(fields.need("players", list), allowed), _turns(fields)
    for seat in seats:
        seat.choice(
            "kind", _titles(k for k in Kind if k is Kind.HUMAN or (party and k is not Kind.PERFECT))
        )
    if count_moves(rounds) > MOST_CLASS_MOVES:
        raise GameFileError(_TOO_LONG, most=MOST_CLASS_MOVES)
    rules, players = _class_rules(fields, party), _players(seats, own_colours=False)
    if party:
        players = tuple(map(_with_shared, players, seats))
    return read_rounds(rules, rounds, players, roll_on_to=roll_on_to).marked(*_marks(fields))


def _roll_on_to(fields: Fields) -> int:
    total = fields.get("roll_on_to", int) or 0
    if not 0 <= total <= MOST_POINTS:
        problem = QT_TR_NOOP("“roll_on_to” must be from 0 to {high}, not {value}.")
        raise GameFileError(problem, high=MOST_POINTS, value=excerpt(total))
    return total


def _class_rules(fields: Fields, party: bool) -> ClassRules:
    rounds = fields.get("rounds", int)
    if rounds is not None and rounds not in ROUNDS:
        problem = QT_TR_NOOP("A class game must have {low} to {high} rounds, not {value}.")
        raise GameFileError(problem, low=ROUNDS[0], high=ROUNDS[-1], value=excerpt(rounds))
    dice = read_dice(fields, {"pig": ["Greedy Pig"], "two-dice": ["SKUNK"]})
    return ClassRules(rounds or ClassRules().rounds, variant=dice, party=party)


def _oldest_version(record: Record) -> int:
    """Return the oldest file version that can hold this game correctly."""
    if record.rules.last_turn or not record.rules.dice.key:
        return 3
    newer = any(p.head_start or p.colour >= _SEATS_IN_1 for p in record.players)
    return 2 if newer or len(record.players) > _SEATS_IN_1 else 1


def _written(player: Player) -> dict[str, object]:
    seat: dict[str, object] = {
        "name": player.name,
        "kind": player.kind,
        "colour": COLOURS[player.colour],
    }
    return seat | {
        key: value for key in ("head_start", "shared") if (value := getattr(player, key))
    }


def _read_bytes(path: Path) -> bytes:
    data = read_start(path, LIMIT + _HEADER_ROOM + 1)
    if _too_large(data):
        raise GameFileError(_TOO_LARGE)
    return data


def _too_large(data: bytes) -> bool:
    return len(data) > (LIMIT + _HEADER_ROOM if data.startswith(_TIGHT) else LIMIT)


def _check_version(version: int) -> None:
    if version > VERSION:
        problem = QT_TR_NOOP(
            "This file was saved by a newer version of Pig (file version {version}). Update Pig "
            "to open it."
        )
        raise GameFileError(problem, version=excerpt(version))
    if version < 1:
        raise GameFileError(
            QT_TR_NOOP("The file gives its version as {version}, but there is no such version."),
            version=excerpt(version),
        )


def _rules_part(game: dict[str, Any]) -> dict[str, Any]:
    if isinstance(game.get("rules"), str):
        return {"variant": game["rules"]}
    return Fields(game).get("rules", dict) or {}


def _rules(fields: Fields, players: int) -> Rules:
    dice = read_dice(fields, {"pig": [*PRESETS, "classic"]})
    target, given = fields.get("target", int), [squashed(str(v)) for v in fields.values("variant")]
    for preset, own in PRESETS.items():
        if squashed(preset) in given:
            if target not in (None, own):
                problem = QT_TR_NOOP(
                    "“{preset}” has a target of {own}, but the file sets the target to {value}. "
                    "Remove one of these two settings."
                )
                raise GameFileError(problem, preset=preset, own=own, value=excerpt(target))
            target = own
    if target is not None and target not in TARGETS:
        problem = QT_TR_NOOP("The target must be from {low} to {high}, not {value}.")
        raise GameFileError(problem, low=TARGETS[0], high=TARGETS[-1], value=excerpt(target))
    endings = (bool(fields.get(key, bool)) for key in ("finish_round", "last_turn"))
    with playable():
        return Rules(players, target or Rules().target, dice, *endings)


def _seats(given: list[object], allowed: range) -> list[Fields]:
    if len(given) not in allowed:
        problem = QT_TR_NOOP("A game must have {low} to {high} players, not {value}.")
        raise GameFileError(problem, low=allowed[0], high=allowed[-1], value=len(given))
    return [Fields(typed(seat, dict, f"“players” #{n}")) for n, seat in enumerate(given, 1)]


def _with_head_start(rules: Rules, player: Player, seat: Fields) -> Player:
    head_start = seat.get("head_start", int) or 0
    if head_start not in range(rules.target):
        problem = QT_TR_NOOP("The head start of {name} must be from 0 to {high}, not {value}.")
        values = {"name": player.name, "high": rules.target - 1, "value": excerpt(head_start)}
        raise GameFileError(problem, **values)
    return _with_shared(replace(player, head_start=head_start), seat)


def _with_shared(player: Player, seat: Fields) -> Player:
    return replace(player, shared=seat.values("shared") == [True])


def _names(seats: list[Fields]) -> list[str]:
    names = [stored_name(seat.need("name", str)) for seat in seats]
    for number, name in enumerate(names, 1):
        if not 0 < len(name) <= MAX_NAME:
            problem = QT_TR_NOOP("The name of player {number} must have 1 to {most} characters.")
            raise GameFileError(problem, number=number, most=MAX_NAME)
    return distinct_names(names)


def _players(seats: list[Fields], own_colours: bool = True) -> tuple[Player, ...]:
    names = _names(seats)
    kinds = [Kind(seat.choice("kind", _titles(Kind)) or Kind.HUMAN) for seat in seats]
    return tuple(map(Player, names, kinds, _colours(seats, own_colours)))


def _titles(kinds: Iterable[Kind]) -> dict[str, list[str]]:
    return {k.value: ["Person" if k is Kind.HUMAN else f"Computer: {k}"] for k in kinds}


def _colours(seats: list[Fields], own: bool) -> list[int]:
    """Return each seat's colour from the file, as an index into `COLOURS`.

    If any colour is missing or unknown, all seats get the default colours instead. `own` says
    whether every seat needs its own colour. If it is true, a repeated colour also gives all seats
    the default colours.
    """
    wishes: list[object] = []
    with suppress(GameFileError):
        wishes = [wish for seat in seats for wish in seat.values("colour")[:1]]
    words = [squashed(wish).replace("gray", "grey") for wish in wishes if isinstance(wish, str)]
    chosen = [COLOURS.index(word) for word in words if word in COLOURS]
    complete = len(set(chosen) if own else chosen) == len(seats)
    return chosen if complete else [seat % len(COLOURS) for seat in range(len(seats))]


def _turns(fields: Fields) -> list[str]:
    turns = fields.need("turns", list)
    for place, turn in enumerate(turns):
        if not isinstance(turn, str):
            problem = QT_TR_NOOP("Turn {turn} must be text in quotes, not {value}.")
            raise GameFileError(problem, turn=count_turns(turns[:place]) + 1, value=excerpt(turn))
    return turns


def _marks(fields: Fields) -> frozenset[Mark]:
    """Read the game's marks, which are labels such as "practice" and "real-dice".

    A file may list them under "marks", or give each its own field, as in `"real_dice": true`.
    """
    listed = {squashed(typed(word, str, "“marks”")) for word in fields.get("marks", list) or []}
    marks = {mark for mark in Mark if listed.intersection(spellings(mark))}
    for mark in Mark:
        on = None
        with suppress(GameFileError):
            on = fields.get(mark, bool)
        if on is False and mark in marks:
            raise disagreement(mark, "marks", False)
        if on:
            marks.add(mark)
    return frozenset(marks)
