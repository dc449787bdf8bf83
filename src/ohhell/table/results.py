"""Who played what at a table, as it is stored."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from ohhell.rooms.events import DailyBegan, DailyEnded, Event, GameChanged, HandEnded
from ohhell.rooms.people import PersonId
from ohhell.rooms.results import (
    DailyAttempt,
    FinishedHand,
    GameRecord,
    HandPlayer,
    Participant,
    Standing,
)
from ohhell.rooms.sheet import Cell, Line
from ohhell.rules import Game

from .seat import Tally, added_up

if TYPE_CHECKING:
    from .table import Table


def events(before: Table | None, table: Table) -> Iterator[Event]:
    if before is None:
        if attempt := _attempt(table):
            yield DailyBegan(attempt)
        yield _so_far(table)
        return
    is_new_game = before.game_number != table.game_number
    # A result stands, whoever comes or goes afterwards.
    is_open = not is_new_game and before.phase != "over"
    has_moved = before.turn != table.turn and table.game is not None
    hand = None
    if is_open and has_moved and table.game and table.game.deal.over:
        hand = _finished(before, table.game)
        yield HandEnded(hand)
        if attempt := _attempt(table):
            yield DailyEnded(attempt, hand)
    # After the hand, which has the old id, and before the participants, who have the new.
    yield from table.recognised_since(before)
    if is_new_game or hand or (is_open and not has_moved and _so_far(before) != _so_far(table)):
        yield _so_far(table)


def _so_far(table: Table) -> GameChanged:
    return GameChanged(record_of(table), _participants(table))


def record_of(table: Table) -> GameRecord:
    game = table.game
    standings = (
        Standing(seat.occupant.name, seat.level if seat.occupant.who == "computer" else None, total, rank)
        for seat, total, rank in zip(table.seats, table.totals, table.ranks, strict=True)
    )
    return GameRecord(
        kind=table.kind,
        status="lobby" if game is None else "over" if table.phase == "over" else "playing",
        rules=table.rules,
        hand_number=game.number if game else 0,
        hand_count=len(game.sizes if game else table.rules.sizes(len(table.seats))),
        standings=tuple(standings),
        winners=table.winners,
        ended_early=table.ended_early,
        day=table.day,
    )


def with_hand_tallied(table: Table) -> Table:
    assert table.game
    deal, seats = table.game.deal, table.game.seats
    made = {seat: bid == taken for seat, bid, taken in zip(seats, deal.bids, deal.taken, strict=True)}
    played = (
        Tally(person, seat, 1, int(made[seat]))
        for seat, person, minded in _players(table, table.game)
        if not minded
    )
    return replace(table, tallies=added_up([*table.tallies, *played]))


def counted_winners(table: Table) -> list[int]:
    """The seats whose present occupants have a win to add to the evening's."""
    if table.ended_early:
        return []
    earned = {(tally.person, tally.seat) for tally in _winning_tallies(table)}
    by_computers = set(table.winners) - {seat for _, seat in earned}
    return [
        number
        for number, seat in enumerate(table.seats)
        if (seat.person, number) in earned or (seat.occupant.who == "computer" and number in by_computers)
    ]


def _winning_tallies(table: Table) -> list[Tally]:
    """A win counts only in a game that was played out, and for someone who played most of it."""
    if table.phase != "over" or table.ended_early:
        return []
    record = record_of(table)
    return [tally for tally in table.tallies if tally.seat in record.winners and record.is_most(tally.hands)]


def _participants(table: Table) -> tuple[Participant, ...]:
    named: dict[PersonId, list[int]] = {tally.person: [] for tally in table.tallies}
    for number, seat in enumerate(table.seats):
        if seat.occupant.who != "computer" and seat.occupant.id:
            named.setdefault(seat.occupant.id, []).append(number)
    winners = {tally.person for tally in _winning_tallies(table)}
    return tuple(_participant(table, person, seats, person in winners) for person, seats in named.items())


def _participant(table: Table, person: PersonId, named: list[int], won: bool) -> Participant:
    own = [tally for tally in table.tallies if tally.person == person]
    usual_seat = max(own, key=lambda tally: tally.hands).seat if own else named[0]
    return Participant(
        person,
        seated=person in table.seated,
        seat=table.seated.get(person, usual_seat),
        named=tuple(named),
        hands=sum(tally.hands for tally in own),
        bids_made=sum(tally.bids_made for tally in own),
        won=won,
    )


def _finished(before: Table, game: Game) -> FinishedHand:
    """Its players are those of `before`, since seats change hands as a hand ends."""
    deal = game.deal
    cells: list[Cell | None] = [None] * game.players
    for seat, bid, taken, points in zip(game.seats, deal.bids, deal.taken, deal.points, strict=True):
        cells[seat] = Cell(bid or 0, taken, points, game.totals[seat])
    line = Line(game.number, deal.cards, game.seats[deal.dealer], deal.trump, game.in_playoff, tuple(cells))
    return FinishedHand(deal, game.seats, line, before.by_computer, _players(before, game), before.helped)


def _players(table: Table, game: Game) -> tuple[HandPlayer, ...]:
    # A bid and every card but the last make as many choices as there are cards.
    by_computer = [choice.seat for choice in table.by_computer]
    return tuple(
        HandPlayer(seat, person, minded=by_computer.count(seat) == game.deal.cards)
        for person, seat in table.seated.items()
        if seat in game.seats
    )


def _attempt(table: Table) -> DailyAttempt | None:
    if table.offers.counts_for_the_day and table.day:
        return DailyAttempt(table.host, table.day, table.own_seat(table.host))
    return None
