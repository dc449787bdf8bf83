"""A deal on one line: the hands as dealt, by seat, then named parts. Only the hands are required.

AS TD / KS 4H / 3S 6D | dealer 2 | turnup 9H | bids 1 0 0 | plays AS KS | rules scoring=penalty
"""

from typing import NamedTuple

from .cards import SUITS, Card, Suit, parse_card, suit_of
from .errors import BadNotation
from .house import Rules
from .limits import FEWEST_PLAYERS, MOST_PLAYERS
from .message import in_series, say

PARTS = ("dealer", "turnup", "trump", "bids", "plays", "hand", "runs", "rules")
NO_BID = "-"


class DealFields(NamedTuple):
    """A deal's fields, with its moves not yet checked."""

    rules: Rules
    dealt: tuple[tuple[Card, ...], ...]
    dealer: int
    turnup: Card | None
    trump: Suit | None
    bids: tuple[int | None, ...]
    plays: tuple[Card, ...]
    last: bool
    runs: tuple[int, ...]


def write(deal: DealFields) -> str:
    bids = [NO_BID if bid is None else str(bid) for bid in deal.bids]
    parts = {
        "dealer": str(deal.dealer),
        "turnup": deal.turnup,
        "trump": None if deal.turnup else deal.trump,
        "bids": None if set(bids) == {NO_BID} else " ".join(bids),
        "plays": " ".join(deal.plays),
        "hand": "last" if deal.last else None,
        "runs": " ".join(map(str, deal.runs)),
        "rules": str(deal.rules),
    }
    hands = " / ".join(" ".join(hand) for hand in deal.dealt)
    return " | ".join([hands, *(f"{name} {text}" for name, text in parts.items() if text)])


def without_rules(written: str) -> str:
    """Of a line that `write` made."""
    return written.partition(" | rules ")[0]


def read(text: str) -> DealFields:
    hands, *rest = text.split("|")
    parts = _named_parts(rest)
    dealt = tuple(_cards(hand) for hand in hands.split("/"))
    players = len(dealt)
    if not FEWEST_PLAYERS <= players <= MOST_PLAYERS or not dealt[0] or len(set(map(len, dealt))) > 1:
        raise BadNotation(
            say(
                "A deal needs {fewest} to {most} hands of one size, with / between them.",
                fewest=FEWEST_PLAYERS,
                most=MOST_PLAYERS,
            )
        )

    turnup = parse_card(parts["turnup"]) if "turnup" in parts else None
    cards = [turnup, *(card for hand in dealt for card in hand)]
    if twice := next((card for card in cards if cards.count(card) > 1), None):
        raise BadNotation(say("{card} is dealt twice.", card=twice))

    trump = parts["trump"].upper() if "trump" in parts else turnup and suit_of(turnup)
    if trump not in (None, *SUITS) or (turnup and trump != suit_of(turnup)):
        raise BadNotation(
            say("Trump is one of {suits}, and the suit of the turned card if there is one.", suits=SUITS)
        )

    dealer = _number(parts.get("dealer", str(players - 1)))
    if dealer >= players:
        raise BadNotation(say("The dealer is a seat from 0 to {last}.", last=players - 1))

    bids = tuple(None if word == NO_BID else _number(word) for word in parts.get("bids", "").split())
    if len(bids) > players:
        raise BadNotation(say("There are {bids} bids for {seats} seats.", bids=len(bids), seats=players))
    bids += (None,) * (players - len(bids))

    rules = Rules.parse(parts.get("rules", ""))
    if stray := next((card for card in cards if card and card not in rules.deck_for(players)), None):
        raise BadNotation(say("{card} is not in this deck.", card=stray))
    if parts.get("hand", "last") != "last":
        raise BadNotation(say("The only hand with a name is “last”."))
    plays, runs = _cards(parts.get("plays", "")), _runs(parts.get("runs", ""), players, rules)
    return DealFields(rules, dealt, dealer, turnup, trump, bids, plays, "hand" in parts, runs)


def _runs(text: str, players: int, rules: Rules) -> tuple[int, ...]:
    runs = tuple(-_number(word[1:]) if word[0] == "-" else _number(word) for word in text.split())
    check_runs(runs, players, rules)
    return runs


def check_runs(runs: tuple[int, ...], players: int, rules: Rules) -> None:
    if runs and (len(runs) != players or max(map(abs, runs)) >= (rules.streak or 1)):
        raise BadNotation(say("Each seat needs a run, and one that is shorter than the rules’ streak."))


def _named_parts(texts: list[str]) -> dict[str, str]:
    parts = {}
    for name, *words in filter(None, map(str.split, texts)):
        if name.lower() not in PARTS or name.lower() in parts:
            raise BadNotation(
                say(
                    "“{name}” is unknown or repeated. The parts are: {parts}.",
                    name=name,
                    parts=in_series(PARTS),
                )
            )
        parts[name.lower()] = " ".join(words)
    return parts


def _cards(text: str) -> tuple[Card, ...]:
    return tuple(map(parse_card, text.replace(",", " ").split()))


def _number(word: str) -> int:
    if not word.isdecimal():
        raise BadNotation(say("“{text}” is not a number.", text=word))
    return int(word)
