"""The base class for presenters, which adapt the game screen to one kind of game.

There are three kinds: a game in turns, a party game and a class game.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar, cast

from PySide6.QtCore import QObject

from pig_qt.game import Rules
from pig_qt.game.tally import Tally
from pig_qt.game.ways import Playable
from pig_qt.table.scene import Beat, Staging
from pig_qt.table.wording import moves, results

if TYPE_CHECKING:
    from pig_qt.table.board import Board
    from pig_qt.table.remote import PhoneDriver, PhoneMove, Picture
    from pig_qt.table.seats import Driver
    from pig_qt.table.table import Table

G = TypeVar("G", bound=Playable)


class Result(NamedTuple):
    """What the banner and the winner dialog say about a finished game."""

    heading: str
    places: dict[int, int]
    """Each seat's place, best first."""
    closing_words: str
    what_next: str
    shows_wins: bool = False
    """Whether there is a tally of wins to show, as in a match or after a rematch."""


class Presenter(QObject, Generic[G]):
    """Tells the game screen, the window and the phones how to show and play one kind of game.

    The `Table` picks a presenter when a game starts, and reuses it for later games of the same
    kind. A subclass must implement the abstract methods, and may override the others.
    """

    has_winner_dialog = True
    turn_end_length: int | None = None
    """How many milliseconds the end of a turn is shown for. With None, more points take longer."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._table, self._model, self._scene = table, table.game, table.scene
        self._timeline, self._seats, self._keyboard = table.timeline, table.seats, table.keyboard

    @property
    def game(self) -> G:
        """The current game, including any moves that the animation has not shown yet."""
        return cast(G, self._model.current)

    @property
    def shown(self) -> G:
        """The game as it is on the screen, without moves that are still waiting to be animated."""
        return cast(G, self._scene.game)

    def start(self) -> None:
        """Called when a game starts with this presenter."""

    def on_beat(self, beat: Beat) -> None:
        """Called when each animation step starts, and with `Beat.REST` after the last."""

    def on_jump(self) -> None:
        """Called when the game changes without a move, as it does after Undo."""

    # The stage, the scoreboard and the result.

    @abstractmethod
    def describe(self, game: G, closing: bool) -> Staging:
        """Return the texts, colour and layout with which to show `game`.

        `closing` is true while the hold or bad roll that ended a turn is being shown.
        """

    def is_daring_roll(self, game: G) -> bool:
        """Return whether the game's last roll should tumble for longer, for suspense."""
        return False

    @cached_property
    def board(self) -> Board:
        return self._make_board()

    @abstractmethod
    def _make_board(self) -> Board: ...

    @abstractmethod
    def result(self, tally: Tally) -> Result:
        """Return the result of the finished game in view. `tally` includes this game."""

    def rematch_label(self, tally: Tally) -> str:
        return results.rematch_label(tally)

    @abstractmethod
    def how_to_play(self) -> str:
        """Return the rules of the current game, as HTML."""

    # The people at this computer.

    @abstractmethod
    def driver_to_move(self, game: G) -> Driver:
        """Return the source of the next roll: the keyboard, the computer players or the phones.

        `game` is either `self.game` or `self.shown`.
        """

    @property
    def delays_roll(self) -> bool:
        """Whether Roll is disabled for a moment, for example to give players time to hold."""
        return False

    @property
    def can_hold(self) -> bool:
        """Whether the Hold button should be enabled.

        A roll that is still being animated is assumed to score, so that the button does not reveal
        its result.
        """
        return self.shown.offers_hold or (self._timeline.tumbling and self.shown.free_rolls <= 1)

    @property
    def shows_hold(self) -> bool:
        """Whether the Hold button is shown during the game."""
        return True

    @property
    def hold_label(self) -> str:
        return self._scene.words.hold

    def roll(self) -> None:
        """Handle the Roll button."""
        if not self.delays_roll and self._keyboard.settle():
            self._model.roll(at=self._model.position)

    def hold(self) -> None:
        """Handle the Hold button."""
        if self._keyboard.settle() and self._keyboard.can_hold:
            self._model.hold(at=self._model.position)

    def undo(self) -> None:
        self._model.undo()

    def choose_seat(self, seat: int, by_mouse: bool = False) -> None:
        """Handle a click on a player's tile, or a press of that player's key."""

    @property
    def keyed_seats(self) -> int:
        """The number of players who have a hold key of their own, as they do in a party game."""
        return 0

    @property
    def hands_over(self) -> bool:
        """Whether this game pauses between some turns, for the mouse to be passed on."""
        return False

    @property
    def awaited(self) -> int | None:
        """The index of the player who must click "My turn!" before play goes on, or None."""
        return None

    def hand_over(self) -> None:
        """Let play continue, because the next player has confirmed that they have the mouse."""

    @property
    def roll_prompt(self) -> str:
        """The sentence that asks for the next roll of real dice."""
        return moves.roll_prompt()

    # The computer players.

    @property
    def rules_to_solve(self) -> Rules | None:
        """The rules for which the solver should compute win chances, or None if it cannot."""
        return None

    @property
    def computer_is_ready(self) -> bool:
        """Whether the computer player can move now.

        The computer opponent that plays perfectly has to wait until the solver has finished.
        """
        return True

    def computer_holds(self) -> bool:
        """Return True if the computer player whose turn it is chooses to hold, or False to roll."""
        return False

    def let_computers_answer(self) -> None:
        """Let computer players make any moves that need no turn, such as a party game's holds.

        This is called when an animation has finished.
        """

    @property
    def allows_stand_ins(self) -> bool:
        """Whether a computer can play for a person who has stepped away."""
        return False

    # The phones.

    @abstractmethod
    def phone_picture(self, tally: Tally) -> Picture:
        """Return the data that the phones display for this kind of game, such as the scores.

        Every phone is sent the same data, so it must not reveal anything that the main screen
        hides.
        """

    @abstractmethod
    def play_phone_moves(
        self, moves: Sequence[PhoneMove], open_at: Callable[[], str | None], driver: PhoneDriver
    ) -> list[str]:
        """Play a batch of moves from phones, and return a list with one result per move.

        A result is "" if the move was played. Otherwise it is the key of a message that says why
        not, such as "notYourTurn".

        Each move carries the id of the game position in which it was made. `open_at()` returns the
        id of the position that accepts moves now. If the two differ, the result is "late".
        """

    def why_late(self, seat: int, place: tuple[int, int]) -> str:
        """Return the key of the message that tells a phone why its move came too late.

        For example, the message "lateSit" says that the next roll had already begun. `seat` is the
        index of the phone's player. `place` is how far the game had got when the move was made, as
        (finished turns, rolls in the current turn).
        """
        return "late"

    @property
    def phones_can_move(self) -> bool:
        """Whether the current position allows any move from a phone."""
        return True

    @property
    def waiting_for_phone(self) -> int | None:
        """The index of the current player, if the game is waiting for their phone.

        This is None if that player is not on a phone, or if the host has taken over their turn.
        """
        return None

    @property
    def has_room(self) -> bool:
        """Whether another player can join this game now."""
        return False
