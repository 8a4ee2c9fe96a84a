"""Handles the host's changes to a guest's name in New Game.

A guest is somebody who joined by phone. A new name either renames the guest, or makes them play as
a different player. In both cases their phone stays in the game.
"""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMessageBox

from pig_qt.game.people import FAMILY, Person
from pig_qt.game.players import trimmed_name
from pig_qt.models.people import People
from pig_qt.models.wording.language import Context, isolated
from pig_qt.setup.seat_list import SeatList
from pig_qt.ui import messages

tr = Context("GuestNames")


class GuestNames(QObject):
    """Applies the names that the host types in New Game for guests who play on phones.

    A new guest, who is not saved yet, is renamed as the host types. If the finished name belongs to
    a saved player, the guest plays as that player instead.

    A guest who is already saved keeps their name until the game starts. This lets Cancel discard
    what the host typed.
    """

    replaced = Signal(object, object)
    """Emitted with two players' ids, just before the second takes the place of the first."""

    def __init__(self, seats: SeatList, people: People) -> None:
        super().__init__(seats)
        self._seats, self._people = seats, people
        seats.name_finished.connect(self._recognise_new_guests)

    def apply_all(self, then: Callable[[], None]) -> None:
        """Apply the names that the host typed for the guests, and then call `then`.

        If a guest's name was changed, the host may be asked whether to rename the guest or to use a
        different player. If the host cancels that question, `then` is not called.
        """
        self._recognise_new_guests()
        for person, name in self._typed_names():
            if not name or person.is_called(name):
                self._seats.replace_person(person.id, person)
            elif person.unnamed:
                self._seat_somebody_else(person, name)
            else:
                self._ask(person, name, then)
                return
        then()

    def _typed_names(self) -> list[tuple[Person, str]]:
        """Return each guest's player, paired with the text in that guest's name field."""
        held = (seat for seat in self._seats.seat_setups if seat.held)
        pairs = ((self._people.get(seat.person), trimmed_name(seat.name)) for seat in held)
        return [(person, name) for person, name in pairs if person]

    def _known_as(self, name: str) -> Person | None:
        """Return the existing player who has this name, or None. Players on phones are skipped."""
        return self._people.named(name, FAMILY, [person.id for person, _ in self._typed_names()])

    def _recognise_new_guests(self) -> None:
        for person, name in self._typed_names():
            is_new = not (person.unnamed or self._people.is_kept(person.id))
            if is_new and self._seats.was_edited(person.id):
                self._replace(person, self._known_as(name) or person)

    def _seat_somebody_else(self, person: Person, name: str) -> None:
        people = self._people
        other = self._known_as(name)
        if other is None:
            seated = filter(None, (people.get(player.person) for player in self._seats.players))
            new = [each for each in seated if not (people.is_kept(each.id) or each.unnamed)]
            other = people.draft(people.newcomer(name, FAMILY, new, person.colour))
        self._replace(person, other)

    def _replace(self, person: Person, other: Person) -> None:
        self.replaced.emit(person.id, other.id)
        self._seats.replace_person(person.id, other)

    def _ask(self, person: Person, name: str, then: Callable[[], None]) -> None:
        names = {"old": isolated(person.name), "new": isolated(name)}
        text = tr("Rename {old} to {new}, or is {new} a different player?")
        detail = tr(
            "Renaming also changes the name in earlier games. Whichever you choose, the guest on "
            "the phone will play as {new}."
        )
        icon = QMessageBox.Icon.Question
        text, detail = text.format_map(names), detail.format_map(names)
        box = messages.message_box(self._seats.window(), icon, text, detail)
        rename = box.addButton(tr("&Rename"), QMessageBox.ButtonRole.AcceptRole)
        other = box.addButton(tr("&Different Player"), QMessageBox.ButtonRole.AcceptRole)
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))

        def on_answer() -> None:
            answer = box.clickedButton()
            if answer is rename:
                self._people.edit(replace(self._people.get(person.id) or person, name=name))
            elif answer is other:
                self._seat_somebody_else(person, name)
            else:
                self._seats.replace_person(person.id, person)
                return
            self.apply_all(then)

        box.finished.connect(on_answer)
        box.open()
