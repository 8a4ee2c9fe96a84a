"""The list of players in New Game."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from pig_qt.game import PLAYERS, Kind, Player, Rules
from pig_qt.game.characters import CHARACTERS
from pig_qt.game.class_game import MOST_NAMES
from pig_qt.game.people import FAMILY, Person
from pig_qt.game.players import COLOURS
from pig_qt.models.people import People
from pig_qt.models.setup import SeatSetup, players_for
from pig_qt.models.wording.language import Context
from pig_qt.setup.character_buttons import CharacterButtons
from pig_qt.setup.people_rows import PeopleModel
from pig_qt.setup.seat_row import KnownNames, SeatRow
from pig_qt.setup.tiles import PICTURES_IN_VIEW
from pig_qt.ui import fields
from pig_qt.ui.labels import Paragraph

tr = Context("SeatList")

_MOST_PICTURES = 100
"""The most known players that are shown as pictures. Typing a name finds any of the others."""
USUAL_SEATS = 4
"""The rows that always exist. The others are made when needed, so that the dialog opens sooner."""


class SeatList(QWidget):
    """The list of players in New Game, with a row ("seat") for each player.

    Above the rows are pictures that add a player when clicked. The list implements `Seating`, so
    guests can join it by phone. Lowering the number of players only hides rows, so their players
    come back if the number is raised again.
    """

    changed = Signal()
    name_finished = Signal()
    """The host has pressed Enter in a name field, or has left it."""
    group = FAMILY

    def __init__(
        self, last_seats: Sequence[SeatSetup], people: People, enter: Callable[[], None]
    ) -> None:
        """Fill the list with the last game's players, except for guests who joined by phone.

        `enter` is called when Enter is pressed while a name field's suggestions are open.
        """
        super().__init__()
        self._people, self._enter = people, enter
        self._last_order = [_occupant(seat) for seat in last_seats]
        self.count = fields.number("playerCount", range(PLAYERS[0], MOST_NAMES + 1), PLAYERS[0])
        self.rows: list[SeatRow] = []
        self.players: list[Player] = []
        self._known, self._characters = PeopleModel(self, ticks=True), CharacterButtons()
        self._known_strip: QWidget | None = None
        self._first_hint = Paragraph(tr("Click a robot to play against it."))
        self._lay_out()
        self._list_known()
        self.seat_all([seat for seat in last_seats if not seat.guest])
        self.count.valueChanged.connect(self._update_rows)
        self._known.toggled.connect(self._toggle_person)
        self._characters.clicked.connect(self._toggle_character)
        people.changed.connect(self._on_people_changed)

    @property
    def seat_setups(self) -> list[SeatSetup]:
        return [row.seat_setup for row in self.rows[: self.count.value()]]

    def seat_all(self, seats: Sequence[SeatSetup]) -> None:
        """Replace all the players, adding blank rows if there are too few for a game."""
        count = max(PLAYERS[0], len(seats))
        self._add_rows(count)
        for seat, row in enumerate(self.rows):
            row.fill(seats[seat] if seat < len(seats) else SeatSetup(colour=seat % len(COLOURS)))
        with QSignalBlocker(self.count):
            self.count.setValue(count)
        self._update_rows()

    def show_rules(self, rules: Rules, head_starts: bool, in_turns: bool) -> None:
        self._characters.show_rules(rules.dice, in_turns)
        for row in self.rows:
            row.show_rules(rules, head_starts, in_turns)

    @property
    def has_room(self) -> bool:
        return self._first_free_seat < self.count.maximum()

    def hand_over(self, people: frozenset[int]) -> None:
        holders = {n: p.person for n, p in enumerate(self.players) if p.person in people}
        for seat, row in enumerate(self.rows):
            row.set_holder(holders.get(seat))

    def add_person(self, person: Person) -> None:
        """Add a guest to the list, if there is room.

        The guest takes the first blank row. If they were in the last game, they then move up the
        list to keep that game's playing order.
        """
        if not self.has_room:
            return
        free, focus = self._first_free_seat, self.window().focusWidget()
        self._put(SeatSetup.of(person, guest=True), free)
        place = self._place_in_last_order(person.id, free)
        for seat in range(free, place, -1):
            self._swap_with_previous(seat)
        self._update_rows()
        # What the host types next must not go into the guest's name field.
        if focus is self.rows[free].name:
            following = self._first_free_seat
            (self.rows[following].name if following < len(self.players) else self.count).setFocus()
        for seat in range(place, free):
            if focus is self.rows[seat].name:
                self.rows[seat + 1].name.setFocus()

    def remove_person(self, person: int) -> None:
        self.remove([player.person for player in self.players].index(person))

    def replace_person(self, old: int, new: Person) -> None:
        """Switch a guest's phone from the player with id `old` to the player `new`.

        If `new` is already in another row, that row is removed.
        """
        seats = []
        for seat, player in zip(self.seat_setups, self.players, strict=True):
            if player.person == old:
                own = SeatSetup.of(new, seat.guest)
                seats.append(own._replace(head_start=seat.head_start, held=True))
            elif player.person != new.id:
                seats.append(seat)
        self.seat_all(seats)

    def was_edited(self, person: int) -> bool:
        """Return whether the host has edited this player's name field."""
        return any(row.edited and row.seat_setup.person == person for row in self.rows)

    def remove(self, seat: int) -> None:
        seats = self.seat_setups
        if len(seats) > PLAYERS[0]:
            del seats[seat]
        else:
            seats[seat] = SeatSetup(colour=seat)
        self.seat_all(seats)

    @property
    def _first_free_seat(self) -> int:
        """The index of the first row that has no name, no computer player and no guest on a phone.

        If every row is in use, this is the index that a new row would get.
        """
        seats = self.seat_setups
        return next((n for n, seat in enumerate(seats) if seat.is_free), len(seats))

    def _place_in_last_order(self, person: int, seat: int) -> int:
        """Return the row in which `person` belongs, to keep the last game's playing order.

        `seat` is the row that they are in now. The result is the first row whose player came after
        them in the last game. If no row above `seat` has such a player, the result is `seat`.
        """
        order = self._last_order
        later = order[order.index(person) + 1 :] if person in order else []
        before = enumerate(self.seat_setups[:seat])
        return next((n for n, each in before if _occupant(each) in later), seat)

    def _put(self, seat_setup: SeatSetup, seat: int) -> None:
        """Fill the row at index `seat`, adding a row if needed. Do nothing if the game is full."""
        if seat < self.count.maximum():
            self._add_rows(seat + 1)
            self.rows[seat].fill(seat_setup)
            with QSignalBlocker(self.count):
                self.count.setValue(max(seat + 1, self.count.value()))

    def _lay_out(self) -> None:
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(1)
        self._strips = QHBoxLayout()
        self._strips.setContentsMargins(0, 0, 0, self.fontMetrics().height() // 4)
        self._strips.setSpacing(self.fontMetrics().height() // 2)
        self._strips.addWidget(self._characters, 0, Qt.AlignmentFlag.AlignTop)
        self._strips.addWidget(self._first_hint, 1)
        self._layout.addLayout(self._strips)

    def _add_rows(self, count: int) -> None:
        wanted = USUAL_SEATS if count <= USUAL_SEATS else max(count, len(COLOURS))
        for seat in range(len(self.rows), wanted):
            row = SeatRow(seat, SeatSetup(colour=seat % len(COLOURS)))
            KnownNames(row.name, self._known_names, self._enter)
            self._layout.addWidget(row)
            last_character = self._characters.buttons[CHARACTERS[-1]]
            before = self.rows[-1].remove_button if self.rows else last_character
            row.follow_in_tab_order(before)
            self.rows.append(row)
            row.changed.connect(self._update_rows)
            row.name.editingFinished.connect(self.name_finished)
            row.move_up.connect(self._move_up)
            row.remove.connect(self.remove)
            row.edit.connect(self._edit)

    def _known_names(self) -> list[str]:
        return list(dict.fromkeys(person.name for person in self._people.members(FAMILY)))

    def _list_known(self) -> None:
        """Fill the row of pictures with the saved players.

        The most recent players get the places that are visible without scrolling. Those places are
        sorted by player id, so that the pictures do not move around from game to game.
        """
        latest = sorted(self._people.members(FAMILY), key=lambda each: -each.played)
        in_view = sorted(latest[:PICTURES_IN_VIEW], key=lambda each: each.id)
        self._known.show([*in_view, *latest[PICTURES_IN_VIEW:_MOST_PICTURES]])
        if latest and self._known_strip is None:
            from pig_qt.setup.people_strip import PeopleStrip

            self._known_strip = strip = PeopleStrip(self._known)
            self._strips.insertWidget(0, strip, 1, Qt.AlignmentFlag.AlignTop)
            first_character = self._characters.buttons[CHARACTERS[0]]
            self.setTabOrder(first_character, strip)
            self.setTabOrder(strip, first_character)
        self._first_hint.setHidden(bool(latest))
        if self._known_strip:
            self._known_strip.setVisible(bool(latest))

    def _toggle_person(self, person: Person, seated: bool) -> None:
        if seated:
            self._put(SeatSetup.of(person), self._first_free_seat)
            self._update_rows()
        else:
            self.remove_person(person.id)

    def _toggle_character(self, kind: Kind) -> None:
        """Add this computer opponent to the game, or remove it if it is already playing.

        The opponent takes the last blank row, unless that would leave no row for a human player. If
        it cannot take a blank row, a new row is added.
        """
        seats = self.seat_setups
        kinds = [seat.kind for seat in seats]
        if kind in kinds:
            self.remove(kinds.index(kind))
            return
        free = [n for n, seat in enumerate(seats) if seat.is_free]
        seat = free[-1] if free and kinds.count(Kind.HUMAN) > 1 else len(seats)
        self._put(SeatSetup(kind=kind, colour=seat % len(COLOURS)), seat)
        self._update_rows()

    def _swap_with_previous(self, seat: int) -> None:
        above, below = self.rows[seat - 1 : seat + 1]
        rising, sinking = below.seat_setup, above.seat_setup
        above.fill(rising)
        below.fill(sinking)

    def _move_up(self, seat: int) -> None:
        self._swap_with_previous(seat)
        self._update_rows()
        above = self.rows[seat - 1]
        (above.up_button if above.up_button.isVisible() else above.name).setFocus()

    def _edit(self, seat: int) -> None:
        from pig_qt.setup.person_dialog import PersonDialog

        if person := self._people.get(self.players[seat].person):
            PersonDialog(self, self._people, person).open()

    def _on_people_changed(self) -> None:
        """Show the new name of anybody who was renamed, unless the host is typing over it."""
        for row, player in zip(self.rows, self.players, strict=False):
            person = self._people.get(player.person) if player.is_person else None
            seat = row.seat_setup
            awaits_start = seat.held and row.edited and person and person.name == player.name
            if person and not person.unnamed and not awaits_start:
                name = seat.name if person.is_called(seat.name) else person.name
                row.fill(seat._replace(name=name, person=person.id))
        self._list_known()
        self._update_rows()

    def _update_rows(self) -> None:
        self._add_rows(self.count.value())
        seats = self.seat_setups
        self.players = players_for(seats, self._people)
        untouched = len(seats) == PLAYERS[0] and all(seat.is_free for seat in seats)
        for seat, row in enumerate(self.rows):
            row.setVisible(seat < len(seats))
        for seat, (row, player) in enumerate(zip(self.rows, self.players, strict=False)):
            row.show_player(player, can_move=seat > 0 and not untouched, can_remove=not untouched)
        self._known.tick({player.person for player in self.players})
        self._characters.mark_seated({seat.kind for seat in seats})
        self.changed.emit()


def _occupant(seat: SeatSetup) -> int | Kind:
    """Return the id of the human player in this row, or else the kind of computer opponent."""
    return seat.person if seat.kind is Kind.HUMAN else seat.kind
