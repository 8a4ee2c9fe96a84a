"""Seats the guests in whatever game is on, and takes their requests to it."""

import time
from collections import Counter, deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from pig_qt.game import name_key
from pig_qt.game.class_game import MOST_NAMES
from pig_qt.game.people import Person
from pig_qt.game.players import NOBODY, PICTURES, trimmed_name
from pig_qt.models.people import People
from pig_qt.phones.game_link import GameLink
from pig_qt.phones.guests import FLEETING, Guest, Guests
from pig_qt.phones.server.messages import Message, PhoneRequest, Presence
from pig_qt.phones.waiting_list import WaitingList
from pig_qt.storage import people as stored
from pig_qt.storage.errors import HistoryError
from pig_qt.table.remote import PhoneMove, Picture

MOVES = ("roll", "hold", "sit")
MOST_QUICK_LEAVERS = 3
"""After so many from one address have joined and gone, a new name needs the host's click."""


class PhoneSeating(QObject):
    """The first claim of a free seat is granted at once. Any other waits for the host."""

    changed = Signal()
    seated = Signal(str)
    """A guest has got the seat of this name."""

    def __init__(self, people: People, parent: QObject) -> None:
        super().__init__(parent)
        self.people, self.guests = people, Guests()
        self.game_link = GameLink(WaitingList(people))
        self.seats: dict[str, int] = {}
        """Of each guest who holds one."""
        self.visited = False
        self._granted: deque[tuple[str, str]] = deque(maxlen=1000)
        self._doubted: set[str] = set()
        """Addresses that have crowded the table. A new name from there needs the host's click."""
        self._busy = False
        people.changed.connect(self._reseat)

    def show(self, game_link: GameLink, gather: bool) -> None:
        """With `gather`, each guest's person gets a seat in it, as far as there is room."""
        self.let_go()
        self.game_link.deleteLater()
        self.game_link = game_link
        game_link.setParent(self)
        self._reseat()
        for guest in self.guests.all.values() if gather else ():
            if (person := self.people.get(guest.person)) and not person.unnamed:
                self._bring(person)
        game_link.changed.connect(self._reseat)
        self._reseat()

    def let_go(self) -> None:
        """Give all seats back to the keyboard."""
        self.game_link.blockSignals(True)
        with suppress(RuntimeError):
            # A dialog may be gone.
            self.game_link.seating.hand_over(frozenset())

    def begin_game(self, set_up: bool) -> None:
        """Whoever has no seat in a game that the host has `set_up` is told so."""
        self._reseat()
        for guest in self.guests.all.values():
            guest.again = False
            if guest.wants not in (NOBODY, guest.typed) and self.seat_of(guest.wants) is None:
                guest.wants = NOBODY
                guest.tell("taken")
            if set_up and guest.person and guest.id not in self.seats:
                guest.release(may_return=True)
                guest.tell("noSeatNow")
        self.changed.emit()

    def picture(self) -> Picture:
        picture, guests = self.game_link.picture(), self.guests.all.values()
        holders = {guest.person: guest.id for guest in guests if guest.person}
        for seat, player in enumerate(picture["players"]):
            player |= {"seat": seat, "guest": holders.get(player["person"])}
        own = {
            guest.id: {"told": guest.told, "asking": bool(guest.wants), "again": guest.again}
            for guest in guests
            if guest.told[0] or guest.wants or guest.again
        }
        joinable = self.game_link.seating.has_room
        return picture | {"guests": own, "joinable": joinable, "locked": self.guests.locked}

    def take(self, messages: Sequence[Message]) -> None:
        moves: dict[tuple[str, str], list[PhoneRequest]] = {}
        for message in messages:
            if isinstance(message, Presence):
                self._note_presence(message)
            elif (message.guest, message.id) in self._granted:
                message.answer("")
            elif message.do not in MOVES:
                self._answer(message, self._request(message))
            elif message.guest not in self.seats:
                message.answer("noSeat")
            else:
                # A repeat can arrive together with the first try.
                moves.setdefault((message.guest, message.id or str(len(moves))), []).append(message)
        firsts = [tries for tries in moves.values() if tries[0].guest in self.seats]
        for request in (r for tries in moves.values() for r in tries if r.guest not in self.seats):
            request.answer("noSeat")
        reasons = self.game_link.play(
            [PhoneMove(self.seats[r.guest], r.do, r.at) for r, *_ in firsts]
        )
        for tries, reason in zip(firsts, reasons, strict=True):
            self.guests.all[tries[0].guest].moved |= not reason
            for request in tries:
                self._answer(request, reason)
        if len(moves) < len(messages):
            self._reseat()

    @property
    def asking(self) -> list[Guest]:
        return [guest for guest in self.guests.all.values() if self.people.get(guest.wants)]

    @property
    def unused(self) -> list[Guest]:
        """Those who added a seat and made no move, if they have gone or crowd the others out."""
        idle = (guest for guest, seat in self.seats.items() if not self.game_link.has_played(seat))
        seated, crowding = (self.guests.all[guest] for guest in idle), self._crowding_address()
        return [
            each
            for each in seated
            if each.made == each.person
            and not each.moved
            and (not each.here or each.address == crowding)
        ]

    def clear_unused(self) -> None:
        unused = self.unused
        self._doubted |= {guest.address for guest in unused if guest.here}
        for guest in unused:
            self.take_off(guest)

    def _crowding_address(self) -> str | None:
        """That of most places at a full class table, while a guest from elsewhere has none."""
        if len(self.game_link.seating.players) < MOST_NAMES or not self.seats:
            return None
        [(address, places)] = Counter(self.guests.all[g].address for g in self.seats).most_common(1)
        waiting = (g for g in self.guests.all.values() if g.here and g.id not in self.seats)
        crowds = places > MOST_NAMES / 2 and any(guest.address != address for guest in waiting)
        return address if crowds else None

    def seat_of(self, person: int | None) -> int | None:
        players = enumerate(self.game_link.seating.players)
        return next(
            (n for n, p in players if person and p.person == person and p.seats_person), None
        )

    def decide(self, guest: Guest, allowed: bool) -> None:
        person, guest.wants = self.people.get(guest.wants), NOBODY
        if not (allowed and person and self._give(guest, person)):
            guest.tell("noRoom" if allowed else "refused")
        self._reseat()

    def take_back(self, guest: Guest) -> None:
        """For whoever is at the keyboard."""
        if guest.id in self.seats:
            self.game_link.stand_in(self.seats[guest.id], computer=False)
        guest.release(may_return=False)
        guest.tell("takenBack")
        self._reseat()

    def remove(self, guest: Guest) -> None:
        guest.release(may_return=bool(guest.person))
        guest.removed, guest.wants = True, NOBODY
        self._reseat()

    def let_in(self, guest: Guest) -> None:
        """With the seat that they had, unless another phone has it by now."""
        guest.removed = False
        guest.tell("letIn")
        if guest.may_return and not self.guests.holder(guest.was):
            guest.person = guest.was
            if person := self.people.get(guest.person):
                self._bring(person)
        self._reseat()

    def take_off(self, guest: Guest) -> None:
        """The person whom they made up leaves the game, and is forgotten if they have no other."""
        person = self.people.get(guest.made)
        if holder := self.guests.holder(guest.made):
            holder.release(may_return=False)
            holder.tell("takenBack")
        if self.seat_of(guest.made) is not None:
            self.game_link.seating.remove_person(guest.made)
        guest.made, guest.may_return, guest.left_quickly = NOBODY, False, False
        with suppress(HistoryError):
            if (
                person
                and self.people.is_kept(person.id)
                and not stored.count_games(self.people.database, person.id)
            ):
                self.people.delete(person)
        self._reseat()

    def lock(self, locked: bool) -> None:
        self.guests.locked = locked
        self.changed.emit()

    def _note_presence(self, presence: Presence) -> None:
        guest, self.visited = self.guests.get(presence.guest), True
        guest.here, guest.address = presence.here, presence.address or guest.address
        guest.left_quickly = not guest.here and time.monotonic() < guest.joined_at + FLEETING
        guest.wants = guest.wants if guest.here or guest.was else NOBODY

    def _answer(self, request: PhoneRequest, reason: str) -> None:
        if request.id and not reason:
            self._granted.append((request.guest, request.id))
        request.answer(reason)

    def _request(self, request: PhoneRequest) -> str:
        """The reason why not, if there is one."""
        guest = self.guests.all.get(request.guest)
        if request.do not in ("take", "join", "joinAnyway", "leave", "again"):
            return "malformed"
        if guest is None or guest.removed:
            return "noSeat"
        match request.do:
            case "again":
                guest.again = bool(guest.person)
            case "leave":
                guest.release(may_return=bool(guest.person) or guest.may_return)
                guest.wants = NOBODY
            case "take":
                at_table = (p.person for p in self.game_link.seating.players if p.seats_person)
                person = self.people.get(
                    next((p for p in at_table if str(p) == request.choice), None)
                )
                return self._claim(guest, person) if person else "taken"
            case _:
                return self._join(guest, trimmed_name(request.name), request)
        return ""

    def _join(self, guest: Guest, name: str, request: PhoneRequest) -> str:
        """A typed name never finds anybody who is at the table, and renames nobody who is known."""
        people, seating = self.people, self.game_link.seating
        own = self._own_draft(guest)
        others = [player for player in seating.players if not own or player.person != own.id]
        if not name:
            return "noName"
        if request.do == "join" and any(
            p.seats_person and name_key(p.name) == name_key(name) for p in others
        ):
            return "nameIsHere"
        if not seating.has_room and self.seat_of(own.id if own else None) is None:
            return "noRoom"
        taken = {*(p.person for p in others), *(each.person for each in self.guests.all.values())}
        person = None if own else people.named(name, seating.group, taken)
        if person is None or person.unnamed:
            near = {*(p.person for p in others), *(g.wants for g in self.guests.all.values())}
            person = own or people.newcomer(
                name, seating.group, filter(None, map(people.get, near))
            )
            before = self._same_elsewhere(guest, name)
            wanted = request.choice or (before.picture if before else "")
            # Namesakes are told apart by their pictures.
            twins = {p.picture for p in others if name_key(p.name) == name_key(name)}
            picture = wanted if wanted in PICTURES and wanted not in twins else person.picture
            people.edit(person := replace(person, name=name, picture=picture))
            guest.typed, guest.joined_at = person.id, time.monotonic()
        return self._claim(guest, person)

    def _same_elsewhere(self, guest: Guest, name: str) -> Person | None:
        """Who they were by this name in another group, as in the family before a class."""
        earlier = guest.was if guest.may_return else NOBODY
        before = self.people.get(guest.person or earlier)
        apart = (
            before
            and before.group != self.game_link.seating.group
            and self.people.is_kept(before.id)
        )
        return before if before and apart and before.is_called(name) else None

    def _own_draft(self, guest: Guest) -> Person | None:
        """The name that they typed, while it is still theirs to mend."""
        draft = guest.typed or guest.made
        theirs = draft == guest.person or (draft == guest.was and guest.may_return)
        free = self.guests.holder(draft) in (None, guest) and not self.people.is_kept(draft)
        return self.people.get(draft) if free and (theirs or self.seat_of(draft) is None) else None

    def _claim(self, guest: Guest, person: Person) -> str:
        first = not (guest.person or guest.was) or self._same_elsewhere(guest, person.name)
        returning = person.id == guest.person or (person.id == guest.was and guest.may_return)
        left_quickly = sum(
            each.left_quickly and each.address == guest.address for each in self.guests.all.values()
        )
        free = self.guests.holder(person.id) in (None, guest)
        trusted = left_quickly < MOST_QUICK_LEAVERS and guest.address not in self._doubted
        if free and (returning or (first and (trusted or self.seat_of(person.id) is not None))):
            return "" if self._give(guest, person) else "noRoom"
        guest.wants = person.id
        return ""

    def _give(self, guest: Guest, person: Person) -> bool:
        if (seat := self._bring(person)) is None:
            return False
        if (holder := self.guests.holder(person.id)) and holder is not guest:
            holder.release(may_return=False)
            holder.tell("otherPhone")
        guest.release(may_return=False)
        guest.person, guest.wants = person.id, NOBODY
        guest.made = person.id if person.id == guest.typed else guest.made
        self._reseat()
        self.seated.emit(self.game_link.seating.players[seat].name)
        return True

    def _bring(self, person: Person) -> int | None:
        """Their seat. A class and the family do not mix."""
        seating = self.game_link.seating
        belongs = person.group == seating.group or not self.people.is_kept(person.id)
        if self.seat_of(person.id) is None and seating.has_room and belongs:
            seating.add_person(person)
        return self.seat_of(person.id)

    def _reseat(self) -> None:
        if self._busy:
            return
        self._busy, seating = True, self.game_link.seating
        seats = {p.person: seat for seat, p in enumerate(seating.players) if p.seats_person}
        for guest in (each for each in self.guests.all.values() if each.person):
            # They may have been merged, or deleted.
            guest.person = person.id if (person := self.people.get(guest.person)) else NOBODY
        held = {g.id: g.person for g in self.guests.all.values() if g.person and g.person in seats}
        self.seats = {guest: seats[person] for guest, person in held.items()}
        try:
            seating.hand_over(frozenset(held.values()))
        finally:
            self._busy = False
        self.changed.emit()
