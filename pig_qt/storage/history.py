"""Saves and loads games. Each function raises `HistoryError` if the database fails."""

import math
import re
import sqlite3
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from pig_qt.game import (
    HOLD,
    ClassRules,
    Mark,
    Player,
    Record,
    Throw,
    clean_name,
    distinct_names,
)
from pig_qt.game.players import PICTURES, stored_name
from pig_qt.game.tally import MATCHES, Tally
from pig_qt.game.ways import AnyRules, Game
from pig_qt.languages import QT_TR_NOOP
from pig_qt.storage import rules_data
from pig_qt.storage.database import Database
from pig_qt.storage.errors import DamagedGame, GameFileError, HistoryError
from pig_qt.storage.notation import read_rounds, read_turns, write_turns
from pig_qt.storage.seats import insert, is_time, write_seats

MARKS = (Mark.PRACTICE, Mark.REAL_DICE)
"""The marks (labels on a game) that have a column in the `games` table, in column order."""
_LATEST = (
    "(SELECT id FROM games WHERE match_to OR NOT practice OR status = 'playing' "
    "ORDER BY sequence DESC LIMIT 1)"
)
"""SQL for the id of the game played last, ignoring past practice games outside a match."""


class Source(StrEnum):
    """Says how a roll was made.

    Pig rolled it for a human player (`PEOPLE`), Pig rolled it for a computer player (`COMPUTERS`),
    or somebody rolled physical dice (`REAL`).
    """

    PEOPLE = "people"
    COMPUTERS = "computers"
    REAL = "real"


Faces = Counter[tuple[Source, int]]


@dataclass(frozen=True)
class Entry:
    """A game with the details that the history keeps about it. `id` is None until it is saved."""

    record: Game
    id: int | None = None
    started: float = field(default_factory=time.time)
    played: float = field(default_factory=time.time)
    left: bool = False
    """Whether the players left it for a new game, in which case it is not resumed at launch."""
    tally: Tally = field(default_factory=Tally)
    """Each player's wins in the match or series of rematches, before this game."""

    @property
    def match_goes_on(self) -> bool:
        """Whether the game is part of a match that nobody has won yet."""
        return self.tally.after(self.record).is_open_match


def rolls_of(game: Game) -> list[tuple[Source, Throw]]:
    """Return the game's rolls in order, each with its `Source`.

    In a class or party game, one roll counts for every player, but it is listed only once.
    """
    if isinstance(game, Record):
        moves = [(game.players[step.seat].is_person, step.move) for step in game.steps]
        rolls = [(for_person, move) for for_person, move in moves if move is not HOLD]
    else:
        has_person = game.has_person
        rolls = [(has_person, move) for move in game.moves if isinstance(move, tuple)]
    if game.real_dice:
        return [(Source.REAL, roll) for _, roll in rolls]
    return [(Source.PEOPLE if for_person else Source.COMPUTERS, roll) for for_person, roll in rolls]


def faces_of(game: Game, after: int) -> Faces:
    """Count how often each die face was rolled in the game, separately for each `Source`.

    `after` is the number of rolls to skip at the start of the game.
    """
    return Counter((source, face) for source, roll in rolls_of(game)[after:] for face in roll)


def save(database: Database, entry: Entry, faces: Faces | None = None) -> Entry:
    """Store the game, and return the entry with its id.

    `faces` is added to the running counts of how often each die face has been rolled.
    """
    with database.writing() as db:
        saved = write(db, entry)
        for store_more in database.on_game_saved:
            store_more(db, saved.id or 0, saved.record)
        db.executemany(
            "INSERT INTO faces (source, face, count) VALUES (?, ?, ?) "
            "ON CONFLICT (source, face) DO UPDATE SET count = count + excluded.count "
            "WHERE typeof(count) = 'integer'",
            [(*key, count) for key, count in (faces or {}).items() if count],
        )
    return saved


def write(db: sqlite3.Connection, entry: Entry) -> Entry:
    """Store the game within an open transaction, and return the entry with its id."""
    record = entry.record
    # Check the start time too, since the game may have been deleted and its id reused.
    own = "SELECT max(id) FROM games WHERE id = ? AND started = ?"
    (number,) = db.execute(own, (entry.id, entry.started)).fetchone()
    # The bound keeps out a value that damage has made into text.
    (latest,) = db.execute("SELECT max(sequence) FROM games WHERE sequence < 1e18").fetchone()
    db.execute("DELETE FROM games WHERE id = ?", (number,))
    if group := record.player_group:
        db.execute("INSERT OR IGNORE INTO groups (id) VALUES (?)", (group,))
    number = insert(
        db,
        "games",
        id=number,
        sequence=int(latest or 0) + 1,
        started=entry.started,
        played=entry.played,
        status="finished" if record.over else "left" if entry.left else "playing",
        group_id=group,
        **rules_data.columns_of(record.rules),
        practice=Mark.PRACTICE in record.marks,
        real_dice=Mark.REAL_DICE in record.marks,
        challenge=record.challenge if isinstance(record, Record) else "",
        roll_on_to=0 if isinstance(record, Record) else record.roll_on_to,
        match_to=entry.tally.to_win,
        match_wins=" ".join(map(str, entry.tally.wins)) if any(entry.tally.wins) else "",
    )
    insert(db, "moves", game=number, turns=_text(record))
    write_seats(db, number, record)
    return replace(entry, id=number)


def _text(game: Game) -> str:
    return "\n".join(write_turns(game))


def load(database: Database, game: int) -> Entry:
    with database.reading() as db:
        return read(db, game)


def read(db: sqlite3.Connection, game: int) -> Entry:
    """Load a game within an open transaction."""
    row = db.execute(
        "SELECT started, played, match_to, match_wins, turns, group_id, practice, real_dice, "
        f"challenge, roll_on_to, {rules_data.COLUMNS} "
        "FROM games JOIN moves ON game = id WHERE id = ?",
        (game,),
    ).fetchone()
    seats = db.execute(
        "SELECT seats.name, kind, seats.colour, head_start, shared, picture, "
        "iif(player = 0, 0, id), helped FROM seats LEFT JOIN people ON id = player "
        "WHERE game = ? ORDER BY seat",
        (game,),
    ).fetchall()
    if row is None:
        raise HistoryError(QT_TR_NOOP("This game is no longer in the history."))
    started, played, to_win, wins, turns, group = row[:6]
    try:
        rules = rules_data.rules_in(row[10:], len(seats))
        record = _replayed(rules, seats, turns.split("\n"), group, roll_on_to=row[9])
    except (GameFileError, ValueError, TypeError, AttributeError) as error:
        problem = QT_TR_NOOP("A game in the history is damaged: {reason}")
        raise DamagedGame(problem, reason=error) from error
    played = played if is_time(played) else time.time()
    record = record.marked(*marks_of(row[6:8]))
    if isinstance(record, Record) and isinstance(challenge := row[8], str) and challenge:
        record = replace(record, challenge=challenge)
    return Entry(record, game, started, played, tally=tally_in(to_win, str(wins)))


def _replayed(
    rules: AnyRules, seats: list[Any], turns: list[str], group: object, roll_on_to: int
) -> Game:
    names = distinct_names(_name(seat[0]) for seat in seats)
    players = tuple(
        Player(
            name, kind, colour, head_start, shared, picture if picture in PICTURES else "", person
        )
        for name, (_, kind, colour, head_start, shared, picture, person, _) in zip(
            names, seats, strict=True
        )
    )
    helped = frozenset(number for number, seat in enumerate(seats) if seat[7])
    if isinstance(rules, ClassRules):
        class_id = group if isinstance(group, int) and not rules.party else None
        game = read_rounds(rules, turns, players, class_id, roll_on_to)
        return game.marked(Mark.HELPED) if helped else game
    return Record(rules, players, read_turns(rules, turns, players), helped=helped)


def _name(stored: object) -> str:
    if not isinstance(stored, str):
        raise TypeError("a player's name is not text")
    return stored if clean_name(stored) else stored_name(stored)


def tally_in(to_win: object, wins: str) -> Tally:
    """Build a `Tally`, which counts each player's wins, from two columns of a stored game.

    `to_win` is the `match_to` column, and `wins` is the `match_wins` column. A damaged value is
    replaced by its default.
    """
    tally = Tally(to_win) if isinstance(to_win, int) and to_win in MATCHES else Tally()
    if re.fullmatch(r"(\d{1,6} ){7}\d{1,6}", wins):
        return tally._replace(wins=tuple(map(int, wins.split())))
    return tally


def marks_of(columns: Iterable[int]) -> frozenset[Mark]:
    return frozenset(mark for mark, on in zip(MARKS, columns, strict=True) if on)


def to_resume(database: Database, evening: float = math.inf) -> Entry | None:
    """Return the game to reopen at launch, or None.

    Normally this is the latest unfinished game. A game that its players abandoned for a new one is
    not reopened.

    Sometimes the last game played is returned although it is finished, so that its players can
    continue their series of games. This happens if its match has no winner yet. It also happens if
    the game was played at or after the timestamp `evening`. The app passes the time at which phones
    were invited to join, if that invitation is still open.
    """
    if not database.exists:
        return None
    with database.reading() as db:
        row = db.execute(
            "SELECT id FROM games WHERE status = 'playing' ORDER BY sequence DESC LIMIT 1"
        ).fetchone()
        latest = db.execute(
            f"SELECT id, status, match_to OR played >= ? FROM games WHERE id = {_LATEST}",
            (evening,),
        ).fetchone()
    # If its status is damaged, its moves say whether it is over.
    if latest and latest[1] != "left" and (latest[1] != "finished" or latest[2]):
        row = latest[:1]
    try:
        entry = load(database, row[0]) if row else None
        goes_on = entry and (
            not entry.record.over or entry.match_goes_on or entry.played >= evening
        )
        return entry if goes_on else None
    except DamagedGame:
        with database.writing() as db:
            db.execute("UPDATE games SET status = 'left' WHERE id = ?", row)
        raise


def latest(database: Database) -> Entry | None:
    """Return the game that was played last, whether or not it is finished."""
    if not database.exists:
        return None
    with database.reading() as db:
        (game,) = db.execute(f"SELECT {_LATEST}").fetchone()
        return None if game is None else read(db, game)


def leave(database: Database, entry: Entry) -> None:
    """Mark an unfinished game as abandoned, so that Pig does not resume it at launch."""
    if entry.id is not None:
        with database.writing() as db:
            db.execute(
                "UPDATE games SET status = 'left' "
                "WHERE id = ? AND started = ? AND status = 'playing'",
                (entry.id, entry.started),
            )


def delete(database: Database, games: Sequence[int]) -> None:
    with database.writing() as db:
        db.executemany("DELETE FROM games WHERE id = ?", [(game,) for game in games])
