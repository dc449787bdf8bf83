"""The game at a table: the rules' own `Game`, its turns, who has played it, and what can be taken back."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import Self

from ohhell.rooms.people import PersonId
from ohhell.rooms.refusal import Refused
from ohhell.rooms.results import Choice
from ohhell.rooms.room import Phase
from ohhell.rules import Card, Deal, Game, IllegalMove, Move, OutOfTurn, rank_of
from ohhell.rules.message import say

from .given import GivenCards
from .lineup import Lineup, Stint
from .seat import Seat


@dataclass(frozen=True)
class GameState:
    game: Game | None = None
    """None in the lobby."""
    lineup: Lineup = field(default_factory=Lineup)
    cut: tuple[Card, ...] = ()
    """By seat, the cards that were cut for the first deal. They are kept until the second."""
    by_computer: tuple[Choice, ...] = ()
    """The moves of this hand that a computer made for a person, which no review may hold against them."""
    helped: bool = False
    """Whether this hand has had a hint or a take-back."""
    ended_early: bool = False
    turn: int = 0
    taken_back_at: int = -1
    """The turn at which a move was last taken back."""
    to_come: tuple[GivenCards, ...] = ()
    """Secret. In a match, the hands after this one."""

    @cached_property
    def phase(self) -> Phase:
        if self.game is None:
            return "lobby"
        if self.ended_early or self.game.over:
            return "over"
        return "scored" if self.game.deal.over else "bidding" if self.game.deal.bidding else "playing"

    @property
    def under_way(self) -> bool:
        return self.phase not in ("lobby", "over")

    @property
    def in_hand(self) -> bool:
        return self.phase in ("bidding", "playing")

    @property
    def is_scored(self) -> bool:
        """Whether the hand on the table was played to its end."""
        return self.game is not None and self.game.deal.over

    @property
    def on_last_card(self) -> bool:
        """Whether the seat to move has one card, which plays itself."""
        if self.game is None or self.phase != "playing":
            return False
        deal = self.game.deal
        return len(deal.plays) >= deal.players * (deal.cards - 1)

    @cached_property
    def waiting_for(self) -> tuple[int, ...]:
        return self.game.waiting_for if self.game and self.in_hand else ()

    @property
    def winners(self) -> tuple[int, ...]:
        """Nobody wins a game that was ended before a hand was scored."""
        if self.phase != "over" or not self.game or (self.game.number == 1 and not self.is_scored):
            return ()
        return tuple(seat for seat, rank in enumerate(self.game.ranks) if rank == 1)

    def is_result_of(self, number: int, seat: Seat) -> bool:
        """Whether a seat's score stands under its occupant's name, as it does until the game is over."""
        if self.phase != "over":
            return True
        owner = self.lineup.owner(number)
        return owner is not None and owner.is_by(seat)

    def earned_wins(self, seats: Sequence[Seat]) -> list[int]:
        """The seats whose occupants have won a game that was played out."""
        winners = () if self.ended_early else self.winners
        return [number for number in winners if self.is_result_of(number, seats[number])]

    def beginning(self, game: Game, seats: Sequence[Seat]) -> Self:
        return replace(self, game=game, lineup=Lineup.starting_with(seats))

    def with_cut(self, rng: Random) -> Self:
        """A card for each seat, of which the dealer's is the highest."""
        assert self.game
        deal = self.game.deal
        while True:
            highest, *others = sorted(rng.sample(deal.deck, deal.players), key=rank_of, reverse=True)
            if rank_of(highest) > rank_of(others[0]):
                rng.shuffle(others)
                return replace(self, cut=(*others[: deal.dealer], highest, *others[deal.dealer :]))

    def next_hand(self, rng: Random) -> Self:
        assert self.game
        shuffled = self.game.next_deal(rng)
        game = self.to_come[0].dealt_in(shuffled) if self.to_come else shuffled
        return replace(self, game=game, to_come=self.to_come[1:], cut=(), by_computer=(), helped=False)

    def cleared(self) -> "GameState":
        # A turn that was cut short is used up, so that a bid made for it cannot land in the new game.
        return GameState(turn=self.turn + self.ended_early, taken_back_at=self.taken_back_at)

    # Moves.

    def after(self, move: Move, seat: int, seats: Sequence[Seat]) -> Self:
        if self.game is None or not self.in_hand:
            raise Refused("out_of_turn", say("No hand is being played just now."))
        try:
            game = self.game.move(move, seat)
        except IllegalMove as error:
            raise Refused(
                "out_of_turn" if isinstance(error, OutOfTurn) else "illegal_move", error.message
            ) from error
        if game.deal.bidding_in_secret:
            return replace(self, game=game)
        lineup = self.lineup.adding(self._stints(game, seats)) if game.deal.over else self.lineup
        return replace(self, game=game, turn=self.turn + 1, lineup=lineup)

    def with_computer_choosing(self, seat: int) -> Self:
        assert self.game
        deal = self.game.deal
        trick = 0 if deal.bidding else len(deal.plays) // deal.players + 1
        return replace(self, by_computer=(*self.by_computer, Choice(seat, trick)))

    def was_minded(self, seat: int) -> bool:
        """Whether a computer made every choice of this hand: the bid, and each card but the last."""
        assert self.game
        return sum(choice.seat == seat for choice in self.by_computer) == self.game.deal.cards

    def _stints(self, game: Game, seats: Sequence[Seat]) -> list[Stint]:
        deal, hand = game.deal, (game.number,)
        return [
            replace(
                Stint.of(seat, seats[seat], minded=self.was_minded(seat) and bool(seats[seat].person)),
                hands=hand,
                made=hand if bid == taken else (),
            )
            for seat, bid, taken in zip(game.seats, deal.bids, deal.taken, strict=True)
        ]

    # Taking a move back.

    def has_move_to_take_back(self, seat: int) -> bool:
        """From the seat's bid until the next hand is dealt."""
        game = self.game
        if game is None or self.ended_early or seat not in game.seats:
            return False
        return game.deal.bids[game.seats.index(seat)] is not None and not game.deal.bidding_in_secret

    def taken_back(self, seat: int) -> Self:
        """As it was before the seat's last choice. The last card plays itself, so it is no choice."""
        assert self.game
        own = self.game.seats.index(seat)
        choices: list[Deal] = [
            deal
            for deal, mover, _ in self.game.deal.history()
            if mover == own and (deal.bidding or len(deal.hand(own)) > 1)
        ]
        return replace(
            self,
            game=replace(self.game, deal=choices[-1]),
            lineup=self.lineup.without_hand(self.game.number),
            turn=self.turn + 1,
            taken_back_at=self.turn,
            helped=True,
        )

    # Who is who. A finished game keeps its names, and whose each result is.

    def renaming(self, person: PersonId, name: str) -> Self:
        return self if self.phase == "over" else replace(self, lineup=self.lineup.renaming(person, name))

    def merging(self, old: PersonId, new: PersonId) -> Self:
        lineup = self.lineup.merging(old, new)
        return replace(self, lineup=lineup if self.phase == "over" else Lineup().adding(lineup.stints))

    def forgetting(self, person: PersonId) -> Self:
        return replace(self, lineup=self.lineup.forgetting(person))
