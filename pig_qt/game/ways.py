"""What the games of every way to play have in common."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol, Self

from pig_qt.game.class_game import ClassGame
from pig_qt.game.class_moves import ClassMove
from pig_qt.game.class_rules import ClassRules
from pig_qt.game.players import Player
from pig_qt.game.record import Mark, Record
from pig_qt.game.rules import Rules
from pig_qt.game.state import Move
from pig_qt.game.variants import Throw

Game = Record | ClassGame
"""Any game that Pig can store. Each of them is `Playable`."""
AnyRules = Rules | ClassRules
AnyMove = Move | ClassMove


class Run(Protocol):
    """A run of rolls that ends in a hold or a loss: one player's turn, or everybody's round."""

    @property
    def throws(self) -> Sequence[Throw]: ...

    @property
    def total(self) -> int:
        """The points that were held, were lost, or are still at risk."""

    @property
    def stake(self) -> int:
        """The total, plus any score that the last roll wiped out."""

    @property
    def gain(self) -> int:
        """The change in the score of whoever was last to hold or lose."""

    @property
    def lost(self) -> bool: ...


class Playable(Protocol):
    """The interface that the window can use on any game, whether it is in turns or all at once.

    A game is immutable. In a game played all at once, "turn" means the round.
    """

    @property
    def rules(self) -> AnyRules: ...

    @property
    def players(self) -> tuple[Player, ...]: ...

    @property
    def moves(self) -> Sequence[object]:
        """The moves so far. A roll is the tuple of its faces."""

    @property
    def marks(self) -> frozenset[Mark]: ...

    @property
    def scores(self) -> tuple[int, ...]: ...

    @property
    def at_risk(self) -> int:
        """The points that holding would score now."""

    @property
    def free_rolls(self) -> int:
        """How many of the next rolls cannot lose."""

    @property
    def offers_hold(self) -> bool:
        """Whether Hold is offered. It is not while the next roll is free, unless holding wins."""

    @property
    def latest_turn(self) -> Run | None:
        """The current turn, or the previous one between turns. It is None before the first roll."""

    @property
    def turn_ended(self) -> bool:
        """Whether the latest move ended a turn."""

    @property
    def moment(self) -> object:
        """A value that changes whenever the game moves on, used to detect an outdated choice."""

    @property
    def place(self) -> tuple[int, int]:
        """The number of finished turns, and the number of rolls in the current turn."""

    @property
    def over(self) -> bool: ...

    @property
    def winners(self) -> tuple[int, ...]: ...

    @property
    def has_person(self) -> bool: ...

    @property
    def real_dice(self) -> bool: ...

    @property
    def keeps_records(self) -> bool:
        """Whether the game counts in its players' statistics, which makes its result final."""

    @property
    def player_group(self) -> int | None:
        """The id of the family or class that the players belong to, if it is known."""

    @property
    def hold_move(self) -> AnyMove:
        """The move that the Hold button makes."""

    @property
    def undo_point(self) -> int | None:
        """The number of moves before the one that `undo` takes back, or None if it has none."""

    def play(self, move: Any) -> Self:
        """Return the game after the move. Raises `IllegalMove`, also for another game's move."""

    def with_moves(self, moves: Iterable[Any]) -> Self:
        """Return the same setup with these moves."""

    def undo(self) -> Self: ...

    def marked(self, *marks: Mark) -> Self: ...

    def expel(self, seat: int, stand_in: Player) -> Self:
        """Return the game with this seat's player removed, or replaced by `stand_in` if need be.

        A class game drops the seat. Other games keep it, and give it to `stand_in`.
        """

    def rematch(self) -> Self: ...
