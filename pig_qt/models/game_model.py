"""The model that holds the current game, makes its moves and rolls its dice."""

import random
from collections import deque
from collections.abc import Callable, Container, Iterable
from contextlib import suppress
from dataclasses import astuple, replace
from enum import Enum, auto
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from pig_qt.game import FACES, IllegalMove, Kind, Mark, Player, Record, State, Throw
from pig_qt.game.class_moves import FINISH, Amendment, Join, Sit, Stand
from pig_qt.game.ways import AnyMove, Game, Playable
from pig_qt.models.deleted_players import with_names_erased, without_deleted

G = TypeVar("G", bound=Playable)

Dice = Callable[[], int]
"""A function that rolls one die and returns its face."""


def fair_dice(seed: int | None = None) -> Dice:
    """Return a function that rolls a fair die.

    Without a seed, it uses the operating system's random numbers.
    """
    source = random.SystemRandom() if seed is None else random.Random(seed)
    return lambda: source.choice(FACES)


class Origin(Enum):
    """Where the current game came from."""

    SETUP = auto()
    REMATCH = auto()
    HISTORY = auto()
    FILE = auto()
    REVIEW = auto()


class GameModel(QObject):
    """Holds the current game, if there is one. Every change to the game goes through this class.

    An illegal move is ignored. The methods that make moves can also ignore a move that arrives too
    late. For this, the caller notes `position` when the move is chosen, and passes it as `at`. The
    move is ignored if `position` has changed since.

    If a slot asks for a change while a signal is being emitted, the change waits until every slot
    has run. All slots therefore see the same state of the game.
    """

    starting = Signal()
    """Emitted just before `started`, so that the game screen can choose its presenter first."""
    started = Signal()
    """Emitted when another game is opened, or the current game is closed."""
    committed = Signal(bool)
    """Emitted when the game has changed. The argument is True if the change is a new move.

    This signal comes before `moved` and `jumped`, so that the game is saved before it is shown.
    """
    moved = Signal()
    """Emitted after a move has been added to the game."""
    marked = Signal()
    """Emitted when the game gets a `Mark`, or another player is recorded as having had help."""
    renamed = Signal()
    """Emitted when a player's name, picture or help setting changes. `jumped` follows."""
    undone = Signal()
    """A move has been taken back. `jumped` follows."""
    jumped = Signal()
    """Emitted when the game changes other than by a move, as with a new game, Undo or Redo."""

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
        """A hook that takes a game, and returns it with its players linked to known people.

        If the second argument is true, new people are stored. It is false for viewing or practice.
        """
        self.is_copy = False
        """Whether the game is open only for viewing. A move or Undo makes it a practice game."""
        self.origin = Origin.SETUP
        self.position = 0
        """A counter that goes up whenever the game's position changes, even by Undo."""

    @property
    def record(self) -> Game | None:
        """The current game, as a `Record` or a `ClassGame`, or None if no game is open."""
        return self._record

    @property
    def current(self) -> Game:
        """The current game. Unlike `record`, this raises `LookupError` if no game is open."""
        if self._record is None:
            raise LookupError("no game is on the table")
        return self._record

    @property
    def state(self) -> State | None:
        """The current game's position, or None unless the players of that game take turns."""
        return self._record.state if isinstance(self._record, Record) else None

    @property
    def players(self) -> tuple[Player, ...]:
        """The current game's players, or an empty tuple if no game is open."""
        return self._record.players if self._record else ()

    @property
    def seated(self) -> bool:
        """Whether a game is open, finished or not."""
        return self._record is not None

    @property
    def playing(self) -> bool:
        """Whether a game is open and is not over."""
        return self._record is not None and not self._record.over

    @property
    def in_progress(self) -> bool:
        """Whether the current game has at least one move and is not over."""
        return self._record is not None and self._record.in_progress

    @property
    def can_undo(self) -> bool:
        """Whether a human player has made a move that Undo could take back."""
        return self._record is not None and self._record.undo_point is not None

    @property
    def can_redo(self) -> bool:
        """Whether there is an undone move to bring back. Any new move makes this false."""
        return bool(self._undone)

    def start(self, record: Game | None, copy: bool = False, origin: Origin | None = None) -> None:
        """Make `record` the current game, or close the current game if `record` is None.

        If `copy` is true, the game is opened only for viewing. `origin` says where the game came
        from. It defaults to `Origin.FILE` if `copy` is true, and otherwise to `Origin.SETUP`.
        """
        usual = Origin.FILE if copy else Origin.SETUP
        self._enqueue(lambda: self._start(record, copy, origin or usual))

    def roll(self, *, at: int | None = None) -> None:
        """Roll the app's dice. Do nothing if the game uses real dice.

        Rolling again after Undo gives the same faces as before.
        """
        self._change(self._roll, at)

    def enter(self, throw: Throw, *, at: int | None = None) -> None:
        """Play a roll that was made with real dice. Do nothing unless the game uses real dice."""
        self._change(lambda: self._enter(throw), at)

    def hold(self, *, at: int | None = None) -> None:
        """Hold for the current player.

        In a class or party game, hold for everybody who is still in the round.
        """
        self._change(self._hold, at)

    def seat(self, move: Sit | Stand | Join, *, at: int | None = None) -> None:
        """In a class or party game, let players leave the round, return to it, or join late."""
        self._change(lambda: self._play(move), at)

    def finish(self) -> None:
        """End a class game now. Every pupil who is still in the round scores the round total."""
        self._change(lambda: self._play(FINISH))

    def amend(self, amendment: Amendment) -> None:
        """Correct an earlier round of a class game, or enter scores that pupils kept on paper."""
        self._change(lambda: self._amend(amendment))

    def mark(self, mark: Mark) -> None:
        """Add a label such as `Mark.PRACTICE` to the game, unless it is over."""
        self._change(lambda: self._mark(mark))

    def note_help(self, seats: Iterable[int]) -> None:
        """Record that the players with these seat numbers have seen help, such as a hint.

        Do nothing if the game is over, or is a class or party game.
        """
        self._change(lambda: self._note_help(seats))

    def refresh_players(self) -> None:
        """Update the names and pictures of the current game's players."""
        self._change(self._refresh_players)

    def stand_in(self, seat: int, kind: Kind) -> None:
        """Let a computer of level `kind` play for the human player in `seat`.

        Pass `Kind.HUMAN` to let that player play for themselves again.
        """
        self._change(lambda: self._stand_in(seat, kind))

    def expel(self, seat: int, stand_in: Player) -> None:
        """Remove the player in `seat` from the game.

        In a class game, the seat is removed too. In other games, the player `stand_in` takes the
        seat.
        """
        self._change(lambda: self._expel(seat, stand_in))

    def remove_deleted(self, people: Container[int | None] = ()) -> None:
        """Erase deleted players' names, and let an unfinished game go on without those players.

        `people` has the ids of any players who were deleted after this game was opened.
        """
        self._change(lambda: self._remove_deleted(people))

    def undo(self) -> None:
        """Take back the last move that a human player made, and any moves after it."""
        self._change(self._undo)

    def redo(self) -> None:
        """Bring back the moves that the last Undo took away."""
        self._change(self._redo)

    def skip_rolls(self) -> None:
        """Roll and discard as many dice as this game has already rolled.

        Otherwise a resumed game with a fixed seed would repeat its earlier rolls.
        """
        for _ in range(sum(len(move) for move in self.current.moves if isinstance(move, tuple))):
            self._dice()

    def _change(self, change: Callable[[], None], at: int | None = None) -> None:
        """Run `change` once any change in progress has finished.

        Skip it if by then no game is open, or if `at` is given and differs from `position`.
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
            # A player who returns before the computer has moved counts as never having left.
            never_left = kind is Kind.HUMAN and self._left_at.get(seat) == self.position
            players[seat] = replace(player, kind=kind, shared=not never_left)
            self._commit(self.current.with_players(tuple(players)))
            self.jumped.emit()

    def _expel(self, seat: int, stand_in: Player) -> None:
        game = self.current.expel(seat, stand_in)
        self._undone.clear()
        self._commit(self._identified(game))
        self.jumped.emit()

    def _remove_deleted(self, people: Container[int | None]) -> None:
        if any(player.is_deleted or player.person in people for player in self.players):
            self._undone.clear()
            self._commit(without_deleted(with_names_erased(self.current, people)))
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
    """Return the game after `move`.

    Raises `IllegalMove` if the move is not allowed now, or belongs to another type of game.
    """
    return game.play(move)


def _with_moves(game: G, moves: Iterable[AnyMove]) -> G:
    return game.with_moves(moves)
