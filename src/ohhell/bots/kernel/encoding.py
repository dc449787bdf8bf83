"""The rules engine's values, in the kernel's terms. Its seats count from the first bidder."""

from collections.abc import Iterable
from functools import lru_cache

from ohhell.rules import DECK, SUITS, Move, Rules, SeatView, rank_of, suit_of
from ohhell.rules.scoring import ScoreTable

from .records import MAX_SEATS, NO_BID, ONE_SUIT, SUIT_WIDTH, Position, Scoring

_PLACES = {card: SUITS.index(suit_of(card)) * SUIT_WIDTH + rank_of(card) for card in DECK}
_STANDARD = Rules()


def place_of(move: Move) -> int:
    return move if isinstance(move, int) else _PLACES[move]


def bits_of(moves: Iterable[Move | None]) -> int:
    return sum(1 << place_of(move) for move in moves if move is not None)


def moves_made(view: SeatView) -> list[int]:
    """The bids and cards that the seat has seen, in order."""
    bids = [view.bids[seat] for seat in view.order]
    return [place_of(move) for move in (*bids, *view.plays) if move is not None]


def opening(view: SeatView) -> Position:
    """The position before the first bid, with every card whose owner the seat knows by now."""
    position, rules = Position(), view.rules
    position.players = position.bids_left = view.players
    position.cards = position.tricks_left = view.cards
    position.trumps = ONE_SUIT << SUITS.index(view.trump) * SUIT_WIDTH if view.trump else 0
    position.seen = bits_of([view.turnup, *set(DECK).difference(view.deck)])
    position.first_leader = view.order.index(view.first_leader)
    position.incentives[:] = _incentives(view.hand_scores, view.players)
    position.hook = view.hooked
    position.at_once = rules.bidding == "at-once"
    position.blind = bool(view.shown)
    position.must_trump = rules.play == "must-trump"
    position.trump_locked = rules.play == "break-trump" and view.trump is not None
    position.bids[:] = [NO_BID] * MAX_SEATS
    known = view.known_cards
    position.hands[: view.players] = [bits_of(known[seat]) for seat in view.order]
    return position


def scoring_of(view: SeatView) -> Scoring:
    scoring = _scoring(view.hand_scores, view.players)
    if view.runs:
        scoring = Scoring.from_buffer_copy(scoring)
        for place, seat in enumerate(view.order):
            scoring.streaks[place][:] = view.at_stake(seat)[::-1]
    return scoring


@lru_cache(maxsize=256)
def _scoring(scores: ScoreTable, players: int) -> Scoring:
    scoring, cards = Scoring(), len(scores) - 1
    for bid, points in enumerate(scores):
        scoring.table[bid][: cards + 1] = points
    scoring.scale = _stake(scores, players) / _stake(_STANDARD.scores(cards), players) or 1
    return scoring


def _stake(scores: ScoreTable, players: int) -> float:
    """What hangs on one trick more or less, for the likely bids."""
    cards = len(scores) - 1
    bids = range(min(cards, cards // players + 1) + 1)
    near_misses = [(bid, taken) for bid in bids for taken in (bid - 1, bid + 1) if 0 <= taken <= cards]
    return sum(abs(scores[bid][bid] - scores[bid][taken]) for bid, taken in near_misses) / len(near_misses)


@lru_cache(maxsize=256)
def _incentives(scores: ScoreTable, players: int) -> list[float]:
    """Any scoring, as the networks are told it: how it differs from the standard one in a few outcomes."""
    cards = len(scores) - 1
    high = max(2, cards // players + 1)
    bids = [min(cards, bid) for bid in (0, 0, 1, 1, 1, high, high, high, high, high, high + 1)]
    tricks = [min(cards, taken) for taken in (0, 2, 0, 1, 2, *range(high - 2, high + 3), high + 1)]
    scale, standard = _scoring(scores, players).scale, _STANDARD.scores(cards)
    outcomes = zip(bids, tricks, strict=True)
    differences = [
        (scores[bid][taken] - scores[0][1]) / scale - standard[bid][taken] for bid, taken in outcomes
    ]
    return [max(-4, min(4, difference / 5)) for difference in differences]
