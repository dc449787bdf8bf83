"""When two people may be made one, and what stands of each. These run in a write transaction."""

from functools import partial

from sqlalchemy import Connection

from ohhell.rooms.names import distinct_name
from ohhell.rooms.people import PersonId
from ohhell.rooms.refusal import Refused
from ohhell.rules.message import Message, say
from ohhell.storage import clubs, documents, merging, people, practice, saved_rules, second_plays
from ohhell.storage.merging import Row

from . import club_people, match_entries


def obstacle(connection: Connection, one: PersonId, other: PersonId) -> Message | None:
    """What shows that these are two people, whatever anyone says."""
    in_a_hand = any(game.status == "playing" for game in merging.seated_together(connection, one, other))
    if in_a_hand or merging.finished_a_hand_together(connection, one, other):
        return say("You and that player have played against each other, so you cannot be one person.")
    if any(club.has_member(one) and club.has_member(other) for club in clubs.of_person(connection, one)):
        return say("You and that player are two members of one club, so you cannot be one person.")
    return None


def check_may_be_one(connection: Connection, one: PersonId, other: PersonId) -> None:
    if why_not := obstacle(connection, one, other):
        raise Refused("different_people", why_not)


def begin(connection: Connection, old: PersonId, new: PersonId) -> None:
    """Give `new` all that `old` has outside rooms. The rooms are told one by one, and then comes `finish`."""
    found = merging.lock(connection, old, new)
    # Another request may have got there first, even the other way round.
    if old == new or found.keys() != {old, new}:
        return
    was, now = found[old], found[new]
    if was.merged_into or now.merged_into:
        begin(connection, was.merged_into or old, now.merged_into or new)
        return
    check_may_be_one(connection, old, new)
    both = now._replace(
        name=now.name or was.name, face=now.face or was.face, key_offered=now.key_offered or was.key_offered
    )
    merging.redirect(connection, old, both)
    club_people.merge(connection, old, new)
    _move_saved_rules(connection, old, new)


def finish(connection: Connection, old: PersonId, new: PersonId) -> None:
    """Move what is left, from rooms that have closed."""
    move_results(connection, old, new, None)
    documents.drop_doubles(connection, new)
    second_plays.mark(connection, second_plays.unmarked(connection, new))
    practice.merge(connection, old, new)
    club_people.merge(connection, old, new)  # A game of theirs may have ended since the merge began.
    match_entries.merge(connection, old, new)
    people.remove(connection, old)


def move_results(connection: Connection, old: PersonId, new: PersonId, room_id: str | None) -> None:
    """At one room, or with None at all of them."""
    merging.move_results(connection, old, new, room_id, _one_part, partial(_first_attempt, connection))


def _move_saved_rules(connection: Connection, old: PersonId, new: PersonId) -> None:
    kept = saved_rules.of_person(connection, new)
    for name, rules in saved_rules.of_person(connection, old).items():
        saved_rules.save(connection, old, name, None)
        if kept.get(name) != rules:
            kept[free_name := distinct_name(name, kept)] = rules
            saved_rules.save(connection, new, free_name, rules)


def _one_part(own: Row, other: Row) -> Row:
    """Both were in one game. The part with more hands stands, with the hands and names of both."""
    main = max(own, other, key=lambda part: (part["seated"], part["hands"]))
    summed = {name: own[name] + other[name] for name in ("hands", "bids_made")}
    either = {name: max(own[name], other[name]) for name in ("won", "finished", "played_most", "played_at")}
    return main | summed | either | {"named": f"{own['named']} {other['named']}".strip()}


def _first_attempt(connection: Connection, own: Row, other: Row) -> Row:
    """Both began one Daily Deal. The first result stands, as any later one was played knowing the cards.

    One that is outside the comparison gives way, as it may be of other cards.
    """

    def order(row: Row) -> tuple[bool, bool, float]:
        return not row["counts"], row["bid"] is None, merging.last_played(connection, row["room_id"])

    return min(own, other, key=order)
