"""Who wins a trick."""

from dataclasses import dataclass
from functools import lru_cache

from .cards import Card, Suit, rank_of, suit_of


@dataclass(frozen=True)
class Trick:
    leader: int
    cards: tuple[Card, ...]
    """In the order played, clockwise from the leader."""
    winner: int | None
    """None until every seat has played to it."""


def beats(card: Card, best: Card, trump: Suit | None) -> bool:
    """Whether `card` takes the trick from `best`, the card that was winning it."""
    if suit_of(card) == suit_of(best):
        return rank_of(card) > rank_of(best)
    return suit_of(card) == trump


def winning_place(cards: tuple[Card, ...], trump: Suit | None) -> int:
    best = 0
    for place, card in enumerate(cards):
        if beats(card, cards[best], trump):
            best = place
    return best


# Cached: each move asks once for every seat's view, and earlier tricks never change.
@lru_cache(maxsize=8192)
def split_tricks(plays: tuple[Card, ...], players: int, dealer: int, trump: Suit | None) -> tuple[Trick, ...]:
    """The tricks that these plays make. The last may be unfinished."""
    if not plays:
        return ()
    start = (len(plays) - 1) // players * players
    earlier, cards = split_tricks(plays[:start], players, dealer, trump), plays[start:]
    leader = next_leader(earlier, players, dealer)
    winner = (leader + winning_place(cards, trump)) % players if len(cards) == players else None
    return (*earlier, Trick(leader, cards, winner))


def bidding_order(players: int, dealer: int) -> tuple[int, ...]:
    return (*range(dealer + 1, players), *range(dealer + 1))


def next_leader(tricks: tuple[Trick, ...], players: int, dealer: int) -> int:
    """Who led the unfinished trick, or leads the next one."""
    if not tricks:
        return (dealer + 1) % players
    return tricks[-1].leader if tricks[-1].winner is None else tricks[-1].winner


def unfinished(tricks: tuple[Trick, ...]) -> tuple[Card, ...]:
    return tricks[-1].cards if tricks and tricks[-1].winner is None else ()


def tricks_taken(tricks: tuple[Trick, ...], players: int) -> tuple[int, ...]:
    winners = [trick.winner for trick in tricks]
    return tuple(map(winners.count, range(players)))
