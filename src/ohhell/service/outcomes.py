"""Storing a step: the room, and all that follows from what happened in it, in one transaction."""

from typing import Any, assert_never

from sqlalchemy import Connection

from ohhell.rooms.events import (
    Arrived,
    Claimed,
    DailyBegan,
    DailyEnded,
    Event,
    GameChanged,
    GameCorrected,
    HandEnded,
    HandTakenBack,
    Introduced,
    MatchBegan,
    MatchHandEnded,
    Played,
)
from ohhell.rooms.people import PersonId, Recognition
from ohhell.rooms.step import Step
from ohhell.storage import dailies, games, people, rooms

from . import match_entries, merging
from .club_rooms import ClubRooms


class Outcomes:
    def __init__(self, club_rooms: ClubRooms) -> None:
        self._club_rooms = club_rooms

    def store(self, connection: Connection, step: Step, row: dict[str, Any]) -> bool:
        """False if the room is no longer at the version that the step began from."""
        room = step.room
        if not rooms.save(connection, room, row):
            return False
        if not room.closed:
            for event in step.events:
                self._act_on(connection, event, step, row["saved_at"])
        elif room.unused:
            games.erase(connection, [(room.id, room.game_number)])
        return True

    def _act_on(self, connection: Connection, event: Event, step: Step, now: float) -> None:
        room_id, game = step.room.id, step.room.game_number
        match event:
            case Played(person):
                games.note_play(connection, person, room_id, game, now)
            case Arrived(person):
                rooms.note_person(connection, room_id, person)
            case Introduced(person, name):
                people.rename(connection, person, name)
            case Claimed(asker, sitter):
                merging.check_may_be_one(connection, asker, sitter)
            case HandEnded(hand):
                games.add_hand(connection, room_id, game, hand)
            case HandTakenBack(number):
                games.erase_hand(connection, room_id, game, number)
            case DailyBegan(attempt):
                dailies.begin_attempt(connection, room_id, attempt, now)
            case DailyEnded(attempt, hand):
                dailies.end_attempt(connection, room_id, attempt, hand)
            case MatchBegan(match_id, person):
                match_entries.begin(connection, match_id, room_id, person, now)
            case MatchHandEnded(match_id, hand):
                match_entries.end_hand(connection, match_id, room_id, hand.deal, now)
            case Recognition(old, new):
                self._club_rooms.recognise(connection, room_id, old, new, step.room.members)
                merging.move_results(connection, old, new, room_id)
            case GameChanged(record, participants):
                was_played = any(isinstance(other, HandEnded | Played) for other in step.events)
                games.save_record(connection, room_id, game, record, now, was_played)
                games.save_participants(connection, room_id, game, record, participants, now)
                players = [part.person for part in participants if part.hands]
                authors = _writers(step) if record.kind == "pad" else players
                self._club_rooms.follow(connection, room_id, game, record, authors)
            case GameCorrected(earlier, record):
                games.correct_record(connection, room_id, earlier, record)
                self._club_rooms.follow(connection, room_id, earlier, record, _writers(step))
            case _:
                assert_never(event)


def _writers(step: Step) -> list[PersonId]:
    """Who wrote on a pad in this step. Handing it on is not writing."""
    return [event.person for event in step.events if isinstance(event, Played)]
