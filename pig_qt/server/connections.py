"""Takes connections within the limits, until it is told to stop."""

import asyncio
import logging
import socket
from contextlib import suppress

from aiohttp import web

from pig_qt.server import limits
from pig_qt.server.requests import Requests

log = logging.getLogger(__name__)

_GOODBYE = 0.1
"""Seconds that streams get to end by themselves."""


def _refusal(status: bytes, reason: bytes) -> bytes:
    body = b'{"reason": "%s"}' % reason
    head = b"HTTP/1.1 %s\r\nConnection: close\r\nContent-Length: %d\r\n\r\n"
    return head % (status, len(body)) + body


class _TurnedAway(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        transport.write(_refusal(b"429 Too Many Requests", b"full"))
        # Not at once: closing on a request that is unread would lose the answer.
        asyncio.get_running_loop().call_later(0.2, transport.abort)


class Connections:
    def __init__(self, requests: Requests) -> None:
        self._requests = requests
        self._waiting: dict[object, asyncio.TimerHandle] = {}
        """Those whose request has not come yet."""

    async def serve(self, listener: socket.socket, stop: asyncio.Event) -> None:
        # A stranger's nonsense is no fault of ours, and would fill the log.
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
        server = await loop.create_server(self._connected, sock=listener, backlog=512)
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
        if len(self._http.connections) >= limits.CONNECTIONS:
            return _TurnedAway()
        handler = self._http()
        self._waiting[handler] = asyncio.get_running_loop().call_later(
            limits.SECONDS, self._time_out, handler
        )
        return handler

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
