"""An open invitation: the server, its link, and the messages between it and the seating."""

import json
from collections import deque
from contextlib import suppress

from PySide6.QtCore import QObject, Qt, Signal

from pig_qt.game import Player
from pig_qt.models.pace import one_shot
from pig_qt.models.phones.seating import PhoneSeating
from pig_qt.models.settings import Settings
from pig_qt.server import access, addresses
from pig_qt.server.addresses import Address
from pig_qt.server.messages import Message
from pig_qt.server.site import Site
from pig_qt.server.thread import Server
from pig_qt.storage.errors import reason_for
from pig_qt.wording import phone_page

PATIENCE = 45_000
"""Milliseconds. If nobody has come by then, something may be in their way."""

GATHER = 15
"""Milliseconds that a message waits for others, so that a class that sits at once is one move."""

EVERYWHERE = ("0.0.0.0", "::")


class Invitation(QObject):
    changed = Signal()
    _posted = Signal()

    def __init__(self, settings: Settings, place: tuple[str, int] | None, parent: QObject) -> None:
        """With a `place`, it listens only there. It takes up an invitation that was cut off."""
        super().__init__(parent)
        self._settings = settings
        self.seating = PhoneSeating(self)
        self.code, self.address, self.port = access.new_code(), "", addresses.PORT
        self.trouble = ""
        """Why it cannot listen, if it cannot."""
        self.overdue = False
        self._server: Server | None = None
        self._inbox: deque[Message] = deque()
        self._sent: object = None
        self._sending, self._waiting = one_shot(self, self._send), one_shot(self, self._on_overdue)
        self._reading = one_shot(self, self._read_inbox)
        self._posted.connect(self._on_posted, Qt.ConnectionType.QueuedConnection)
        self._recall()
        self.seating.changed.connect(self._on_changed)
        self.choices = [Address(place[0], "")] if place else addresses.found()
        # Any free port will do for 0, and the one that the phones know is the best.
        if place and (place[1] or not self.address):
            self.port = place[1]

    def open(self) -> None:
        """Begin to listen, where the phones were before if that can be."""
        ips = [choice.ip for choice in self.choices]
        self.listen(self.address if self.address in ips else ips[0])

    @property
    def link(self) -> str:
        host = addresses.found()[0].ip if self.address in EVERYWHERE else self.address
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}/{self.code}"

    def listen(self, address: str) -> None:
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
            self._server.start()
            self._waiting.start(PATIENCE)
        self.changed.emit()

    def end(self) -> None:
        """For good: the next has another code."""
        self._stop("ended")
        self.seating.let_go()
        self._settings.invitation = ""
        self.deleteLater()

    def close(self) -> None:
        """As the app quits. If the game is resumed, the phones can come back."""
        self._stop()

    def _stop(self, farewell: str = "") -> None:
        if self._server:
            self._server.stop(farewell)
        self._server = self._sent = None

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
        # Once for all that changes together.
        self._sending.start(0)

    def _on_overdue(self) -> None:
        self.overdue = True
        self.changed.emit()

    def _send(self) -> None:
        if self._server:
            picture = json.dumps(self.seating.picture(), separators=(",", ":")).encode()
            guests = self.seating.guests.guest_list(frozenset(self.seating.seats))
            self._remember()
            if (picture, guests) != self._sent:
                self._sent = picture, guests
                self._server.show(picture, guests)
            self.changed.emit()

    def _remember(self) -> None:
        guests = self.seating.guests
        kept = [[g.id, g.name, g.removed] for g in guests.all.values() if g.name or g.removed]
        text = json.dumps([self.code, self.address, self.port, guests.locked, kept])
        if text != self._settings.invitation:
            self._settings.invitation = text
            self._settings.store_now()

    def _recall(self) -> None:
        guests = self.seating.guests
        with suppress(ValueError, TypeError, RecursionError):
            code, address, port, locked, kept = json.loads(self._settings.invitation)
            named = [(str(id_), name and Player(name).name, removed) for id_, name, removed in kept]
            if access.is_code(code) and type(port) is int and 0 < port < 2**16:
                self.code, self.address, self.port = code, str(address), port
                guests.locked = locked is True
                for id_, name, removed in named:
                    guest = guests.get(id_)
                    guest.name, guest.removed = name or "", removed is True
