"""The answers given in the drill. Each function raises `HistoryError` if the database fails."""

import sqlite3
from contextlib import suppress
from datetime import date
from itertools import groupby
from typing import Any, NamedTuple

from pig_qt.game import Player, Record, Rules
from pig_qt.storage.database import Database
from pig_qt.storage.errors import GameFileError
from pig_qt.storage.notation import read_turns, write_turns
from pig_qt.storage.rules_data import IN_TURNS, dice_text, ending_of, rules_in
from pig_qt.storage.seats import insert, is_time

LATEST = 2000
"""The number of a player's latest answers that are read, which is enough for 200 drills."""


class Position(NamedTuple):
    """An unfinished game as it is stored. Its moves are replayed only when it is asked again."""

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
    drill: float
    """The time at which the answer's drill began."""
    correct: bool
    theme: str = ""
    day: str = ""
    """The date, if the question was one of Today's Five."""


def note(database: Database, person: int, answer: Answer) -> None:
    rules, head_starts, turns = answer.position
    with database.writing() as db:
        insert(
            db,
            "answers",
            person=person,
            drill=answer.drill,
            correct=answer.correct,
            variant=dice_text(rules.dice),
            target=rules.target,
            ending=ending_of(rules),
            head_starts=head_starts,
            turns=turns,
            theme=answer.theme,
            day=answer.day,
        )


def given_by(database: Database, person: int) -> list[Answer]:
    """Return a player's answers, oldest first, leaving out any that are damaged."""
    if not database.exists:
        return []
    with database.reading() as db:
        rows = db.execute(
            "SELECT drill, correct, target, variant, ending, head_starts, turns, theme, day "
            "FROM answers WHERE person = ? ORDER BY id DESC LIMIT ?",
            (person, LATEST),
        ).fetchall()
    return list(filter(None, map(_answer, reversed(rows))))


def of_the_day(database: Database, person: int, day: date) -> tuple[list[bool], int]:
    """Return whether each of a player's answers on `day` was right, and their number of days."""
    if not database.exists:
        return [], 0
    with database.reading() as db:
        rows = db.execute(
            "SELECT day, correct FROM answers WHERE person = ? AND day != '' ORDER BY id", (person,)
        ).fetchall()
    return [bool(right) for its, right in rows if its == str(day)], len({its for its, _ in rows})


def merge(db: sqlite3.Connection, gone: int, kept: int) -> None:
    """Give one person's answers to another, within a transaction.

    If both answered the same day's five, only the one who got further still counts for that day.
    The other's answers become ordinary drill answers.
    """
    query = "SELECT day, count(*) FROM answers WHERE person = ? AND day != '' GROUP BY day"
    moving, own = (dict(db.execute(query, (person,)).fetchall()) for person in (gone, kept))
    db.executemany(
        "UPDATE answers SET day = '' WHERE person = ? AND day = ?",
        [(kept if moving[day] > own[day] else gone, day) for day in moving.keys() & own.keys()],
    )
    db.execute("UPDATE answers SET person = ? WHERE person = ?", (kept, gone))


def results(answers: list[Answer]) -> list[list[bool]]:
    """Return whether each answer was right, grouped by drill."""
    return [[a.correct for a in drill] for _, drill in groupby(answers, lambda a: a.drill)]


def _answer(row: Any) -> Answer | None:
    drill, correct, target, variant, ending, head_starts, turns, theme, day = row
    with suppress(ValueError):
        rules = rules_in((IN_TURNS, variant, target, 0, ending), len(str(head_starts).split()))
        if is_time(drill) and isinstance(rules, Rules):
            position = Position(rules, str(head_starts), str(turns))
            return Answer(position, drill, bool(correct), str(theme), str(day))
    return None
