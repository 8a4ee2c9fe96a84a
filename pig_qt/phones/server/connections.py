"""Accepts TCP connections from phones, and limits how many are open at once."""

import asyncio
import logging
import socket
import time
from collections import defaultdict
from contextlib import suppress

from aiohttp import web

from pig_qt.phones.server import limits
from pig_qt.phones.server.requests import Requests

log = logging.getLogger(__name__)

_AT_ONCE = 32
_GOODBYE = 0.1
"""Seconds that streams get to end by themselves."""


def _refusal(status: bytes, reason: bytes) -> bytes:
    body = b'{"reason": "%s"}' % reason
    head = b"HTTP/1.1 %s\r\nConnection: close\r\nContent-Length: %d\r\n\r\n"
    return head % (status, len(body)) + body


class Connections:
    def __init__(self, requests: Requests) -> None:
        self._requests = requests
        self._waiting: dict[object, asyncio.TimerHandle] = {}
        """The connections whose request has not arrived yet, each with its timeout."""
        self._open: dict[web.RequestHandler, float] = {}
        """The open connections, each with the time at which it arrived."""

    async def serve(self, listener: socket.socket, stop: asyncio.Event) -> None:
        # Malformed requests are not Pig's fault, and would fill the log.
        silent = logging.Logger("pig_qt.server.http", logging.CRITICAL + 1)
        self._http = web.Server(
            self._answer,
            handler_cancellation=True,
            logger=silent,
            access_log=None,
            auto_decompress=False,
            lingering_time=0.2,
            max_line_size=limits.LINE,
            max_field_size=limits.LINE,
        )
        loop = asyncio.get_running_loop()
        loop.set_exception_handler(lambda _, context: log.debug("%s", context))
        server = await loop.create_server(self._connected, sock=listener, backlog=_AT_ONCE)
        # Let the system queue many more connections than are accepted at once.
        listener.listen(512)
        beating = asyncio.create_task(self._requests.streams.keep_alive())
        await stop.wait()
        beating.cancel()
        server.close()
        with suppress(TimeoutError):
            async with asyncio.timeout(_GOODBYE):
                while any(stream.farewell for stream in self._requests.streams.open.values()):
                    await asyncio.sleep(0.005)
        for connection in self._http.connections:
            if connection.transport:
                connection.transport.abort()
        await self._http.shutdown(_GOODBYE)

    def _connected(self) -> asyncio.Protocol:
        if len(self._open) >= limits.CONNECTIONS:
            self._make_room()
        handler = self._http()
        self._open[handler] = time.monotonic()
        self._waiting[handler] = asyncio.get_running_loop().call_later(
            limits.SECONDS, self._time_out, handler
        )
        return handler

    def _make_room(self) -> None:
        """Close a connection to make room for a new one, if the limit has been reached.

        Find the IP address with the most connections, and close its oldest one. Guests' event
        streams are never closed, and are left out of that comparison.
        """
        streams, just_now = self._requests.streams.transports, time.monotonic() - 0.05
        self._open = {h: at for h, at in self._open.items() if h.transport or at > just_now}
        by_address = defaultdict[object, list[web.RequestHandler]](list)
        for handler in self._open:
            if handler.transport and handler.transport not in streams:
                peer = handler.transport.get_extra_info("peername")
                by_address[peer and peer[0]].append(handler)
        if len(self._open) >= limits.CONNECTIONS and by_address:
            oldest = max(by_address.values(), key=len)[0]
            del self._open[oldest]
            if oldest.transport:
                oldest.transport.abort()

    def _time_out(self, handler: web.RequestHandler) -> None:
        del self._waiting[handler]
        if handler.transport:
            handler.transport.write(_refusal(b"408 Request Timeout", b"malformed"))
            handler.transport.close()

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        if timer := self._waiting.pop(request.protocol, None):
            timer.cancel()
        try:
            return await self._requests.answer(request)
        except Exception:
            log.exception("A phone's request failed")
            raise
