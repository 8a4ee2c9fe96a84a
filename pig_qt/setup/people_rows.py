"""An item model of players, whose rows can be ticked."""

from collections.abc import Collection, Sequence
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from pig_qt.game import Player
from pig_qt.game.people import Person
from pig_qt.models.wording.language import Context, isolated
from pig_qt.models.wording.names import picture_name
from pig_qt.storage.seats import search_key
from pig_qt.ui.text_rows import Index, Role, TextRows

tr = Context("PeopleRows")


def by_name(people: Sequence[Person]) -> list[Person]:
    return sorted(people, key=lambda person: search_key(person.name))


class PeopleModel(TextRows):
    toggled = Signal(object, bool)
    """Emitted with a person and the wanted tick state.

    The row changes only when `tick` is called.
    """

    def __init__(self, parent: QObject, ticks: bool = False) -> None:
        super().__init__(parent)
        self.people: Sequence[Person] = []
        self._ticks = ticks
        self.ticked: Collection[int | None] = frozenset()

    def show(self, people: Sequence[Person]) -> None:
        if [each.id for each in people] == [each.id for each in self.people]:
            self.people = people
            self.refresh()
        else:
            self.beginResetModel()
            self.people = people
            self.endResetModel()

    def tick(self, people: Collection[int | None]) -> None:
        if people != self.ticked:
            self.ticked = people
            if self.people:
                last = self.index(len(self.people) - 1, 0)
                self.dataChanged.emit(self.index(0, 0), last, [Role.CheckStateRole])

    def toggle(self, row: int) -> None:
        self.toggled.emit(self.people[row], self.people[row].id not in self.ticked)

    def headings(self) -> list[str]:
        return [tr("Name")]

    def length(self) -> int:
        return len(self.people)

    def cell(self, row: int, column: int) -> str:
        return self.people[row].name

    def spoken(self, row: int, column: int) -> str:
        """Return the name and the animal for a screen reader, since players may share a name."""
        person = self.people[row]
        return tr("{name} ({picture})").format(
            name=isolated(person.name), picture=picture_name(person.picture)
        )

    def pictured(self, row: int, column: int) -> Sequence[Player]:
        return [self.people[row].seated()]

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.CheckStateRole and self._ticks and index.isValid():
            ticked = self.people[index.row()].id in self.ticked
            return Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked
        return super().data(index, role)
