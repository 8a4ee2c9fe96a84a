"""The game being played, and the only source of its rolls."""

import random
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import astuple, replace
from enum import Enum, auto
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from pig_qt.game import FACES, IllegalMove, Kind, Mark, Player, Record, State, Throw
from pig_qt.game.class_moves import FINISH, Amendment, Join, Sit, Stand
from pig_qt.game.ways import AnyMove, Game, Playable

G = TypeVar("G", bound=Playable)

Dice = Callable[[], int]
"""A function that rolls one die and returns its face."""


def fair_dice(seed: int | None = None) -> Dice:
    """Return fair dice. Without a seed, each face comes from the operating system when rolled."""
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
    """Holds the game on the table, if there is one, and is the only thing that changes it.

    An illegal move is ignored, and so is a move whose `at` is no longer the current `position`.
    A change that a listener asks for waits until the current change has reached every listener, so
    that they all see the same record.
    """

    starting = Signal()
    """Comes just before `started`, so that the table can choose its presenter first."""
    started = Signal()
    """Another game is on the table, or the table has been cleared."""
    committed = Signal(bool)
    """Emitted when the game has changed, with True if the change is a new move.

    It comes before `moved` and `jumped`, so that the game is saved before it is shown.
    """
    moved = Signal()
    """The record has one more move."""
    marked = Signal()
    """Emitted when the game gets a `Mark`, or another seat is recorded as having had help."""
    renamed = Signal()
    """Emitted when a player's name, picture or help setting changes. `jumped` follows."""
    undone = Signal()
    """A move has been taken back. `jumped` follows."""
    jumped = Signal()
    """The position has changed by other means than a move: a new game, Undo or Redo."""

    def __init__(self, dice: Dice, parent: QObject | None = None) -> None:
        """Each call of `dice` must roll one die and return its face."""
        super().__init__(parent)
        self._dice = dice
        self._record: Game | None = None
        self._undone: list[tuple[AnyMove, ...]] = []
        """For each Undo, the game's moves as they were before it."""
        self._thrown: dict[tuple[int, int], Throw] = {}
        """Every roll of this game, by (turn, roll in that turn).

        A roll that is undone comes up again, so Undo cannot be used to get a better one.
        """
        self._left_at: dict[int, int] = {}
        self._changes: deque[Callable[[], None]] = deque()
        self.identify: Callable[[Game, bool], Game] = lambda game, counts: game
        """Returns the game with its seats linked to known people.

        The second argument says whether the game counts, in which case new people are stored.
        """
        self.is_copy = False
        """Whether the game is only being looked at. Changing its moves makes it a practice game."""
        self.origin = Origin.SETUP
        self.position = 0
        """A number that goes up whenever play moves on or back, and never repeats."""

    @property
    def record(self) -> Game | None:
        """The game so far, which is a `Record` or a `ClassGame`, or None if the table is empty."""
        return self._record

    @property
    def current(self) -> Game:
        """The same as `record`, for callers that know there is a game. Raises `LookupError`."""
        if self._record is None:
            raise LookupError("no game is on the table")
        return self._record

    @property
    def state(self) -> State | None:
        """The position of a game in turns, or None if no such game is on the table."""
        return self._record.state if isinstance(self._record, Record) else None

    @property
    def players(self) -> tuple[Player, ...]:
        """The players at the table. An empty table has none."""
        return self._record.players if self._record else ()

    @property
    def seated(self) -> bool:
        """Whether a game is on the table."""
        return self._record is not None

    @property
    def playing(self) -> bool:
        """Whether a game is on the table and is not over."""
        return self._record is not None and not self._record.over

    @property
    def in_progress(self) -> bool:
        """Whether the game on the table has at least one move and is not over."""
        return self._record is not None and self._record.in_progress

    @property
    def can_undo(self) -> bool:
        """Whether a person has made a move that could be taken back."""
        return self._record is not None and self._record.undo_point is not None

    @property
    def can_redo(self) -> bool:
        """Whether there is an undone move to bring back. Any new move makes this false."""
        return bool(self._undone)

    def start(self, record: Game | None, copy: bool = False, origin: Origin | None = None) -> None:
        """Put this game on the table, or clear the table if `record` is None.

        With `copy`, the game is only being viewed (see `is_copy`). `origin` defaults to
        `Origin.FILE` in that case, and otherwise to `Origin.SETUP`.
        """
        usual = Origin.FILE if copy else Origin.SETUP
        self._enqueue(lambda: self._start(record, copy, origin or usual))

    def roll(self, *, at: int | None = None) -> None:
        """Roll the app's dice, unless the game uses real dice. An undone roll comes up again."""
        self._change(self._roll, at)

    def enter(self, throw: Throw, *, at: int | None = None) -> None:
        """Enter a roll of the players' own dice, in a game that uses real dice."""
        self._change(lambda: self._enter(throw), at)

    def hold(self, *, at: int | None = None) -> None:
        """Hold. In a game played all at once, this holds for everybody who is standing."""
        self._change(self._hold, at)

    def seat(self, move: Sit | Stand | Join, *, at: int | None = None) -> None:
        """Let players sit down, stand up again or join late, in a game played all at once."""
        self._change(lambda: self._play(move), at)

    def finish(self) -> None:
        """End a class game now. Everybody who is standing scores the round total."""
        self._change(lambda: self._play(FINISH))

    def amend(self, amendment: Amendment) -> None:
        """Correct an earlier round of a class game, or enter scores that pupils kept on paper."""
        self._change(lambda: self._amend(amendment))

    def mark(self, mark: Mark) -> None:
        """Add a label such as `Mark.PRACTICE` to the game, unless it is over."""
        self._change(lambda: self._mark(mark))

    def note_help(self, seats: Iterable[int]) -> None:
        """Note that these seats had help, if a game in turns is being played."""
        self._change(lambda: self._note_help(seats))

    def refresh_players(self) -> None:
        """Bring the names and pictures of the players at the table up to date."""
        self._change(self._refresh_players)

    def stand_in(self, seat: int, kind: Kind) -> None:
        """Give a person's seat to a computer of this level, or with `Kind.HUMAN` give it back."""
        self._change(lambda: self._stand_in(seat, kind))

    def expel(self, seat: int, stand_in: Player) -> None:
        """Remove a player from the game. Except in a class game, `stand_in` takes their seat."""
        self._change(lambda: self._expel(seat, stand_in))

    def undo(self) -> None:
        """Go back to before the last move that a person chose or entered."""
        self._change(self._undo)

    def redo(self) -> None:
        """Bring back the moves that the last Undo took away."""
        self._change(self._redo)

    def skip_rolls(self) -> None:
        """Advance the dice past every die already rolled in this game.

        This keeps a resumed seeded game from repeating its rolls.
        """
        for _ in range(sum(len(move) for move in self.current.moves if isinstance(move, tuple))):
            self._dice()

    def _change(self, change: Callable[[], None], at: int | None = None) -> None:
        """Run `change` once any change in progress has finished.

        It is dropped if by then the table is empty, or `at` is given and is no longer `position`.
        """

        def make_if_valid() -> None:
            if self.seated and at in (None, self.position):
                change()

        self._enqueue(make_if_valid)

    def _enqueue(self, change: Callable[[], None]) -> None:
        under_way = bool(self._changes)
        self._changes.append(change)
        if under_way:
            return
        try:
            while self._changes:
                self._changes[0]()
                self._changes.popleft()
        finally:
            self._changes.clear()

    def _start(self, record: Game | None, copy: bool, origin: Origin) -> None:
        self.is_copy, self.origin = copy, origin
        self._record = self._identified(record) if record else None
        self._thrown = {
            (turn, roll): throw
            for turn, throws in enumerate(record.throws if record else ())
            for roll, throw in enumerate(throws)
        }
        self.position += 1
        self._undone.clear()
        self.starting.emit()
        self.started.emit()
        self.jumped.emit()

    def _roll(self) -> None:
        game = self.current
        if self.playing and not game.real_dice:
            if new := game.place not in self._thrown:
                self._thrown[game.place] = tuple(self._dice() for _ in range(game.rules.dice_count))
            self._play(self._thrown[game.place], new)

    def _enter(self, throw: Throw) -> None:
        if self.current.real_dice:
            self._play(throw)

    def _hold(self) -> None:
        self._play(self.current.hold_move)

    def _amend(self, amendment: Amendment) -> None:
        with suppress(IllegalMove):
            self._commit(_after(self.current, amendment))
            self._undone.clear()
            self.jumped.emit()

    def _mark(self, mark: Mark) -> None:
        if self.playing and mark not in self.current.marks:
            self._commit(self.current.marked(mark))
            self.marked.emit()

    def _note_help(self, seats: Iterable[int]) -> None:
        record = self.current
        if (
            self.playing
            and isinstance(record, Record)
            and (helped := record.with_help(seats)) != record
        ):
            self._commit(helped)
            self.marked.emit()

    def _refresh_players(self) -> None:
        record = self.identify(self.current, False)
        if [*map(astuple, record.players)] != [*map(astuple, self.current.players)]:
            self._record = record
            self.renamed.emit()
            self.jumped.emit()

    def _identified(self, game: Game) -> Game:
        counts = not (self.is_copy or Mark.PRACTICE in game.marks)
        return self.identify(game, counts)

    def _stand_in(self, seat: int, kind: Kind) -> None:
        players = list(self.current.players)
        player, can_leave = players[seat], self.playing and isinstance(self.current, Record)
        if can_leave and (player.is_person or player.shared) and player.kind != kind:
            if not player.shared:
                self._left_at[seat] = self.position
            # Coming back before anything has happened is as if they had never left.
            never_left = kind is Kind.HUMAN and self._left_at.get(seat) == self.position
            players[seat] = replace(player, kind=kind, shared=not never_left)
            self._commit(self.current.with_players(tuple(players)))
            self.jumped.emit()

    def _expel(self, seat: int, stand_in: Player) -> None:
        game = self.current.expel(seat, stand_in)
        self._undone.clear()
        self._commit(self._identified(game))
        self.jumped.emit()

    def _undo(self) -> None:
        if self.can_undo:
            game, earlier = self.current, self.current.undo()
            self._undone.append(game.moves)
            # A recorded result is final, unless it may rest on a mistyped face of real dice.
            is_final = game.over and game.keeps_records and not game.real_dice
            self._commit(earlier.marked(Mark.PRACTICE) if is_final else earlier)
            self.undone.emit()
            self.jumped.emit()

    def _redo(self) -> None:
        if self._undone:
            self._commit(self._identified(_with_moves(self.current, self._undone.pop())))
            self.jumped.emit()

    def _play(self, move: AnyMove, new: bool = True) -> None:
        try:
            record = _after(self.current, move)
        except IllegalMove:
            return
        self._undone.clear()
        self._commit(self._identified(record) if isinstance(move, Join) else record, played=new)
        self.moved.emit()

    def _commit(self, record: Game, played: bool = False) -> None:
        if record.moment != self.current.moment:
            self.position += 1
        if self.is_copy and len(record.moves) != len(self.current.moves):
            corrected = self.origin is Origin.HISTORY and not record.keeps_records
            record, self.is_copy = record if corrected else record.marked(Mark.PRACTICE), False
        self._record = record
        self.committed.emit(played)


def _after(game: G, move: AnyMove) -> G:
    """Return the game after the move. Raises `IllegalMove`, also for another game's move."""
    return game.play(move)


def _with_moves(game: G, moves: Iterable[AnyMove]) -> G:
    return game.with_moves(moves)
