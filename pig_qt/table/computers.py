"""The driver of the computer players."""

from pig_qt import strategy
from pig_qt.game import Kind
from pig_qt.game.class_moves import Sit
from pig_qt.game.ways import at_once, in_turns, is_party
from pig_qt.models.odds_provider import OddsProvider
from pig_qt.models.pace import one_shot
from pig_qt.strategy import party
from pig_qt.table.seats import Driver, Seats
from pig_qt.table.timeline import Timeline


class Computers(Driver):
    """Moves for each computer in its turn, once the stage has settled and it has thought.

    Its one timer starts afresh at each change, and the move is chosen only when it fires.
    """

    def __init__(self, seats: Seats, timeline: Timeline, provider: OddsProvider) -> None:
        super().__init__(seats, [kind for kind in Kind if kind is not Kind.HUMAN])
        self._timeline, self._provider = timeline, provider
        self._paused = False
        self._behind_dialog = False
        self._thinking_at = 0
        self._timer = one_shot(self, self._move)
        self._game.started.connect(self._on_started)
        timeline.began.connect(self._schedule)
        timeline.rested.connect(self._bank)
        provider.changed.connect(self._reconsider)
        self._on_started()

    @property
    def paused(self) -> bool:
        return self._paused and self.seated

    @property
    def need_odds(self) -> bool:
        return self.seated and any(p.kind is Kind.PERFECT for p in self._game.record.players)

    @property
    def wants_throw(self) -> bool:
        return self._game.record.real_dice and self._ready() and not self._holds()

    def pause(self, paused: bool) -> None:
        self._paused = paused
        if not paused and self._timeline.settled:
            self._bank()
        self._reconsider()

    def wait_for_dialog(self, waiting: bool) -> None:
        self._behind_dialog = waiting
        self._reconsider()

    def reconsider(self) -> None:
        """After a seat has changed hands."""
        if not self._timer.isActive() or self._behind_dialog:
            self._schedule()

    def _on_started(self) -> None:
        self._timer.stop()
        # A game that is only being looked at must not run off by itself.
        self._paused = self._game.is_copy and self.has_turn(self._game.record)

    def _ready(self) -> bool:
        record, provider = in_turns(self._game.record), self._provider
        if not self.has_turn(self._game.record):
            return False
        if record.mover.kind is Kind.PERFECT:
            return provider.rules == record.rules and (
                provider.odds is not None or not provider.solving
            )
        return True

    def _bank(self) -> None:
        """All at once, they answer each throw as soon as it has been shown."""
        looked_at = self._game.is_copy and self._paused
        if not looked_at and (seats := party.banking(at_once(self._game.record))):
            self._game.seat(Sit(seats))

    def _holds(self) -> bool:
        if is_party(self._game.record):
            return False
        kind, odds = in_turns(self._game.record).mover.kind, self._provider.odds
        if kind is Kind.PERFECT and odds is None:
            kind = Kind.SHARP
        return strategy.holds(kind, self._game.state, odds)

    def _schedule(self) -> None:
        self._timer.stop()
        waiting = self._paused or (self._behind_dialog and not self._seats.remote)
        if self._timeline.settled and self._ready() and not waiting:
            self._thinking_at = self._game.position
            self._timer.start(self._timeline.pace().pause)

    def _reconsider(self) -> None:
        self._schedule()
        self.changed.emit()

    def _move(self) -> None:
        if self._holds():
            self._hold(self._thinking_at)
        else:
            self._roll(self._thinking_at)
