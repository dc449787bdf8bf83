"""Scoring a score pad's game again."""

from dataclasses import replace

from ohhell.pad.checks import MOST_ADJUSTMENTS
from ohhell.pad.hand import Running
from ohhell.rooms.people import PersonId
from ohhell.rooms.results import GameRecord, Participant
from ohhell.rules import MOST_DEALS, Rules, ranks
from ohhell.rules.errors import Mistake

from .document import Document, Tally
from .errors import in_hand, require
from .lines import line_of
from .result import ReplayedGame, standing_of


def replay_pad(document: Document, rules: Rules, owner: PersonId) -> ReplayedGame:
    players, hands = document.players, [hand for hand in document.hands if isinstance(hand, Tally)]
    require(1 <= len(hands) == len(document.hands) <= MOST_DEALS, "hands")
    require(sum(len(hand.adjustments) for hand in hands) <= MOST_ADJUSTMENTS, "adjustments")
    require(document.seat is None, "seat")
    require(document.ended_in in (None, len(hands)), "ended_in")
    running, lines = {seat: Running(player.starting_score) for seat, player in enumerate(players)}, []
    for number, hand in enumerate(hands, 1):
        try:
            line, running = line_of(hand, number, rules, running)
        except Mistake as mistake:
            raise in_hand(number, mistake.message) from None
        lines.append(line)
    totals = [each.total for each in running.values()]

    rivals = [seat for seat, player in enumerate(players) if not player.left]
    require(rivals and not any(player.level or player.shares for player in players), "players")
    require(document.playoff_winner in (None, *rivals), "playoff_winner")
    winner = None if document.playoff_winner is None else rivals.index(document.playoff_winner)
    places = dict(zip(rivals, ranks([totals[seat] for seat in rivals], winner), strict=True))
    record = GameRecord(
        kind="pad",
        status="over",
        rules=rules,
        hand_number=len(lines),
        hand_count=len(lines),
        standings=tuple(
            replace(standing_of(player, totals[seat], places.get(seat)), key=seat)
            for seat, player in enumerate(players)
        ),
        winners=tuple(seat for seat, place in places.items() if place == 1),
        ended_early=document.ended_in is not None,
        lines=tuple(lines),
    )
    return ReplayedGame(record, Participant(owner, seated=False))
