"""Saves the current game to the history after each move, before the move is shown."""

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
    """Counts how often each face has been rolled since the last save, for the statistics.

    A roll of Pig's on-screen dice counts once, even if it is undone. A roll of real dice no longer
    counts once it is undone, because it was probably mistyped.
    """

    def __init__(self) -> None:
        self.unsaved: Faces = Counter()
        self._borrowed = 0
        """How many of the game's first rolls were copied from another game, and are not counted."""

    def start(self, record: Game, copy: bool) -> None:
        self._borrowed = len(rolls_of(record)) if copy or Mark.PRACTICE in record.marks else 0

    def count(self, before: Game, record: Game, played: bool) -> None:
        if played and self._borrowed:
            self._borrowed = min(self._borrowed, len(rolls_of(before)))
        if played or record.real_dice:
            self.unsaved.update(faces_of(record, self._borrowed))
            self.unsaved.subtract(faces_of(before, self._borrowed))


W = TypeVar("W")


class _PendingSave:
    """An item for the write queue, which saves the latest state of one game when called."""

    def __init__(self, entry: Entry, save: Callable[["_PendingSave"], None]) -> None:
        self.entry, self._save = entry, save

    def __call__(self) -> None:
        self._save(self)


class Autosave(QObject):
    """Saves the current game to the history whenever it changes."""

    changed = Signal()

    def __init__(
        self, game: GameModel, database: Database, series: Series, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.write_queue = WriteQueue(database, self)
        self._game, self._database, self._series = game, database, series
        self._current: _PendingSave | None = None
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
        """The current game's id in the history, or None until the game has been saved."""
        return self._current.entry.id if self._current else None

    @property
    def played(self) -> float:
        """The time of the current game's last move, or 0 if no game is open."""
        return self._current.entry.played if self._current else 0

    @property
    def unsaved(self) -> bool:
        """Whether the current game has moves that could not be saved yet."""
        current = self._current
        return bool(current and current in self.write_queue.waiting and current.entry.record.moves)

    @property
    def displaced(self) -> bool:
        """Whether an unfinished game was put aside so that another game could be viewed."""
        return self._displaced is not None

    def to_resume(self, evening: float = math.inf) -> Entry | None:
        try:
            return history.to_resume(self._database, evening)
        except HistoryError as error:
            self.write_queue.report(error)
            return None

    def fetch(self, game: int) -> Entry:
        """Return a stored game, with any moves not yet saved. Raises `HistoryError`."""
        kept = self._waiting_as(game)
        return kept.entry if kept else history.load(self._database, game)

    def expect(self, entry: Entry, put_first: bool) -> None:
        """Prepare for the stored game `entry` to be opened.

        The game's next moves will be saved to `entry`, instead of to a new entry. If `put_first` is
        true, it also becomes the game that Pig resumes at the next launch.
        """
        self._expected = kept = self._waiting_as(entry.id) or _PendingSave(entry, self._save)
        if put_first:
            kept.entry = replace(kept.entry, left=False, played=time.time())
            self.write_queue.add(kept)

    def latest_in_match_of(self, entry: Entry) -> Entry | None:
        """Return the latest game of the match that `entry` belongs to.

        Return None if `entry` is not part of a match, or if the match is over.
        """
        if not entry.tally.to_win:
            return None
        return self._fetch_if_open(partial(matches.latest_game, self._database, entry), entry)

    def latest_in(self, match: OpenMatch) -> Entry | None:
        """Return the latest stored game of this match, or None if the match is over or has none."""
        return self._fetch_if_open(partial(matches.latest_game_at, self._database, *match), None)

    def _fetch_if_open(
        self, find: Callable[[], int | None], fallback: Entry | None
    ) -> Entry | None:
        """Return a stored game if play can continue from it, and otherwise None.

        Play can continue if the game is unfinished or its match is undecided. `find` returns the id
        of the game to load. If the history cannot be read, the game `fallback` is used instead.
        """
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
        """Save the current game, and any game put aside, after a damaged history was replaced."""
        if self._displaced:
            self.write_queue.add_for_later(self._displaced)
        if self._current and self.game_id is not None:
            self.write_queue.add_for_later(self._current)

    def _on_started(self) -> None:
        game, before = self._game, self._current
        if before and not before.entry.record.over:
            is_stored = before.entry.id is not None or before in self.write_queue.waiting
            self._displaced = before if is_stored else self._displaced
        expected, self._expected, self._current = self._expected, None, None
        if record := game.record:
            self._current = expected or self._fresh(record)
            self._current.entry = replace(self._current.entry, record=record)
            # A stored class game is corrected in place, and its rolls are counted already.
            self._faces.start(record, copy=game.is_copy and self.game_id is None)
        if not game.is_copy:
            self._leave_displaced()
        self.changed.emit()

    def _on_renamed(self) -> None:
        """Save the current game again, so that the history has its players' new names."""
        assert self._current is not None
        self._current.entry = replace(self._current.entry, record=self._game.current)
        if self.game_id is not None and self._game.playing:
            self.write_queue.add(self._current)

    def _leave_displaced(self) -> None:
        """Record that the players have abandoned the unfinished game that was put aside.

        Pig then no longer resumes that game at launch.
        """
        kept, self._displaced = self._displaced, None
        if kept is None:
            return
        if kept is not self._current and (kept.entry.id is None or kept.entry.id != self.game_id):
            kept.entry = replace(kept.entry, left=True)
            self.write_queue.add(lambda: history.leave(self._database, kept.entry))
        self.changed.emit()

    def _on_committed(self, played: bool) -> None:
        assert self._current is not None
        before, record = self._current.entry.record, self._game.current
        if record == before:
            return
        self._faces.count(before, record, played)
        now_practice = Mark.PRACTICE in record.marks - before.marks
        if now_practice and before.over:
            # The stored result is final, so Undo after the end continues in a copy.
            self._current = self._fresh(record)
        # A correction after the end does not change the game's date.
        when = self.played if before.over and record.over else time.time()
        self._current.entry = replace(self._current.entry, record=record, played=when)
        begun = record.moves or before.moves or self.game_id or record.players != before.players
        if begun and not self._game.is_copy:
            self._leave_displaced()
            self.write_queue.add(self._current)
