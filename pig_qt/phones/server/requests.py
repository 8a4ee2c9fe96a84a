"""Handles the phones' HTTP requests."""

import asyncio
import json
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from aiohttp import web
from aiohttp.http import HttpProcessingError

from pig_qt.phones.server import limits, site
from pig_qt.phones.server.access import AccessControl, guest_of, is_token
from pig_qt.phones.server.limits import Allowance, Refusal
from pig_qt.phones.server.messages import Message, PhoneRequest
from pig_qt.phones.server.site import Site
from pig_qt.phones.server.streams import Streams

_COOKIE = "pig"
_COOKIE_LIFE = 365 * 86400
"""The cookie's life in seconds. It is long, because Safari clears the page's own storage."""


class Requests:
    def __init__(self, files: Site, access: AccessControl, tell: Callable[[Message], None]) -> None:
        self._site, self._access, self._tell = files, access, tell
        self.streams = Streams(tell)
        self._requests, self._moves = Allowance(limits.REQUESTS), Allowance(limits.MOVES)
        self._delayed: Counter[str] = Counter()

    async def answer(self, request: web.BaseRequest) -> web.StreamResponse:
        try:
            self._site.check(request.headers.get("Host", ""), request.headers.get("Origin"))
            return await self._routed(request)
        except Refusal as refusal:
            if "text/html" in request.headers.get("Accept", ""):
                # Somebody typed this address, so answer in words that they can read.
                words = self._site.sentence(
                    refusal.reason, request.headers.get("Accept-Language", "")
                )
                return _response(words.encode(), "text/plain", refusal.status)
            return _json({"reason": refusal.reason}, refusal.status)

    async def _routed(self, request: web.BaseRequest) -> web.StreamResponse:
        match request.method, request.path:
            case "GET", "/events":
                guest = await self._admit(request, request.query)
                if guest not in self.streams.open:
                    self.streams.make_room(request.remote or "", self._access.guests.seated)
                return await self.streams.serve(request, guest)
            case "POST", "/hello":
                response = _json({"you": await self._admit(request, body := await _body(request))})
                token = _token(request, body)
                response.set_cookie(
                    _COOKIE, token, httponly=True, samesite="Strict", max_age=_COOKIE_LIFE
                )
                return response
            case "POST", "/wish":
                return await self._pass_on(request, await _body(request))
            case "GET", path:
                self._count(request, guest_of(_token(request, {"token": "0" * 32})))
                file = self._site.file(path, request.headers.get("Accept-Language", ""))
                response = _response(file.body, file.type, file.status)
                if path.endswith(".svg"):
                    response.headers["Cache-Control"] = "max-age=3600"
                return response
        raise Refusal(405, "malformed")

    def _count(self, request: web.BaseRequest, guest: str) -> None:
        """Count a request against its IP address's rate limit, unless the guest is playing."""
        if guest not in self._access.guests.seated:
            self._requests.spend(request.remote or "")

    async def _admit(self, request: web.BaseRequest, given: Any) -> str:
        address, guest = request.remote or "", guest_of(_token(request, given))
        self._count(request, guest)
        if self._access.suspects(address, guest):
            if self._delayed[address] >= limits.DELAYED:
                raise Refusal(429, "slowDown")
            self._delayed[address] += 1
            try:
                await asyncio.sleep(limits.DELAY)
            finally:
                self._delayed -= Counter([address])
        self._access.admit(address, given.get("code"), guest)
        return guest

    async def _pass_on(self, request: web.BaseRequest, body: dict[str, Any]) -> web.Response:
        guest = await self._admit(request, body)
        parts = [body.get(key, "") for key in ("id", "do", "at", "name", "choice")]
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

        self._tell(PhoneRequest(guest, parts[0], parts[1], parts[2], parts[3], parts[4], answer))
        try:
            reason = await asyncio.wait_for(outcome, limits.SECONDS)
        except TimeoutError:
            raise Refusal(503, "busy") from None
        if reason:
            raise Refusal(400 if reason == "malformed" else 409, reason)
        return _json({})


def _token(request: web.BaseRequest, given: Any) -> Any:
    """Return the guest's token from the cookie, or else from the request's data, `given`.

    The cookie is preferred, so that one browser always counts as one guest.
    """
    kept = request.cookies.get(_COOKIE)
    return kept if is_token(kept) else given.get("token")


async def _body(request: web.BaseRequest) -> dict[str, Any]:
    # Requiring JSON blocks forms on other websites, which cannot send this content type.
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
    # With one request per connection, there are about as many connections as guests.
    response.force_close()
    return response
