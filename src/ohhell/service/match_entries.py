"""Who is in a match, and how that changes. Each function runs inside its caller's transaction."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from sqlalchemy import Connection

from ohhell.clubs.club import Club
from ohhell.matches.challenge import attempt_ids
from ohhell.matches.entrants import Entries
from ohhell.matches.match import MOST_ATTEMPTS, Attempt, AttemptHand, Match, no_such_match, standing_first
from ohhell.rooms.codes import new_key
from ohhell.rooms.people import PersonId
from ohhell.rooms.refusal import Refused
from ohhell.rules import Deal, Move
from ohhell.rules.deal import SECURE
from ohhell.rules.message import say
from ohhell.storage import clubs, documents, matches, my_games, replies
from ohhell.storage.errors import Damaged


def read(connection: Connection, match_id: str) -> Entries:
    if (match := matches.load(connection, match_id)) is None:
        raise no_such_match()
    attempts = matches.attempts(connection, match_id)
    return Entries(match, attempts, matches.people_in(connection, match), _club(connection, match))


def match_of(connection: Connection, person: PersonId, room_id: str, game: int) -> str | None:
    """The match in which this game is their attempt."""
    return matches.with_attempt(connection, person, attempt_ids(documents.id_of(connection, room_id, game)))


def check_welcome(match: Match, club: Club | None, person: PersonId) -> None:
    if match.club_id and not (club and club.has_member(person)):
        raise Refused(
            "not_found", say("This match is for a club’s members. Ask one of them for the club’s link.")
        )


def begin(connection: Connection, match_id: str, room_id: str, person: PersonId, now: float) -> None:
    match = _with_room(connection, match_id)
    check_welcome(match, _club(connection, match), person)
    if match.closed:
        raise Refused("not_now", say("This match has ended."))
    matches.save_attempt(connection, match_id, Attempt(room_id, person, now))


def end_hand(connection: Connection, match_id: str, room_id: str, deal: Deal, now: float) -> None:
    """The table's own game is saved whatever has become of the match."""
    with suppress(Damaged):
        if (match := matches.lock(connection, match_id)) is None:
            return
        for attempt in matches.attempts(connection, match_id, id=room_id):
            hands = (*attempt.hands, AttemptHand.of(deal, match.terms.seat))
            matches.save_attempt(connection, match_id, _with_hands(connection, match, attempt, hands, now))


def add_finished(
    connection: Connection, match_id: str, attempt: Attempt, met: Sequence[Mapping[str, Move]]
) -> bool:
    """False if that attempt is there already, or its player has another."""
    match = _with_room(connection, match_id)
    if match.club_id:
        raise no_such_match()
    theirs = matches.attempts(connection, match_id, person_id=attempt.person) if attempt.person else []
    if theirs or matches.attempts(connection, match_id, id=attempt.id):
        return False
    matches.save_attempt(connection, match_id, attempt)
    for number, moves in enumerate(met, 1):
        replies.add(connection, match_id, number, moves)
    return True


def add_onlooker(connection: Connection, match_id: str, attempt: Attempt, person: PersonId) -> None:
    _with_room(connection, match_id)
    onlooker = Attempt(new_key(SECURE), person, attempt.began_at, added=True, same_as=attempt.id)
    matches.save_attempt(connection, match_id, onlooker)


def second_attempts(connection: Connection, old: PersonId, new: PersonId) -> list[str]:
    """The tables of the attempts that give way when these two become one."""
    pairs = (
        _attempts_of(connection, match_id, old, new) for match_id in matches.attempted_by(connection, old)
    )
    return [attempt.id for pair in pairs for attempt in pair[1:] if not attempt.added]


def merge(connection: Connection, old: PersonId, new: PersonId) -> None:
    """Once `new` has the games of both. A second attempt knew the cards, so it leaves their figures."""
    dropped = set()
    for match_id in matches.started_by(connection, old):
        matches.change(connection, match_id, started_by=new)
    for match_id in sorted(matches.attempted_by(connection, old)):
        matches.hold(connection, match_id)
        both = _attempts_of(connection, match_id, old, new)
        for second in both[1:]:
            matches.erase_attempt(connection, match_id, second.id)
            dropped.add(second.id)
        for first in both[:1]:
            matches.save_attempt(connection, match_id, replace(first, person=new))
    for game, held in documents.held(connection, new).items() if dropped else ():
        if held.kind == "match" and dropped.intersection(attempt_ids(game)):
            my_games.remove(connection, new, held.room_id, game.game)


def forget(connection: Connection, person: PersonId) -> None:
    """A result stays, with no name, unless it has yet to count for a club. A match of theirs alone goes."""
    for match_id in sorted(
        {*matches.started_by(connection, person), *matches.attempted_by(connection, person)}
    ):
        try:
            _forget_in(connection, match_id, person)
        except Damaged:
            matches.erase(connection, [match_id])


def _attempts_of(connection: Connection, match_id: str, *people: PersonId) -> list[Attempt]:
    """The one that stands comes first."""
    theirs = (each for person in people for each in matches.attempts(connection, match_id, person_id=person))
    try:
        return sorted(theirs, key=standing_first)
    except Damaged:  # It must not keep two people from becoming one.
        return []


def _with_hands(
    connection: Connection, match: Match, attempt: Attempt, hands: tuple[AttemptHand, ...], now: float
) -> Attempt:
    if len(hands) < match.hand_count:
        return replace(attempt, hands=hands)
    club = _club(connection, match)
    has_left = club is not None and not club.has_member(attempt.person or "")
    return replace(attempt, hands=hands, finished_at=now, late=match.closed or has_left)


def _forget_in(connection: Connection, match_id: str, person: PersonId) -> None:
    if (match := matches.lock(connection, match_id)) is None:
        return
    attempts = matches.attempts(connection, match_id)
    if not match.club_id and {match.started_by, *(each.person for each in attempts)} <= {None, person}:
        matches.erase(connection, [match_id])
        return
    if match.started_by == person:
        matches.change(connection, match_id, started_by=None)
    claimed = {each.same_as for each in attempts if each.person == person}
    for attempt in (each for each in attempts if each.id in claimed and each.person is None):
        matches.save_attempt(connection, match_id, replace(attempt, name=None))
    for attempt in (each for each in attempts if each.person == person):
        if attempt.finished_at and (match.closed or not match.club_id):
            matches.save_attempt(connection, match_id, replace(attempt, person=None, name=None))
        else:
            matches.erase_attempt(connection, match_id, attempt.id)


def _with_room(connection: Connection, match_id: str) -> Match:
    if (match := matches.lock(connection, match_id)) is None:
        raise no_such_match()
    if matches.attempt_count(connection, match_id) >= MOST_ATTEMPTS:
        raise Refused("table_full", say("A match can have at most {most} players.", most=MOST_ATTEMPTS))
    return match


def _club(connection: Connection, match: Match) -> Club | None:
    with suppress(Refused):  # Its last member has just deleted it.
        return clubs.load(connection, match.club_id) if match.club_id else None
    return None
