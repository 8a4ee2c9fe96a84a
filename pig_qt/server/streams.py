"""The picture, on its way to each guest by server-sent events."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from aiohttp import web

from pig_qt.server import limits, site
from pig_qt.server.messages import Presence


class _Stream:
    def __init__(self) -> None:
        self.news = asyncio.Event()
        self.farewell = ""


class Streams:
    """One for each guest. It sends only the newest picture, so a slow phone builds no queue."""

    def __init__(self, tell: Callable[[Presence], None]) -> None:
        self.open: dict[str, _Stream] = {}
        self._tell, self._picture = tell, b"{}"

    def show(self, picture: bytes) -> None:
        self._picture = picture
        for stream in self.open.values():
            stream.news.set()

    def end(self, guest: str, reason: str) -> None:
        if stream := self.open.get(guest):
            stream.farewell = reason
            stream.news.set()

    async def serve(self, request: web.BaseRequest, guest: str) -> web.StreamResponse:
        # A browser has six connections to one host, so an old tab must give its own up.
        self.end(guest, "otherTab")
        self.open[guest] = stream = _Stream()
        self._tell(Presence(guest, True))
        response = web.StreamResponse(headers={**site.HEADERS, "Content-Type": "text/event-stream"})
        response.force_close()
        try:
            await response.prepare(request)
            await self._send_all(response, stream)
        except (TimeoutError, ConnectionError):
            if request.transport:
                request.transport.abort()
        finally:
            if self.open.get(guest) is stream:
                del self.open[guest]
                self._tell(Presence(guest, False))
        return response

    async def _send_all(self, response: web.StreamResponse, stream: _Stream) -> None:
        stream.news.set()
        while not stream.farewell:
            event = (
                b"data: %s\n\n" % self._picture
                if stream.news.is_set()
                else b"event: beat\ndata:\n\n"
            )
            stream.news.clear()
            async with asyncio.timeout(limits.SECONDS):
                await response.write(event)
            with suppress(TimeoutError):
                async with asyncio.timeout(limits.HEARTBEAT):
                    await stream.news.wait()
        async with asyncio.timeout(limits.SECONDS):
            await response.write(b"event: end\ndata: %s\n\n" % stream.farewell.encode())
