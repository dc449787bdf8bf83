"""How much one browser, and one address, may ask of a node. A household shares an address."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from cachetools import LRUCache

from ohhell.rooms.refusal import Refused
from ohhell.rooms.room import HOUR
from ohhell.rules.message import Message, say

LARGEST_BODY = 32 * 1024
LARGEST_MESSAGE = LARGEST_BODY
SOCKETS_PER_BROWSER, SOCKETS_PER_ADDRESS = 30, 500
REMEMBERED = 50_000
NODE = "node"


class Caller(NamedTuple):
    browser: str
    """The hash of its token."""
    address: str
    local: bool
    """From the server's own machine and not through a proxy. Its address has no limit on load."""


class Bucket:
    """Allows `count` at once, and refills at `count` in every `seconds`."""

    def __init__(self, count: int, seconds: float) -> None:
        self._seconds, self._cost = seconds, seconds / count
        self._full_at: LRUCache[str, float] = LRUCache(REMEMBERED)

    def is_empty(self, key: str) -> bool:
        return self._full_at.get(key, 0) - time.monotonic() > self._seconds - self._cost

    def take(self, key: str, count: int) -> None:
        self._full_at[key] = max(self._full_at.get(key, 0), time.monotonic()) + count * self._cost


class Rate(NamedTuple):
    per_browser: Bucket
    per_address: Bucket
    message: Message

    def spend(self, caller: Caller, count: int = 1) -> None:
        crowded = not caller.local and self.per_address.is_empty(caller.address)
        if crowded or self.per_browser.is_empty(caller.browser):
            raise Refused("too_many", self.message)
        self._take(caller, count)

    def refund(self, caller: Caller) -> None:
        self._take(caller, -1)

    def _take(self, caller: Caller, count: int) -> None:
        self.per_browser.take(caller.browser, count)
        if not caller.local:
            self.per_address.take(caller.address, count)


class Limits:
    def __init__(self) -> None:
        self.requests = Rate(
            Bucket(2000, 10), Bucket(5000, 10), say("That is too many requests. Wait a moment.")
        )
        self.new_tables = Rate(
            Bucket(200, HOUR), Bucket(1000, HOUR), say("That is a lot of new games. Try again in a minute.")
        )
        self.challenges = Rate(
            Bucket(120, HOUR), Bucket(600, HOUR), say("That is too many requests. Wait a moment.")
        )
        self.imported_kilobytes = Rate(
            Bucket(200 * 1024, 24 * HOUR),
            Bucket(500 * 1024, 24 * HOUR),
            say("That is a lot of games for one day. Bring the rest in tomorrow."),
        )
        self.wrong_codes = Rate(
            Bucket(10, 300),
            Bucket(60, 600),
            say("That is too many wrong codes. Wait half a minute, or use your host’s link or QR code."),
        )
        # Well over one address's share, so that a single guesser cannot shut everyone else out.
        self._wrong_anywhere = Bucket(200, 600)
        self._sockets: Counter[str] = Counter()

    @contextmanager
    def guess(self, caller: Caller) -> Iterator[None]:
        """Around the look-up of a code or a recovery key, which counts as wrong unless the block succeeds.

        It is counted first, so that a burst of guesses cannot outrun the count. The node has a limit
        of its own, since cookies and forwarded addresses can be made up.
        """
        guesser = caller._replace(local=False)
        if self._wrong_anywhere.is_empty(NODE):
            raise Refused("too_many", self.wrong_codes.message)
        self.wrong_codes.spend(guesser)
        self._wrong_anywhere.take(NODE, 1)
        yield
        self.wrong_codes.refund(guesser)
        self._wrong_anywhere.take(NODE, -1)

    @contextmanager
    def socket(self, caller: Caller) -> Iterator[None]:
        crowded = not caller.local and self._sockets[caller.address] >= SOCKETS_PER_ADDRESS
        if crowded or self._sockets[caller.browser] >= SOCKETS_PER_BROWSER:
            raise Refused("too_many", say("Too many tables are open at once. Close some tabs."))
        keys = caller.browser, caller.address
        self._sockets.update(keys)
        try:
            yield
        finally:
            for key in keys:
                self._sockets[key] -= 1
                if not self._sockets[key]:
                    del self._sockets[key]
