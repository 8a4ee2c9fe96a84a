"""The server's limits. Keep docs/phones-reference.md in step with them."""

import time

WATCHERS = 130
"""The most guests who can watch without playing.

When one more arrives, Pig finds the IP address with the most spectators, and disconnects the one
who has been there longest.
"""
WATCHERS_AT_ONE_ADDRESS = 70
CONNECTIONS = 400
"""The most open connections. The total must stay under the 512 that Windows can watch."""
BODY = 2000
"""The largest request body, in bytes."""
LINE = 4000
"""The longest request line or header, in bytes."""
SECONDS = 10.0
"""The time allowed for a request to arrive, the host to answer, or a phone to read an update."""
HEARTBEAT = 4.0
"""Seconds between heartbeats on a stream."""

REQUESTS = (2000, 200.0)
"""The rate limit on requests from one IP address, as (burst size, requests per second).

It is high because a whole class may share one address.
"""
MOVES = (20, 5.0)
"""The rate limit on one guest's moves, as (burst size, moves per second)."""
GUESSES = (30, 1.0)
"""The rate limit on wrong codes from one IP address, as (burst size, codes per second).

Above this limit, responses to that address are delayed.
"""
ALL_GUESSES = (200, 10.0)
DELAY = 3.0
"""Seconds by which an answer is delayed while codes are being guessed."""
DELAYED = 70
"""The most answers that can be delayed at once."""

_MOST_KEYS = 2000


class Refusal(Exception):
    """A refused request. `reason` is the key of the message that the page shows."""

    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status, self.reason = status, reason


class Allowance:
    """A rate limiter, with one token bucket for each key."""

    def __init__(self, limit: tuple[int, float]) -> None:
        self._size, self._rate = limit
        self._buckets: dict[str, tuple[float, float]] = {}

    def left(self, key: str) -> float:
        tokens, then = self._buckets.get(key, (self._size, time.monotonic()))
        return min(self._size, tokens + (time.monotonic() - then) * self._rate)

    def spend(self, key: str) -> None:
        """Use up one of this key's tokens. Raises `Refusal` if none is left."""
        if (left := self.left(key)) < 1:
            raise Refusal(429, "slowDown")
        self._buckets.pop(key, None)
        self._buckets[key] = (left - 1, time.monotonic())
        if len(self._buckets) > _MOST_KEYS:
            del self._buckets[next(iter(self._buckets))]
