"""Class games, kept. Each function raises `HistoryError` if the database fails."""

import os
import time
from collections.abc import Iterable
from dataclasses import dataclass, field

from pig_qt.game.class_game import END, ClassGame, ClassMove, ClassRules, Join, Sit, Stand
from pig_qt.languages import QT_TR_NOOP
from pig_qt.storage import history
from pig_qt.storage.database import Database
from pig_qt.storage.errors import DamagedGame, HistoryError
from pig_qt.storage.notation import spell


@dataclass(frozen=True)
class ClassEntry:
    game: ClassGame
    real_dice: bool = False
    id: int = field(default_factory=lambda: int.from_bytes(os.urandom(7)))
    played: float = field(default_factory=time.time)


def save(database: Database, entry: ClassEntry) -> None:
    game = entry.game
    with database.writing() as db:
        db.execute("DELETE FROM class_games WHERE id = ?", (entry.id,))
        history.insert(
            db,
            "class_games",
            id=entry.id,
            played=entry.played,
            rounds=game.rules.rounds,
            dice=game.rules.dice,
            bust=game.rules.bust,
            real_dice=entry.real_dice,
            names="\n".join(game.first_names),
            moves="\n".join(map(_written, game.moves)),
        )


def stored(database: Database) -> list[int]:
    """The ids, latest first."""
    if not os.path.exists(database.path):  # noqa: PTH110
        return []
    with database.reading() as db:
        return [row[0] for row in db.execute("SELECT id FROM class_games ORDER BY played DESC")]


def load(database: Database, number: int) -> ClassEntry:
    with database.reading() as db:
        row = db.execute(
            "SELECT played, real_dice, names, moves, rounds, dice, bust "
            "FROM class_games WHERE id = ?",
            (number,),
        ).fetchone()
    if row is None:
        raise HistoryError(QT_TR_NOOP("This game is no longer in the history."))
    played, real_dice, names, moves, *rules = row
    try:
        game = ClassGame(ClassRules(*rules), tuple(filter(None, names.split("\n"))))
        for line in filter(None, moves.split("\n")):
            game = game.play(_read(line))
    except (ValueError, TypeError, AttributeError) as error:
        problem = QT_TR_NOOP("A game in the history is damaged: {reason}")
        raise DamagedGame(problem, reason=error) from error
    return ClassEntry(game, bool(real_dice), number, played if history.is_time(played) else 0)


def delete(database: Database, numbers: Iterable[int]) -> None:
    with database.writing() as db:
        db.executemany("DELETE FROM class_games WHERE id = ?", [(each,) for each in numbers])


def _written(move: ClassMove) -> str:
    match move:
        case tuple():
            return spell(move)
        case Sit(seats):
            return " ".join(["sit", *map(str, seats)])
        case Stand(seat):
            return f"stand {seat}"
        case Join(name):
            return f"join {name}"
    return "end"


def _read(line: str) -> ClassMove:
    match line.partition(" "):
        case "sit", _, seats:
            return Sit(tuple(map(int, seats.split())))
        case "stand", _, seat:
            return Stand(int(seat))
        case "join", _, name:
            return Join(name)
    return END if line == "end" else tuple(map(int, line.split("+")))
