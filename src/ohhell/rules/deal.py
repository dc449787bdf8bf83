"""One deal: a round of bids, then the tricks."""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random, SystemRandom
from typing import Self

from . import notation
from .cards import DECK, SUIT_NAMES, Card, Move, Suit, card_name, suit_of
from .errors import BadNotation, BadRules, IllegalMove, OutOfTurn
from .house import Rules
from .trick import Trick, bidding_order, next_leader, split_tricks, tricks_taken, unfinished
from .view import SeatView

STANDARD = Rules()
SECURE = SystemRandom()


@dataclass(frozen=True)
class Deal:
    """Everything about a deal, hidden cards included. A move returns a new deal."""

    rules: Rules
    dealt: tuple[tuple[Card, ...], ...]
    dealer: int
    turnup: Card | None
    trump: Suit | None
    bids: tuple[int | None, ...]
    plays: tuple[Card, ...] = ()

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
        trump = rules.trump_in(number, cards, players)
        if players < 2 or cards < 1 or players * cards + (trump == "turned") > len(DECK):
            raise BadRules(f"One deck cannot give {players} players {cards} cards each.")
        deck = rng.sample(DECK, len(DECK))
        hands = (deck[seat * cards : (seat + 1) * cards] for seat in range(players))
        dealt = tuple(tuple(sorted(hand, key=DECK.index)) for hand in hands)
        turnup = deck[-1] if trump == "turned" else None
        return cls(rules, dealt, dealer, turnup, suit_of(turnup) if turnup else trump, (None,) * players)

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read one line of notation, checking every move in it."""
        line = notation.read(text)
        deal = cls(line.rules, line.dealt, line.dealer, line.turnup, line.trump, (None,) * len(line.dealt))
        try:
            for seat in deal.order:
                if (bid := line.bids[seat]) is not None:
                    deal = deal.bid(bid, seat)
            for card in line.plays:
                deal = deal.play(card)
        except IllegalMove as error:
            raise BadNotation(f"The deal has an illegal move. {error}") from error
        return deal

    def __str__(self) -> str:
        return notation.write(
            notation.Line(self.rules, self.dealt, self.dealer, self.turnup, self.trump, self.bids, self.plays)
        )

    @property
    def players(self) -> int:
        return len(self.dealt)

    @property
    def cards(self) -> int:
        return len(self.dealt[0])

    @property
    def order(self) -> tuple[int, ...]:
        """The seats in bidding order, the dealer last."""
        return bidding_order(self.players, self.dealer)

    @property
    def blind(self) -> bool:
        return self.rules.blind and self.cards == 1

    @property
    def bidding(self) -> bool:
        return None in self.bids

    @property
    def over(self) -> bool:
        return len(self.plays) == self.players * self.cards

    @cached_property
    def tricks(self) -> tuple[Trick, ...]:
        return split_tricks(self.plays, self.players, self.dealer, self.trump)

    @property
    def trick(self) -> tuple[Card, ...]:
        """The cards on the table now."""
        return unfinished(self.tricks)

    @cached_property
    def taken(self) -> tuple[int, ...]:
        return tricks_taken(self.tricks, self.players)

    @property
    def points(self) -> tuple[int, ...]:
        """What each seat scored: nothing until the deal is over."""
        if not self.over:
            return (0,) * self.players
        return tuple(self.rules.score(bid or 0, won) for bid, won in zip(self.bids, self.taken, strict=True))

    def hand(self, seat: int) -> tuple[Card, ...]:
        return tuple([card for card in self.dealt[seat] if card not in self.plays])

    @cached_property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats that may move now: several only when bids are made at once."""
        if self.bidding:
            silent = tuple(seat for seat in self.order if self.bids[seat] is None)
            return silent if self.rules.bidding == "at-once" else silent[:1]
        if self.over:
            return ()
        return ((next_leader(self.tricks, self.players, self.dealer) + len(self.trick)) % self.players,)

    @property
    def to_move(self) -> int:
        """The first of the seats that may move."""
        if self.over:
            raise OutOfTurn("This hand is over.")
        return self.waiting_for[0]

    @property
    def barred_bid(self) -> int | None:
        """The bid that the hook denies the dealer, when it is the dealer's turn to bid."""
        made = [bid for bid in self.bids if bid is not None]
        return self.rules.barred_bid(self.cards, made) if len(made) == self.players - 1 else None

    @property
    def legal_bids(self) -> tuple[int, ...]:
        barred = self.barred_bid
        return tuple(bid for bid in range(self.cards + 1) if bid != barred) if self.bidding else ()

    @property
    def legal_cards(self) -> tuple[Card, ...]:
        return self._choice[0]

    @property
    def legal(self) -> tuple[Move, ...]:
        return self.legal_bids or self.legal_cards

    @property
    def why_not(self) -> str | None:
        """Why the seat to move may not play the rest of its hand."""
        return self._choice[1]

    @cached_property
    def _choice(self) -> tuple[tuple[Card, ...], str | None]:
        if self.bidding or self.over:
            return (), None
        hand = self.hand(self.to_move)
        trumps = tuple(card for card in hand if suit_of(card) == self.trump)
        if self.trick:
            led = suit_of(self.trick[0])
            if following := tuple(card for card in hand if suit_of(card) == led):
                return following, f"You have {SUIT_NAMES[led]}, so you must follow suit."
            if self.rules.play == "must-trump" and trumps:
                return trumps, f"You have no {SUIT_NAMES[led]}, so you must play a trump."
        elif self.rules.play == "break-trump":
            broken = any(suit_of(card) == self.trump for card in self.plays)
            if not broken and (plain := tuple(card for card in hand if card not in trumps)):
                return plain, "Trump cannot be led until one has been played."
        return hand, None

    def bid(self, bid: int, seat: int | None = None) -> Self:
        seat = self._mover(seat)
        if not self.bidding:
            raise IllegalMove("The bidding is over. Play a card.")
        if bid == self.barred_bid:
            raise IllegalMove(f"The dealer cannot bid {bid}: the bids would add up to {self.cards}.")
        if bid not in self.legal_bids:
            raise IllegalMove(f"Bid from 0 to {self.cards}.")
        return replace(self, bids=(*self.bids[:seat], bid, *self.bids[seat + 1 :]))

    def play(self, card: Card, seat: int | None = None) -> Self:
        seat = self._mover(seat)
        if self.bidding:
            raise IllegalMove("Everyone bids before a card is played.")
        if card not in self.legal_cards:
            if card not in DECK:
                raise IllegalMove(f"{card!r} is not a card.")
            held = card in self.hand(seat)
            raise IllegalMove(self.why_not if held else f"You do not hold the {card_name(card)}.")
        return replace(self, plays=(*self.plays, card))

    def move(self, move: Move, seat: int | None = None) -> Self:
        """Bid a number or play a card. Name the seat to have its turn checked, or when all bid at once."""
        return self.bid(move, seat) if isinstance(move, int) else self.play(move, seat)

    def _mover(self, seat: int | None) -> int:
        if seat is None:
            return self.to_move
        if seat not in self.waiting_for:
            raise OutOfTurn("It is not your turn.")
        return seat

    def shown_bids(self, seat: int | None) -> tuple[int | None, ...]:
        """The bids that a seat, or a watcher, may see."""
        if self.rules.bidding == "at-once" and self.bidding:
            return tuple(bid if bidder == seat else None for bidder, bid in enumerate(self.bids))
        return self.bids

    def view(self, seat: int) -> SeatView:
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
            hand = self.hand(seat)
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
