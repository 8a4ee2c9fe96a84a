"""Runs the server in its own thread. Call the methods of `Server` from the window's thread."""

import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from pig_qt.phones.server import limits
from pig_qt.phones.server.access import AccessControl, GuestList
from pig_qt.phones.server.messages import Message, Update
from pig_qt.phones.server.site import Site

if TYPE_CHECKING:
    import asyncio

_PATIENCE = 0.4
"""The most seconds that `Server.stop` waits for the server's thread to end."""


class Server:
    """Serves phones on the socket `listener` until it is stopped.

    It passes each message from a phone to the callback `tell`, on the server's thread.
    """

    def __init__(
        self, listener: socket.socket, code: str, site: Site, tell: Callable[[Message], None]
    ) -> None:
        self._listener, self._access, self._site, self._tell = (
            listener,
            AccessControl(code),
            site,
            tell,
        )
        self._lock = threading.Lock()
        self._latest = Update(b"{}", {}), GuestList()
        self._next_codes: list[tuple[str, str]] = []
        """New invitation codes that take effect at the next call to `show`.

        Each is paired with the key of the message for the guests that it disconnects. The code and
        the game must change together, so that no phone is sent another group's game.
        """
        self._new_codes: list[tuple[str, str]] = []
        """New invitation codes that the server's thread will apply together with `_latest`."""
        self._farewell: str | None = None
        self._loop: asyncio.AbstractEventLoop | None = None
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)

    def start(self) -> None:
        _allow_enough_files()
        self._thread.start()

    def show(self, update: Update, guests: GuestList) -> None:
        with self._lock:
            self._latest = update, guests
            self._new_codes += self._next_codes
            self._next_codes = []
            self._wake()

    def change_code(self, code: str, farewell: str) -> None:
        """Replace the invitation code at the next call to `show`, and disconnect all guests.

        `farewell` is the key of the message that their phones then show.
        """
        with self._lock:
            self._next_codes.append((code, farewell))

    def stop(self, farewell: str = "") -> None:
        """Stop the server. `farewell` is the key of a message for the phones to show.

        Without one, the phones keep trying to reconnect.
        """
        with self._lock:
            self._farewell = farewell
            self._wake()
            if self._loop is None:
                self._listener.close()
        self._thread.join(_PATIENCE)

    def _wake(self) -> None:
        if self._loop:
            with suppress(RuntimeError):
                self._loop.call_soon_threadsafe(self._catch_up)

    def _run(self) -> None:
        # These imports take a third of a second, so do them in this thread. Early phones wait in
        # the backlog.
        import asyncio

        from pig_qt.phones.server.connections import Connections
        from pig_qt.phones.server.requests import Requests

        async def serve() -> None:
            requests = Requests(self._site, self._access, self._tell)
            self._streams, self._stop = requests.streams, asyncio.Event()
            with self._lock:
                if self._farewell is not None:
                    return
                self._loop = asyncio.get_running_loop()
            self._catch_up()
            await Connections(requests).serve(self._listener, self._stop)

        # Windows's usual loop stops listening when one connection is aborted: cpython#93821.
        with self._listener, asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(serve())

    def _catch_up(self) -> None:
        with self._lock:
            (update, guests), new_codes, self._new_codes = self._latest, self._new_codes, []
        for code, farewell in new_codes:
            self._access.change_code(code, farewell)
            for guest in self._streams.open:
                self._streams.end(guest, farewell)
        self._access.guests = guests
        for guest in self._access.guests.removed:
            self._streams.end(guest, "removed")
        if self._farewell is None:
            self._streams.show(update)
            return
        for guest in self._streams.open if self._farewell else ():
            self._streams.end(guest, self._farewell)
        self._stop.set()


def _allow_enough_files() -> None:
    """Raise the limit on open files, so that many phones cannot stop Pig from saving.

    Each connection counts as a file, and macOS allows only 256 by default.
    """
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < (wanted := 4 * limits.CONNECTIONS):
            with suppress(ValueError, OSError):
                resource.setrlimit(
                    resource.RLIMIT_NOFILE, (wanted if most < 0 else min(wanted, most), most)
                )
