"""Makes the computer players' moves."""

from pig_qt.game import Kind
from pig_qt.models.odds_provider import OddsProvider
from pig_qt.models.pace import one_shot
from pig_qt.table.seats import Driver, Seats
from pig_qt.table.timeline import Timeline


class Computers(Driver):
    """Rolls or holds for each computer player, a short while after the last animation ends.

    Any change to the game restarts the wait. The move is chosen only when the wait is over.
    """

    def __init__(self, seats: Seats, timeline: Timeline, provider: OddsProvider) -> None:
        super().__init__(seats, [kind for kind in Kind if kind is not Kind.HUMAN])
        self._timeline = timeline
        self._paused = False
        self._behind_dialog = False
        self._thinking_at = 0
        self._timer = one_shot(self, self._move)
        self._game.started.connect(self.on_started)
        timeline.began.connect(self._schedule)
        timeline.rested.connect(self._answer_roll)
        provider.changed.connect(self._reconsider)

    @property
    def paused(self) -> bool:
        return self._paused and self.seated

    @property
    def need_odds(self) -> bool:
        return self.seated and any(p.kind is Kind.PERFECT for p in self._game.players)

    @property
    def wants_throw(self) -> bool:
        return self._seats.by_hand and self._ready() and not self._presenter.computer_holds()

    def pause(self, paused: bool) -> None:
        self._paused = paused
        if not paused and self._timeline.settled:
            self._answer_roll()
        self._reconsider()

    def wait_for_dialog(self, waiting: bool) -> None:
        self._behind_dialog = waiting
        self._reconsider()

    def reconsider(self) -> None:
        """Check again whether a computer should move. Call this when a phone joins or leaves."""
        if not self._timer.isActive() or self._behind_dialog:
            self._schedule()

    def on_started(self) -> None:
        self._timer.stop()
        # Computers must not start playing in a game that is only being looked at.
        self._paused = self._game.is_copy and self.has_turn(self._game.record)

    def _ready(self) -> bool:
        return self.has_turn(self._game.record) and self._presenter.computer_is_ready

    def _answer_roll(self) -> None:
        only_looking = self._game.is_copy and self._paused
        if self._game.seated and not only_looking:
            self._presenter.let_computers_answer()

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
        if self._presenter.computer_holds():
            self._hold(self._thinking_at)
        else:
            self._roll(self._thinking_at)
