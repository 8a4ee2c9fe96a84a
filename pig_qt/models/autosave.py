"""Stores each move before it is shown."""

import math
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Mark
from pig_qt.game.ways import Game
from pig_qt.models.game_model import GameModel
from pig_qt.models.series import OpenMatch, Series
from pig_qt.models.write_queue import WriteQueue
from pig_qt.storage import history, matches
from pig_qt.storage.database import Database
from pig_qt.storage.errors import HistoryError
from pig_qt.storage.history import Entry, Faces, faces_of, rolls_of


class FaceCount:
    """Counts the faces thrown, until they are saved.

    A throw of the app's dice counts once, even if it is undone. An undone real face was mistyped.
    """

    def __init__(self) -> None:
        self.unsaved: Faces = Counter()
        self._borrowed = 0
        """How many of the game's first rolls were copied from elsewhere, and do not count here."""

    def start(self, record: Game, copy: bool) -> None:
        self._borrowed = len(rolls_of(record)) if copy or Mark.PRACTICE in record.marks else 0

    def follow(self, before: Game, record: Game, played: bool) -> None:
        if played and self._borrowed:
            self._borrowed = min(self._borrowed, len(rolls_of(before)))
        if played or record.real_dice:
            self.unsaved.update(faces_of(record, self._borrowed))
            self.unsaved.subtract(faces_of(before, self._borrowed))


W = TypeVar("W")


class _PendingSave:
    """A write: one game, as it should be stored by then."""

    def __init__(self, entry: Entry, save: Callable[["_PendingSave"], None]) -> None:
        self.entry, self._save = entry, save

    def __call__(self) -> None:
        self._save(self)


class Autosave(QObject):
    """Keeps the history in step with the game on the table."""

    changed = Signal()

    def __init__(
        self, game: GameModel, database: Database, series: Series, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.write_queue = WriteQueue(database, self)
        self._game, self._database, self._series = game, database, series
        self._current = _PendingSave(Entry(game.record), self._save)
        self._expected: _PendingSave | None = None
        self._displaced: _PendingSave | None = None
        self._faces = FaceCount()
        self.write_queue.changed.connect(self.changed)
        self.write_queue.begun_anew.connect(self._save_again)
        game.started.connect(self._on_started)
        game.committed.connect(self._on_committed)
        game.renamed.connect(self._on_renamed)

    @property
    def game_id(self) -> int | None:
        """The id in the history of the game on the table, once it has one."""
        return self._current.entry.id

    @property
    def played(self) -> float:
        """When its last move was made."""
        return self._current.entry.played

    @property
    def unsaved(self) -> bool:
        """Whether the table has a game that the history could not take."""
        return self._current in self.write_queue.waiting and bool(self._game.record.moves)

    @property
    def displaced(self) -> bool:
        """Whether the game being looked at has pushed an unfinished one off the table."""
        return self._displaced is not None

    def to_resume(self, evening: float = math.inf) -> Entry | None:
        try:
            return history.to_resume(self._database, evening)
        except HistoryError as error:
            self.write_queue.report(error)
            return None

    def fetch(self, game: int) -> Entry:
        """A game of the history, with any moves that wait to be saved. Raises `HistoryError`."""
        kept = self._waiting_as(game)
        return kept.entry if kept else history.load(self._database, game)

    def expect(self, entry: Entry, put_first: bool) -> None:
        """The game that starts next is this one of the history, and goes on in its place there.

        With `put_first`, it is at once the one that would come back at the next start.
        """
        self._expected = kept = self._waiting_as(entry.id) or _PendingSave(entry, self._save)
        if put_first:
            kept.entry = replace(kept.entry, left=False, played=time.time())
            self.write_queue.add(kept)

    def latest_in_match_of(self, entry: Entry) -> Entry | None:
        """Return the latest game in this stored game's match, if that match is still open."""
        if not entry.tally.to_win:
            return None
        return self._fetch_if_open(partial(matches.latest_game, self._database, entry), entry)

    def latest_in(self, match: OpenMatch) -> Entry | None:
        """Return the latest stored game in the match that is being played."""
        return self._fetch_if_open(partial(matches.latest_game_at, self._database, *match), None)

    def give_up(self, match: OpenMatch) -> None:
        self.write_queue.add(partial(matches.give_up, self._database, *match))

    def _fetch_if_open(
        self, find: Callable[[], int | None], fallback: Entry | None
    ) -> Entry | None:
        """`fallback` stands in if the history cannot be read, so that the players can go on."""
        try:
            game = find()
            entry = None if game is None else self.fetch(game)
        except HistoryError:
            entry = fallback
        return entry if entry and (entry.match_goes_on or not entry.record.over) else None

    def _waiting(self, kind: type[W]) -> list[W]:
        return [write for write in self.write_queue.waiting if isinstance(write, kind)]

    def _waiting_as(self, game: int | None) -> _PendingSave | None:
        return next((kept for kept in self._waiting(_PendingSave) if kept.entry.id == game), None)

    def _save(self, kept: _PendingSave) -> None:
        kept.entry = history.save(self._database, kept.entry, self._faces.unsaved)
        self._faces.unsaved.clear()

    def _fresh(self, record: Game) -> _PendingSave:
        return _PendingSave(Entry(record, tally=self._series.before), self._save)

    def _save_again(self) -> None:
        """Whoever met the damage, the games at hand belong in the new history."""
        if self._displaced:
            self.write_queue.add_for_later(self._displaced)
        if self.game_id is not None:
            self.write_queue.add_for_later(self._current)

    def _on_started(self) -> None:
        game, before = self._game, self._current
        kept = before.entry.id is not None or before in self.write_queue.waiting
        self._current = self._expected or self._fresh(game.record)
        self._expected = None
        self._current.entry = replace(self._current.entry, record=game.record)
        # A class game from the history is corrected in place, and its rolls are counted already.
        self._faces.start(game.record, copy=game.is_copy and self.game_id is None)
        if kept and not before.entry.record.over:
            self._displaced = before
        if not game.is_copy:
            self._leave_displaced()
        self.changed.emit()

    def _on_renamed(self) -> None:
        """The history has the new name already, unless it is a draft's."""
        self._current.entry = replace(self._current.entry, record=self._game.record)
        if self.game_id is not None and self._game.playing:
            self.write_queue.add(self._current)

    def _leave_displaced(self) -> None:
        """The players have gone on to another game, so that one waits in the history."""
        kept, self._displaced = self._displaced, None
        if kept is None:
            return
        if kept is not self._current and (kept.entry.id is None or kept.entry.id != self.game_id):
            kept.entry = replace(kept.entry, left=True)
            self.write_queue.add(lambda: history.leave(self._database, kept.entry))
        self.changed.emit()

    def _on_committed(self, played: bool) -> None:
        before, record = self._current.entry.record, self._game.record
        if record == before:
            return
        self._faces.follow(before, record, played)
        now_practice = Mark.PRACTICE in record.marks - before.marks
        if now_practice and before.over:
            # A result stands. Undo after the end goes on in a copy.
            self._current = self._fresh(record)
        # A correction after the end leaves the game its date.
        when = self.played if before.over and record.over else time.time()
        self._current.entry = replace(self._current.entry, record=record, played=when)
        begun = record.moves or before.moves or self.game_id or record.players != before.players
        if begun and not self._game.is_copy:
            self._leave_displaced()
            self.write_queue.add(self._current)
