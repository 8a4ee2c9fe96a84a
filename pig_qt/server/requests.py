"""Answers each request."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from aiohttp import web
from aiohttp.http import HttpProcessingError

from pig_qt.server import limits, site
from pig_qt.server.access import AccessControl
from pig_qt.server.limits import Allowance, Refusal
from pig_qt.server.messages import Message, PhoneRequest
from pig_qt.server.site import Site
from pig_qt.server.streams import Streams


class Requests:
    def __init__(self, files: Site, access: AccessControl, tell: Callable[[Message], None]) -> None:
        self._site, self._access, self._tell = files, access, tell
        self.streams = Streams(tell)
        self._requests, self._moves = Allowance(limits.REQUESTS), Allowance(limits.MOVES)

    async def answer(self, request: web.BaseRequest) -> web.StreamResponse:
        try:
            self._requests.spend(request.remote or "")
            self._site.check(request.headers.get("Host", ""), request.headers.get("Origin"))
            return await self._routed(request)
        except Refusal as refusal:
            return _json({"reason": refusal.reason}, refusal.status)

    async def _routed(self, request: web.BaseRequest) -> web.StreamResponse:
        match request.method, request.path:
            case "GET", "/events":
                return await self.streams.serve(request, self._admit(request, request.query))
            case "POST", "/hello":
                return _json({"you": self._admit(request, await _body(request))})
            case "POST", "/wish":
                return await self._pass_on(request, await _body(request))
            case "GET", path:
                file = self._site.file(path, request.headers.get("Accept-Language", ""))
                response = _response(file.body, file.type)
                if path.endswith(".svg"):
                    response.headers["Cache-Control"] = "max-age=3600"
                return response
        raise Refusal(405, "malformed")

    def _admit(self, request: web.BaseRequest, given: Any) -> str:
        code, token = given.get("code"), given.get("token")
        return self._access.admit(request.remote or "", code, token, self.streams.open)

    async def _pass_on(self, request: web.BaseRequest, body: dict[str, Any]) -> web.Response:
        guest = self._admit(request, body)
        parts = [body.get(key, "") for key in ("id", "do", "at", "name")]
        if not all(isinstance(part, str) for part in parts):
            raise Refusal(400, "malformed")
        self._moves.spend(guest)
        loop = asyncio.get_running_loop()
        outcome: asyncio.Future[str] = loop.create_future()

        def settle(reason: str) -> None:
            if not outcome.done():
                outcome.set_result(reason)

        def answer(reason: str) -> None:
            # The loop has closed if the invitation has just ended.
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(settle, reason)

        self._tell(PhoneRequest(guest, parts[0], parts[1], parts[2], parts[3], answer))
        try:
            reason = await asyncio.wait_for(outcome, limits.SECONDS)
        except TimeoutError:
            raise Refusal(503, "busy") from None
        if reason:
            raise Refusal(400 if reason == "malformed" else 409, reason)
        return _json({})


async def _body(request: web.BaseRequest) -> dict[str, Any]:
    # Another site's form cannot send this type.
    if request.content_type != "application/json":
        raise Refusal(415, "malformed")
    if request.content_length is None or request.content_length > limits.BODY:
        raise Refusal(411 if request.content_length is None else 413, "malformed")
    try:
        body = json.loads(await asyncio.wait_for(request.read(), limits.SECONDS))
    except TimeoutError:
        raise Refusal(408, "malformed") from None
    except (
        ValueError,
        RecursionError,
        HttpProcessingError,
        web.RequestPayloadError,
        ConnectionError,
    ):
        raise Refusal(400, "malformed") from None
    if not isinstance(body, dict):
        raise Refusal(400, "malformed")
    return body


def _json(value: object, status: int = 200) -> web.Response:
    return _response(json.dumps(value).encode(), "application/json", status)


def _response(body: bytes, kind: str, status: int = 200) -> web.Response:
    response = web.Response(
        body=body, status=status, content_type=kind, charset="utf-8", headers=site.HEADERS
    )
    # One request a connection keeps their number near that of the guests.
    response.force_close()
    return response
