"""Every game, kept. Each function raises `HistoryError` if the database fails."""

import os
import re
import sqlite3
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import StrEnum

from pig_qt.game import HOLD, Kind, Mark, Player, Record, Rules, name_key
from pig_qt.game.tally import MATCHES, Tally
from pig_qt.languages import QT_TR_NOOP
from pig_qt.storage.database import Database
from pig_qt.storage.errors import DamagedGame, GameFileError, HistoryError
from pig_qt.storage.keys import key_of, search_key
from pig_qt.storage.notation import read_turns, write_turns

MARKS = (Mark.PRACTICE, Mark.HELPED, Mark.REAL_DICE)
"""In the order of their columns."""
_LATEST = (
    "(SELECT id FROM games WHERE match_to OR NOT practice OR status = 'playing' "
    "ORDER BY sequence DESC LIMIT 1)"
)
"""The game that was played last. Other players' practice does not interrupt a match."""


class Category(StrEnum):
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
    renames: int | None = None
    """The id of the latest rename that its names have had. None stands for all so far."""
    tally: Tally = field(default_factory=Tally)
    """As it stood before this game."""

    @property
    def match_goes_on(self) -> bool:
        return self.tally.to_win > 0 and not self.tally.after(self.record).decided


def player_key(player: Player) -> str:
    return key_of(player.name, Kind.HUMAN if player.shared else player.kind)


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
            "ON CONFLICT (source, face) DO UPDATE SET count = count + excluded.count "
            "WHERE typeof(count) = 'integer'",
            [(*key, count) for key, count in (faces or {}).items() if count],
        )
    return saved


def write(db: sqlite3.Connection, entry: Entry) -> Entry:
    """The part of `save` that stores the game, for use within a transaction."""
    entry = _with_renames(db, _reconciled(db, entry))
    record, rules, revision = entry.record, entry.record.rules, int.from_bytes(os.urandom(6))
    status = "finished" if record.state.winner is not None else "left" if entry.left else "playing"
    # The bound keeps out a value that damage has made into text.
    (latest,) = db.execute("SELECT max(sequence) FROM games WHERE sequence < 1e18").fetchone()
    db.execute("DELETE FROM games WHERE id = ?", (entry.id,))
    game = insert(
        db,
        "games",
        id=entry.id,
        revision=revision,
        sequence=int(latest or 0) + 1,
        started=entry.started,
        played=entry.played,
        status=status,
        variant=rules.variant,
        target=rules.target,
        finish_round=rules.finish_round,
        practice=Mark.PRACTICE in record.marks,
        helped=Mark.HELPED in record.marks,
        real_dice=Mark.REAL_DICE in record.marks,
        match_to=entry.tally.to_win,
        match_wins=" ".join(map(str, entry.tally.wins)) if any(entry.tally.wins) else "",
    )
    insert(db, "moves", game=game, turns=_text(record))
    write_seats(db, game, record)
    return replace(entry, id=game, revision=revision)


def write_seats(db: sqlite3.Connection, game: int | None, record: Record) -> None:
    for seat in range(record.rules.players):
        insert(db, "seats", game=game, **_seat(record, seat))


def insert(db: sqlite3.Connection, table: str, **columns: object) -> int | None:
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


def _with_renames(db: sqlite3.Connection, entry: Entry) -> Entry:
    """`entry`, with the names that another copy of the app has changed since."""
    if entry.renames is None:
        return replace(entry, renames=_latest_rename(db))
    later = "SELECT id, player, name FROM renames WHERE id > ? ORDER BY id"
    for number, key, name in db.execute(later, (entry.renames,)).fetchall():
        entry = replace(entry, renames=number)
        # A name that is damaged, or is taken at this table, changes nothing.
        with suppress(ValueError):
            players = renamed(entry.record.players, key, name)
            if len({name_key(player.name) for player in players}) == len(players):
                entry = replace(entry, record=replace(entry.record, players=players))
    return entry


def _latest_rename(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT max(id) FROM renames").fetchone()[0] or 0)


def _text(record: Record) -> str:
    return "\n".join(write_turns(record))


def _seat(record: Record, seat: int) -> dict[str, object]:
    player, state = record.players[seat], record.state
    gains = [turn.gain for turn in record.turns if turn.seat == seat and turn.finished]
    shelf = Category.HELPED if Mark.HELPED in record.marks else Category.UNAIDED
    counts = state.winner is not None and Mark.PRACTICE not in record.marks and not player.shared
    # Dice that take a whole score take the head start with it.
    head_start = 0 if min(gains, default=0) < 0 else player.head_start
    return {
        "seat": seat,
        "name": player.name,
        "kind": player.kind,
        "colour": player.colour,
        "folded": search_key(player.name),
        "player": player_key(player),
        "shelf": shelf if counts else None,
        "head_start": player.head_start,
        "shared": player.shared,
        "score": state.scores[seat],
        "points": state.scores[seat] - head_start,
        "won": seat == state.winner,
        "alone": len(set(map(player_key, record.players))) == 1,
        "turns": len(gains),
        "best_turn": max([0, *gains]),
    }


def load(database: Database, game: int) -> Entry:
    with database.reading() as db:
        return read(db, game)


def read(db: sqlite3.Connection, game: int) -> Entry:
    """`load`, for use within a transaction."""
    row = db.execute(
        "SELECT revision, started, played, match_to, match_wins, turns, target, variant, "
        "finish_round, "
        "practice, helped, real_dice FROM games JOIN moves ON game = id WHERE id = ?",
        (game,),
    ).fetchone()
    seats = db.execute(
        "SELECT name, kind, colour, head_start, shared FROM seats WHERE game = ? ORDER BY seat",
        (game,),
    ).fetchall()
    if row is None:
        raise HistoryError(QT_TR_NOOP("This game is no longer in the history."))
    revision, started, played, to_win, wins, turns, target, variant, finish_round, *marks = row
    try:
        rules = Rules(len(seats), target, variant, bool(finish_round))
        players = tuple(Player(*seat) for seat in seats)
        record = Record(
            rules, players, read_turns(rules, turns.split("\n"), players), marks_of(marks)
        )
    except (GameFileError, ValueError, TypeError, AttributeError) as error:
        problem = QT_TR_NOOP("A game in the history is damaged: {reason}")
        raise DamagedGame(problem, reason=error) from error
    played = played if is_time(played) else time.time()
    renames, tally = _latest_rename(db), _tally(to_win, str(wins))
    return Entry(record, game, revision, started, played, renames=renames, tally=tally)


def _tally(to_win: object, wins: str) -> Tally:
    """A part that is damaged counts as none."""
    tally = Tally(to_win) if isinstance(to_win, int) and to_win in MATCHES else Tally()
    if re.fullmatch(r"(\d{1,6} ){7}\d{1,6}", wins):
        return tally._replace(wins=tuple(map(int, wins.split())))
    return tally


def is_time(value: object) -> bool:
    return isinstance(value, int | float) and 0 <= value < 2**33


def latest_rename(database: Database) -> int | None:
    """For the `renames` of a game whose names are new. None if the history cannot say."""
    if not os.path.exists(database.path):  # noqa: PTH110
        return 0
    with suppress(HistoryError), database.reading() as db:
        return _latest_rename(db)
    return None


def marks_of(columns: Iterable[int]) -> frozenset[Mark]:
    return frozenset(mark for mark, on in zip(MARKS, columns, strict=True) if on)


def to_resume(database: Database) -> Entry | None:
    """The unfinished game that was played last, unless its players left it.

    Between two games of a match, it is the one that they finished last.
    """
    if not os.path.exists(database.path):  # noqa: PTH110  (Path.exists raises if it may not look)
        return None
    with database.reading() as db:
        row = db.execute(
            "SELECT id FROM games WHERE status = 'playing' ORDER BY sequence DESC LIMIT 1"
        ).fetchone()
        latest = db.execute(
            f"SELECT id, status, match_to FROM games WHERE id = {_LATEST}"
        ).fetchone()
    # If its status is damaged, its moves say whether it is over.
    if latest and latest[1] != "left" and (latest[1] != "finished" or latest[2]):
        row = latest[:1]
    try:
        entry = load(database, row[0]) if row else None
        return (
            entry if entry and (entry.record.state.winner is None or entry.match_goes_on) else None
        )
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


def end_match(database: Database) -> None:
    """Keep a match that was given up between two games from going on at the next start."""
    with database.writing() as db:
        db.execute(f"UPDATE games SET match_to = 0 WHERE status = 'finished' AND id = {_LATEST}")


def note_help(database: Database, game: int) -> None:
    """Mark a game as helped, if it is unfinished."""
    with database.writing() as db:
        db.execute("UPDATE games SET helped = 1 WHERE id = ? AND status != 'finished'", (game,))


def is_source(record: Record, copy: Record) -> bool:
    """Whether `record` is an unfinished game that the file `copy` can have been saved from.

    A file does not say which game that was. It has the same rules and players, and begins with
    all of the file's moves.
    """
    return (
        record.in_progress
        and record.rules == copy.rules
        and [*map(player_key, record.players)] == [*map(player_key, copy.players)]
        and record.moves[: len(copy.moves)] == copy.moves
    )


def note_help_on_copy(database: Database, copy: Record) -> None:
    """Mark each game as helped for which `is_source` holds."""
    with database.writing() as db:
        for (game,) in db.execute(
            "SELECT id FROM games JOIN moves ON game = id "
            "WHERE status != 'finished' AND instr(turns, ?) = 1",
            (_text(copy),),
        ).fetchall():
            with suppress(DamagedGame):
                if is_source(read(db, game).record, copy):
                    db.execute("UPDATE games SET helped = 1 WHERE id = ?", (game,))


def delete(database: Database, games: Iterable[int]) -> None:
    """A person's answers in the drill go with their last game."""
    seated = "SELECT DISTINCT player FROM answers WHERE player IN (SELECT player FROM seats)"
    with database.writing() as db:
        before = set(db.execute(seated))
        db.executemany("DELETE FROM games WHERE id = ?", [(game,) for game in games])
        db.executemany("DELETE FROM answers WHERE player = ?", before - set(db.execute(seated)))


def renamed(players: Iterable[Player], key: str, name: str) -> tuple[Player, ...]:
    return tuple(replace(each, name=name) if player_key(each) == key else each for each in players)


def rename(database: Database, key: str, name: str, seated: Sequence[Player] = ()) -> None:
    """Rename a person in every game. Taking another's name joins the two, unless they have met."""
    new_key, folded, wanted = player_key(Player(name)), search_key(name), name_key(name)
    with database.writing() as db:
        similar = db.execute(
            "SELECT DISTINCT b.name FROM seats a JOIN seats b USING (game) "
            "WHERE a.player = ? AND b.folded = ? AND a.seat != b.seat",
            (key, folded),
        )
        met = [str(other) for (other,) in similar]
        if key in map(player_key, seated):
            met += [player.name for player in seated if player_key(player) != key]
        if wanted in map(name_key, met):
            problem = QT_TR_NOOP("This player has played against somebody called {name}.")
            raise HistoryError(problem, name=name)
        db.execute(
            "UPDATE seats SET name = ?, folded = ?, player = ? WHERE player = ?",
            (name, folded, new_key, key),
        )
        db.execute("UPDATE answers SET name = ?, player = ? WHERE player = ?", (name, new_key, key))
        insert(db, "renames", player=key, name=name)
