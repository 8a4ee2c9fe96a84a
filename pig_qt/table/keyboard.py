"""The driver of the people at this keyboard. It lets a click or a key through when it is meant."""

from collections import deque

from PySide6.QtCore import Qt, Signal

from pig_qt.game import Kind, Player
from pig_qt.game.class_game import MOST_NAMES
from pig_qt.game.class_moves import Amendment, Join, Sit, Stand
from pig_qt.game.ways import Game, at_once, is_party
from pig_qt.table.party.bank_moment import BankMoment
from pig_qt.table.seats import Driver, Seats
from pig_qt.table.timeline import Timeline


class Keyboard(Driver):
    """Takes the input of whoever is at this keyboard.

    It judges by what is in view, so that a disabled button never gives a roll away.
    """

    hint_wanted = Signal()
    refused = Signal(int)
    """The pupil in this seat sits down by phone."""
    stood_again = Signal(list)
    """An Undo has taken back the sitting of these seats, which phones hold."""

    def __init__(self, seats: Seats, timeline: Timeline) -> None:
        super().__init__(seats, [Kind.HUMAN])
        self._timeline = timeline
        self.typed_ahead: deque[int] = deque()
        """Faces that came while no throw was wanted, as when a computer is about to hold."""
        self._handed_at: set[int] = set()
        self.moment = BankMoment(timeline, self)
        self.moment.stateChanged.connect(self.changed)
        self._game.started.connect(self._on_started)
        self._game.jumped.connect(self._on_jumped)
        timeline.rested.connect(self._enter_waiting, Qt.ConnectionType.QueuedConnection)
        seats.changed.connect(self._enter_waiting, Qt.ConnectionType.QueuedConnection)

    @property
    def awaited(self) -> int | None:
        """The seat that the mouse must be handed to, as it passes to or from a young player."""
        record = self._timeline.scene.in_turns
        players, seat = record.players, record.state.current
        at_start = record.state.between_turns and len(record.moves) not in self._handed_at
        if not (
            at_start and any(p.young for p in players) and self._open and self.has_turn(record)
        ):
            return None
        if players != self._game.record.players:
            # Another game has begun, and is not in view yet.
            return None
        earlier = (turn.seat for turn in reversed(record.turns))
        last = next((each for each in earlier if self._seats.driver(each) is self), seat)
        return seat if last != seat and (players[last].young or players[seat].young) else None

    def hand_over(self) -> None:
        if self.awaited is not None:
            self._handed_at.add(len(self._shown.moves))
            self.changed.emit()

    @property
    def over(self) -> bool:
        """Whether the game is decided, and a click can no longer be meant for it."""
        return self._shown.over and self._timeline.settled

    @property
    def can_choose(self) -> bool:
        return self._open and self.has_turn(self._shown) and self.awaited is None

    @property
    def can_roll(self) -> bool:
        return self.can_choose and not (self._seats.by_hand or self._others_may_bank)

    @property
    def can_hold(self) -> bool:
        """Not while a throw is half entered."""
        has_total = self._shown.at_risk > 0 or self._timeline.tumbling
        if is_party(self._shown):
            has_total = (
                self._shown.at_risk > 0 and not self._timeline.tumbling and bool(self._still_in)
            )
        return self.can_choose and has_total and not self._seats.faces

    @property
    def can_enter(self) -> bool:
        """A face, for any seat: people throw for the computer too."""
        return self._open and self._seats.wants_face and self.awaited is None

    @property
    def can_type(self) -> bool:
        """A typed face is never a stray click, so it needs no guard."""
        return self._seats.by_hand and self._game.playing

    @property
    def can_undo(self) -> bool:
        return bool(self.typed_ahead or self._seats.faces) or self._game.can_undo

    @property
    def can_add_pupil(self) -> bool:
        has_room = 0 < len(self._game.record.players) < MOST_NAMES
        return self._open and self._timeline.scene.for_a_class and has_room

    def roll(self) -> None:
        if self._others_may_bank:
            return
        could_win = self._timeline.scene.in_turns.state.hold_wins
        # Whoever asked for another roll had not seen that the last one wins the game.
        if self._settle() and (could_win or not self._timeline.scene.in_turns.state.hold_wins):
            self._roll(self._game.position)

    def hold(self) -> None:
        if is_party(self._shown):
            self._bank(self._still_in)
        elif self._settle() and self.can_hold:
            self._hold(self._game.position)

    def toggle_seat(self, seat: int, by_mouse: bool = False) -> None:
        """Let a pupil sit down, or take that back. No key seats one who has a phone."""
        game = at_once(self._game.record)
        if game.rules.party:
            own = seat in self._still_in or (by_mouse and game.players[seat].is_person)
            self._bank([seat] if own else [])
            return
        if not self._settle():
            return
        if game.moves[-1:] == (Stand(seat),):
            # A second click mends a stray one, and gives back what the pupil had banked.
            self._game.undo()
            self._game.forget_undone()
            self.changed.emit()
        elif seat not in game.standing:
            self._game.seat(Stand(seat))
        elif by_mouse or self._seats.driver(seat) is self:
            self._game.seat(Sit((seat,)))
        else:
            self.refused.emit(seat)

    def add_pupil(self, pupil: Player) -> None:
        self._timeline.finish()
        self._game.seat(Join(pupil.name, pupil))

    def finish(self) -> None:
        self._timeline.finish()
        self._game.finish()

    def amend(self, amendment: Amendment) -> None:
        self._timeline.finish()
        self._game.amend(amendment)

    def ask_for_hint(self) -> None:
        if self._settle():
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
        else:
            before = at_once(self._game.record)
            self._game.undo()
            again = at_once(self._game.record).standing - before.standing
            if phones := sorted(again & self._seats.remote):
                self.stood_again.emit(phones)

    @property
    def _shown(self) -> Game:
        return self._timeline.scene.record

    @property
    def _open(self) -> bool:
        """Whether the table takes any move now."""
        return self._game.seated and not self._shown.over and not self._timeline.guarding

    @property
    def _others_may_bank(self) -> bool:
        return self.moment.running or (is_party(self._shown) and self._timeline.tumbling)

    @property
    def _still_in(self) -> list[int]:
        """In a game all at once: the people at this keyboard who stand."""
        standing = sorted(at_once(self._game.record).standing)
        return [seat for seat in standing if self._seats.driver(seat) is self]

    def _bank(self, seats: list[int]) -> None:
        """In a party it is final, and comes too late once the dice are in the air."""
        if seats and not self._timeline.tumbling and self._settle():
            self._game.seat(Sit(tuple(seats)))

    def _on_started(self) -> None:
        self._handed_at.clear()

    def _on_jumped(self) -> None:
        self.typed_ahead.clear()
        self._handed_at = {at for at in self._handed_at if at <= len(self._game.record.moves)}

    def _enter_waiting(self) -> None:
        while self.typed_ahead and self._seats.wants_face:
            self._timeline.finish()
            self.hand_over()
            self._seats.enter(self.typed_ahead.popleft())
        if not self._game.playing:
            self.typed_ahead.clear()

    def _settle(self) -> bool:
        """Land the person's own roll first: if it ends their turn, the guard stops the click."""
        if self.can_choose:
            self._timeline.hurry()
        return self.can_choose
