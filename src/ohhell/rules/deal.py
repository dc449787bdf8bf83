"""One deal: a round of bids, then the tricks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random, SystemRandom
from typing import Self

from . import notation
from .cards import DECK, Card, Move, Suit, card_in_words, suit_in_words, suit_of
from .errors import BadNotation, BadRules, IllegalMove, OutOfTurn
from .house import STANDARD, Rules
from .message import Message, say
from .public import PublicDeal
from .scoring import Earned
from .view import SeatView, Standings

SECURE = SystemRandom()


@dataclass(frozen=True)
class Deal(PublicDeal):
    """Everything about a deal, hidden cards included. A move returns a new deal."""

    rules: Rules
    dealt: tuple[tuple[Card, ...], ...]
    dealer: int
    turnup: Card | None
    trump: Suit | None
    bids: tuple[int | None, ...]
    plays: tuple[Card, ...] = ()
    last: bool = False
    runs: tuple[int, ...] = ()

    @classmethod
    def shuffle(
        cls,
        players: int,
        cards: int,
        *,
        dealer: int = 0,
        rules: Rules = STANDARD,
        number: int = 1,
        rng: Random = SECURE,
    ) -> Self:
        """A fresh deal. `number` is its place in the game, which a rotating trump follows."""
        deck: Sequence[Card] = rules.deck_for(players)
        if players < 2 or cards < 1 or players * cards > len(deck):
            raise BadRules(
                say(
                    "One deck cannot give {players} players {cards} cards each.", players=players, cards=cards
                )
            )
        trump, deck = rules.trump_in(number, cards, players), rng.sample(deck, len(deck))
        hands = (deck[seat * cards : (seat + 1) * cards] for seat in range(players))
        dealt = tuple(tuple(sorted(hand, key=DECK.index)) for hand in hands)
        turnup = deck[-1] if trump == "turned" else None
        return cls(rules, dealt, dealer, turnup, suit_of(turnup) if turnup else trump, (None,) * players)

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read one line of notation, checking every move in it."""
        written = notation.read(text)
        deal = cls(*written._replace(bids=(None,) * len(written.dealt), plays=()))
        try:
            for seat in deal.order:
                if (bid := written.bids[seat]) is not None:
                    deal = deal.bid(bid, seat)
            for card in written.plays:
                deal = deal.play(card)
        except IllegalMove as error:
            raise BadNotation(say("The deal has an illegal move. {why}", why=error.message)) from error
        return deal

    def __str__(self) -> str:
        return notation.write(
            notation.DealFields(*(getattr(self, name) for name in notation.DealFields._fields))
        )

    @cached_property
    def players(self) -> int:  # type: ignore[override]
        return len(self.dealt)

    @cached_property
    def cards(self) -> int:  # type: ignore[override]
        return len(self.dealt[0])

    @property
    def blind(self) -> bool:
        return self.rules.blind and self.cards == 1

    @property
    def bidding_in_secret(self) -> bool:
        return self.rules.bidding == "at-once" and self.bidding

    @property
    def over(self) -> bool:
        return len(self.plays) == self.players * self.cards

    @property
    def points(self) -> tuple[int, ...]:
        """What each seat scored, with doubling and streaks: nothing until the deal is over."""
        return tuple([each.points for each in self.earnings]) if self.over else (0,) * self.players

    @cached_property
    def earnings(self) -> tuple[Earned, ...]:
        """By seat, once the deal is over."""
        return tuple(self.earned(seat, self.bids[seat] or 0, won) for seat, won in enumerate(self.taken))

    def in_game(self, last: bool, runs: Sequence[int] = ()) -> Self:
        """The deal as a game's `last` hand or not, after these runs. It keeps only what affects points."""
        return replace(self, last=last and "L" in self.rules.double, runs=tuple(runs) if any(runs) else ())

    @cached_property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        """By seat, the cards still held."""
        played = set(self.plays)
        return tuple(tuple(card for card in hand if card not in played) for hand in self.dealt)

    def hand(self, seat: int) -> tuple[Card, ...]:
        return self.hands[seat]

    @cached_property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats that may move now: several only when bids are made at once."""
        if self.bidding:
            silent = tuple(seat for seat in self.order if self.bids[seat] is None)
            return silent if self.rules.bidding == "at-once" else silent[:1]
        if self.over:
            return ()
        return ((self.leader + len(self.plays)) % self.players,)

    @property
    def to_move(self) -> int:
        """The first of the seats that may move."""
        if self.over:
            raise OutOfTurn(say("This hand is over."))
        return self.waiting_for[0]

    @property
    def barred_bid(self) -> int | None:
        """The bid that the hook denies the last bidder, when it is their turn."""
        if self.bids.count(None) != 1:
            return None
        return self.rules.barred_bid(self.cards, [bid for bid in self.bids if bid is not None])

    @property
    def legal_bids(self) -> tuple[int, ...]:
        barred = self.barred_bid
        return tuple([bid for bid in range(self.cards + 1) if bid != barred]) if self.bidding else ()

    @cached_property
    def legal_cards(self) -> tuple[Card, ...]:
        if self.bidding or self.over:
            return ()
        hand = self.hands[self.to_move]
        if trick := self.trick:
            following = _in_suit(hand, suit_of(trick[0]))
            if not following and self.rules.play == "must-trump":
                return _in_suit(hand, self.trump) or hand
            return following or hand
        if self.rules.play == "break-trump" and not _in_suit(self.plays, self.trump):
            return tuple([card for card in hand if suit_of(card) != self.trump]) or hand
        return hand

    @property
    def legal(self) -> tuple[Move, ...]:
        return self.legal_bids if self.bidding else self.legal_cards

    @property
    def restriction(self) -> Message | None:
        """Why the seat to move may not play the rest of its hand."""
        legal = self.legal_cards
        if not legal or legal == self.hands[self.to_move]:
            return None
        if not self.trick:
            return say("Trump cannot be led until one has been played.")
        led = suit_of(self.trick[0])
        if suit_of(legal[0]) == led:
            return say("You have {suit}, so you must follow suit.", suit=suit_in_words(led))
        return say("You have no {suit}, so you must play a trump.", suit=suit_in_words(led))

    def bid(self, bid: int, seat: int | None = None) -> Self:
        seat = self._mover(seat)
        if not self.bidding:
            raise IllegalMove(say("The bidding is over. Play a card."))
        if bid == self.barred_bid:
            raise IllegalMove(self._hook_on(bid, seat))
        if bid not in range(self.cards + 1):
            raise IllegalMove(say("Bid from 0 to {cards}.", cards=self.cards))
        return replace(self, bids=(*self.bids[:seat], bid, *self.bids[seat + 1 :]))

    def _hook_on(self, bid: int, seat: int) -> Message:
        numbers = {"bid": bid, "cards": self.cards}
        if seat == self.dealer:
            return say("The dealer cannot bid {bid}: the bids would add up to {cards}.", **numbers)
        return say("The last bidder cannot bid {bid}: the bids would add up to {cards}.", **numbers)

    def play(self, card: Card, seat: int | None = None) -> Self:
        seat = self._mover(seat)
        if card not in self.legal_cards:
            raise IllegalMove(self._objection(card, seat))
        return replace(self, plays=(*self.plays, card))

    def _objection(self, card: Card, seat: int) -> Message:
        if self.bidding:
            return say("Everyone bids before a card is played.")
        if card not in DECK:
            return say("“{text}” is not a card.", text=card)
        restriction = self.restriction if card in self.hands[seat] else None
        return restriction or say("You do not hold the {card}.", card=card_in_words(card))

    def move(self, move: Move, seat: int | None = None) -> Self:
        """Bid a number or play a card. Name the seat to have its turn checked, or when all bid at once."""
        return self.bid(move, seat) if isinstance(move, int) else self.play(move, seat)

    def _mover(self, seat: int | None) -> int:
        if seat is None:
            return self.to_move
        if seat not in self.waiting_for:
            raise OutOfTurn(say("It is not your turn."))
        return seat

    def shown_bids(self, seat: int | None) -> tuple[int | None, ...]:
        """The bids that a seat, or a watcher, may see."""
        if self.bidding_in_secret:
            return tuple(bid if bidder == seat else None for bidder, bid in enumerate(self.bids))
        return self.bids

    def view(self, seat: int, standings: Standings | None = None) -> SeatView:
        """The one place where hidden cards are let out, field by field."""
        hand: tuple[Card, ...] = ()
        shown: tuple[Card | None, ...] = ()
        legal: tuple[Move, ...] = self.legal if seat in self.waiting_for else ()
        if self.blind:
            shown = tuple(
                None if other == seat or card in self.plays else card
                for other, (card,) in enumerate(self.dealt)
            )
            legal = legal if self.bidding else ()
        else:
            hand = self.hands[seat]
        return SeatView(
            rules=self.rules,
            players=self.players,
            cards=self.cards,
            dealer=self.dealer,
            seat=seat,
            turnup=self.turnup,
            trump=self.trump,
            hand=hand,
            bids=self.shown_bids(seat),
            plays=self.plays,
            legal=legal,
            shown=shown,
            standings=standings,
            last=self.last,
            runs=self.runs,
        )

    def history(self) -> list[tuple[Self, int, Move]]:
        """Every move so far, as (the deal before it, the seat, the move)."""
        deal = replace(self, bids=(None,) * self.players, plays=())
        moves: list[tuple[int | None, Move | None]] = [(seat, self.bids[seat]) for seat in self.order]
        history = []
        for seat, move in [*moves, *((None, card) for card in self.plays)]:
            if move is not None:
                history.append((deal, deal._mover(seat), move))
                deal = deal.move(move, seat)
        return history


def _in_suit(cards: tuple[Card, ...], suit: Suit | None) -> tuple[Card, ...]:
    return tuple([card for card in cards if suit_of(card) == suit])
