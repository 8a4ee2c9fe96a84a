"""Stores players' answers to puzzles. Each function raises `HistoryError` if that fails."""

import sqlite3
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from pig_qt.game import Player, Record, Rules
from pig_qt.storage.database import Database
from pig_qt.storage.errors import GameFileError
from pig_qt.storage.notation import read_turns, write_turns
from pig_qt.storage.rules_data import IN_TURNS, dice_text, ending_of, rules_in
from pig_qt.storage.seats import insert, is_time

LATEST = 2000
"""The most puzzle answers that are read for one player. The latest ones are taken."""


class Position(NamedTuple):
    """The unfinished game that a puzzle asks about, as the database stores it.

    Its moves stay as text until `record` replays them.
    """

    rules: Rules
    head_starts: str
    turns: str

    @classmethod
    def of(cls, record: Record) -> "Position":
        head_starts = " ".join(str(player.head_start) for player in record.players)
        return cls(record.rules, head_starts, "\n".join(write_turns(record)))

    def record(self) -> Record | None:
        """Replay the game, or return None if it is damaged."""
        with suppress(GameFileError, ValueError):
            players = tuple(
                Player(str(seat), colour=seat, head_start=int(points))
                for seat, points in enumerate(self.head_starts.split())
            )
            return Record(
                self.rules, players, read_turns(self.rules, self.turns.split("\n"), players)
            )
        return None


class Answer(NamedTuple):
    position: Position
    began: float
    """The time at which the answer's set of puzzles began."""
    correct: bool
    day: str = ""
    """The date, if the puzzle was one of that day's five daily puzzles. Otherwise it is empty."""


def note(database: Database, person: int, answer: Answer) -> None:
    rules, head_starts, turns = answer.position
    with database.writing() as db:
        insert(
            db,
            "answers",
            person=person,
            drill=answer.began,
            correct=answer.correct,
            variant=dice_text(rules.dice),
            target=rules.target,
            ending=ending_of(rules),
            head_starts=head_starts,
            turns=turns,
            day=answer.day,
        )


def given_by(database: Database, person: int) -> list[Answer]:
    """Return a player's answers, oldest first, leaving out any that are damaged."""
    if not database.exists:
        return []
    with database.reading() as db:
        rows = db.execute(
            "SELECT drill, correct, target, variant, ending, head_starts, turns, day "
            "FROM answers WHERE person = ? ORDER BY id DESC LIMIT ?",
            (person, LATEST),
        ).fetchall()
    return list(filter(None, map(_answer, reversed(rows))))


def of_the_day(database: Database, day: date) -> dict[int, list[bool]]:
    """Return the results of that day's five daily puzzles, by person id.

    Each player has a list with True for each right answer and False for each wrong one. Players who
    answered none are left out.
    """
    if not database.exists:
        return {}
    with database.reading() as db:
        rows = db.execute(
            "SELECT person, correct FROM answers WHERE day = ? ORDER BY id", (str(day),)
        ).fetchall()
    results: dict[int, list[bool]] = {}
    for person, correct in rows:
        results.setdefault(person, []).append(bool(correct))
    return results


def merge(db: sqlite3.Connection, gone: int, kept: int) -> None:
    """Move the puzzle answers of the player `gone` to the player `kept`, in an open transaction.

    Both players may have done the daily puzzles on the same day. The result for that day then comes
    from whoever answered more puzzles. The other player's answers from that day are kept, but count
    as answers to ordinary puzzles.
    """
    query = "SELECT day, count(*) FROM answers WHERE person = ? AND day != '' GROUP BY day"
    moving, own = (dict(db.execute(query, (person,)).fetchall()) for person in (gone, kept))
    db.executemany(
        "UPDATE answers SET day = '' WHERE person = ? AND day = ?",
        [(kept if moving[day] > own[day] else gone, day) for day in moving.keys() & own.keys()],
    )
    db.execute("UPDATE answers SET person = ? WHERE person = ?", (kept, gone))


def _answer(row: Any) -> Answer | None:
    began, correct, target, variant, ending, head_starts, turns, day = row
    with suppress(ValueError):
        rules = rules_in((IN_TURNS, variant, target, 0, ending), len(str(head_starts).split()))
        if is_time(began) and isinstance(rules, Rules):
            position = Position(rules, str(head_starts), str(turns))
            return Answer(position, began, bool(correct), str(day))
    return None
