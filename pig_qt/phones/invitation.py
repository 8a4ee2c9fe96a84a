"""An open invitation: the server, its link, and the messages between it and the seating."""

import json
import time
from collections import deque
from contextlib import suppress
from operator import attrgetter

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from pig_qt.game import Player
from pig_qt.game.people import Person
from pig_qt.game.players import PICTURES
from pig_qt.game.variants import whole
from pig_qt.models.garbage import collect_if_due
from pig_qt.models.pace import one_shot
from pig_qt.models.people import People
from pig_qt.models.settings import OpenInvitation, Settings
from pig_qt.phones import page_wording as phone_page
from pig_qt.phones.awake import Awake
from pig_qt.phones.seating import PhoneSeating
from pig_qt.phones.server import access, addresses
from pig_qt.phones.server.addresses import Address
from pig_qt.phones.server.messages import Message
from pig_qt.phones.server.site import Site
from pig_qt.phones.server.thread import Server
from pig_qt.storage.errors import reason_for

PATIENCE = 45_000
"""Milliseconds. If nobody has come by then, something may be in their way."""

GATHER = 15
"""Milliseconds that a message waits for others, so that a class that sits at once is one move."""

NETWORK = 3000
"""Milliseconds between looks at the addresses of this machine."""
COLLECT = 500
"""Milliseconds between checks for garbage, which the server makes even while the window sleeps."""
EVERYWHERE = ("0.0.0.0", "::")


_PEOPLE, _SWITCHES = ("person", "was", "made"), ("may_return", "moved", "removed")
"""What is kept of a guest."""


class Invitation(QObject):
    changed = Signal()
    _posted = Signal()
    _outdated = Signal()

    def __init__(
        self, settings: Settings, people: People, place: tuple[str, int] | None, parent: QObject
    ) -> None:
        """With a `place`, it listens only there. It takes up an invitation of the same day."""
        super().__init__(parent)
        self._settings, self._people = settings, people
        self.seating = PhoneSeating(people, self)
        self.code, self.address, self.port = access.new_code(), "", addresses.PORT
        self.trouble = ""
        """Why it cannot listen, if it cannot."""
        self.overdue = False
        self._pinned = self._chosen = False
        """Whether the address is from the command line; whether the host has chosen it."""
        self._known = ""
        """The address that the host chose, or that guests have come by."""
        self._server: Server | None = None
        self._inbox: deque[Message] = deque()
        self._sent: object = None
        self._awake = Awake()
        self._last_found = [addresses.LOOPBACK]
        self._collecting = QTimer(self, interval=COLLECT)
        self._collecting.timeout.connect(collect_if_due)
        self._sending, self._waiting = False, one_shot(self, self._on_overdue)
        self._reading, self._looking = (
            one_shot(self, self._read_inbox),
            one_shot(self, self._look_again),
        )
        self._posted.connect(self._on_posted, Qt.ConnectionType.QueuedConnection)
        self._outdated.connect(self._send, Qt.ConnectionType.QueuedConnection)
        if settings.evening.day:
            self._recall()
        else:
            settings.evening = OpenInvitation(OpenInvitation.today(), time.time())
        self.seating.changed.connect(self._on_changed)
        if place:
            # Any free port will do for 0, and the one that the phones know is the best.
            self.port = self.port if self.address and not place[1] else place[1]
            self.address, self._pinned = place[0], True
        self.choices = [Address(self.address, "")] if self._pinned else self._find_addresses()

    def open(self) -> None:
        """Begin to listen, where the phones were before if that can be."""
        ips = [choice.ip for choice in self.choices]
        self._listen(self.address if self.address in ips else ips[0])
        if not self._pinned:
            self._looking.start(NETWORK)

    @property
    def link(self) -> str:
        host = self._find_addresses()[0].ip if self.address in EVERYWHERE else self.address
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}/{self.code}"

    def choose(self, address: str) -> None:
        self._chosen, self._known = True, address
        self._listen(address)

    def _listen(self, address: str) -> None:
        """Guests at the old address need the new link."""
        self._stop()
        self.address, self.trouble, self.overdue = address, "", False
        try:
            listener = addresses.listen(address, self.port)
        except (OSError, UnicodeError, TypeError) as error:
            self.trouble = reason_for(error)
        else:
            self.port = listener.getsockname()[1]
            site = Site(phone_page.in_each_language(), [address])
            self._server = Server(listener, self.code, site, self._post)
            self._send()
            self._collecting.start()
            self._server.start()
            self._waiting.start(PATIENCE)
        self.changed.emit()

    def end(self) -> None:
        """For good: the next has another code."""
        self._stop("ended")
        self.seating.let_go()
        self._settings.invitation, self._settings.evening = "", OpenInvitation()
        self._settings.store_now()
        self.deleteLater()

    def close(self) -> None:
        """As the app quits. At a start on the same day, the phones come back."""
        self._send()
        self._looking.stop()
        self._stop("quit")

    def _stop(self, farewell: str = "") -> None:
        if self._server:
            self._server.stop(farewell)
        self._server = self._sent = None
        self._collecting.stop()
        self._awake.keep(False)

    def _find_addresses(self) -> list[Address]:
        """While the system cannot list its addresses, assume that they have not changed."""
        self._last_found = addresses.found() or self._last_found
        return self._last_found

    def _look_again(self) -> None:
        """It moves if its address has gone, or if nobody has come and there is a likelier one.

        It goes back to the address that the phones know as soon as that is there again.
        """
        found = self._find_addresses()
        gone = self.address not in [choice.ip for choice in found]
        if found != self.choices or (self.trouble and not self._chosen):
            self.choices = found
            self._known = self._known or (self.address if self.seating.visited else "")
            back = self._known != self.address and self._known in [each.ip for each in found]
            better = found[0].ip != self.address and not (self._chosen or self.seating.visited)
            if back:
                self._listen(self._known)
            elif (
                gone
                or better
                or self.trouble
                or (self.address.startswith("127.") and self.address != self._known)
            ):
                self._listen(found[0].ip)
            self.changed.emit()
        self._looking.start(NETWORK)

    def _post(self, message: Message) -> None:
        """From the server's thread."""
        self._inbox.append(message)
        # The invitation may have gone, with the window.
        with suppress(RuntimeError):
            self._posted.emit()

    def _on_posted(self) -> None:
        if not self._reading.isActive():
            self._reading.start(GATHER)

    def _read_inbox(self) -> None:
        messages = [self._inbox.popleft() for _ in range(len(self._inbox))]
        if messages and self._server:
            self.seating.take(messages)

    def _on_changed(self) -> None:
        # Once for all that changes together. Unlike a timer, it comes before the window's repaint.
        if not self._sending:
            self._sending = True
            self._outdated.emit()

    def _on_overdue(self) -> None:
        self.overdue = True
        self.changed.emit()

    def _send(self) -> None:
        self._sending = False
        if self._server:
            picture = json.dumps(self.seating.picture(), separators=(",", ":")).encode()
            guests = self.seating.guests.guest_list()
            self._remember()
            self._awake.keep(any(self.seating.guests.all[each].here for each in self.seating.seats))
            if (picture, guests) != self._sent:
                self._sent = picture, guests
                self._server.show(picture, guests)
            self.changed.emit()

    def _remember(self) -> None:
        """A guest who is no known person yet is kept with their name."""
        guests, people, settings = self.seating.guests, self._people, self._settings
        kept = list(map(attrgetter("id", *_PEOPLE, *_SWITCHES), guests.all.values()))
        wanted = set[int]().union(*map(attrgetter(*_PEOPLE), guests.all.values()))
        drafts = filter(
            None, (people.get(each) for each in sorted(wanted) if not people.is_kept(each))
        )
        named = [[each.id, each.name, each.picture, each.colour] for each in drafts]
        text = json.dumps(
            [self.code, self.address, self.port, self._pinned, guests.locked, kept, named]
        )
        playing = any(guests.all[each].here for each in self.seating.seats)
        if settings.evening.day != OpenInvitation.today() and playing:
            settings.evening = OpenInvitation(OpenInvitation.today(), time.time())
        if text != settings.invitation:
            settings.invitation = text
            settings.store_now()

    def _recall(self) -> None:
        guests = self.seating.guests
        with suppress(ValueError, TypeError, RecursionError):
            code, address, port, pinned, locked, kept, named = json.loads(self._settings.invitation)
            if not (access.is_code(code) and type(port) is int and 0 < port < 2**16):
                return
            self.code, self.address, self.port = code, str(address), port
            self._pinned, guests.locked = pinned is True, locked is True
            for id_, name, picture, colour in named:
                player = Player(name, colour=colour, picture=PICTURES[PICTURES.index(picture)])
                self._people.draft(
                    Person(whole(id_, "id", 1), player.name, player.picture, player.colour)
                )
            for id_, *parts in kept:
                guest = guests.get(str(id_))
                for part, value in zip((*_PEOPLE, *_SWITCHES), parts, strict=True):
                    setattr(
                        guest, part, whole(value, part, 0) if part in _PEOPLE else value is True
                    )
