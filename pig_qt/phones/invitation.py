"""An open invitation for phones to join: it runs the server and relays the phones' messages."""

import json
import time
from collections import deque
from contextlib import suppress

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from pig_qt.models.garbage import collect_if_due
from pig_qt.models.pace import one_shot
from pig_qt.models.settings import OpenInvitation, Settings
from pig_qt.phones import page_wording as phone_page
from pig_qt.phones.awake import Awake
from pig_qt.phones.saved_invitation import SavedInvitation
from pig_qt.phones.seating import PhoneSeating
from pig_qt.phones.server import access, addresses
from pig_qt.phones.server.addresses import Address
from pig_qt.phones.server.messages import Message, Update
from pig_qt.phones.server.site import Site
from pig_qt.phones.server.thread import Server
from pig_qt.storage.errors import reason_for

PATIENCE = 45_000
"""Milliseconds to wait for the first phone before the host is shown advice on connecting."""
GATHER = 15
"""Milliseconds for which messages from phones are collected before they are handled.

Pupils who hold at almost the same time are then recorded in a single move.
"""
NETWORK = 3000
"""Milliseconds between checks of this computer's addresses."""
COLLECT = 500
"""Milliseconds between checks for whether Python's garbage collector should run.

The server creates garbage even while the window is idle.
"""
EVERYWHERE = ("0.0.0.0", "::")


class Invitation(QObject):
    changed = Signal()
    renewed = Signal()
    """Emitted when the invitation has been given a new code."""
    _posted = Signal()
    _outdated = Signal()

    def __init__(
        self,
        settings: Settings,
        seating: PhoneSeating,
        place: tuple[str, int] | None,
        parent: QObject,
    ) -> None:
        """Resume today's invitation, or make a new one.

        If `place` is given, the server listens only on that address and port.
        """
        super().__init__(parent)
        self._settings, self.seating = settings, seating
        self.code, self.address, self.port = access.new_code(), "", addresses.PORT
        self.trouble = ""
        """The reason why the server cannot listen, or "" if it can."""
        self.overdue = False
        """Whether `PATIENCE` has passed since the server started.

        By then, the first phone should have connected.
        """
        self._pinned = False
        """Whether the address came from the command line."""
        self._chosen = False
        """Whether the host chose the address."""
        self._known = ""
        """The address that the host chose, or that guests have used."""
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
            # Port 0 allows any free port, so prefer the one that the phones already know.
            self.port = self.port if self.address and not place[1] else place[1]
            self.address, self._pinned = place[0], True
        self.choices = [Address(self.address, "")] if self._pinned else self._find_addresses()

    def open(self) -> None:
        """Start the server, on the same address as before if this computer still has it."""
        ips = [choice.ip for choice in self.choices]
        self._listen(self.address if self.address in ips else ips[0])
        if not self._pinned:
            self._looking.start(NETWORK)

    @property
    def link(self) -> str:
        host = self._find_addresses()[0].ip if self.address in EVERYWHERE else self.address
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}/{self.code}"

    def renew(self) -> None:
        """Disconnect every guest, and start again with a new code and no family or class chosen."""
        farewell = "lessonOver" if self.seating.class_name else "ended"
        self.code = access.new_code()
        if self._server:
            self._server.change_code(self.code, farewell)
        self._sent = None
        self.seating.dismiss_all()
        self.renewed.emit()

    def choose(self, address: str) -> None:
        """Listen at the address that the host has chosen."""
        self._chosen, self._known = True, address
        self._listen(address)

    def _listen(self, address: str) -> None:
        """Restart the server on this address. If the address is new, guests need the new link."""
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
        """End the invitation for good. The next one will have another code."""
        self._stop("ended")
        self.seating.let_go()
        self._settings.invitation, self._settings.evening = "", OpenInvitation()
        self._settings.store_now()
        self.deleteLater()

    def close(self) -> None:
        """Stop because Pig is quitting. The invitation resumes if Pig starts again today."""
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
        """Return this computer's addresses, or the last known ones if they cannot be listed."""
        self._last_found = addresses.found() or self._last_found
        return self._last_found

    def _look_again(self) -> None:
        """Check this computer's network addresses, and move the server to another one if needed.

        The server moves if its address has gone. Until the first phone connects, it also moves if a
        better address appears. If the phones' earlier address becomes available again, the server
        moves back to it.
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
        """Queue a message for the window's thread. The server calls this from its own thread."""
        self._inbox.append(message)
        # The invitation may have been destroyed with the window.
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
        # Send one update for many changes. Unlike a timer, a signal comes before the next repaint.
        if not self._sending:
            self._sending = True
            self._outdated.emit()

    def _on_overdue(self) -> None:
        self.overdue = True
        self.changed.emit()

    def _send(self) -> None:
        self._sending = False
        if self._server:
            offers = self.seating.offers()
            private = {guest: _encoded({"playAs": offer}) for guest, offer in offers.items()}
            update = Update(_encoded(self.seating.picture()), private)
            guests = self.seating.guests.guest_list()
            self._remember()
            self._awake.keep(any(self.seating.guests.all[each].here for each in self.seating.seats))
            if (update, guests) != self._sent:
                self._sent = update, guests
                self._server.show(update, guests)
            self.changed.emit()

    def _remember(self) -> None:
        """Save the invitation, so that it can resume after a restart.

        An invitation lasts for one day. If the next day has begun and guests are still playing,
        extend it to cover that day.
        """
        guests, settings = self.seating.guests, self._settings
        saved = SavedInvitation(self.code, self.address, self.port, self._pinned, guests)
        text = saved.text(self.seating.people)
        playing = any(guests.all[each].here for each in self.seating.seats)
        if settings.evening.day != OpenInvitation.today() and playing:
            settings.evening = OpenInvitation(OpenInvitation.today(), time.time())
        if text != settings.invitation:
            settings.invitation = text
            settings.store_now()

    def _recall(self) -> None:
        if saved := SavedInvitation.parse(self._settings.invitation, self.seating.people):
            self.code, self.address, self.port, self._pinned, self.seating.guests = saved


def _encoded(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()
