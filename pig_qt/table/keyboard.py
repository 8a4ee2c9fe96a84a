"""Turns the clicks and key presses of the people at this computer into moves."""

from collections import deque

from PySide6.QtCore import Qt, Signal

from pig_qt.game import Kind
from pig_qt.table.seats import Driver, Seats
from pig_qt.table.timeline import Timeline


class Keyboard(Driver):
    """Passes clicks and key presses to the game's presenter, if they are allowed at that moment.

    What is allowed depends on the game as the screen shows it. During an animation, the screen lags
    behind the real game. If the real game were used, Roll would turn grey before the dice landed,
    and give away a bad roll.
    """

    hint_wanted = Signal()

    def __init__(self, seats: Seats, timeline: Timeline) -> None:
        super().__init__(seats, [Kind.HUMAN])
        self._timeline, self._scene = timeline, timeline.scene
        self.typed_ahead: deque[int] = deque()
        """Numbers from real dice that were typed before the game was ready for the next roll."""
        self._game.jumped.connect(self._drop_typed_faces)
        timeline.rested.connect(self._enter_waiting, Qt.ConnectionType.QueuedConnection)
        seats.changed.connect(self._enter_waiting, Qt.ConnectionType.QueuedConnection)

    @property
    def awaited(self) -> int | None:
        """The index of the player who must click "My turn!" before play goes on, or None."""
        return self._presenter.awaited if self._game.seated else None

    def hand_over(self) -> None:
        if self.awaited is not None:
            self._presenter.hand_over()
            self.changed.emit()

    @property
    def is_open(self) -> bool:
        """Whether moves are accepted now: a game is under way, and no turn is ending."""
        return self._game.seated and not self._scene.over and not self._timeline.guarding

    @property
    def over(self) -> bool:
        """Whether the game is over and its last animation has finished."""
        return self._scene.over and self._timeline.settled

    @property
    def can_choose(self) -> bool:
        return self.is_open and self.has_turn(self._scene.record) and self.awaited is None

    @property
    def can_roll(self) -> bool:
        return self.can_choose and not (self._seats.by_hand or self._presenter.delays_roll)

    @property
    def can_hold(self) -> bool:
        """Whether Hold is enabled.

        With two real dice, Hold is disabled between entering the first die and the second.
        """
        return self.can_choose and self._presenter.can_hold and not self._seats.faces

    @property
    def can_enter(self) -> bool:
        """Whether the buttons 1 to 6, which enter a roll of real dice, can be clicked now.

        They are enabled for a computer's roll too, because a person rolls the dice for it.
        """
        return self.is_open and self._seats.wants_face and self.awaited is None

    @property
    def can_type(self) -> bool:
        """Whether the keys 1 to 6 can enter a roll of real dice now.

        Unlike the buttons, the keys also work while the end of a turn is being shown.
        """
        return self._seats.by_hand and self._game.playing

    @property
    def can_undo(self) -> bool:
        return bool(self.typed_ahead or self._seats.faces) or self._game.can_undo

    def roll(self) -> None:
        if self.can_choose:
            self._presenter.roll()

    def hold(self) -> None:
        if self.can_choose:
            self._presenter.hold()

    def press_seat_key(self, seat: int) -> None:
        if self.can_choose:
            self._presenter.choose_seat(seat)

    def settle(self) -> bool:
        """Skip the rest of a roll's animation, and return whether the user may now move.

        For example, the result is False if the roll turns out to end the user's turn.
        """
        if self.can_choose:
            self._timeline.hurry()
        return self.can_choose

    def ask_for_hint(self) -> None:
        if self.settle():
            self.hint_wanted.emit()

    def enter(self, face: int) -> None:
        if self.can_type:
            self.typed_ahead.append(face)
            self._enter_waiting()
            self.changed.emit()

    def undo(self) -> None:
        if self.typed_ahead:
            self.typed_ahead.pop()
            self.changed.emit()
        elif self._seats.faces:
            self._seats.clear_faces()
        elif self._game.seated:
            self._presenter.undo()

    def _drop_typed_faces(self) -> None:
        self.typed_ahead.clear()

    def _enter_waiting(self) -> None:
        while self.typed_ahead and self._seats.wants_face:
            self._timeline.finish()
            self.hand_over()
            self._seats.enter(self.typed_ahead.popleft())
        if not self._game.playing:
            self.typed_ahead.clear()
