"""The game being played."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from pig_qt.game import HOLD, Mark, Move, Player, Record, Rules, State, Throw
from pig_qt.models.play.dice import Dice

EMPTY_TABLE = Record(Rules(), (Player("1"), Player("2", colour=1)))
"""Stands in until somebody sits down."""


class GameModel(QObject):
    """Holds the record, and is the only thing that changes it. It ignores illegal moves."""

    started = Signal()
    """Another game is on the table."""
    committed = Signal(bool)
    """The record has changed; True if by a new move. It comes first: storage precedes display."""
    moved = Signal()
    """The record has one more move."""
    marked = Signal()
    jumped = Signal()
    """The position has changed by other means than a move: a new game, Undo or Redo."""

    def __init__(self, dice: Dice, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._dice = dice
        self._record = EMPTY_TABLE
        self._undone: list[tuple[Move, ...]] = []
        self.is_copy = False
        """Whether the game is only being looked at. Changing its moves makes it a practice game."""

    @property
    def record(self) -> Record:
        return self._record

    @property
    def state(self) -> State:
        return self._record.state

    @property
    def seated(self) -> bool:
        """Whether a game has been set up."""
        return self._record is not EMPTY_TABLE

    @property
    def playing(self) -> bool:
        return self.seated and self.state.winner is None

    def start(self, record: Record, copy: bool = False) -> None:
        self._record, self.is_copy = record, copy
        self._undone.clear()
        self.started.emit()
        self.jumped.emit()

    def roll(self) -> None:
        if self.playing and not self._record.real_dice:
            self._play(tuple(self._dice() for _ in range(self.state.rules.dice.dice)))

    def skip_rolls(self) -> None:
        """Seeded dice must not roll a resumed game's first faces again, for those are known."""
        for _ in range(sum(len(move) for move in self._record.moves if move is not HOLD)):
            self._dice()

    def enter(self, throw: Throw) -> None:
        """Take a throw of the players' own dice."""
        if self.playing and self._record.real_dice and throw in self.state.rules.dice.throws:
            self._play(throw)

    def hold(self) -> None:
        if self.state.can_hold:
            self._play(HOLD)

    def mark(self, mark: Mark) -> None:
        if self.playing and mark not in self._record.marks:
            self._commit(self._record.marked(mark))
            self.marked.emit()

    def rename(self, players: tuple[Player, ...]) -> None:
        self._record = replace(self._record, players=players)
        self.jumped.emit()

    @property
    def can_undo(self) -> bool:
        return self._record.undo_point is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        if self.can_undo:
            self._undone.append(self._record.moves)
            self._commit(self._record.undo())
            self.jumped.emit()

    def redo(self) -> None:
        if self._undone:
            self._commit(replace(self._record, moves=self._undone.pop()))
            self.jumped.emit()

    def _play(self, move: Move) -> None:
        self._undone.clear()
        self._commit(self._record.play(move), played=True)
        self.moved.emit()

    def _commit(self, record: Record, played: bool = False) -> None:
        if self.is_copy and record.moves != self._record.moves:
            record, self.is_copy = record.marked(Mark.PRACTICE), False
        self._record = record
        self.committed.emit(played)
