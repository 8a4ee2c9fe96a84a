"""The seats of a game that is being set up, as a guest with a phone can use them."""

from collections.abc import Callable, Sequence
from typing import Protocol

from PySide6.QtCore import SignalInstance
from PySide6.QtWidgets import QPushButton

from pig_qt.game import Player
from pig_qt.game.people import Person


class Seating(Protocol):
    """Seats that guests can take, and add to."""

    @property
    def group(self) -> int: ...

    @property
    def players(self) -> Sequence[Player]:
        """The players, in the order of their seats."""

    @property
    def has_room(self) -> bool: ...

    def add_person(self, person: Person) -> None: ...

    def remove_person(self, person: int) -> None: ...

    def hand_over(self, people: frozenset[int]) -> None:
        """Note that phones hold the seats of these people, and no other seats."""


class SetupScreen(Protocol):
    """A dialog, or a part of a page, that sets up a game. Guests can take seats in it."""

    stored_name: str
    """Its key in `Hooks.setup_dialogs`, by which it is opened again after a restart."""

    @property
    def seating(self) -> Seating: ...

    @property
    def people_changed(self) -> SignalInstance: ...

    @property
    def guest_replaced(self) -> SignalInstance:
        """Emitted with two players' ids, when the phone that was the first is now the second."""

    @property
    def finished(self) -> SignalInstance:
        """Emitted when the game is about to start, or the screen closes."""

    def add_button(self, name: str, text: str, slot: Callable[[], None]) -> QPushButton: ...
