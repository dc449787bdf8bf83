"""What everyone at the table can work out about a deal, for `Deal` and `SeatView` alike."""

from functools import cached_property, lru_cache

from .cards import Card, Suit
from .house import Rules
from .scoring import Earned, ScoreTable
from .trick import Trick, trick_of


class PublicDeal:
    """Computers, the coach and the screens read the rules from here, and never restate them."""

    rules: Rules
    players: int
    cards: int
    dealer: int
    trump: Suit | None
    bids: tuple[int | None, ...]
    plays: tuple[Card, ...]
    last: bool
    """Whether it is the game's last hand, and the rules double that."""
    runs: tuple[int, ...]
    """By seat, the bids made in a row before it, or below zero those missed. Empty if nobody has a run."""

    @property
    def deck(self) -> tuple[Card, ...]:
        return self.rules.deck_for(self.players)

    @property
    def order(self) -> tuple[int, ...]:
        """The seats in bidding order."""
        return self.rules.bidding_order(self.players, self.dealer)

    @property
    def hooked(self) -> bool:
        """Whether the last bidder may not make the bids add up to the tricks."""
        return self.rules.hooks(self.cards)

    @property
    def first_leader(self) -> int:
        return self.rules.first_leader(self.players, self.dealer)

    @property
    def doubled(self) -> bool:
        return self.rules.doubles(self.trump, self.last)

    @property
    def hand_scores(self) -> ScoreTable:
        """Points by bid, then by tricks taken, each from 0 to `cards`: doubled, but with no streak."""
        return _scores(self.rules, self.cards, self.doubled, 0)

    @property
    def scores(self) -> ScoreTable:
        return self.hand_scores

    def scores_of(self, seat: int) -> ScoreTable:
        """With what the seat's streak would win or lose."""
        return _scores(self.rules, self.cards, self.doubled, self._run(seat))

    def at_stake(self, seat: int) -> tuple[int, int]:
        """What a streak adds to the seat's points if it makes its bid, and if it misses."""
        return self.earned(seat, 0, 0).streak, self.earned(seat, 0, 1).streak

    def earned(self, seat: int, bid: int, taken: int) -> Earned:
        return self.rules.earned(bid, taken, self.cards, 1 + self.doubled, self._run(seat))

    def _run(self, seat: int) -> int:
        return self.runs[seat] if self.runs else 0

    @property
    def bidding(self) -> bool:
        return None in self.bids

    @cached_property
    def tricks(self) -> tuple[Trick, ...]:
        """The last may be unfinished."""
        tricks, leader = [], self.first_leader
        for start in range(0, len(self.plays), self.players):
            trick = trick_of(leader, self.plays[start : start + self.players], self.players, self.trump)
            tricks.append(trick)
            leader = trick.winning
        return tuple(tricks)

    @property
    def trick(self) -> tuple[Card, ...]:
        """The cards on the table now."""
        return self.plays[len(self.plays) - len(self.plays) % self.players :]

    @property
    def leader(self) -> int:
        """Who led the unfinished trick, or leads the next one."""
        if not self.plays:
            return self.first_leader
        last = self.tricks[-1]
        return last.leader if last.winner is None else last.winner

    @property
    def taken(self) -> tuple[int, ...]:
        winners = [trick.winner for trick in self.tricks]
        return tuple(map(winners.count, range(self.players)))


@lru_cache(maxsize=1024)
def _scores(rules: Rules, cards: int, doubled: bool, run: int) -> ScoreTable:
    tricks = range(cards + 1)
    return tuple(
        tuple(rules.earned(bid, taken, cards, 1 + doubled, run).points for taken in tricks) for bid in tricks
    )
