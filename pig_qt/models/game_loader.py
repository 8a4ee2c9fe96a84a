"""Opens games: new ones, stored ones, and games from files."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Mark, Record
from pig_qt.game.people import FAMILY, Person
from pig_qt.game.players import NOBODY
from pig_qt.game.rules import Way
from pig_qt.game.tally import Tally
from pig_qt.game.ways import Game
from pig_qt.models.autosave import Autosave
from pig_qt.models.game_model import GameModel, Origin
from pig_qt.models.people import People
from pig_qt.models.series import Series
from pig_qt.models.settings import Settings, UnplayedGame
from pig_qt.models.setup import ClassSetup, Setup
from pig_qt.storage.errors import HistoryError
from pig_qt.storage.history import Entry


class LeaveQuestion(NamedTuple):
    """A request to ask the players whether they really want to leave the current game."""

    making_way_for: Origin | None
    """Where the next game comes from, or None if the players want to quit."""
    finished: bool
    unsaved: bool
    go_ahead: Callable[[], None]
    for_challenge: bool = False


class GameLoader(QObject):
    """Opens games, and first asks the players if that could lose the current game."""

    must_ask = Signal(object)
    """Emitted with a `LeaveQuestion` to put to the players. Nothing changes until they agree."""
    lists_at_risk = Signal(object)
    """Emitted if the user tries to quit while changes to players are unsaved.

    The argument is a function to call if the user still wants to quit.
    """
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
        self.prepare_new_game: Callable[[Game], Game] = lambda game: game
        """A hook with which a feature can change each new game before it starts."""
        self.make_challenge: Callable[[str, Person], Record | None] = lambda key, person: None
        """Creates a game of the named challenge for a person. The challenges feature sets this."""
        self.ask_about_guests: Callable[[int, Callable[[], None]], None] = lambda _, then: then()
        """A hook that is called before a group (the family or a class) starts to play.

        It gets the group's id, and a function to call if play may start. The phones feature sets
        this hook, so that it can ask before it disconnects the guests of another group.
        """
        game.started.connect(self._forget_unplayed_game)
        game.committed.connect(self._on_committed)

    def resume_at_launch(self) -> None:
        """Reopen the game that was being played when Pig last ran, if it can be continued."""
        settings = self._settings
        stored, unplayed = self._autosave.to_resume(settings.evening.began), settings.unplayed_game
        # Pig may have been killed between storing the first move and updating the settings.
        if unplayed and not (stored and stored.started >= unplayed.started):
            if unplayed.rematch_of is not None:
                self._resume_rematch(unplayed.rematch_of)
            elif unplayed.challenge is not None:
                self._resume_challenge(*unplayed.challenge)
            elif unplayed.pupils is None:
                self.new_game(settings.setup.again(self._people))
            else:
                self.new_game(replace(settings.class_setup, present=unplayed.pupils))
        elif stored and not (stored.record.over and stored.record.rules.way is Way.CLASS):
            # A family goes on to its next game, but only the teacher starts a class's next game.
            self.resume(stored)

    def resume(self, entry: Entry) -> None:
        """Continue playing from a stored game.

        If the game is unfinished, reopen it. If it is over, reopen the unfinished game of the same
        match, or else start a rematch.
        """

        def start() -> None:
            self._continue_from(latest or entry, put_first=False)
            self._game.skip_rolls()

        latest = self._autosave.latest_in_match_of(entry) if entry.record.over else None
        self.ask_about_guests(entry.record.player_group or FAMILY, start)

    def make_way_for(self, group: int, then: Callable[[], None]) -> None:
        """Get ready for `group` to play, and then call `then`.

        If another group has a class game open, that game is closed, and stays in the history. If
        another group's phones are connected, the user is asked before they are disconnected. If the
        user refuses, `then` is not called.
        """

        def close_first() -> None:
            self._game.start(None)
            then()

        record = self._game.record
        is_other = record and (record.player_group or FAMILY) != (group or FAMILY)
        if record and is_other and record.rules.way is Way.CLASS:
            self._make_way(Origin.SETUP, partial(self.ask_about_guests, group, close_first))
        else:
            self.ask_about_guests(group, then)

    def before_setup(self, show_setup: Callable[[], None]) -> None:
        """Call `show_setup`, but if a game is in progress, first ask whether to leave it."""

        def agree() -> None:
            self._setup_agreed_at = self._game.position
            show_setup()

        abandoning = self._game.in_progress and not self._game.is_copy
        self._make_way(Origin.SETUP, agree, ask_anyway=abandoning)

    def before_quitting(self, go_ahead: Callable[[], None]) -> None:
        """Call `go_ahead` to quit. If anything is unsaved, ask the user first.

        This covers both the current game and changes to the list of players.
        """
        if self._people.unsaved:
            self._autosave.write_queue.try_quickly()
        if self._people.unsaved:
            self.lists_at_risk.emit(partial(self._make_way, None, go_ahead))
        else:
            self._make_way(None, go_ahead)

    def new_game(self, setup: Setup | ClassSetup) -> None:
        agreed = self._setup_agreed_at == self._game.position

        def start() -> None:
            self._series.expect(Tally(setup.match))
            record = setup.record(self._people)
            self._remember(setup, record)
            pupils = setup.present if isinstance(setup, ClassSetup) else None
            self._start_unplayed(record, Origin.SETUP, UnplayedGame(time.time(), pupils))

        group = setup.group if isinstance(setup, ClassSetup) else None
        if agreed:
            self.ask_about_guests(group or FAMILY, start)
        else:
            self._make_way_to_play(group, Origin.SETUP, start)

    def start_challenge(self, record: Record) -> None:
        """Start an attempt at a challenge, without changing the setup that New Game remembers."""

        def start() -> None:
            player = self._people.identify(record, counts=True).players[0]
            unplayed = UnplayedGame(
                time.time(), challenge=(record.challenge, player.person or NOBODY)
            )
            self._start_unplayed(record, Origin.SETUP, unplayed)

        abandoning = self._game.in_progress and not self._game.is_copy
        ask_guests = partial(self.ask_about_guests, FAMILY, start)
        self._make_way(Origin.SETUP, ask_guests, ask_anyway=abandoning, for_challenge=True)

    def rematch(self) -> None:
        """Start a rematch of the current game.

        The players may have interrupted an undecided match to view or practise the current game. In
        that case, go back to the match instead.
        """
        record, match = self._game.current, self._series.open_match
        counts = not (self._game.is_copy or Mark.PRACTICE in record.marks)
        interrupted = self._series.tally.is_open_match and not counts
        if match and interrupted and (latest := self._autosave.latest_in(match)):
            self._ask_to_continue(latest, Origin.REMATCH)
        elif counts and self._autosave.game_id is not None:
            unplayed = UnplayedGame(time.time(), rematch_of=self._autosave.game_id)
            start = partial(self._start_unplayed, record.rematch(), Origin.REMATCH, unplayed)
            self._make_way_to_play(record.player_group, Origin.REMATCH, start)
        else:
            start = partial(self._start, record.rematch(), Origin.REMATCH)
            self._make_way_to_play(record.player_group, Origin.REMATCH, start)

    def open_file(self, record: Game) -> None:
        self._bring(record, Origin.FILE, copy=True)

    def close_game(self) -> None:
        """Close the current game. If it is unfinished, it can be resumed from the history."""
        self._bring(None, Origin.SETUP, copy=False)

    def clear_if_among(self, games: list[int]) -> None:
        """Close the current game if its id is in `games`, which are about to be deleted."""
        if self._autosave.game_id in games:
            self._game.start(None, False, Origin.SETUP)

    def try_again(self, position: Record) -> None:
        self._bring(position.marked(Mark.PRACTICE), Origin.REVIEW, copy=True)

    def open_stored(self, game: int) -> None:
        """Open the stored game with this id. Raises `HistoryError`.

        An unfinished game is resumed, and a finished game is normally opened for viewing.

        If the finished game is the latest of an undecided match, the match's next game starts
        instead. This does not happen if the players are already playing that match.
        """
        entry = self._autosave.fetch(game)
        if game == self._autosave.game_id and not entry.record.over:
            self.arrived.emit()
            return
        latest = self._autosave.latest_in_match_of(entry)
        tally = latest.tally.after(latest.record) if latest else None
        is_latest = latest is not None and latest.id == game
        if not entry.record.over:
            if entry.tally.to_win and not is_latest:
                # The match has had later games. A practice game still shows the match's tally.
                # Any other game is no longer part of the match.
                practice = Mark.PRACTICE in entry.record.marks
                entry = replace(entry, tally=tally if tally and practice else Tally())
            self._ask_to_continue(entry, Origin.HISTORY)
        elif is_latest and not self._is_in_current_match(entry):
            self._ask_to_continue(entry, Origin.HISTORY)
        else:
            self._make_way(Origin.HISTORY, partial(self._look_at, entry, tally))

    @property
    def played_on(self) -> date | None:
        """The date on which the current game was played, or None if it came from a file."""
        if self._game.origin is Origin.FILE:
            return None
        looked_up = self._game.origin is Origin.HISTORY and self._game.is_copy
        return date.fromtimestamp(self._stored_at if looked_up else self._autosave.played)

    def _start_unplayed(self, record: Game, origin: Origin, unplayed: UnplayedGame) -> None:
        """Start a new game, and save `unplayed` in the settings to restore it after a restart.

        The history cannot restore a new game, because it stores a game only after the first move.
        """
        self._start(record, origin)
        self._settings.unplayed_game = unplayed
        self._settings.store_now()

    def _resume_rematch(self, game: int) -> None:
        """Restore a rematch that had no moves yet when Pig quit.

        `game` is the id of the game before the rematch. Do nothing if that game cannot be read.
        """
        unplayed, self._settings.unplayed_game = self._settings.unplayed_game, None
        with suppress(HistoryError):
            self.resume(self._autosave.fetch(game))
            self._settings.unplayed_game = unplayed

    def _resume_challenge(self, key: str, person_id: int) -> None:
        """Start a challenge again, unless its player has been deleted."""
        person = self._people.get(person_id)
        if record := person and self.make_challenge(key, person):
            self.start_challenge(record)

    def _on_committed(self) -> None:
        if self._autosave.game_id is not None:
            self._forget_unplayed_game()

    def _forget_unplayed_game(self) -> None:
        if self._settings.unplayed_game:
            self._settings.unplayed_game = None

    def _is_in_current_match(self, latest: Entry) -> bool:
        match = self._series.open_match
        current = self._autosave.latest_in(match) if match else None
        return current is not None and current.id == latest.id

    def _look_at(self, entry: Entry, tally: Tally | None) -> None:
        """Open a finished game for viewing.

        If the game belongs to an undecided match, `tally` has each player's wins in that match.
        """
        self._stored_at = entry.played
        if not entry.record.keeps_records:
            # Corrections are saved to the stored game itself.
            self._autosave.expect(entry, put_first=False)
        if tally:
            self._series.expect(tally)
        self._start(entry.record, Origin.HISTORY, copy=True)

    def _ask_to_continue(self, entry: Entry, origin: Origin) -> None:
        start = partial(self._continue_from, entry)
        self._make_way_to_play(entry.record.player_group, origin, start)

    def _continue_from(self, entry: Entry, put_first: bool = True) -> None:
        """Resume `entry` if it is unfinished, and otherwise start a rematch of it.

        If `put_first` is true, a resumed game also becomes the one that Pig reopens at launch.
        """
        tally = entry.tally.after(entry.record)
        self._series.expect(Tally(tally.to_win) if tally.decided else tally)
        if entry.record.over:
            self._start(entry.record.rematch(), Origin.REMATCH)
        else:
            self._autosave.expect(entry, put_first)
            self._start(entry.record, Origin.HISTORY)

    def _remember(self, setup: Setup | ClassSetup, record: Game) -> None:
        if isinstance(setup, Setup):
            kept = self._people.identify(record, counts=True)
            # If somebody types a placeholder name such as "Red", it is no longer translated.
            typed = (p for p, s in zip(kept.players, setup.seat_setups, strict=True) if not s.blank)
            people = filter(None, (self._people.get(player.person) for player in typed))
            self._people.keep(replace(each, unnamed=False) for each in people if each.unnamed)
            self._settings.setup = setup.to_keep(kept, self._people)
        else:
            self._settings.class_setup = replace(setup, group=record.player_group or setup.group)

    def _bring(self, record: Game | None, origin: Origin, copy: bool) -> None:
        self._make_way(origin, partial(self._start, record, origin, copy))

    def _start(self, record: Game | None, origin: Origin, copy: bool = False) -> None:
        if record and not record.moves:
            record = self.prepare_new_game(record)
        self._game.start(record, copy, origin)
        if not copy:
            self._game.remove_deleted()
        self.arrived.emit()

    def _make_way_to_play(
        self, group: int | None, origin: Origin, then: Callable[[], None]
    ) -> None:
        """Call `then`, which starts a game for `group`, after asking the user if necessary.

        Pig asks if the current game is unsaved, or if another group's phones would be disconnected.
        """
        self._make_way(origin, partial(self.ask_about_guests, group or FAMILY, then))

    def _make_way(
        self,
        origin: Origin | None,
        then: Callable[[], None],
        ask_anyway: bool = False,
        for_challenge: bool = False,
    ) -> None:
        if self._autosave.unsaved:
            self._autosave.write_queue.try_quickly()
        if self._autosave.unsaved or ask_anyway:
            finished = not self._game.playing
            unsaved = self._autosave.unsaved
            self.must_ask.emit(LeaveQuestion(origin, finished, unsaved, then, for_challenge))
        else:
            then()
