"""Every game, kept. Each function raises `HistoryError` if the database fails."""

import os
import sqlite3
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from pig_qt.game import HOLD, Kind, Mark, Player, Record, Rules, name_key
from pig_qt.game.text import QT_TR_NOOP
from pig_qt.storage.database import Database
from pig_qt.storage.errors import DamagedGame, GameFileError, HistoryError
from pig_qt.storage.notation import read_turns, write_turns

MARKS = (Mark.PRACTICE, Mark.HELPED, Mark.REAL_DICE)
"""In the order of their columns."""


class Shelf(StrEnum):
    """The records that a finished game counts in. A practice game counts in neither."""

    UNAIDED = "unaided"
    HELPED = "helped"


class Source(StrEnum):
    """Whose rolls: the app's for people, the app's for computers, or those of real dice."""

    PEOPLE = "people"
    COMPUTERS = "computers"
    REAL = "real"


Faces = Counter[tuple[Source, int]]


@dataclass(frozen=True)
class Entry:
    """A game and its place in the history. It has no `id` until it is saved."""

    record: Record
    id: int | None = None
    revision: int = 0
    started: float = field(default_factory=time.time)
    played: float = field(default_factory=time.time)
    left: bool = False
    """The players gave it up for a new game, so it does not come back by itself."""


def player_key(player: Player) -> str:
    return f"{player.kind}:{name_key(player.name) if player.is_person else ''}"


def faces_of(record: Record, after: int) -> Faces:
    """The faces that were thrown after so many moves."""
    faces: Faces = Counter()
    for step in record.steps[after:]:
        by_app = Source.PEOPLE if record.players[step.seat].is_person else Source.COMPUTERS
        if step.move is not HOLD:
            faces.update((Source.REAL if record.real_dice else by_app, face) for face in step.move)
    return faces


def save(database: Database, entry: Entry, faces: Faces | None = None) -> Entry:
    """Store the game, add `faces` to the count of all rolls, and return the entry as stored.

    If another copy of the app has moved in this game, both lines are kept, and this is practice.
    """
    with database.writing() as db:
        saved = write(db, entry)
        db.executemany(
            "INSERT INTO faces (source, face, count) VALUES (?, ?, ?) "
            "ON CONFLICT (source, face) DO UPDATE SET count = count + excluded.count",
            [(*key, count) for key, count in (faces or {}).items() if count],
        )
    return saved


def write(db: sqlite3.Connection, entry: Entry) -> Entry:
    """The part of `save` that stores the game, for use within a transaction."""
    entry = _reconciled(db, entry)
    record, rules, revision = entry.record, entry.record.rules, int.from_bytes(os.urandom(6))
    status = "finished" if record.state.winner is not None else "left" if entry.left else "playing"
    db.execute("DELETE FROM games WHERE id = ?", (entry.id,))
    game = _insert(
        db,
        "games",
        id=entry.id,
        revision=revision,
        started=entry.started,
        played=entry.played,
        status=status,
        variant=rules.variant,
        target=rules.target,
        finish_round=rules.finish_round,
        practice=Mark.PRACTICE in record.marks,
        helped=Mark.HELPED in record.marks,
        real_dice=Mark.REAL_DICE in record.marks,
    )
    _insert(db, "moves", game=game, turns=_text(record))
    for seat in range(rules.players):
        _insert(db, "seats", game=game, **_seat(record, seat))
    return replace(entry, id=game, revision=revision)


def _insert(db: sqlite3.Connection, table: str, **columns: object) -> int | None:
    """The new row's id."""
    names, places = ", ".join(columns), ", ".join("?" * len(columns))
    statement = f"INSERT INTO {table} ({names}) VALUES ({places})"
    return db.execute(statement, list(columns.values())).lastrowid


def _reconciled(db: sqlite3.Connection, entry: Entry) -> Entry:
    """`entry`, given what has become of its game since it was last read or written."""
    found = db.execute(
        "SELECT revision, turns, practice, helped, real_dice "
        "FROM games JOIN moves ON game = id WHERE id = ? AND started = ?",
        (entry.id, entry.started),
    ).fetchone()
    if found is None:
        return replace(entry, id=None)
    revision, turns, *marks = found
    if revision == entry.revision or _text(entry.record).startswith(str(turns)):
        return replace(entry, record=entry.record.marked(*marks_of(marks)))
    return replace(entry, id=None, record=entry.record.marked(Mark.PRACTICE))


def _text(record: Record) -> str:
    return "\n".join(write_turns(record))


def _seat(record: Record, seat: int) -> dict[str, object]:
    player, state = record.players[seat], record.state
    gains = [turn.gain for turn in record.turns if turn.seat == seat and turn.finished]
    shelf = Shelf.HELPED if Mark.HELPED in record.marks else Shelf.UNAIDED
    counts = state.winner is not None and Mark.PRACTICE not in record.marks
    return {
        "seat": seat,
        "name": player.name,
        "kind": player.kind,
        "colour": player.colour,
        "folded": name_key(player.name),
        "player": player_key(player),
        "shelf": shelf if counts else None,
        "score": state.scores[seat],
        "won": seat == state.winner,
        "turns": len(gains),
        "best_turn": max([0, *gains]),
    }


def load(database: Database, game: int) -> Entry:
    with database.reading() as db:
        row = db.execute(
            "SELECT revision, started, played, turns, target, variant, finish_round, "
            "practice, helped, real_dice FROM games JOIN moves ON game = id WHERE id = ?",
            (game,),
        ).fetchone()
        seats = db.execute(
            "SELECT name, kind, colour FROM seats WHERE game = ? ORDER BY seat", (game,)
        ).fetchall()
    if row is None:
        raise HistoryError(QT_TR_NOOP("This game is no longer in the history."))
    revision, started, played, turns, target, variant, finish_round, *marks = row
    try:
        rules = Rules(len(seats), target, variant, bool(finish_round))
        players = tuple(Player(name, Kind(kind), colour) for name, kind, colour in seats)
        record = Record(rules, players, read_turns(rules, turns.split("\n")), marks_of(marks))
    except (GameFileError, ValueError, TypeError, AttributeError) as error:
        problem = QT_TR_NOOP("A game in the history is damaged: {reason}")
        raise DamagedGame(problem, reason=error) from error
    return Entry(record, game, revision, started, played)


def marks_of(columns: Iterable[int]) -> frozenset[Mark]:
    return frozenset(mark for mark, on in zip(MARKS, columns, strict=True) if on)


def to_resume(database: Database) -> Entry | None:
    """The unfinished game that was played last, unless its players left it."""
    if not os.path.exists(database.path):  # noqa: PTH110  (Path.exists raises if it may not look)
        return None
    with database.reading() as db:
        row = db.execute(
            "SELECT id FROM games WHERE status = 'playing' ORDER BY played DESC LIMIT 1"
        ).fetchone()
    try:
        return load(database, row[0]) if row else None
    except DamagedGame:
        with database.writing() as db:
            db.execute("UPDATE games SET status = 'left' WHERE id = ?", row)
        raise


def leave(database: Database, entry: Entry) -> None:
    """Keep the game from being resumed, unless another copy of the app has gone on with it."""
    if entry.id is not None:
        with database.writing() as db:
            db.execute(
                "UPDATE games SET status = 'left' "
                "WHERE id = ? AND revision = ? AND status = 'playing'",
                (entry.id, entry.revision),
            )


def note_help(database: Database, game: int) -> None:
    """Mark a game as helped, if it is unfinished."""
    with database.writing() as db:
        db.execute("UPDATE games SET helped = 1 WHERE id = ? AND status != 'finished'", (game,))


def note_help_on_copy(database: Database, copy: Record) -> None:
    """Mark each unfinished game that `copy` can have been saved from.

    A file does not say which game that was. It has the same rules and players, and begins with
    all of the file's moves.
    """
    rules, players = copy.rules, [player_key(player) for player in copy.players]
    with database.writing() as db:
        games = db.execute(
            "SELECT id FROM games JOIN moves ON game = id WHERE status != 'finished' "
            "AND (variant, target, finish_round) = (?, ?, ?) AND instr(turns, ?) = 1",
            (rules.variant, rules.target, rules.finish_round, _text(copy)),
        ).fetchall()
        for game in games:
            seats = db.execute("SELECT player FROM seats WHERE game = ? ORDER BY seat", game)
            if [key for (key,) in seats] == players:
                db.execute("UPDATE games SET helped = 1 WHERE id = ?", game)


def delete(database: Database, games: Iterable[int]) -> None:
    with database.writing() as db:
        db.executemany("DELETE FROM games WHERE id = ?", [(game,) for game in games])


def renamed(players: Iterable[Player], key: str, name: str) -> tuple[Player, ...]:
    return tuple(replace(each, name=name) if player_key(each) == key else each for each in players)


def rename(database: Database, key: str, name: str, seated: Sequence[Player] = ()) -> None:
    """Rename a person in every game. Taking another's name joins the two, unless they have met."""
    new_key, folded = player_key(Player(name)), name_key(name)
    with database.writing() as db:
        met = db.execute(
            "SELECT 1 FROM seats a JOIN seats b USING (game) "
            "WHERE a.player = ? AND b.folded = ? AND a.seat != b.seat LIMIT 1",
            (key, folded),
        ).fetchone()
        others = [name_key(player.name) for player in seated if player_key(player) != key]
        if met or (folded in others and len(others) < len(seated)):
            problem = QT_TR_NOOP("This player has played against somebody called {name}.")
            raise HistoryError(problem, name=name)
        db.execute(
            "UPDATE seats SET name = ?, folded = ?, player = ? WHERE player = ?",
            (name, folded, new_key, key),
        )
