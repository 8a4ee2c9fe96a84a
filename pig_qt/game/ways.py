"""The interfaces shared by games played in turns, party games and class games."""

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
    """A series of rolls: one player's turn, or one round of a class or party game."""

    @property
    def throws(self) -> Sequence[Throw]: ...

    @property
    def total(self) -> int:
        """The points that the rolls added up to, whether or not they were then lost."""

    @property
    def stake(self) -> int:
        """The points at stake: `total`, plus the player's score if the last roll wiped it out."""

    @property
    def gain(self) -> int:
        """The change in score that these rolls caused.

        For a turn, this is the change for the player who rolled. For a round, it is the round
        total, or 0 if the round was lost.
        """

    @property
    def lost(self) -> bool: ...


class Playable(Protocol):
    """The interface that the window uses for every kind of game.

    A game is immutable. In a class or party game, "turn" below means a round.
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
        """Whether the player is offered the choice to hold.

        The choice is offered when there are points to score. If the next roll cannot lose, it is
        offered only when holding would win the game.
        """

    @property
    def latest_turn(self) -> Run | None:
        """The current turn, or the previous turn if the current one has no rolls yet.

        It is None before the first roll of the game.
        """

    @property
    def turn_ended(self) -> bool:
        """Whether the latest move ended a turn."""

    @property
    def moment(self) -> object:
        """A value that changes with each roll and each new turn.

        Compare it with an earlier value to tell whether a player's choice has arrived too late.
        """

    @property
    def place(self) -> tuple[int, int]:
        """How far the game has got: (finished turns, rolls in the current turn)."""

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
        """Whether the game counts in the statistics.

        The scores of a game that counts cannot be corrected afterwards.
        """

    @property
    def player_group(self) -> int | None:
        """The id of the family or class that the players belong to, if it is known."""

    @property
    def hold_move(self) -> AnyMove:
        """The move that the Hold button makes."""

    @property
    def undo_point(self) -> int | None:
        """The index in `moves` of the move that `undo` would take back, or None."""

    def play(self, move: Any) -> Self:
        """Return the game after the move.

        Raises `IllegalMove` if the rules forbid the move, or if it belongs to another kind of game.
        """

    def with_moves(self, moves: Iterable[Any]) -> Self:
        """Return this game replayed from the start with `moves`."""

    def undo(self) -> Self: ...

    def marked(self, *marks: Mark) -> Self: ...

    def expel(self, seat: int, stand_in: Player) -> Self:
        """Return the game with this seat's player taken out.

        A class game removes the seat. Other games keep the seat, and `stand_in` plays in it.
        """

    def rematch(self) -> Self: ...
