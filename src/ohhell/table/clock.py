"""How long a table waits: for people, for computers, and for the screens to show what has happened."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from ohhell.rooms.room import Due

from .game_state import GameState
from .seat import Seat

Speed = Literal["slow", "normal", "fast"]
SPEEDS: dict[Speed, float] = {"slow": 1.6, "normal": 1.0, "fast": 0.5}

# In seconds at normal speed. They leave time for the screens to show what has just happened.
THINKING = 0.75
LAST_CARD = 0.55
DEALING = 1.2
CUTTING = 2.5
TRICK_REST = 1.7
BETWEEN_HANDS = 25

PATIENCE = 120
"""Seconds for which a table waits for people before anyone seated may step in."""


@dataclass(frozen=True)
class Clock:
    waiting_since: float
    speed: Speed = "normal"
    seconds: int = 0
    """For a person's move, or 0 for no limit."""
    overdue: bool = False
    """Whether people have kept the table waiting so long that anyone may step in."""
    paused: bool = False
    """No limit runs until someone says to go on."""
    idle: tuple[int, ...] = ()
    """The people's seats in which a computer has moved since anyone seated last did anything."""
    game_ended_at: float = 0
    """To tell whether the next game belongs to the same evening."""

    def restarted(self, now: float) -> Self:
        return replace(self, waiting_since=now, overdue=False)

    def as_of(self, now: float) -> Self:
        """The server's clock may have gone backwards."""
        return replace(self, waiting_since=now) if self.waiting_since > now else self

    def with_idle(self, seat: int) -> Self:
        return self if seat in self.idle else replace(self, idle=(*self.idle, seat))

    def is_ignored(self, play: GameState, seats: Sequence[Seat]) -> bool:
        """Whether a round has gone by in which a computer moved for every person, and none did anything."""
        people = [seat for seat in (play.game.seats if play.game else ()) if seats[seat].person]
        return bool(people) and all(seat in self.idle for seat in people)

    def pace(self, server_pace: float) -> float:
        return server_pace * SPEEDS[self.speed]

    @property
    def overdue_at(self) -> float | None:
        return None if self.overdue else self.waiting_since + PATIENCE

    def deadline(self, play: GameState, pace: float) -> float | None:
        """When the table will stop waiting for people, if it will."""
        if not self.seconds or self.paused:
            return None
        if play.phase == "scored":
            # A fast table still needs time to read the scores.
            return self.waiting_since + BETWEEN_HANDS * max(pace, self.pace(pace))
        return self._after(0, play, pace) + self.seconds if play.in_hand and not play.on_last_card else None

    def computer_moves_at(self, seat: Seat, play: GameState, pace: float) -> float | None:
        return self._after(THINKING, play, pace) if seat.computer_plays else self.deadline(play, pace)

    def dues(self, play: GameState, seats: Sequence[Seat], pace: float) -> Iterator[Due]:
        """What the game does next by itself: a deal, a last card, or computers' moves."""
        if play.phase == "scored" and (next_deal := self.deadline(play, pace)) is not None:
            yield Due(next_deal)
        elif play.on_last_card:
            yield Due(self._after(LAST_CARD, play, pace))
        else:
            for seat in play.waiting_for:
                if (at := self.computer_moves_at(seats[seat], play, pace)) is not None:
                    yield Due(at, seat)

    def _after(self, pause: float, play: GameState, pace: float) -> float:
        return self.waiting_since + (_time_to_show(play) + pause) * self.pace(pace)


def _time_to_show(play: GameState) -> float:
    assert play.game
    deal = play.game.deal
    if deal.plays:
        return 0 if deal.trick else TRICK_REST
    if deal.bids.count(None) < deal.players:
        return 0
    return DEALING + CUTTING if play.cut else DEALING
