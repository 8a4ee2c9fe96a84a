"""The interfaces through which guests with phones join a game's list of players."""

from collections.abc import Callable, Sequence
from typing import Protocol

from PySide6.QtCore import SignalInstance
from PySide6.QtWidgets import QPushButton

from pig_qt.game import Player
from pig_qt.game.people import Person


class Seating(Protocol):
    """A list of players that guests with phones can join, in a blank row or a new one."""

    @property
    def group(self) -> int: ...

    @property
    def players(self) -> Sequence[Player]:
        """The players, in playing order."""

    @property
    def has_room(self) -> bool: ...

    def add_person(self, person: Person) -> None: ...

    def remove_person(self, person: int) -> None: ...

    def hand_over(self, people: frozenset[int]) -> None:
        """Set which players, given by id, are playing on phones."""


class SetupScreen(Protocol):
    """A dialog, or a part of a page, that sets up a game which guests can join by phone."""

    stored_name: str
    """The screen's key in `Hooks.setup_dialogs`, which is saved to reopen it after a restart."""

    @property
    def seating(self) -> Seating: ...

    @property
    def people_changed(self) -> SignalInstance: ...

    @property
    def guest_replaced(self) -> SignalInstance:
        """The signal that is emitted when the host switches a guest's phone to another player.

        Its arguments are the old player's id and the new player's id.
        """

    @property
    def finished(self) -> SignalInstance:
        """Emitted when the game is about to start, or the screen closes."""

    def add_button(self, name: str, text: str, slot: Callable[[], None]) -> QPushButton: ...
