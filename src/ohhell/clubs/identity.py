"""Which name on the roster is whose, as people come, turn out to be one, and are forgotten."""

from collections.abc import Container, Iterable
from dataclasses import replace

from ohhell.rooms.people import PersonId

from .club import MOST_OTHER_NAMES, Club, Player


def with_name(club: Club, name: str, import_id: str | None = None) -> tuple[Club, Player]:
    """The player with this name, who is added if there is none."""
    player = club.called(name)
    return (club, player) if player else club.adding(name, import_id=import_id)


def with_guest(club: Club, person: PersonId, name: str, taken: Container[int]) -> tuple[Club, Player]:
    """Someone who played online. Their name can lead to a player whom nobody has claimed, and no other.

    `taken` are the others in this game, who must be other people whatever their names.
    """
    if (known := club.played_by(person)) and known.number not in taken:
        return club, known
    club = _leaving_name(club, person)
    if (player := club.called(name)) and player.name and not player.member and player.number not in taken:
        return club.with_player(player.number, guests=(*player.guests, person)), player
    return club.adding(name, guests=(person,))


def admitting(club: Club, person: PersonId, name: str) -> Club:
    club, player = with_name(club, name)
    return admitting_as(club, person, player)


def admitting_as(club: Club, person: PersonId, player: Player) -> Club:
    """Give someone a name. Whoever had it before is no longer a member, though their games still count."""
    others = _without(player.people, person)
    if club.played_by(person) != player:
        club = _leaving_name(club, person)
    # Links that a lost phone made must not outlive its place in the club.
    links = tuple(link for link in club.own_links if link.maker != player.number)
    club = replace(club.without_claim_of(person), own_links=links)
    return club.with_player(player.number, member=person, guests=others, removed=False)


def merging_names(club: Club, gone: Player, kept: Player) -> Club:
    member = kept.member or gone.member
    names = (*kept.other_names, *gone.other_names, gone.name)
    return club.without(gone.number).with_player(
        kept.number,
        name=kept.name or gone.name,
        member=member,
        keeper=kept.keeper or gone.keeper,
        guests=_without(kept.people + gone.people, member),
        removed=kept.removed and gone.removed,
        other_names=tuple(filter(None, names))[-MOST_OTHER_NAMES:],
        other_numbers=(*kept.other_numbers, gone.number, *gone.other_numbers),
        past_guests=kept.past_guests + gone.past_guests,
    )


def merging_people(club: Club, old: PersonId, new: PersonId) -> Club:
    """After a transfer. If each had a name, the one that belongs to a member is kept."""
    was, now = club.played_by(old), club.played_by(new)
    if was and now and was != now:
        # Having sat in another member's seat must not let anyone merge that member's name away.
        if was.member not in (None, old):
            club = _leaving_name(club, old)
        elif now.member not in (None, new):
            club = _leaving_name(club, new)
        else:
            club = merging_names(club, *((was, now) if now.member or not was.member else (now, was)))
    if player := club.played_by(old):
        member = new if player.member == old else player.member
        people = (new if person == old else person for person in player.guests)
        club = club.with_player(player.number, member=member, guests=_without(people, member))
    for earlier in (each for each in club.roster if old in each.past_guests):
        club = club.with_player(earlier.number, past_guests=(*_without(earlier.past_guests, old), new))
    claims = {
        claim.person: claim
        for claim in (replace(c, person=new) if c.person == old else c for c in club.claims)
    }
    return replace(
        club, claims=tuple(claim for claim in claims.values() if not club.has_member(claim.person))
    )


def recognising(club: Club, old: PersonId, new: PersonId) -> Club:
    """A table knew someone in a new browser. Their games count as before, but a table lets nobody in."""
    if (player := club.played_by(old)) and not club.played_by(new):
        return club.with_player(player.number, guests=(*player.guests, new))
    return club


def forgetting(club: Club, person: PersonId) -> Club:
    gone = (
        (club.scrambled(name), player.number)
        for player in club.roster
        if _owns_name(person, player)
        for name in filter(None, (player.name, *player.other_names))
    )
    roster = tuple(_forgotten(player, person) for player in club.roster)
    club = replace(club, roster=roster, forgotten_names=(*club.forgotten_names, *gone))
    if club.members and not any(member.keeper for member in club.members):
        club = club.with_player(club.members[0].number, keeper=True)
    return club.without_claim_of(person)


def _owns_name(person: PersonId, player: Player) -> bool:
    """A name goes with its person, unless it has become someone else's."""
    return player.member in (None, person) and person in (player.people or player.past_guests)


def _forgotten(player: Player, person: PersonId) -> Player:
    if _owns_name(person, player):
        player = replace(player, name=None, other_names=(), member=None, keeper=False, guests=())
    guests, past_guests = _without(player.guests, person), _without(player.past_guests, person)
    return replace(player, guests=guests, past_guests=past_guests)


def _leaving_name(club: Club, person: PersonId) -> Club:
    if was := club.played_by(person):
        guests, past_guests = _without(was.guests, person), (*was.past_guests, person)
        return club.with_player(was.number, guests=guests, past_guests=past_guests)
    return club


def _without(people: Iterable[PersonId], person: PersonId | None) -> tuple[PersonId, ...]:
    return tuple(other for other in dict.fromkeys(people) if other != person)
