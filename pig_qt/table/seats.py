"""Decides whether the keyboard, a computer or a phone moves for each player.

It also collects the numbers that are entered for real dice.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Kind, Throw
from pig_qt.game.ways import Playable
from pig_qt.models.game_model import GameModel
from pig_qt.table.wording import moves

if TYPE_CHECKING:
    from pig_qt.table.presenter import Presenter


class Seats(QObject):
    """Knows where each player's moves come from: the keyboard, the computer or a phone.

    Each of those sources is a `Driver`, and a seat is a player's index in the game. This class also
    collects the numbers that are entered for a roll of real dice.
    """

    changed = Signal()
    """Emitted when there may be a change in who can move, or in which input is awaited."""

    def __init__(self, game: GameModel, parent: QObject) -> None:
        super().__init__(parent)
        self.game = game
        self.faces: Throw = ()
        """The faces entered so far for a roll of real dice."""
        self.remote: frozenset[int] = frozenset()
        """The indices of the players who are playing on phones."""
        self._lent: int | None = None
        """The number of the turn that the host is playing for a phone's player, or None."""
        self._faces_at = 0
        self._phones: Driver | None = None
        self._usual: dict[Kind, Driver] = {}
        self._presenter: Presenter[Any] | None = None
        game.moved.connect(self._drop_stale_faces)
        game.jumped.connect(self._drop_stale_faces)

    def register(self, driver: Driver, kinds: Iterable[Kind]) -> None:
        """Make `driver` the source of moves for players of these kinds, except those on phones."""
        self._usual.update(dict.fromkeys(kinds, driver))
        driver.changed.connect(self.changed)

    def hand_over(self, seats: frozenset[int], phones: Driver) -> None:
        """Set which players, given by index, play on phones until the next game starts."""
        if (seats, phones) != (self.remote, self._phones):
            self.remote, self._phones = seats, phones
            self.changed.emit()

    def lend_turn(self, lent: bool = True) -> None:
        """Let the host play the rest of this turn in place of a player who is on a phone.

        Pass False to give the turn back to the phone.
        """
        self._lent = self.game.current.place[0] if lent else None
        self.changed.emit()

    def is_lent(self, record: Playable) -> bool:
        return record.place[0] == self._lent

    def driver(self, seat: int) -> Driver:
        player = self.game.players[seat]
        if self._phones and seat in self.remote and player.is_person:
            return self._phones
        return self._usual[player.kind]

    def usual_driver(self, kind: Kind) -> Driver:
        """Return the source of moves for a player of this kind who is not on a phone."""
        return self._usual[kind]

    def to_move(self, record: Playable) -> Driver:
        """Return who makes the next roll in `record`: the keyboard, the computers or the phones."""
        return self.presenter.driver_to_move(record)

    @property
    def presenter(self) -> Presenter[Any]:
        """The current game's presenter. Raises `LookupError` if there is no game."""
        if self._presenter is None:
            raise LookupError("no game is on the table")
        return self._presenter

    def begin(self, presenter: Presenter[Any] | None) -> None:
        """Reset for a new game that uses this presenter. No player is on a phone yet."""
        self._presenter, self.remote, self._lent = presenter, frozenset(), None

    @property
    def by_hand(self) -> bool:
        """Whether the players roll real dice and enter the numbers, instead of Pig rolling."""
        return self.game.seated and self.game.current.real_dice

    @property
    def wants_face(self) -> bool:
        return self.by_hand and self.game.playing and self.to_move(self.game.current).wants_throw

    @property
    def prompt(self) -> str:
        if not self.wants_face:
            return ""
        return moves.second_die_prompt(self.faces[-1]) if self.faces else self.presenter.roll_prompt

    def enter(self, face: int) -> None:
        if self.wants_face:
            throw = (*self.faces, face)
            whole = len(throw) == self.game.current.rules.dice_count
            self.faces, self._faces_at = () if whole else throw, self.game.position
            if whole:
                self.game.enter(throw)
            self.changed.emit()

    def clear_faces(self) -> None:
        if self.faces:
            self.faces = ()
            self.changed.emit()

    def _drop_stale_faces(self) -> None:
        if self._faces_at != self.game.position:
            self.clear_faces()


class Driver(QObject):
    """A source of moves: the keyboard, the computer players or the phones.

    Each driver moves for some of the players. Its moves are ignored during other players' turns.
    """

    changed = Signal()

    def __init__(self, seats: Seats, kinds: Iterable[Kind]) -> None:
        super().__init__(seats)
        self._seats, self._game = seats, seats.game
        seats.register(self, kinds)

    @property
    def seated(self) -> bool:
        """Whether a game is in progress and this driver moves for at least one player."""
        return self._game.playing and self.has_seat

    @property
    def has_seat(self) -> bool:
        """Whether this driver moves for at least one player, even if the game is over.

        Views should use this property. `seated` turns false as soon as the game ends, so it would
        reveal the end before the animation gets there.
        """
        seats = range(len(self._game.players))
        return any(self._seats.driver(seat) is self for seat in seats)

    @property
    def wants_throw(self) -> bool:
        """Whether the player has chosen to roll, so that a roll of real dice may be entered."""
        return True

    def has_turn(self, record: Playable | None) -> bool:
        return record is not None and not record.over and self._seats.to_move(record) is self

    @property
    def _presenter(self) -> Presenter[Any]:
        return self._seats.presenter

    def _roll(self, at: int) -> None:
        if self.has_turn(self._game.record):
            self._game.roll(at=at)

    def _hold(self, at: int) -> None:
        if self.has_turn(self._game.record):
            self._game.hold(at=at)
