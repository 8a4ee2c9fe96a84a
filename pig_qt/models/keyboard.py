"""The driver of the people at this keyboard. It lets a click or a key through when it is meant."""

from PySide6.QtCore import Signal

from pig_qt.game import Kind
from pig_qt.game.class_game import MOST_NAMES, Join, Sit, Stand
from pig_qt.game.ways import Game, at_once
from pig_qt.models.seats import Driver, Seats
from pig_qt.models.timeline import Timeline


class Keyboard(Driver):
    """Takes the input of whoever is at this keyboard.

    It judges by what is in view, so that a disabled button never gives a roll away.
    """

    hint_wanted = Signal()
    refused = Signal(int)
    """The pupil in this seat sits down by phone."""

    def __init__(self, seats: Seats, timeline: Timeline) -> None:
        super().__init__(seats, [Kind.HUMAN])
        self._timeline = timeline

    @property
    def over(self) -> bool:
        """Whether the game is decided, and a click can no longer be meant for it."""
        return self._shown.over and self._timeline.settled

    @property
    def can_choose(self) -> bool:
        return self._open and self.has_turn(self._shown)

    @property
    def can_roll(self) -> bool:
        return self.can_choose and not self._seats.by_hand

    @property
    def can_hold(self) -> bool:
        """Not while a throw is half entered."""
        has_total = self._shown.at_risk > 0 or self._timeline.tumbling
        return self.can_choose and has_total and not self._seats.faces

    @property
    def can_enter(self) -> bool:
        """A face, for any seat: people throw for the computer too."""
        return self._open and self._seats.wants_face

    @property
    def can_undo(self) -> bool:
        return bool(self._seats.faces) or self._game.can_undo

    @property
    def can_add_pupil(self) -> bool:
        has_room = 0 < len(self._game.record.players) < MOST_NAMES
        return self._open and self._timeline.scene.all_at_once and has_room

    def roll(self) -> None:
        could_win = self._timeline.scene.in_turns.state.hold_wins
        # Whoever asked for another roll had not seen that the last one wins the game.
        if self._settle() and (could_win or not self._timeline.scene.in_turns.state.hold_wins):
            self._roll(self._game.position)

    def hold(self) -> None:
        if self._settle() and self.can_hold:
            self._hold(self._game.position)

    def toggle_seat(self, seat: int) -> None:
        """Let a pupil sit down, or take that back."""
        if not self._settle():
            return
        game = at_once(self._game.record)
        if game.moves[-1:] == (Stand(seat),):
            # A second click mends a stray one, and gives back what the pupil had banked.
            self._game.undo()
            self._game.forget_undone()
            self.changed.emit()
        elif seat not in game.standing:
            self._game.seat(Stand(seat))
        elif self._seats.driver(seat) is self:
            self._game.seat(Sit((seat,)))
        else:
            self.refused.emit(seat)

    def add_pupil(self, name: str) -> None:
        self._timeline.finish()
        self._game.seat(Join(name))

    def ask_for_hint(self) -> None:
        if self._settle():
            self.hint_wanted.emit()

    def enter(self, face: int) -> None:
        self._timeline.hurry()
        if self.can_enter:
            self._seats.enter(face)

    def undo(self) -> None:
        if self._seats.faces:
            self._seats.clear_faces()
        else:
            self._game.undo()

    @property
    def _shown(self) -> Game:
        return self._timeline.scene.record

    @property
    def _open(self) -> bool:
        """Whether the table takes any move now."""
        return self._game.seated and not self._shown.over and not self._timeline.guarding

    def _settle(self) -> bool:
        """Land the person's own roll first: if it ends their turn, the guard stops the click."""
        if self.can_choose:
            self._timeline.hurry()
        return self.can_choose
