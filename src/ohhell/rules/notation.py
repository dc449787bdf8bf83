"""A deal on one line: the hands as dealt, by seat, then named parts. Only the hands are required.

AS TD / KS 4H / 3S 6D | dealer 2 | turnup 9H | bids 1 0 0 | plays AS KS | rules scoring=penalty
"""

from typing import NamedTuple

from .cards import SUITS, Card, Suit, parse_card, suit_of
from .errors import BadNotation
from .house import Rules
from .schedule import MOST_PLAYERS

PARTS = ("dealer", "turnup", "trump", "bids", "plays", "rules")
NO_BID = "-"


class Line(NamedTuple):
    rules: Rules
    dealt: tuple[tuple[Card, ...], ...]
    dealer: int
    turnup: Card | None
    trump: Suit | None
    bids: tuple[int | None, ...]
    plays: tuple[Card, ...]


def write(line: Line) -> str:
    bids = [NO_BID if bid is None else str(bid) for bid in line.bids]
    parts = {
        "dealer": str(line.dealer),
        "turnup": line.turnup,
        "trump": None if line.turnup else line.trump,
        "bids": None if set(bids) == {NO_BID} else " ".join(bids),
        "plays": " ".join(line.plays),
        "rules": str(line.rules),
    }
    hands = " / ".join(" ".join(hand) for hand in line.dealt)
    return " | ".join([hands, *(f"{name} {text}" for name, text in parts.items() if text)])


def read(text: str) -> Line:
    hands, *rest = text.split("|")
    parts = _named_parts(rest)
    dealt = tuple(_cards(hand) for hand in hands.split("/"))
    players = len(dealt)
    if not 2 <= players <= MOST_PLAYERS or not dealt[0] or len(set(map(len, dealt))) > 1:
        raise BadNotation(f"A deal needs 2 to {MOST_PLAYERS} hands of one size, with / between them.")

    turnup = parse_card(parts["turnup"]) if "turnup" in parts else None
    cards = [turnup, *(card for hand in dealt for card in hand)]
    if twice := next((card for card in cards if cards.count(card) > 1), None):
        raise BadNotation(f"{twice} is dealt twice.")

    trump = parts["trump"].upper() if "trump" in parts else turnup and suit_of(turnup)
    if trump not in (None, *SUITS) or (turnup and trump != suit_of(turnup)):
        raise BadNotation(f"Trump is one of {SUITS}, and the suit of the turned card if there is one.")

    dealer = _number(parts.get("dealer", str(players - 1)))
    if dealer >= players:
        raise BadNotation(f"The dealer is a seat from 0 to {players - 1}.")

    bids = tuple(None if word == NO_BID else _number(word) for word in parts.get("bids", "").split())
    if len(bids) > players:
        raise BadNotation(f"There are {len(bids)} bids for {players} seats.")
    bids += (None,) * (players - len(bids))

    rules = Rules.parse(parts.get("rules", ""))
    return Line(rules, dealt, dealer, turnup, trump, bids, _cards(parts.get("plays", "")))


def _named_parts(texts: list[str]) -> dict[str, str]:
    parts = {}
    for name, *words in filter(None, map(str.split, texts)):
        if name.lower() not in PARTS or name.lower() in parts:
            raise BadNotation(f"{name!r} is unknown or repeated. The parts are: {', '.join(PARTS)}.")
        parts[name.lower()] = " ".join(words)
    return parts


def _cards(text: str) -> tuple[Card, ...]:
    return tuple(map(parse_card, text.replace(",", " ").split()))


def _number(word: str) -> int:
    if not word.isdecimal():
        raise BadNotation(f"{word!r} is not a number.")
    return int(word)
