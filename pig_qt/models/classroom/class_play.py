"""The class game being played. Each move is stored before it is shown."""

import time
from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from pig_qt.game import IllegalMove
from pig_qt.game.class_game import ClassGame, ClassMove
from pig_qt.models.game_model import Dice
from pig_qt.models.write_queue import WriteQueue
from pig_qt.storage import class_games
from pig_qt.storage.class_games import ClassEntry
from pig_qt.storage.database import Database


class ClassPlay(QObject):
    """Holds one class game, and is the only thing that changes it. It ignores an illegal move."""

    moved = Signal()
    jumped = Signal()
    """A move was taken back, or a name has changed."""

    def __init__(
        self,
        entry: ClassEntry,
        dice: Dice,
        database: Database,
        write_queue: WriteQueue,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.write_queue, self._dice = write_queue, dice
        self._kept = _Kept(entry, database)
        self.position = 0
        """Changes with the throw in hand, so that a late Sit can be told from a timely one."""
        if not entry.game.moves:
            write_queue.add(self._kept)

    @property
    def game(self) -> ClassGame:
        return self._kept.entry.game

    @property
    def real_dice(self) -> bool:
        return self._kept.entry.real_dice

    @property
    def id(self) -> int:
        return self._kept.entry.id

    def roll(self) -> None:
        if not (self.real_dice or self.game.over):
            self.play(tuple(self._dice() for _ in range(self.game.rules.dice)))

    def play(self, move: ClassMove) -> bool:
        """Whether it was legal."""
        try:
            game = self.game.play(move)
        except IllegalMove:
            return False
        self._commit(game)
        self.moved.emit()
        return True

    def skip_rolls(self) -> None:
        """Throw away a die for each in the game, so that seeded dice do not repeat those."""
        for _ in range(sum(len(move) for move in self.game.moves if isinstance(move, tuple))):
            self._dice()

    def undo(self) -> None:
        with suppress(IllegalMove):
            self._commit(self.game.undo())
            self.jumped.emit()

    def rename(self, seat: int, name: str) -> None:
        self._commit(self.game.renamed(seat, name))
        self.jumped.emit()

    def _commit(self, game: ClassGame) -> None:
        if (game.now, game.past) != (self.game.now, self.game.past):
            self.position += 1
        self._kept.entry = replace(self._kept.entry, game=game, played=time.time())
        self.write_queue.add(self._kept)


class _Kept:
    """A write: the game, as it should be stored by then."""

    def __init__(self, entry: ClassEntry, database: Database) -> None:
        self.entry, self._database = entry, database

    def __call__(self) -> None:
        class_games.save(self._database, self.entry)


def latest(write_queue: WriteQueue, database: Database, number: int) -> ClassEntry:
    """A stored game, with any moves that still wait to be saved. Raises `HistoryError`."""
    waiting = (w.entry for w in reversed(write_queue.waiting) if isinstance(w, _Kept))
    return next((e for e in waiting if e.id == number), None) or class_games.load(database, number)
