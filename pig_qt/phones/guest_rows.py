"""Describes the guests on phones, for the table in Invite Phones and for the status bar."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from pig_qt.game import Player
from pig_qt.models.wording.language import Context, isolated, listed
from pig_qt.models.wording.names import shortened
from pig_qt.phones.guests import Guest
from pig_qt.phones.seating import PhoneSeating
from pig_qt.ui.text_rows import TextRows

tr = Context("GuestRows")

MOST_NAMED = 6


def title(seating: PhoneSeating, guest: Guest) -> str:
    """Return the name of the guest's current or last player, or else a name such as "Guest 3"."""
    if guest.id in seating.seats:
        return seating.game_link.seating.players[seating.seats[guest.id]].name
    person = seating.people.get(guest.player)
    return person.name if person else tr("Guest {number}").format(number=guest.number)


def request(seating: PhoneSeating, guest: Guest) -> str:
    """Return the text that asks the host to allow a request: "Guest 3 wants to play as Ann." """
    person, seat = seating.people.get(guest.wants), seating.seat_of(guest.wants)
    name = (
        seating.game_link.seating.players[seat].name
        if seat is not None
        else person.name
        if person
        else ""
    )
    text = tr("{guest} wants to play as {name}.")
    if seat is None:
        text = tr("{guest} wants to join as {name}.")
    elif seating.guests.holder(guest.wants):
        text = tr("{guest} wants to play as {name}, who is already playing on another phone.")
    return text.format(guest=isolated(title(seating, guest)), name=isolated(name))


class GuestRows(TextRows):
    def __init__(self, seating: PhoneSeating, parent: QObject) -> None:
        super().__init__(parent)
        self._seating = seating
        self.guests: list[Guest] = []
        self._cells: list[tuple[str, str]] = []

    def update_rows(self) -> None:
        everybody = self._seating.guests
        guests = [
            guest
            for guest in everybody.all.values()
            # Leave out a phone that has gone and has been replaced by another.
            if guest.here
            or guest.person
            or guest.removed
            or (guest.player and not everybody.holder(guest.player))
        ]
        cells = [(title(self._seating, guest), self._state(guest)) for guest in guests]
        if [guest.id for guest in guests] != [guest.id for guest in self.guests]:
            self.beginResetModel()
            self.guests, self._cells = guests, cells
            self.endResetModel()
        elif cells != self._cells:
            self._cells = cells
            self.refresh()

    def headings(self) -> list[str]:
        return [tr("Guest"), tr("Status")]

    def length(self) -> int:
        return len(self.guests)

    def cell(self, row: int, column: int) -> str:
        return self._cells[row][column]

    def pictured(self, row: int, column: int) -> Sequence[Player]:
        guest = self.guests[row]
        person = self._seating.people.get(guest.player)
        return [person.seated()] if person and not column else ()

    def _state(self, guest: Guest) -> str:
        seat = self._seating.seats.get(guest.id)
        if guest.removed:
            return tr("Removed")
        if seat is not None and self._seating.game_link.standing_in(seat):
            return tr("Played by the computer")
        if not guest.here:
            return tr("Away")
        if guest.wants:
            return tr("Waiting for your answer")
        return tr("Watching") if seat is None else tr("Playing")


def who_is_there(seating: PhoneSeating) -> str:
    """Return a one-line summary of the guests, such as "Ann, Bo (away) and 2 spectators".

    If any guests have asked for another game, the line is about those guests instead.
    """
    guests = [guest for guest in seating.guests.all.values() if not guest.removed]
    seated = [guest for guest in guests if guest.id in seating.seats]
    parts = [
        ("{name}" if guest.here else tr("{name} (away)")).format(
            name=isolated(shortened(title(seating, guest), max(6, 24 / len(seated))))
        )
        for guest in seated
    ]
    if len(seated) > MOST_NAMED:
        away = sum(not guest.here for guest in seated)
        parts = [tr("%n playing", "", len(seated)), tr("%n away", "", away) if away else ""]
    if watching := sum(guest.here and guest.id not in seating.seats for guest in guests):
        parts.append(tr("%n spectator(s)", "", watching))
    if again := [isolated(shortened(title(seating, guest), 6)) for guest in seated if guest.again]:
        wish = (
            tr("Ready to play again: {names}")
            if len(again) <= MOST_NAMED
            else tr("%n guest(s) ready to play again", "", len(again))
        )
        return wish.format(names=listed(again))
    return listed(filter(None, parts)) or tr("nobody has joined yet")
