"""Seats the guests in whatever game is on, and takes their requests to it."""

from collections import deque
from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from pig_qt.game import distinct_names, name_key
from pig_qt.game.players import trimmed_name
from pig_qt.models.phones.adapters import Move, PhoneAdapter, Picture, SetupAdapter, WaitingList
from pig_qt.models.phones.guests import Guest, Guests
from pig_qt.server.messages import Message, PhoneRequest, Presence

MOVES = ("roll", "hold", "sit")


class PhoneSeating(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.guests, self.waiting_list = Guests(self), WaitingList()
        self.adapter: PhoneAdapter = SetupAdapter(self.waiting_list)
        self.seats: dict[str, int] = {}
        """Of each guest who holds one."""
        self.visited = False
        self._granted: deque[tuple[str, str]] = deque(maxlen=1000)
        self._busy = False
        self.guests.changed.connect(self._reseat)

    def show(self, adapter: PhoneAdapter) -> None:
        self.let_go()
        self.adapter.deleteLater()
        self.adapter = adapter
        adapter.setParent(self)
        adapter.changed.connect(self._reseat)
        self._reseat()

    def let_go(self) -> None:
        """Give all seats back to the keyboard."""
        self.adapter.blockSignals(True)
        self.adapter.hand_over(frozenset())

    def picture(self) -> Picture:
        picture, people = self.adapter.picture(), self.adapter.people()
        # By name, since the picture can be a moment behind the game.
        holders = {people[seat]: guest for guest, seat in self.seats.items()}
        free = set() if self.guests.locked else set(people.values()) - holders.keys()
        players = [
            player | {"seat": seat, "guest": holders.get(name), "free": name in free}
            for seat, player in picture["players"].items()
            for name in [player["name"]]
        ]
        joinable = self.adapter.takes_newcomers and not self.guests.locked
        return picture | {"players": players, "joinable": joinable, "locked": self.guests.locked}

    def take(self, messages: Sequence[Message]) -> None:
        moves: list[PhoneRequest] = []
        for message in messages:
            if isinstance(message, Presence):
                self.visited = True
                self.guests.note_presence(self.guests.get(message.guest), message.here)
            elif (message.guest, message.id) in self._granted:
                message.answer("")
            elif message.do in MOVES:
                moves.append(message)
            else:
                self._answer(message, self._seating(message))
        for request in (request for request in moves if request.guest not in self.seats):
            request.answer("noSeat")
        moves = [request for request in moves if request.guest in self.seats]
        reasons = self.adapter.play([Move(self.seats[w.guest], w.do, w.at) for w in moves])
        for request, reason in zip(moves, reasons, strict=True):
            self._answer(request, reason)

    def take_back(self, guest: Guest) -> None:
        """For whoever is at the keyboard."""
        if guest.id in self.seats:
            self.adapter.stand_in(self.seats[guest.id], computer=False)
        self.guests.call(guest, "")

    def rename(self, guest: Guest, name: str) -> None:
        """Raises `HistoryError`."""
        if (seat := self.seats.get(guest.id)) is not None and (name := trimmed_name(name)):
            self._rename(seat, name)
            self._seat(guest, self.adapter.people()[seat])

    def keep_seats(self) -> None:
        """Each guest takes the name that their seat has now."""
        people = self.adapter.people()
        for guest, seat in self.seats.items():
            if seat in people:
                self._free(people[seat])
                self.guests.all[guest].name = people[seat]

    def _answer(self, request: PhoneRequest, reason: str) -> None:
        if request.id and not reason:
            self._granted.append((request.guest, request.id))
        request.answer(reason)

    def _seating(self, request: PhoneRequest) -> str:
        guest, name = self.guests.all.get(request.guest), trimmed_name(request.name)
        if request.do not in ("take", "join", "leave"):
            return "malformed"
        if guest is None or guest.removed:
            return "noSeat"
        if self.guests.locked:
            return "locked"
        if request.do == "leave":
            self.guests.call(guest, "")
            return ""
        if not name or guest.id in self.seats:
            return "taken" if name else "noName"
        if request.do == "join" and not (name := trimmed_name(name)):
            return "noName"
        people, held = self.adapter.people(), frozenset(self.seats.values())
        seat = next((s for s, each in people.items() if name_key(each) == name_key(name)), None)
        if seat is None or seat in held:
            if request.do == "take":
                return "taken"
            if (seat := self._join(guest, name, held)) is None:
                return "noRoom"
        self._seat(guest, self.adapter.people()[seat])
        return ""

    def _join(self, guest: Guest, name: str, held: frozenset[int]) -> int | None:
        """One guest adds one seat. Whoever joins again has mended a slip in their name."""
        if not self.adapter.takes_newcomers:
            return None
        people = self.adapter.people()
        seat = next((s for s in people.keys() - held if people[s] == guest.added), None)
        if seat is None:
            seat = self.adapter.add(distinct_names([*people.values(), name])[-1], held)
        else:
            self._rename(seat, name)
        if seat is None or seat not in self.adapter.people():
            return None
        guest.added = self.adapter.people()[seat]
        return seat

    def _rename(self, seat: int, name: str) -> None:
        others = [each for place, each in self.adapter.people().items() if place != seat]
        self.adapter.rename(seat, distinct_names([*others, name])[-1])

    def _seat(self, guest: Guest, name: str) -> None:
        self._free(name)
        self.guests.call(guest, name)

    def _free(self, name: str) -> None:
        """Only one guest can hold a name."""
        if holder := self.guests.holders().get(name_key(name)):
            holder.name = ""

    def _reseat(self) -> None:
        if self._busy:
            return
        self._busy, holders = True, self.guests.holders()
        keys = {seat: name_key(name) for seat, name in self.adapter.people().items()}
        self.seats = {holders[key].id: seat for seat, key in keys.items() if key in holders}
        self.guests.forget_some(frozenset(self.seats))
        try:
            self.adapter.hand_over(frozenset(self.seats.values()))
        finally:
            self._busy = False
        self.changed.emit()
