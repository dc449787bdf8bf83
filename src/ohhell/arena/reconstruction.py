"""A whole deal that agrees with one seat's view, which is how a view from outside is shown to be possible."""

from collections.abc import Sequence

from ohhell.rules import DECK, SUITS, Card, Deal, SeatView, suit_of
from ohhell.rules.notation import check_runs


def reconstruct(view: SeatView, deck: Sequence[Card] | None = None) -> Deal:
    """Fill in the hidden cards from the top of `deck` and replay every move, or raise a `ValueError`."""
    _check_shape(view)
    hands = [list(known) for known in view.known_cards]
    if len(hands[view.seat]) != (0 if view.shown else view.cards):
        raise ValueError(
            f"Seat {view.seat} holds or has played {len(hands[view.seat])} cards, not {view.cards}."
        )
    missing = [view.cards - len(hand) for hand in hands]
    for card, seat in _place_hidden(view, deck or view.deck, missing).items():
        hands[seat].append(card)

    dealt = tuple(tuple(sorted(hand, key=DECK.index)) for hand in hands)
    deal = Deal(view.rules, dealt, view.dealer, view.turnup, view.trump, (None,) * view.players)
    deal = deal.in_game(view.last, view.runs)
    for seat in deal.order:
        if (bid := view.bids[seat]) is not None:
            deal = deal.bid(bid, seat)
    for card in view.plays:
        deal = deal.play(card)
    return deal


def _check_shape(view: SeatView) -> None:
    if max(view.seat, view.dealer) >= view.players or len(view.bids) != view.players:
        raise ValueError(
            f"With {view.players} players, seats run to {view.players - 1} and each has a bid or null."
        )
    if view.players * view.cards + bool(view.turnup) > len(view.deck):
        raise ValueError(f"One deck cannot give {view.players} players {view.cards} cards each.")
    if view.trump not in (None, *SUITS) or (view.turnup and suit_of(view.turnup) != view.trump):
        raise ValueError(f"Trump is one of {SUITS}, and the suit of the turned card if there is one.")
    check_runs(view.runs, view.players, view.rules)
    blind = view.rules.blind and view.cards == 1
    if [card is None for card in view.shown] != [seat == view.seat for seat in range(view.players) if blind]:
        raise ValueError("A blind hand, and no other, shows a card for every seat but your own.")
    cards = [card for card in (view.turnup, *view.hand, *view.plays, *view.shown) if card]
    if stray := next((card for card in cards if card not in view.deck), None):
        raise ValueError(f"{stray} is not in this deck.")
    if twice := next((card for card in cards if cards.count(card) > 1), None):
        raise ValueError(f"{twice} appears twice.")


def _place_hidden(view: SeatView, deck: Sequence[Card], missing: list[int]) -> dict[Card, int]:
    """An owner for enough unseen cards, none in a suit that its owner has shown to lack."""
    seen, voids = {view.turnup, *view.hand, *view.plays, *view.shown}, view.voids
    unseen = [card for card in deck if card not in seen]
    owners: dict[Card, int] = {}

    def give_card(seat: int, asked: set[int]) -> bool:
        """Take a free card, or one from a seat that can find itself another."""
        asked.add(seat)
        for card in sorted(unseen, key=owners.__contains__):
            owner = owners.get(card)
            if suit_of(card) not in voids[seat] and (
                owner is None or (owner not in asked and give_card(owner, asked))
            ):
                owners[card] = seat
                return True
        return False

    for seat, wanted in enumerate(missing):
        if not all(give_card(seat, set()) for _ in range(wanted)):
            raise ValueError(f"Seat {seat} cannot have followed suit: too few unseen cards fit its voids.")
    return owners
