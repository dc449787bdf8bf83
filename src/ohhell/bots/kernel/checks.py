"""Whether a view is fit for the kernel, which would index its arrays by any number that it was given.

The rules engine's views always are. One that was put together by hand may not be.
"""

from ohhell.rules import FEWEST_PLAYERS, SUITS, SeatView

from .records import MAX_CARDS, MAX_SEATS

MOST_TOTAL = 10**9


def check_view(view: SeatView) -> None:
    """Raises ValueError. The kernel itself finds cards that were played against the rules."""
    for check in _check_table, _check_bids, _check_cards, _check_standings:
        check(view)


def _require(holds: bool, what: str) -> None:
    if not holds:
        raise ValueError(f"No deal fits this view: {what}.")


def _check_table(view: SeatView) -> None:
    _require(view.players in range(FEWEST_PLAYERS, MAX_SEATS + 1), "it has too few or too many players")
    _require(view.cards in range(1, MAX_CARDS + 1), "its hands are too small or too large")
    _require(view.seat in range(view.players) and view.dealer in range(view.players), "a seat is not there")
    _require(view.trump in (None, *SUITS), "its trump is no suit")
    _require(view.players * view.cards + bool(view.turnup) <= len(view.deck), "the deck is too small")


def _check_bids(view: SeatView) -> None:
    _require(len(view.bids) == view.players, "it needs a bid, or None, for each seat")
    heard = [view.bids[seat] for seat in view.order]
    if view.bidding:
        made = 0 if view.rules.bidding == "at-once" else view.order.index(view.seat)
        _require(not view.plays and set(heard[made:]) == {None}, "it is not this seat's bid")
        heard = heard[:made]
    _require(all(bid in range(view.cards + 1) for bid in heard), "a bid is missing or impossible")


def _check_cards(view: SeatView) -> None:
    named = [card for card in (view.turnup, *view.shown) if card is not None] + [*view.hand, *view.plays]
    _require(len(set(view.deck).intersection(named)) == len(named), "a card is repeated, or not in the deck")
    _require(len(view.plays) <= view.players * view.cards, "too many cards have been played")
    if view.shown:
        others = [seat != view.seat for seat in range(view.players)]
        fits = view.cards == 1 and view.bidding and not view.hand and list(map(bool, view.shown)) == others
        _require(fits, "a blind bid shows one card of each other seat")
    else:
        _require(len(view.known_cards[view.seat]) == view.cards, "the hand has too few or too many cards")


def _check_standings(view: SeatView) -> None:
    if view.standings:
        totals = view.standings.totals
        fits = len(totals) == view.players and all(abs(total) <= MOST_TOTAL for total in totals)
        _require(fits, "it needs a possible total for each seat")
