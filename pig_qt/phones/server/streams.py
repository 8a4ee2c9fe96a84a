"""Sends the state of the game to each guest as server-sent events."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Collection

from aiohttp import web

from pig_qt.phones.server import limits, site
from pig_qt.phones.server.messages import Presence, Update


class _Stream:
    def __init__(self, transport: asyncio.Transport | None, address: str) -> None:
        self.transport, self.address = transport, address
        self.news = asyncio.Event()
        self.farewell = ""
        self.sent: Update | None = None
        self.writing_since: float | None = None


class Streams:
    """Keeps a stream for each guest. Only the newest state is sent, so no backlog builds up."""

    def __init__(self, tell: Callable[[Presence], None]) -> None:
        self.open: dict[str, _Stream] = {}
        self._tell, self._update = tell, Update(b"{}", {})
        self._all: set[_Stream] = set()

    def show(self, update: Update) -> None:
        self._update = update
        for stream in self.open.values():
            stream.news.set()

    def end(self, guest: str, reason: str) -> None:
        if stream := self.open.get(guest):
            stream.farewell = reason
            stream.news.set()

    def make_room(self, address: str, seated: Collection[str]) -> None:
        """Disconnect one spectator if there is no room for a new guest who connects from `address`.

        There is a limit on spectators for each IP address, and a limit on the total. If `address`
        is at its limit, disconnect one of its own spectators. If the total is at its limit,
        disconnect one from the address that has the most. This stops one device from keeping others
        out.

        `seated` has the ids of the guests who are playing. All other guests are spectators.
        """
        watchers = {
            g: s.address for g, s in self.open.items() if g not in seated and not s.farewell
        }
        counts = Counter(watchers.values())
        if counts[address] < limits.WATCHERS_AT_ONE_ADDRESS:
            if len(watchers) < limits.WATCHERS:
                return
            address = counts.most_common(1)[0][0]
        self.end(next(guest for guest, its in watchers.items() if its == address), "crowded")

    @property
    def transports(self) -> set[object]:
        return {stream.transport for stream in self.open.values()}

    async def serve(self, request: web.BaseRequest, guest: str) -> web.StreamResponse:
        # A browser allows only six connections to a host, so close the older tab's stream.
        self.end(guest, "otherTab")
        self.open[guest] = stream = _Stream(request.transport, request.remote or "")
        self._all.add(stream)
        self._tell(Presence(guest, True))
        response = web.StreamResponse(headers={**site.HEADERS, "Content-Type": "text/event-stream"})
        response.force_close()
        try:
            await response.prepare(request)
            await self._send_all(response, stream, guest)
        except ConnectionError:
            pass
        finally:
            self._all.remove(stream)
            if self.open.get(guest) is stream:
                del self.open[guest]
                self._tell(Presence(guest, False))
        return response

    async def keep_alive(self) -> None:
        """Send heartbeats, and cut off any phone that has stopped reading."""
        while True:
            await asyncio.sleep(limits.HEARTBEAT)
            for stream in self._all:
                stream.news.set()
                since = stream.writing_since
                if stream.transport and since and time.monotonic() - since > limits.SECONDS:
                    stream.transport.abort()

    async def _send_all(self, response: web.StreamResponse, stream: _Stream, guest: str) -> None:
        while not stream.farewell:
            stream.news.clear()
            if stream.sent is self._update:
                event = b"event: beat\ndata:\n\n"
            else:
                event = b"data: %s\n\n" % self._update.for_guest(guest)
            stream.sent, stream.writing_since = self._update, time.monotonic()
            await response.write(event)
            stream.writing_since = None
            await stream.news.wait()
        stream.writing_since = time.monotonic()
        await response.write(b"event: end\ndata: %s\n\n" % stream.farewell.encode())
