"""A card table. Each of its parts has its own rules, and this has those that concern more than one."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, Literal, final

from ohhell.rooms.events import (
    Claimed,
    DailyBegan,
    DailyEnded,
    Event,
    GameChanged,
    HandEnded,
    HandTakenBack,
    MatchBegan,
    MatchHandEnded,
)
from ohhell.rooms.people import FaceName, PersonId, Recognition
from ohhell.rooms.refusal import Refused
from ohhell.rooms.results import DailyAttempt, GameRecord, TableKind
from ohhell.rooms.room import Context, Due, Overview, Phase, Room
from ohhell.rules import Game, Move, Rules
from ohhell.rules.message import Message, say

from . import results, view
from .clock import Clock
from .game_state import GameState
from .kinds import KINDS, Kind, Origin
from .news import News, Reaction
from .permissions import Permissions
from .presence import Presence
from .seat import Claim, Seat
from .seating import Seating
from .view_fields import OwnPart, SharedPart

UNATTENDED = 2.5
"""Seconds by which something is late once no node has been running the table. Less than a lease."""


@final
@dataclass(frozen=True, kw_only=True)
class Table(Room):
    form: Literal["table"] = "table"
    kind: TableKind
    rules: Rules
    seed: int
    """Secret. The computers' chance comes from it."""
    day: date | None = None
    """The Daily Deal being played or practised."""
    match: str | None = None
    """The match at which this is an attempt."""
    came_from: Origin | None = None
    seating: Seating
    presence: Presence
    clock: Clock
    play: GameState = field(default_factory=GameState)
    news: News = field(default_factory=News)

    @property
    def offers(self) -> Kind:
        return KINDS[self.kind]

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.seating.seats

    @property
    def game(self) -> Game | None:
        return self.play.game

    @property
    def phase(self) -> Phase:
        return self.play.phase

    @property
    def turn(self) -> int:
        return self.play.turn

    @property
    def members(self) -> tuple[PersonId, ...]:
        return tuple(self.seating.seated)

    @property
    def unused(self) -> bool:
        return self.game is None and self.game_number == 1

    @property
    def asleep(self) -> bool:
        return self.presence.has_none_of(self.seating.seated)

    def may(self, person: PersonId | None) -> Permissions:
        overdue = self.clock.overdue
        return Permissions(person, self.offers, self.seating, self.presence, self.play, overdue, self.unused)

    def check_welcome(self, person: PersonId) -> None:
        if self.seating.has_removed(person):
            raise Refused(
                "removed", say("You have been removed from this table. Its host can let you back in.")
            )

    def with_seat(self, number: int, **changes: Any) -> "Table":
        return replace(self, seating=self.seating.with_seat(number, **changes))

    def with_seating(self, seating: Seating) -> "Table":
        """For a change of who is seated, which may need a new host."""
        watchers = tuple(
            who for who in self.watchers if not (who in seating.seated or seating.has_removed(who))
        )
        return replace(self, seating=seating.with_a_host(self.presence), watchers=watchers)

    def with_news(self, what: Message | Reaction, now: float) -> "Table":
        return replace(self, news=self.news.adding(what, now))

    def with_clock(self, **changes: Any) -> "Table":
        return replace(self, clock=replace(self.clock, **changes))

    def with_play(self, play: GameState, now: float) -> "Table":
        """For a step of the game, after which the table waits afresh."""
        return replace(self, play=play, clock=self.clock.restarted(now))

    # How a game goes forward.

    def new_game(self, context: Context) -> "Table":
        game = Game.start(len(self.seats), self.rules, context.rng)
        play = self.play.beginning(game, self.seats).with_cut(context.rng)
        return self.with_play(play, context.now).with_clock(paused=False)

    def next_hand(self, context: Context) -> "Table":
        table = replace(self, seating=self.seating.with_every_seat(ready=False))
        return table.with_play(self.play.next_hand(context.rng), context.now)

    def moved(self, seat: int, move: Move, now: float) -> "Table":
        play = self.play.after(move, seat, self.seats)
        if play.turn == self.turn:  # a bid in secret, while others are still to make theirs
            return replace(self, play=play)
        table = self.with_play(play, now)
        return table if play.in_hand else table.hand_ended(now)

    def hand_ended(self, now: float) -> "Table":
        """Whether it was scored or cut short."""
        table = self
        if self.phase == "over":
            seating = self.seating.with_wins(self.play.earned_wins(self.seats), 1)
            table = replace(self, seating=seating.with_every_seat(minded=False, ready=False))
            table = table.with_clock(paused=False, idle=(), game_ended_at=now)
        for number, seat in enumerate(self.seats):
            if seat.successor:
                table = table.granting(number, seat.successor)
        return table

    def granting(self, number: int, claim: Claim) -> "Table":
        """Give someone a seat, as soon as that shows them no hidden card."""
        old, new = self.seats[number].person, claim.person.id
        if self.play.in_hand:
            return self.with_seat(number, successor=claim, minded=old is not None)
        if not (claim.own and old):
            return self.with_seating(self.seating.sitting(number, claim.person))
        # It is their own seat, in a new browser, and their results at this table come with it.
        table = self.merging(old, new).with_seat(number, minded=False, ready=False)
        return replace(table, recognised=(*self.recognised, Recognition(old, new)))

    # Time and presence.

    def as_of(self, context: Context) -> "Table":
        now = context.now
        clock, news, presence = self.clock.as_of(now), self.news.as_of(now), self.presence.as_of(now)
        table = self if clock is self.clock and news is self.news else replace(self, clock=clock, news=news)
        if clock.seconds and table._was_unattended(context):
            presence = replace(presence, visits={})
        if presence is self.presence:
            return table
        seating = self.seating.keeping_requests(lambda request: presence.is_here(request.claim.person.id))
        return replace(table, presence=presence, seating=seating)._paused_if_asleep()

    def settled(self, before: "Table", context: Context) -> "Table":
        table = self._hearing_from(context.by, context.now) if context.by else self
        if table.presence is not before.presence:
            table = table._welcoming_back(before, context.now)
        if table.seating.requests:
            is_here, seats = table.presence.is_here, table.seats
            seating = table.seating.keeping_requests(lambda request: not is_here(seats[request.seat].person))
            table = replace(table, seating=seating)
        table = table._paused_if_asleep()
        return table.next_hand(context) if table.phase == "scored" and table._everyone_is_ready else table

    def due(self, pace: float) -> Due | None:
        dues = [Due(at) for at in (self.presence.next_lapse, self._overdue_at) if at is not None]
        return min([*self._game_dues(pace), *dues], key=lambda due: due.at, default=None)

    def ticked(self, context: Context) -> "Table":
        table, now = self, context.now
        if self._overdue_at is not None and self._overdue_at <= now:
            table = self.with_clock(overdue=True)
        if not (
            self.game and any(due.at <= now and due.seat is None for due in self._game_dues(context.pace))
        ):
            return table
        if self.phase != "scored":
            return table.moved(self.play.waiting_for[0], self.game.deal.legal_cards[0], now)
        ignored = self.clock.is_ignored(self.play, self.seats)
        return table.with_clock(paused=True) if ignored else table.next_hand(context)

    def knows_who_is_here(self, node: str, people: frozenset[PersonId], now: float) -> bool:
        return self.presence.is_up_to_date(node, frozenset(filter(self.knows, people)), now, self.seed)

    def with_present(self, people: frozenset[PersonId], context: Context) -> "Table":
        return replace(self, presence=self.presence.reported(frozenset(filter(self.knows, people)), context))

    def _game_dues(self, pace: float) -> list[Due]:
        return [] if self.asleep else list(self.clock.dues(self.play, self.seats, pace))

    @property
    def _overdue_at(self) -> float | None:
        return self.clock.overdue_at if self.offers.among_friends and not self.asleep else None

    @property
    def _everyone_is_ready(self) -> bool:
        present = [seat for seat in self.seats if self.presence.is_here(seat.person) and not seat.minded]
        return bool(present) and all(seat.ready for seat in present)

    def _was_unattended(self, context: Context) -> bool:
        """After a stop, the row still lists everyone as here. The clock must not run on that word."""
        if self.presence.has_word_from(context.node) or not self.presence.visits:
            return False
        # A command can make something due in the past, as minding a seat whose turn it has long been does.
        due = self.due(context.pace)
        return due is not None and max(due.at, self.touched_at) < context.now - UNATTENDED

    def _paused_if_asleep(self) -> "Table":
        return (
            self.with_clock(paused=True)
            if self.clock.seconds and self.play.under_way and self.asleep
            else self
        )

    def _hearing_from(self, person: PersonId, now: float) -> "Table":
        clock, presence = self.clock, self.presence.hearing_from(person, now)
        if clock.idle and person in self.seating.seated:
            clock = replace(clock, idle=())
        if presence.tracked and person == self.seating.host and not self.play.under_way:
            clock = clock.restarted(now)
        return (
            self
            if clock is self.clock and presence is self.presence
            else replace(self, clock=clock, presence=presence)
        )

    def _welcoming_back(self, before: "Table", now: float) -> "Table":
        """People who return take their seats back, and whatever waited for them starts waiting afresh."""
        table, afresh = self, before.asleep and not self.asleep
        for person, number in self.seating.seated.items():
            if self.presence.is_here(person) and not before.presence.is_here(person):
                if (seat := self.seats[number]).minded or seat.successor:
                    table = table.with_seat(number, minded=False, successor=None)
                    table = table.with_news(say("{name} is back.", name=seat.occupant.name), now)
                    afresh |= number in self.play.waiting_for
                afresh |= person == self.seating.host and not self.play.under_way
        return replace(table, clock=table.clock.restarted(now)) if afresh else table

    # Who is who.

    def renaming(self, person: PersonId, name: str) -> "Table":
        seating = self.seating.renaming(person, name)
        shown = seating.name_of(person) if person in seating.seated else name
        return replace(self, seating=seating, play=self.play.renaming(person, shown))

    def with_face(self, person: PersonId, face: FaceName | None) -> "Table":
        seating = self.seating.with_face(person, face)
        return self if seating == self.seating else replace(self, seating=seating)

    def merging(self, old: PersonId, new: PersonId) -> "Table":
        table = replace(self, presence=self.presence.merging(old, new), play=self.play.merging(old, new))
        return table.with_seating(self.seating.merging(old, new))

    def forgetting(self, person: PersonId) -> "Table":
        if self.members == (person,):
            return replace(self, closed=True)
        presence, play = self.presence.forgetting(person), self.play.forgetting(person)
        table = replace(self, presence=presence, play=play, news=replace(self.news, items=()))
        return table.with_seating(self.seating.forgetting(person))

    # What is stored.

    @property
    def record(self) -> GameRecord:
        game = self.game
        record = GameRecord(
            kind=self.kind,
            status="lobby" if game is None else "over" if self.phase == "over" else "playing",
            rules=self.rules,
            hand_number=game.number if game else 0,
            hand_count=len(game.sizes if game else self.rules.sizes(len(self.seats))),
            standings=results.standings(self.seats, self.play),
            winners=self.play.winners,
            ended_early=self.play.ended_early,
            day=self.day,
        )
        return record.as_attempt() if self.match else record

    def events(self, before: "Table | None") -> Iterator[Event]:
        if before is None:
            yield from map(DailyBegan, self._attempts)
            if self.match:
                yield MatchBegan(self.match, self.seating.host)
            yield self._game_so_far
            return
        for request in self.seating.requests:
            sitter = self.seats[request.seat].person
            if request.claim.own and sitter and request.number == self.version:
                yield Claimed(request.claim.person.id, sitter)
        changed = before.game_number != self.game_number
        if not changed and before.turn != self.turn and self.game:
            if self.play.is_scored:
                hand = results.finished_hand(before.seats, self.play)
                yield HandEnded(hand)
                yield from (DailyEnded(attempt, hand) for attempt in self._attempts)
                if self.match:
                    yield MatchHandEnded(self.match, hand)
            elif before.play.is_scored:
                yield HandTakenBack(self.game.number)
            changed = self.play.is_scored or before.play.is_scored
        elif not changed and before.phase != "over":  # A result stands, whoever comes or goes afterwards.
            changed = before._game_so_far != self._game_so_far
        # After the hand, which has the old id, and before the participants, who have the new.
        yield from self.recognised_since(before)
        if changed:
            yield self._game_so_far

    @property
    def _game_so_far(self) -> GameChanged:
        record = self.record
        return GameChanged(record, results.participants(self.seating, self.play, record.winners))

    @property
    def _attempts(self) -> list[DailyAttempt]:
        if not (self.offers.counts_for_the_day and self.day):
            return []
        return [DailyAttempt(person, self.day, seat) for person, seat in self.seating.seated.items()]

    # What is shown.

    @property
    def names(self) -> list[str]:
        """A finished game shows whose each result is, whoever has the seats by now."""
        return self.record.names if self.phase == "over" else self.seating.names

    def overview(self) -> Overview:
        return view.overview(self.seating, self.presence, self.phase)

    def shared_view(self, context: Context) -> SharedPart:
        return {
            "form": "table",
            "id": self.id,
            "day": self.day,
            "match": self.match,
            "came_from": self.came_from,
            "code": self.code,
            "invite": self.invite,
            "version": self.version,
            "game": self.game_number,
            "rules": self.rules,
            "names": self.names,
            "news": view.news(self.news),
            **view.kind(self.kind),
            **view.seats(self.seating, self.presence, self.play),
            **view.clock(self.clock, self.play, self.seats, self.asleep, context),
            **view.game(self.play, len(self.seats)),
            **view.deal(self.game, self.rules, len(self.seats)),
        }

    def own_view(self, person: PersonId | None) -> OwnPart:
        return view.own(self.may(person))
