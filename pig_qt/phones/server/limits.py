"""What the server takes. docs/phones.md gives these too."""

import time

WATCHERS = 130
"""Guests without a seat. One more takes the place of the earliest from the busiest address."""
WATCHERS_AT_ONE_ADDRESS = 70
CONNECTIONS = 400
"""Likewise. With those that are being accepted, it stays under the 512 that Windows can watch."""
BODY = 2000
"""Bytes."""
LINE = 4000
"""Bytes, of the request's first line and of each header."""
SECONDS = 10.0
"""For a request to arrive, for the host to answer it, and for a phone to take a picture."""
HEARTBEAT = 4.0
"""Seconds between signs of life on a stream."""

REQUESTS = (2000, 200.0)
"""From one address: so many at once, and then so many a second. A class may share an address."""
MOVES = (20, 5.0)
"""By one guest."""
GUESSES = (30, 1.0)
"""Wrong codes from one address. After those, each newcomer from there waits for the answer."""
ALL_GUESSES = (200, 10.0)
DELAY = 3.0
"""Seconds of that wait."""
DELAYED = 70
"""How many can wait at once."""

_MOST_KEYS = 2000


class Refusal(Exception):
    """`reason` names the sentence that the page shows."""

    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status, self.reason = status, reason


class Allowance:
    """A bucket of tokens for each key, which fills at a steady rate."""

    def __init__(self, limit: tuple[int, float]) -> None:
        self._size, self._rate = limit
        self._buckets: dict[str, tuple[float, float]] = {}

    def left(self, key: str) -> float:
        tokens, then = self._buckets.get(key, (self._size, time.monotonic()))
        return min(self._size, tokens + (time.monotonic() - then) * self._rate)

    def spend(self, key: str) -> None:
        """Raises `Refusal` if none is left."""
        if (left := self.left(key)) < 1:
            raise Refusal(429, "slowDown")
        self._buckets.pop(key, None)
        self._buckets[key] = (left - 1, time.monotonic())
        if len(self._buckets) > _MOST_KEYS:
            del self._buckets[next(iter(self._buckets))]
