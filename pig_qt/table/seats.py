"""Who may move for each seat, and where the throws come from."""

from __future__ import annotations

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Kind, Record, Throw
from pig_qt.game.ways import Game
from pig_qt.models.game_model import GameModel
from pig_qt.table.wording import moves


class Seats(QObject):
    """Knows who drives each seat of the game on the table, and takes the faces of real dice."""

    changed = Signal()
    """What a driver may do, or waits for, may have changed."""

    def __init__(self, game: GameModel, parent: QObject) -> None:
        super().__init__(parent)
        self.game = game
        self.faces: Throw = ()
        """Of a throw of real dice that is not yet whole."""
        self.remote: frozenset[int] = frozenset()
        """The seats that phones hold."""
        self._lent: int | None = None
        """The turn that the keyboard plays for a phone."""
        self._faces_at = 0
        self._phones: Driver | None = None
        self._usual: dict[Kind, Driver] = {}
        game.started.connect(self._reseat)
        game.moved.connect(self._drop_stale_faces)
        game.jumped.connect(self._drop_stale_faces)

    def register(self, driver: Driver, kinds: Iterable[Kind]) -> None:
        """`driver` has the seats of such players, unless one is handed over."""
        self._usual.update(dict.fromkeys(kinds, driver))
        driver.changed.connect(self.changed)

    def hand_over(self, seats: frozenset[int], phones: Driver) -> None:
        """These seats and no others, for the rest of this game."""
        if (seats, phones) != (self.remote, self._phones):
            self.remote, self._phones = seats, phones
            self.changed.emit()

    def lend_turn(self, lent: bool = True) -> None:
        """Let the keyboard play the rest of this turn, whoever has the seat."""
        self._lent = self.game.record.place[0] if lent else None
        self.changed.emit()

    def is_lent(self, record: Game) -> bool:
        return record.place[0] == self._lent

    def driver(self, seat: int) -> Driver:
        player = self.game.record.players[seat]
        if self._phones and seat in self.remote and player.is_person:
            return self._phones
        return self._usual[player.kind]

    def to_move(self, record: Game) -> Driver:
        """`record` is the game on the table, or one that is still in view.

        All at once, the keyboard throws for as long as a person is in.
        """
        if not isinstance(record, Record):
            alone = record.only_computers_stand and not record.real_dice
            return self._usual[Kind.STEADY if alone else Kind.HUMAN]
        same_game = record.players == self.game.record.players
        if not same_game or self.is_lent(record):
            return self._usual[record.mover.kind]
        return self.driver(record.state.current)

    @property
    def by_hand(self) -> bool:
        """Whether the players throw their own dice. A roll is then made by its last face."""
        return self.game.record.real_dice

    @property
    def wants_face(self) -> bool:
        return self.by_hand and self.game.playing and self.to_move(self.game.record).wants_throw

    @property
    def prompt(self) -> str:
        return moves.throw_prompt(self.game.record, self.faces) if self.wants_face else ""

    def enter(self, face: int) -> None:
        if self.wants_face:
            throw = (*self.faces, face)
            whole = len(throw) == self.game.record.rules.dice_count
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

    def _reseat(self) -> None:
        self.remote, self._lent = frozenset(), None


class Driver(QObject):
    """Moves for its own seats, and no others. A move that is `at` a past position is refused."""

    changed = Signal()

    def __init__(self, seats: Seats, kinds: Iterable[Kind]) -> None:
        super().__init__(seats)
        self._seats, self._game = seats, seats.game
        seats.register(self, kinds)

    @property
    def seated(self) -> bool:
        """Whether it has a seat in a game that is being played."""
        return self._game.playing and self.has_seat

    @property
    def has_seat(self) -> bool:
        """Unlike `seated`, it gives nothing away while the last dice of a game are in the air."""
        seats = range(len(self._game.record.players))
        return any(self._seats.driver(seat) is self for seat in seats)

    @property
    def wants_throw(self) -> bool:
        """In its turn: whether a throw of real dice would now be taken as its roll."""
        return True

    def has_turn(self, record: Game) -> bool:
        return not record.over and self._seats.to_move(record) is self

    def _roll(self, at: int) -> None:
        if self.has_turn(self._game.record):
            self._game.roll(at=at)

    def _hold(self, at: int) -> None:
        if self.has_turn(self._game.record):
            self._game.hold(at=at)
