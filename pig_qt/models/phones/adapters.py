"""What the phones look at: a game that is being set up, or one that is being played."""

import os
from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from PySide6.QtCore import QObject, Signal

from pig_qt.game import name_key
from pig_qt.game.class_game import MOST_NAMES
from pig_qt.models.scene import Mood, layers_of

Picture = dict[str, Any]
"""All that the page shows. It has no words but names, since each phone has its own language."""


class Move(NamedTuple):
    seat: int
    do: str
    at: str


class PhoneAdapter(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._stamp = os.urandom(4).hex()

    def people(self) -> dict[int, str]:
        """The name in each seat that a guest can hold."""
        raise NotImplementedError

    def picture(self) -> Picture:
        """Its "players" are by seat."""
        raise NotImplementedError

    def rename(self, seat: int, name: str) -> None:
        raise NotImplementedError

    @property
    def takes_newcomers(self) -> bool:
        return False

    def add(self, name: str, held: frozenset[int]) -> int | None:
        """Give a newcomer a seat, other than these. None if there is no room."""
        return None

    def hand_over(self, seats: frozenset[int]) -> None:
        """Phones hold these seats, and no others."""

    def play(self, moves: Sequence[Move]) -> list[str]:
        """Make moves that came together. For each: "", or the reason why not."""
        return ["late"] * len(moves)

    def standing_in(self, seat: int) -> bool | None:
        """Whether a computer plays this seat. None if none can."""
        return None

    def stand_in(self, seat: int, computer: bool) -> None:
        pass

    def _at(self, position: int) -> str:
        """No other adapter has this, not even the same game after a restart."""
        return f"{self._stamp}-{position}"


class SetupForm(Protocol):
    """A setup dialog."""

    def people(self) -> dict[int, str]: ...
    def add_person(self, name: str, held: frozenset[int]) -> int | None: ...
    def rename_person(self, seat: int, name: str) -> None: ...


class WaitingList:
    """Keeps those who come before any setup dialog is open."""

    def __init__(self) -> None:
        self.names: list[str] = []

    def people(self) -> dict[int, str]:
        return dict(enumerate(self.names))

    def add_person(self, name: str, held: frozenset[int]) -> int | None:
        self.names.append(name)
        return len(self.names) - 1

    def rename_person(self, seat: int, name: str) -> None:
        self.names[seat] = name

    def hand_on(self, form: SetupForm) -> None:
        for name in self.names:
            if name_key(name) not in map(name_key, form.people().values()):
                form.add_person(name, frozenset())
        self.names.clear()


class SetupAdapter(PhoneAdapter):
    def __init__(self, form: SetupForm) -> None:
        super().__init__()
        self._form = form

    @property
    def takes_newcomers(self) -> bool:
        return len(self.people()) < MOST_NAMES

    def people(self) -> dict[int, str]:
        return self._form.people()

    def picture(self) -> Picture:
        players = {seat: {"name": name} for seat, name in self.people().items()}
        return {"kind": "lobby", "players": players, "pig": layers_of(Mood.EAGER)}

    def add(self, name: str, held: frozenset[int]) -> int | None:
        return self._form.add_person(name, held)

    def rename(self, seat: int, name: str) -> None:
        self._form.rename_person(seat, name)
