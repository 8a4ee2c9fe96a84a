"""Stores each move before it is shown."""

import contextlib
import time
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Mark, Player
from pig_qt.models.play.game_model import GameModel
from pig_qt.models.preferences.pace import one_shot
from pig_qt.models.records.face_count import FaceCount
from pig_qt.storage import history
from pig_qt.storage.database import Database
from pig_qt.storage.errors import DamagedGame, HistoryError, HistorySetAside
from pig_qt.storage.history import Entry
from pig_qt.wording.language import tr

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
        self._faces = FaceCount()
        self._retry = one_shot(self, self.flush)
        database.on_set_aside = self._on_set_aside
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
            self._game.skip_rolls()
        return entry is not None

    @property
    def at_risk(self) -> bool:
        """Whether the table has an unfinished game that the history could not take."""
        return self.failing and self._dirty and self._game.record.in_progress

    def open(self, game: int) -> None:
        """Put a game from the history on the table. Raises `HistoryError`."""
        waiting = [*self._earlier, *[self._entry] * self._dirty]
        unsaved = next((entry for entry in waiting if entry.id == game), None)
        entry = unsaved or history.load(self._database, game)
        self._seat(replace(entry, left=False, played=time.time()))
        if not self._game.is_copy:
            self._earlier = [each for each in self._earlier if each is not unsaved]
            self._dirty = True
        self.flush()

    def leave(self) -> None:
        """The players give up the game on the table, so it should not come back by itself."""
        self._entry = replace(self._entry, left=True)
        # If this fails the game only comes back, which loses nothing.
        with contextlib.suppress(HistoryError):
            history.leave(self._database, self._entry)

    def rename(self, key: str, name: str) -> None:
        """Rename a person in the history and at the table. Raises `HistoryError`."""
        self.flush()
        seated = self._game.record.players
        history.rename(self._database, key, name, seated)
        players = tuple(_renamed(player, key, name) for player in seated)
        if players != seated:
            self._game.rename(players)
            self._entry = replace(self._entry, record=self._game.record)

    def flush(self) -> None:
        try:
            try:
                self._save_all()
            except HistorySetAside:
                # Once more, into the new history.
                self._save_all()
        except HistoryError as error:
            self._report(error)
            self._retry.start(RETRY)
        else:
            self._retry.stop()
            self._set_failing(False)

    def _save_all(self) -> None:
        while self._earlier:
            self._save(self._earlier[0])
            del self._earlier[0]
        if self._dirty:
            self._entry, self._dirty = self._save(self._entry), False
            # Another copy of the app may have had a hand in this game.
            for mark in self._entry.record.marks:
                self._game.mark(mark)

    def close(self) -> None:
        self.blockSignals(True)
        self.flush()
        self._database.close()

    def _save(self, entry: Entry) -> Entry:
        saved = history.save(self._database, entry, self._faces.unsaved)
        self._faces.unsaved.clear()
        return saved

    def _seat(self, entry: Entry) -> None:
        finished = entry.record.state.winner is not None
        self._arriving = None if finished else entry
        self._game.start(entry.record, copy=finished)

    def _put_by(self) -> None:
        if self._dirty:
            self._earlier.append(self._entry)
        self._dirty = False

    def _on_started(self) -> None:
        entry = self._entry
        stored = entry.id is not None and entry.record.in_progress
        self.displaced = self._game.is_copy and (self.displaced or stored)
        self._faces.start(self._game.record, self._game.is_copy)
        self._put_by()
        self._entry, self._arriving = self._arriving or Entry(self._game.record), None

    def _on_committed(self, played: bool) -> None:
        before, record = self._entry.record, self._game.record
        practice = Mark.PRACTICE in record.marks
        self._faces.follow(before, record, played)
        if practice and before.state.winner is not None and Mark.PRACTICE not in before.marks:
            # A result stands. Undo after the end goes on in a copy.
            self._put_by()
            self._entry = Entry(record)
        self._entry = replace(self._entry, record=record, played=time.time())
        if not self._game.is_copy and (record.moves or before.moves or self._entry.id):
            self._dirty, self.displaced = True, False
            with self._database.hurrying(self.failing):
                self.flush()

    def _on_set_aside(self, error: HistorySetAside) -> None:
        """Whoever met the damage, the game on the table belongs in the new history."""
        self._dirty |= self._entry.id is not None
        self._retry.start(0)
        self.trouble.emit(error.text(tr))

    def _report(self, error: HistoryError) -> None:
        if isinstance(error, DamagedGame):
            self.trouble.emit(error.text(tr))
        elif not (self.failing or isinstance(error, HistorySetAside)):
            text = tr("Games are not being saved. You can play on, and Pig will keep trying.")
            self.trouble.emit(f"{text} {error.text(tr)}")
            self._set_failing(True)

    def _set_failing(self, failing: bool) -> None:
        if failing != self.failing:
            self.failing = failing
            self.changed.emit()


def _renamed(player: Player, key: str, name: str) -> Player:
    return replace(player, name=name) if history.player_key(player) == key else player
