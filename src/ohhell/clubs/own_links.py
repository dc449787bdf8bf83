"""A link of one's own, which lets one person in under a name from the roster with no approval."""

from dataclasses import replace

from ohhell.rooms.people import PersonId
from ohhell.rooms.refusal import Refused
from ohhell.rules.message import say

from .club import Club, OwnLink, Player
from .identity import admitting_as


def inviting(club: Club, by: PersonId, number: int, secret: str) -> Club:
    """In place of any earlier link for that name."""
    club.check_keeper(by)
    player = club.player(number)
    if not player.is_unclaimed:
        raise Refused("not_now", say("Only a name that nobody has claimed can have a link of its own."))
    others = (link for link in club.own_links if link.player != player.number)
    return replace(club, own_links=(*others, OwnLink(player.number, secret, club.own_player(by).number)))


def invited(club: Club, secret: str) -> Player | None:
    return next((club.player(link.player) for link in club.own_links if link.secret == secret), None)


def entering(club: Club, person: PersonId, secret: str) -> Club:
    """A member who opens one has no need of it, so it is left for its owner."""
    if club.has_member(person):
        return club
    if (player := invited(club, secret)) is None:
        raise Refused("link_expired", say("This link has been used or replaced. You can still ask to join."))
    if (known := club.played_by(person)) and known.removed:
        raise Refused("removed", say("You were removed from this club. Only a keeper can let you back in."))
    return admitting_as(club, person, player)


def without_dead_links(club: Club) -> Club:
    """A link dies for good once its name is claimed or gone, or its maker is no longer a member."""
    unclaimed = {player.number for player in club.roster if player.is_unclaimed}
    members = {member.number for member in club.members}
    live = (link for link in club.own_links if link.player in unclaimed and link.maker in members)
    return replace(club, own_links=tuple(live))
