"""What everyone at a table is told."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from ohhell.rules.message import Message

ReactionName = Literal["oh-hell", "nice-one", "oops", "ha", "thinking", "thanks"]

MOST_NEWS = 6
NEWS_LIFE = 60
REACTION_SHOWN = 4
"""Seconds for which a reaction is on every screen."""


@dataclass(frozen=True)
class Reaction:
    seat: int
    name: ReactionName


@dataclass(frozen=True)
class Item:
    number: int
    at: float
    what: Message | Reaction


@dataclass(frozen=True)
class News:
    items: tuple[Item, ...] = ()
    count: int = 0
    """Of all that there have been, so that a browser can tell which are new."""

    def adding(self, what: Message | Reaction, now: float) -> "News":
        item = Item(self.count + 1, now, what)
        return News((*self.items, item)[-MOST_NEWS:], item.number)

    def is_showing(self, reaction: Reaction, now: float) -> bool:
        return any(item.what == reaction and now - item.at < REACTION_SHOWN for item in self.items)

    def as_of(self, now: float) -> Self:
        fresh = tuple(item for item in self.items if now - NEWS_LIFE < item.at <= now)
        return self if len(fresh) == len(self.items) else replace(self, items=fresh)
