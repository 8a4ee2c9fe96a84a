"""The seats of the setup dialog, and who sits in them."""

from collections.abc import Callable, Collection, Sequence

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from pig_qt.game import PLAYERS, Player, name_key
from pig_qt.game.class_game import MOST_NAMES
from pig_qt.game.people import FAMILY, Person
from pig_qt.game.players import COLOURS
from pig_qt.models.people import People
from pig_qt.models.setup import SeatSetup, players_for
from pig_qt.setup.people_rows import PeopleModel
from pig_qt.setup.seat_row import KnownNames, SeatRow
from pig_qt.ui import fields

_IN_VIEW = 6
_LISTED = 100
"""Pictures in the row. A typed name finds anybody."""
USUAL_SEATS = 4
"""The rows for the others are made when they are asked for, so that the dialog opens sooner."""


class SeatList(QWidget):
    """A row that the count hides keeps what it has, so that a smaller game forgets nobody."""

    changed = Signal()
    group = FAMILY

    def __init__(
        self, seat_setups: Sequence[SeatSetup], people: People, enter: Callable[[], None]
    ) -> None:
        """`enter` is what the Enter key does."""
        super().__init__()
        self._people, self._enter = people, enter
        self.count = fields.number(
            "playerCount", range(PLAYERS[0], MOST_NAMES + 1), len(seat_setups)
        )
        self.rows: list[SeatRow] = []
        self.players: list[Player] = []
        self._held: frozenset[int] = frozenset()
        self._known = PeopleModel(self, ticks=True)
        self._strip: QWidget | None = None
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(2)
        self._list_known()
        self.seat_all(seat_setups)
        self.count.valueChanged.connect(self._update_rows)
        self._known.toggled.connect(self._on_toggled)
        people.changed.connect(self._on_people)

    @property
    def seat_setups(self) -> list[SeatSetup]:
        return [row.seat_setup for row in self.rows[: self.count.value()]]

    def seat_all(self, seat_setups: Sequence[SeatSetup]) -> None:
        """Blank seats make up the fewest that can play."""
        count = max(PLAYERS[0], len(seat_setups))
        self._add_rows(count)
        for seat, row in enumerate(self.rows):
            row.seat(
                seat_setups[seat]
                if seat < len(seat_setups)
                else SeatSetup(colour=seat % len(COLOURS))
            )
        with QSignalBlocker(self.count):
            self.count.setValue(count)
        self._update_rows()

    @property
    def held_seats(self) -> list[int]:
        """By phones."""
        return [seat for seat, player in enumerate(self.players) if player.person in self._held]

    @property
    def has_room(self) -> bool:
        return self._seat_for_guest < self.count.maximum()

    def hand_over(self, people: frozenset[int]) -> None:
        self._held = people

    def add_person(self, person: Person) -> None:
        """A guest. They stay out of the field that the host is in, and the host out of theirs."""
        seat = self._seat_for_guest
        self._seat_person(person, seat, guest=True)
        if self.window().focusWidget() is self.rows[seat].name:
            self.count.setFocus()

    def remove_person(self, person: int) -> None:
        self.remove([player.person for player in self.players].index(person))

    def remove(self, seat: int) -> None:
        seat_setups = self.seat_setups
        if len(seat_setups) > PLAYERS[0]:
            del seat_setups[seat]
        else:
            seat_setups[seat] = SeatSetup(colour=seat)
        self.seat_all(seat_setups)

    @property
    def _seat_for_guest(self) -> int:
        return self._free_seat([n for n, row in enumerate(self.rows) if row.name.hasFocus()])

    def _free_seat(self, apart_from: Collection[int]) -> int:
        """The first that is blank, or else one more."""
        seat_setups, taken = self.seat_setups, {*apart_from, *self.held_seats}
        return next(
            (n for n, s in enumerate(seat_setups) if s.blank and n not in taken), len(seat_setups)
        )

    def _seat_person(self, person: Person, seat: int, guest: bool = False) -> None:
        if seat < self.count.maximum():
            self._add_rows(seat + 1)
            self.rows[seat].seat(
                SeatSetup(person.name, colour=person.colour, person=person.id, guest=guest)
            )
            with QSignalBlocker(self.count):
                self.count.setValue(max(seat + 1, self.count.value()))
            self._update_rows()

    def _add_rows(self, count: int) -> None:
        wanted = USUAL_SEATS if count <= USUAL_SEATS else max(count, len(COLOURS))
        for seat in range(len(self.rows), wanted):
            row = SeatRow(seat, SeatSetup(colour=seat % len(COLOURS)))
            KnownNames(row.name, self._known_names, self._enter)
            self._layout.addWidget(row)
            row.follow_in_tab_order(self.rows[-1].cross if self.rows else self._strip or self)
            self.rows.append(row)
            row.changed.connect(self._update_rows)
            row.move_up.connect(self._move_up)
            row.remove.connect(self.remove)
            row.edit.connect(self._edit)

    def _known_names(self) -> list[str]:
        return list(dict.fromkeys(person.name for person in self._people.members(FAMILY)))

    def _list_known(self) -> None:
        """Those who played last are in view, and keep their places from one evening to the next."""
        latest = sorted(self._people.members(FAMILY), key=lambda each: -each.played)
        self._known.show(
            [*sorted(latest[:_IN_VIEW], key=lambda each: each.id), *latest[_IN_VIEW:_LISTED]]
        )
        if latest and self._strip is None:
            from pig_qt.setup.people_strip import PeopleStrip

            self._strip = PeopleStrip(self._known)
            self._layout.insertWidget(0, self._strip)
        if self._strip:
            self._strip.setVisible(bool(latest))

    def _on_toggled(self, person: Person, seated: bool) -> None:
        if seated:
            self._seat_person(person, self._free_seat(()))
        else:
            self.remove_person(person.id)

    def _move_up(self, seat: int) -> None:
        above, below = self.rows[seat - 1 : seat + 1]
        rising, sinking = below.seat_setup, above.seat_setup
        above.seat(rising)
        below.seat(sinking)
        (above.up if above.up.isEnabled() else above.name).setFocus()
        self._update_rows()

    def _edit(self, seat: int) -> None:
        from pig_qt.setup.person_dialog import PersonDialog

        if person := self._people.get(self.players[seat].person):
            PersonDialog(self, self._people, person).open()

    def _on_people(self) -> None:
        """Whoever has another name now keeps their seat."""
        for row, player in zip(self.rows, self.players, strict=False):
            person = self._people.get(player.person) if player.is_person else None
            if person and not person.unnamed:
                same = name_key(person.name) == name_key(typed := row.name.text())
                row.seat(
                    row.seat_setup._replace(name=typed if same else person.name, person=person.id)
                )
        self._list_known()
        self._update_rows()

    def _update_rows(self) -> None:
        self._add_rows(self.count.value())
        self.players = players_for(self.seat_setups, self._people)
        for seat, row in enumerate(self.rows):
            row.setVisible(seat < len(self.players))
        for row, player in zip(self.rows, self.players, strict=False):
            row.show_player(player)
        self._known.tick({player.person for player in self.players})
        self.changed.emit()
