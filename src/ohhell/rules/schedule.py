"""How many cards each deal of a game has."""

import re
from typing import Literal

from .cards import DECK
from .errors import BadRules

Preset = Literal["river", "short", "classic", "down-and-up", "pshaw"]

FEWEST_PLAYERS = 3
MOST_PLAYERS = 7
MOST_CARDS = len(DECK) // FEWEST_PLAYERS
MOST_DEALS = 100


def top(players: int) -> int:
    """The largest hand that leaves a card to turn up."""
    return (len(DECK) - 1) // players


def whole_deck(players: int) -> int:
    """The largest hand that can be dealt at all."""
    return len(DECK) // players


def largest_hand(players: int, trump: str | None) -> int:
    """The most cards that each can have, leaving one over if trump is "turned"."""
    return top(players) if trump == "turned" else whole_deck(players)


def preset_sizes(preset: Preset, largest: int, cap: int | None) -> tuple[int, ...]:
    peak = 7 if preset in ("river", "short") else largest
    up = tuple(range(1, min(peak, cap or peak) + 1))
    down = up[::-1]
    match preset:
        case "river" | "down-and-up":
            return down + up[1:]
        case "classic":
            return up + down[1:]
        case "short":
            return down
        case "pshaw":
            return up


def typed_sizes(text: str) -> tuple[int, ...]:
    """Read a list such as "1 3 5 7" or "10-1, 1, 2 to 10"."""
    joined = re.sub(r"\s*(?:[-‐‑–—−…]|\.{2,}|to)\s*", "-", " ".join(text.lower().split()))
    sizes: list[int] = []
    for part in re.findall(r"[^ ,;，、]+", joined.rstrip(".")):
        if not re.fullmatch(r"\d{1,3}(-\d{1,3})*", part):
            raise BadRules(f"“{part}” is not a hand size. Type numbers or ranges, such as 1 3 5 or 7-1.")
        first, *turns = map(int, part.split("-"))
        if not all(1 <= size <= MOST_CARDS for size in (first, *turns)):
            raise BadRules(f"A hand has 1 to {MOST_CARDS} cards, so “{part}” cannot be dealt.")
        sizes.append(first)
        for end in turns:
            step = 1 if end > sizes[-1] else -1
            sizes += range(sizes[-1] + step, end + step, step)
        if len(sizes) > MOST_DEALS:
            raise BadRules(f"A game can have at most {MOST_DEALS} hands.")
    if not sizes:
        raise BadRules("Type at least one hand size, such as 1 3 5 or 7-1.")
    return tuple(sizes)
