"""Stores each move before it is shown."""

import time
from collections import Counter
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Mark
from pig_qt.models.game_model import GameModel
from pig_qt.models.language import tr
from pig_qt.models.pace import one_shot
from pig_qt.storage import history
from pig_qt.storage.database import Database
from pig_qt.storage.errors import HistoryError, HistorySetAside
from pig_qt.storage.history import Entry, Faces

RETRY = 5000
"""Milliseconds between tries, while something could not be saved."""


class Keeper(QObject):
    """What cannot be saved waits in memory, and is tried again."""

    trouble = Signal(str)
    """For the player to read. It comes once, however long the trouble lasts."""
    changed = Signal()

    def __init__(self, game: GameModel, database: Database, parent: QObject) -> None:
        super().__init__(parent)
        self.failing = False
        self.displaced = False
        """Whether the game being looked at has pushed an unfinished one off the table."""
        self._game, self._database = game, database
        self._entry = Entry(game.record)
        self._arriving: Entry | None = None
        self._dirty = False
        self._earlier: list[Entry] = []
        """Games that left the table before they could be saved."""
        self._faces: Faces = Counter()
        self._retry = one_shot(self, self.flush)
        game.started.connect(self._on_started)
        game.committed.connect(self._on_committed)

    def resume(self) -> bool:
        """Bring back the unfinished game, if there is one."""
        try:
            entry = history.to_resume(self._database)
        except HistoryError as error:
            self._report(error)
            return False
        if entry:
            self._seat(entry)
        return entry is not None

    def open(self, game: int) -> None:
        """Put a game from the history on the table. Raises `HistoryError`."""
        self._seat(history.load(self._database, game))

    def leave(self) -> None:
        """The players give up the game on the table, so it should not come back by itself."""
        if self._game.playing and (self._dirty or self._entry.id is not None):
            self._entry, self._dirty = replace(self._entry, left=True), True
            self.flush()

    def rename(self, key: str, name: str) -> None:
        """Rename a person in the history and at the table. Raises `HistoryError`."""
        history.rename(self._database, key, name)
        record = self._game.record
        players = [
            replace(player, name=name) if history.player_key(player) == key else player
            for player in record.players
        ]
        if tuple(players) != record.players:
            self._entry = replace(self._entry, record=replace(record, players=tuple(players)))
            self._game.rename(tuple(players))

    def flush(self) -> None:
        try:
            while self._earlier:
                self._save(self._earlier[0])
                del self._earlier[0]
            if self._dirty:
                self._entry, self._dirty = self._save(self._entry), False
        except HistoryError as error:
            self._report(error)
            self._retry.start(RETRY)
            if isinstance(error, HistorySetAside):
                self.flush()
        else:
            self._recover()
            if Mark.PRACTICE in self._entry.record.marks:
                self._game.mark(Mark.PRACTICE)

    def close(self) -> None:
        self.blockSignals(True)
        self.flush()
        self._database.close()

    def _save(self, entry: Entry) -> Entry:
        saved = history.save(self._database, entry, self._faces)
        self._faces.clear()
        return saved

    def _seat(self, entry: Entry) -> None:
        # A finished game is shown as a copy, so that Undo cannot take a result out of the records.
        finished = entry.record.state.winner is not None
        self._arriving = None if finished else entry
        self._game.start(entry.record, copy=finished)

    def _on_started(self) -> None:
        stored = self._entry.id is not None and self._entry.record.in_progress
        self.displaced = self._game.is_copy and (self.displaced or stored)
        if self._dirty:
            self._earlier.append(self._entry)
        self._entry, self._arriving = self._arriving or Entry(self._game.record), None
        self._dirty = False

    def _on_committed(self, played: bool) -> None:
        before, record = self._entry.record, self._game.record
        if played or record.real_dice:
            # The app's rolls count even if they are undone. A face of real dice was mistyped.
            self._faces.update(history.faces_of(record, since=before))
            self._faces.subtract(history.faces_of(before, since=record))
        self._entry = replace(self._entry, record=record, played=time.time())
        if not self._game.is_copy and (record.moves or before.moves or self._entry.id):
            self._dirty, self.displaced = True, False
            self.flush()

    def _recover(self) -> None:
        self._retry.stop()
        if self.failing:
            self.failing = False
            self.changed.emit()

    def _report(self, error: HistoryError) -> None:
        if isinstance(error, HistorySetAside):
            self.trouble.emit(error.text(tr))
        elif not self.failing:
            self.failing = True
            text = tr("Games are not being saved. You can play on, and Pig will keep trying.")
            self.trouble.emit(f"{text} {error.text(tr)}")
            self.changed.emit()
