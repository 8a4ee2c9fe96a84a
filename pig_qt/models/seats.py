"""Who may move for each seat, and where the throws come from."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Kind, Record, Throw
from pig_qt.models.game_model import GameModel
from pig_qt.wording import moves


class AppDice(QObject):
    """Throws as soon as a driver rolls. Nothing is ever entered."""

    by_hand = False
    wants_face = False
    faces: Throw = ()
    prompt = ""

    def __init__(self, game: GameModel, parent: QObject) -> None:
        super().__init__(parent)
        self._game = game

    def roll(self, at: int) -> None:
        self._game.roll(at=at)

    def enter(self, face: int) -> None:
        pass

    def clear(self) -> None:
        pass


class RealDice(QObject):
    changed = Signal()

    by_hand = True

    def __init__(self, game: GameModel, mover_rolls: Callable[[], bool], parent: QObject) -> None:
        super().__init__(parent)
        self._game, self._mover_rolls = game, mover_rolls
        self.faces: Throw = ()
        """Of a throw that is not yet whole."""
        game.moved.connect(self.clear)
        game.jumped.connect(self.clear)

    @property
    def wants_face(self) -> bool:
        return self._game.playing and self._game.record.real_dice and self._mover_rolls()

    @property
    def prompt(self) -> str:
        return moves.throw_prompt(self._game.record, self.faces) if self.wants_face else ""

    def roll(self, at: int) -> None:
        """Only a hand can throw these. The roll is made when its last face is entered."""

    def enter(self, face: int) -> None:
        if self.wants_face:
            self.faces += (face,)
            self._game.enter(self.faces)
            self.changed.emit()

    def clear(self) -> None:
        if self.faces:
            self.faces = ()
            self.changed.emit()


class Seats(QObject):
    """Knows who drives each seat of the game on the table, and where its throws come from."""

    changed = Signal()
    """What a driver may do, or waits for, may have changed."""

    def __init__(self, game: GameModel, parent: QObject) -> None:
        super().__init__(parent)
        self.game = game
        self._usual: dict[Kind, Driver] = {}
        self._handed_over: dict[int, Driver] = {}
        self.all_here = True
        """False while somebody plays from elsewhere, and so must not wait for a dialog here."""
        self._app_dice = AppDice(game, self)
        self._real_dice = RealDice(game, lambda: self.to_move(game.record).wants_throw, self)
        self._real_dice.changed.connect(self.changed)
        game.started.connect(self._reseat)

    def register(self, driver: Driver, kinds: Iterable[Kind]) -> None:
        """`driver` has the seats of such players, unless one is handed over."""
        self._usual.update(dict.fromkeys(kinds, driver))
        driver.changed.connect(self.changed)

    def hand_over(self, seat: int, driver: Driver) -> None:
        """For the rest of this game."""
        self._handed_over[seat] = driver
        self.changed.emit()

    def take_back(self, seat: int) -> None:
        if self._handed_over.pop(seat, None):
            self.changed.emit()

    def driver(self, seat: int) -> Driver:
        return self._handed_over.get(seat) or self._usual[self.game.record.players[seat].kind]

    def to_move(self, record: Record) -> Driver:
        """`record` is the game on the table, or one that is still in view."""
        same_game = record.players == self.game.record.players
        return self.driver(record.state.current) if same_game else self._usual[record.mover.kind]

    def _reseat(self) -> None:
        self._handed_over.clear()

    @property
    def dice(self) -> AppDice | RealDice:
        return self._real_dice if self.game.record.real_dice else self._app_dice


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
        seats = range(self._game.record.rules.players)
        return any(self._seats.driver(seat) is self for seat in seats)

    @property
    def wants_throw(self) -> bool:
        """In its turn: whether a throw of real dice would now be taken as its roll."""
        return True

    def has_turn(self, record: Record) -> bool:
        return record.state.winner is None and self._seats.to_move(record) is self

    def _roll(self, at: int) -> None:
        if self.has_turn(self._game.record):
            self._seats.dice.roll(at)

    def _hold(self, at: int) -> None:
        if self.has_turn(self._game.record):
            self._game.hold(at=at)
