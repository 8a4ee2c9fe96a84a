"""The one way for a game to come onto the table."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Mark, Record
from pig_qt.game.tally import Tally
from pig_qt.game.ways import EMPTY_TABLE, Game, group_of, is_lesson
from pig_qt.models.autosave import Autosave
from pig_qt.models.game_model import GameModel, Origin
from pig_qt.models.people import People
from pig_qt.models.series import Series
from pig_qt.models.settings import Settings
from pig_qt.models.setup import ClassSetup, Setup
from pig_qt.storage.errors import HistoryError
from pig_qt.storage.history import Entry


class LeaveQuestion(NamedTuple):
    """A question for the players: may the game on the table go?"""

    making_way_for: Origin | None
    """None when the app is to quit."""
    finished: bool
    unsaved: bool
    go_ahead: Callable[[], None]
    gives_up_match: bool = False


class GameLoader(QObject):
    """Brings each game onto the table, and asks first if the one that is there could be lost."""

    must_ask = Signal(object)
    """With a `LeaveQuestion`. Nothing changes until its `go_ahead` is called."""
    lists_at_risk = Signal(object)
    """With what to call if the app is to quit all the same."""
    arrived = Signal()

    def __init__(
        self,
        game: GameModel,
        autosave: Autosave,
        series: Series,
        settings: Settings,
        people: People,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._game, self._autosave, self._settings = game, autosave, settings
        self._series, self._people = series, people
        self._setup_agreed_at: int | None = None
        self._stored_at = 0.0

    def resume(self, entry: Entry) -> None:
        """At the start: bring back the unfinished game, or the match that this game left open."""
        if not entry.record.over:
            self._go_on(entry, put_first=False)
            self._game.skip_rolls()
        else:
            tally = entry.tally.after(entry.record)
            self._series.expect(Tally(tally.to_win) if tally.decided else tally)
            self._start(entry.record.rematch(), Origin.REMATCH)

    def before_setup(self, show_setup: Callable[[], None]) -> None:
        """Ask now, and not after the form is filled in. Any game in progress is asked about."""

        def agree() -> None:
            self._setup_agreed_at = self._game.position
            show_setup()

        abandoning = self._game.record.in_progress and not self._game.is_copy
        self._make_way(Origin.SETUP, agree, ask_anyway=abandoning or self._gives_up_match)

    def before_quitting(self, go_ahead: Callable[[], None]) -> None:
        """A teacher's lists may be unsaved too."""
        if self._people.unsaved:
            self._autosave.write_queue.try_quickly()
        if self._people.unsaved:
            self.lists_at_risk.emit(partial(self._make_way, None, go_ahead))
        else:
            self._make_way(None, go_ahead)

    def new_game(self, setup: Setup | ClassSetup) -> None:
        def start() -> None:
            if self._series.match_is_open:
                self._autosave.end_match()
            self._series.expect(Tally(setup.match))
            record = setup.record(self._people)
            self._remember(setup, record)
            self._start(record, Origin.SETUP)

        if self._setup_agreed_at == self._game.position:
            start()
        else:
            self._make_way(Origin.SETUP, start)

    def rematch(self) -> None:
        """In a match, a game of it that is under way goes on instead."""
        waiting = self._autosave.displaced_id
        if waiting is not None and self._series.tally.to_win and self._series.match_is_open:
            # If it cannot be read, a new game takes its place.
            with suppress(HistoryError):
                self.open_stored(waiting)
                return
        self._bring(self._game.record.rematch(), Origin.REMATCH, copy=False)

    def open_file(self, record: Game) -> None:
        self._bring(record, Origin.FILE, copy=True)

    def close_game(self) -> None:
        """Clear the table. An unfinished game waits in the history."""
        self._bring(EMPTY_TABLE, Origin.SETUP, copy=False)

    def try_again(self, position: Record) -> None:
        self._bring(position.marked(Mark.PRACTICE), Origin.REVIEW, copy=True)

    def open_stored(self, game: int) -> None:
        """An unfinished game goes on, and a finished one is a copy. Raises `HistoryError`."""
        entry = self._autosave.fetch(game)
        go_on = partial(self._go_on, entry, put_first=True)
        if entry.record.over:
            self._make_way(Origin.HISTORY, partial(self._look_at, entry))
        elif game == self._autosave.game_id:
            self.arrived.emit()
        else:
            self._make_way(Origin.HISTORY, go_on)

    @property
    def played_on(self) -> date | None:
        """Of the game on the table. A file does not say."""
        if self._game.origin is Origin.FILE:
            return None
        looked_up = self._game.origin is Origin.HISTORY and self._game.is_copy
        return date.fromtimestamp(self._stored_at if looked_up else self._autosave.played)

    @property
    def _gives_up_match(self) -> bool:
        """Whether a new game would: between two games of a match, no game is left to go on with."""
        return (
            self._series.match_is_open
            and any(self._series.tally.wins)
            and not self._game.record.in_progress
        )

    def _look_at(self, entry: Entry) -> None:
        self._stored_at = entry.played
        if is_lesson(entry.record):
            self._autosave.expect(entry, put_first=False)
        self._start(entry.record, Origin.HISTORY, copy=True)

    def _go_on(self, entry: Entry, put_first: bool) -> None:
        self._autosave.expect(entry, put_first)
        self._series.expect(entry.tally)
        self._start(entry.record, Origin.HISTORY)

    def _remember(self, setup: Setup | ClassSetup, record: Game) -> None:
        if isinstance(setup, Setup):
            kept = self._people.identify(record, counts=True)
            # Whoever types the name of a blank seat keeps it, in every language.
            typed = (p for p, s in zip(kept.players, setup.sitters, strict=True) if not s.blank)
            people = filter(None, (self._people.get(player.person) for player in typed))
            self._people.keep(replace(each, unnamed=False) for each in people if each.unnamed)
            self._settings.setup = setup.to_keep(kept, self._people)
        else:
            self._settings.class_setup = replace(setup, group=group_of(record) or setup.group)

    def _bring(self, record: Game, origin: Origin, copy: bool) -> None:
        self._make_way(origin, partial(self._start, record, origin, copy))

    def _start(self, record: Game, origin: Origin, copy: bool = False) -> None:
        self._game.start(record, copy, origin)
        self.arrived.emit()

    def _make_way(
        self, origin: Origin | None, then: Callable[[], None], ask_anyway: bool = False
    ) -> None:
        if self._autosave.unsaved:
            self._autosave.write_queue.try_quickly()
        if self._autosave.unsaved or ask_anyway:
            finished = not self._game.playing
            match = origin is Origin.SETUP and self._gives_up_match
            self.must_ask.emit(LeaveQuestion(origin, finished, self._autosave.unsaved, then, match))
        else:
            then()
