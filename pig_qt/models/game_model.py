"""The game being played, and the only source of its rolls."""

import random
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import astuple, replace
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from pig_qt.game import (
    FACES,
    HOLD,
    ClassGame,
    IllegalMove,
    Kind,
    Mark,
    Player,
    Record,
    State,
    Throw,
)
from pig_qt.game.class_moves import END, FINISH, Amendment, Join, Sit, Stand
from pig_qt.game.ways import EMPTY_TABLE, AnyMove, Game, in_turns, is_lesson

Dice = Callable[[], int]
"""Throws one die."""


def fair_dice(seed: int | None = None) -> Dice:
    """Without a seed, each face comes from the operating system at the moment of the throw."""
    source = random.SystemRandom() if seed is None else random.Random(seed)
    return lambda: source.choice(FACES)


class Origin(Enum):
    """Where the game on the table came from."""

    SETUP = auto()
    REMATCH = auto()
    HISTORY = auto()
    FILE = auto()
    REVIEW = auto()


class GameModel(QObject):
    """Holds the game, in either way to play, and is the only thing that changes it.

    A move that is illegal is ignored. So is one whose `at` is no longer the `position`.
    A change that is asked for from inside one of the signals waits until the change under way has
    reached every listener, so that all of them see the same record.
    """

    started = Signal()
    """Another game is on the table."""
    committed = Signal(bool)
    """The record has changed; True if by a fresh move. It comes first: storage before display."""
    moved = Signal()
    """The record has one more move."""
    marked = Signal()
    """The record has one more mark, or a note of help on one more seat."""
    renamed = Signal()
    """A player has another name, picture or help. `jumped` follows."""
    undone = Signal()
    """A move has been taken back. `jumped` follows."""
    jumped = Signal()
    """The position has changed by other means than a move: a new game, Undo or Redo."""

    def __init__(self, dice: Dice, parent: QObject | None = None) -> None:
        """Each call of `dice` throws one die, and gives its face."""
        super().__init__(parent)
        self._dice = dice
        self._record: Game = EMPTY_TABLE
        self._undone: list[tuple[AnyMove, ...]] = []
        """All the moves as they were before each undo."""
        self._thrown: dict[tuple[int, int], Throw] = {}
        """Each throw of the game on the table, by its place, so that none is thrown again."""
        self._left_at: dict[int, int] = {}
        self._changes: deque[Callable[[], None]] = deque()
        self.identify: Callable[[Game, bool], Game] = lambda game, counts: game
        """Gives a game's seats their people. It is told whether the game counts."""
        self.is_copy = False
        """Whether the game is only being looked at. Changing its moves makes it a practice game."""
        self.origin = Origin.SETUP
        self.position = 0
        """A number that no other moment of play has had, not even the same one before an undo."""

    @property
    def record(self) -> Record | ClassGame:
        """The game so far: a `Record`, unless a class game is on the table."""
        return self._record

    @property
    def state(self) -> State:
        """The position of a game in turns. Under a class game, that of an empty table."""
        return in_turns(self._record).state

    @property
    def seated(self) -> bool:
        """Whether a game has been set up."""
        return self._record is not EMPTY_TABLE

    @property
    def playing(self) -> bool:
        """Whether a game has been set up, and nobody has won it."""
        return self.seated and not self._record.over

    @property
    def can_undo(self) -> bool:
        """Whether a person has made a move that could be taken back."""
        return self._record.undo_point is not None

    @property
    def can_redo(self) -> bool:
        """Whether an undo has come since the last move."""
        return bool(self._undone)

    def start(
        self, record: Record | ClassGame, copy: bool = False, origin: Origin | None = None
    ) -> None:
        """Put this game on the table. Unless `origin` says otherwise, a copy is from a file."""
        usual = Origin.FILE if copy else Origin.SETUP
        self._change(lambda: self._start(record, copy, origin or usual))

    def roll(self, *, at: int | None = None) -> None:
        """Throw the app's dice, unless the game has real ones. An undone throw comes again."""
        self._change(self._roll, at)

    def enter(self, throw: Throw, *, at: int | None = None) -> None:
        """Take a throw of the players' own dice, in a game that is played with those."""
        self._change(lambda: self._enter(throw), at)

    def hold(self, *, at: int | None = None) -> None:
        """Bank the turn total. In a class game, for all who stand."""
        self._change(self._hold, at)

    def seat(self, move: Sit | Stand | Join, *, at: int | None = None) -> None:
        """In a class game: let pupils sit down, stand again, or come in late."""
        self._change(lambda: self._play(move), at)

    def finish(self) -> None:
        """End a class game now. Whoever stands banks the round total."""
        self._change(lambda: self._play(FINISH))

    def amend(self, amendment: Amendment) -> None:
        """Correct an earlier round of a class game, or take the totals from paper."""
        self._change(lambda: self._amend(amendment))

    def mark(self, mark: Mark) -> None:
        """Mark the game, unless it is over."""
        self._change(lambda: self._mark(mark))

    def note_help(self, seats: Iterable[int]) -> None:
        """On these seats of a game in turns, unless it is over."""
        self._change(lambda: self._note_help(seats))

    def follow_people(self) -> None:
        """Give the seats their people's names and pictures as they are now."""
        self._change(self._follow_people)

    def stand_in(self, seat: int, kind: Kind) -> None:
        """Give a person's seat to a computer of this level, or with `Kind.HUMAN` give it back."""
        self._change(lambda: self._stand_in(seat, kind))

    def expel(self, seat: int, stand_in: Player) -> None:
        """Take a pupil out of a class game. In any other, `stand_in` gets the seat for good."""
        self._change(lambda: self._expel(seat, stand_in))

    def undo(self) -> None:
        """Go back to before the last move that a person chose or entered."""
        self._change(self._undo)

    def redo(self) -> None:
        """Bring back what the last undo took."""
        self._change(self._redo)

    def forget_undone(self) -> None:
        """Leave nothing for `redo` to bring back."""
        self._undone.clear()

    def skip_rolls(self) -> None:
        """Throw away a die for each in the record, so that seeded dice do not repeat those."""
        for _ in range(sum(len(move) for move in self._record.moves if isinstance(move, tuple))):
            self._dice()

    def _change(self, change: Callable[[], None], at: int | None = None) -> None:
        under_way = bool(self._changes)
        self._changes.append(lambda: change() if at in (None, self.position) else None)
        if under_way:
            return
        try:
            while self._changes:
                self._changes[0]()
                self._changes.popleft()
        finally:
            self._changes.clear()

    def _start(self, record: Game, copy: bool, origin: Origin) -> None:
        self.is_copy, self.origin = copy, origin
        self._record = self._identified(record)
        self._thrown = {
            (turn, roll): throw
            for turn, throws in enumerate(record.throws)
            for roll, throw in enumerate(throws)
        }
        self.position += 1
        self._undone.clear()
        self.started.emit()
        self.jumped.emit()

    def _roll(self) -> None:
        game = self._record
        if self.playing and not game.real_dice:
            if new := game.place not in self._thrown:
                self._thrown[game.place] = tuple(self._dice() for _ in range(game.rules.dice_count))
            self._play(self._thrown[game.place], new)

    def _enter(self, throw: Throw) -> None:
        if self._record.real_dice:
            self._play(throw)

    def _hold(self) -> None:
        self._play(HOLD if isinstance(self._record, Record) else END)

    def _amend(self, amendment: Amendment) -> None:
        with suppress(IllegalMove):
            self._commit(_after(self._record, amendment))
            self._undone.clear()
            self.jumped.emit()

    def _mark(self, mark: Mark) -> None:
        if self.playing and mark not in self._record.marks:
            self._commit(self._record.marked(mark))
            self.marked.emit()

    def _note_help(self, seats: Iterable[int]) -> None:
        record = self._record
        if (
            self.playing
            and isinstance(record, Record)
            and (helped := record.with_help(seats)) != record
        ):
            self._commit(helped)
            self.marked.emit()

    def _follow_people(self) -> None:
        record = self.identify(self._record, False) if self.seated else self._record
        if [*map(astuple, record.players)] != [*map(astuple, self._record.players)]:
            self._record = record
            self.renamed.emit()
            self.jumped.emit()

    def _identified(self, game: Game) -> Game:
        counts = not (self.is_copy or Mark.PRACTICE in game.marks)
        return game if game is EMPTY_TABLE else self.identify(game, counts)

    def _stand_in(self, seat: int, kind: Kind) -> None:
        players = list(self._record.players)
        player, can_leave = players[seat], self.playing and isinstance(self._record, Record)
        if can_leave and (player.is_person or player.shared) and player.kind != kind:
            if not player.shared:
                self._left_at[seat] = self.position
            # Coming back before anything has happened is as if they had never left.
            at_once = kind is Kind.HUMAN and self._left_at.get(seat) == self.position
            players[seat] = replace(player, kind=kind, shared=not at_once)
            self._commit(self._record.with_players(tuple(players)))
            self.jumped.emit()

    def _expel(self, seat: int, stand_in: Player) -> None:
        game = self._record
        players = list(game.players)
        players[seat] = replace(
            stand_in, colour=players[seat].colour, head_start=players[seat].head_start
        )
        if isinstance(game, Record):
            game = replace(
                game,
                players=tuple(players),
                helped=game.helped - {seat},
                marks=game.marks - {Mark.HELPED},
            )
        elif game.rules.party:
            game = game.with_players(tuple(players))
        else:
            game = game.without(seat)
        self._undone.clear()
        self._commit(self._identified(game))
        self.jumped.emit()

    def _undo(self) -> None:
        if self.can_undo:
            game, earlier = self._record, self._record.undo()
            self._undone.append(game.moves)
            # A result stands. With real dice it may rest on a mistyped face, and is corrected.
            stands = game.over and not (game.real_dice or is_lesson(game))
            self._commit(earlier.marked(Mark.PRACTICE) if stands else earlier)
            self.undone.emit()
            self.jumped.emit()

    def _redo(self) -> None:
        if self._undone:
            self._commit(self._identified(self._record.with_moves(self._undone.pop())))  # type: ignore[arg-type]
            self.jumped.emit()

    def _play(self, move: AnyMove, new: bool = True) -> None:
        try:
            record = _after(self._record, move)
        except IllegalMove:
            return
        self._undone.clear()
        self._commit(self._identified(record) if isinstance(move, Join) else record, played=new)
        self.moved.emit()

    def _commit(self, record: Game, played: bool = False) -> None:
        if record.moment != self._record.moment:
            self.position += 1
        if self.is_copy and len(record.moves) != len(self._record.moves):
            mended = self.origin is Origin.HISTORY and is_lesson(record)
            record, self.is_copy = record if mended else record.marked(Mark.PRACTICE), False
        self._record = record
        self.committed.emit(played)


def _after(game: Game, move: AnyMove) -> Game:
    """Raises `IllegalMove`, for a move of the other way to play too."""
    return game.play(move)  # type: ignore[arg-type]
