"""What a club's members and keepers can ask for. Each class is also the body of its route."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import Annotated, ClassVar, NamedTuple

from pydantic import Field

from ohhell.rooms.body import Body
from ohhell.rooms.names import clean_name, same_name
from ohhell.rooms.people import PersonId
from ohhell.rooms.refusal import Refused
from ohhell.rooms.setup import RulesChoice, Typed
from ohhell.rules.message import Message, say
from ohhell.words import readers_language

from .club import MOST_OTHER_NAMES, Claim, Club, Player
from .games import ClubGame
from .identity import admitting, merging_names, with_name

MOST_CLAIMS = 30

Number = Annotated[int, Field(ge=1, le=1_000_000_000)]


class Context(NamedTuple):
    by: PersonId
    games: Sequence[ClubGame]
    new_invite: str
    today: date


class ClubCommand(Body):
    for_keepers: ClassVar[bool] = True

    def checked(self, club: Club, context: Context) -> Club:
        club.own_player(context.by)
        if self.for_keepers:
            club.check_keeper(context.by)
        changed = self.apply(club, context)
        if changed.members and not any(member.keeper for member in changed.members):
            raise Refused("not_now", say("A club needs a keeper. Hand it on to another member first."))
        return changed

    @abstractmethod
    def apply(self, club: Club, context: Context, /) -> Club: ...


def club_name(typed: str) -> str:
    if not typed.strip():
        raise Refused("bad_name", say("Type a name for the club."))
    return clean_name(typed)


def asking(club: Club, person: PersonId, typed: str) -> Club:
    """Ask to be let in under a name, new or from the roster, in place of any earlier request."""
    if club.has_member(person):
        return club
    claim = Claim(club.last_number + 1, person, clean_name(typed))
    claims = (*club.without_claim_of(person).claims, claim)[-MOST_CLAIMS:]
    return replace(club, claims=claims, last_number=claim.number)


def needs_keeper(club: Club, claim: Claim) -> bool:
    """Or else any member could take over a keeper's name, or undo a removal."""
    wanted = club.called(claim.name), club.played_by(claim.person)
    return any(player and player.removed for player in wanted) or bool(wanted[0] and wanted[0].member)


class AnswerClaim(ClubCommand):
    """Let someone in, or turn them down. A name that is a member's, or was removed, needs a keeper."""

    for_keepers = False
    claim: Number
    granted: bool

    def apply(self, club: Club, context: Context) -> Club:
        claim = next((claim for claim in club.claims if claim.number == self.claim), None)
        if claim is None:
            return club
        if not self.granted:
            return club.without_claim_of(claim.person)
        if needs_keeper(club, claim):
            club.check_keeper(context.by)
        if club.called(claim.name) == club.own_player(context.by):
            own = say("That is your own name. To use the club on another phone too, move phones in Settings.")
            raise Refused("not_now", own)
        return admitting(club, claim.person, claim.name).check_size()


class AddName(ClubCommand):
    """Put a name on the roster, or a removed one back."""

    name: Typed

    def apply(self, club: Club, context: Context) -> Club:
        name = clean_name(self.name)
        if (known := club.called(name)) and not same_name(name, club.names[known.number]):
            return club.adding(name)[0].check_size()  # It was only someone's old name.
        club, player = with_name(club, name)
        return club.with_player(player.number, removed=False).check_size()


class Leave(ClubCommand):
    """The name and its games stay. When the last member leaves, the club is deleted."""

    for_keepers = False

    def apply(self, club: Club, context: Context) -> Club:
        return _shut_out(club, club.own_player(context.by))


class RenameClub(ClubCommand):
    name: Typed

    def apply(self, club: Club, context: Context) -> Club:
        return replace(club, name=club_name(self.name))


class SetRules(ClubCommand, RulesChoice):
    """The rules that the club's new tables and pads start from."""

    def apply(self, club: Club, context: Context) -> Club:
        return replace(club, rules=self.chosen_rules())


class ReplaceLink(ClubCommand):
    """The old link and everyone's own stop working, and those who asked are dropped. Members stay."""

    def apply(self, club: Club, context: Context) -> Club:
        return replace(club, invite=context.new_invite, claims=(), own_links=())


class RenamePlayer(ClubCommand):
    player: Number
    name: Typed

    def apply(self, club: Club, context: Context) -> Club:
        player, name = club.player(self.player), clean_name(self.name)
        if any(same_name(name, shown) for number, shown in club.names.items() if number != player.number):
            taken = say("{name} is already on the roster. If they are one person, merge them.", name=name)
            raise Refused("bad_name", taken)
        others = dict.fromkeys(filter(None, (*player.other_names, player.name)))
        return club.with_player(player.number, name=name, other_names=tuple(others)[-MOST_OTHER_NAMES:])


class MergeNames(ClubCommand):
    """Give one name's games to another, who is the same person."""

    player: Number
    into: Number

    def apply(self, club: Club, context: Context) -> Club:
        gone, kept = club.player(self.player), club.player(self.into)
        if gone == kept:
            return club
        for day, scores in (game.result for game in context.games if not game.struck):
            if {gone.number, kept.number} <= {score.player for score in scores}:
                raise Refused("not_now", _two_people(club.names[gone.number], club.names[kept.number], day))
        if gone.member == context.by:  # One name has one member, and a keeper must not shut themself out.
            kept = replace(kept, member=context.by, guests=kept.people)
        return merging_names(club, gone, kept)


class RemovePlayer(ClubCommand):
    """Take someone out of the club and its standings. Other people's results stay as they are."""

    player: Number

    def apply(self, club: Club, context: Context) -> Club:
        player = club.player(self.player)
        if player.member == context.by:
            raise Refused("not_now", say("You cannot remove yourself. Leave the club instead."))
        if not player.people and player.number not in players_in(context.games):
            return club.without(player.number)
        day = player.removed_on if player.removed else context.today
        return _shut_out(club, player).with_player(player.number, removed=True, removed_on=day)


class SetKeeper(ClubCommand):
    player: Number
    keeper: bool = True

    def apply(self, club: Club, context: Context) -> Club:
        return club.with_player(_member(club, self.player).number, keeper=self.keeper)


class HandOn(ClubCommand):
    """Make another member a keeper, and stop being one."""

    player: Number

    def apply(self, club: Club, context: Context) -> Club:
        stepped_down = club.with_player(club.own_player(context.by).number, keeper=False)
        return stepped_down.with_player(_member(club, self.player).number, keeper=True)


def players_in(games: Sequence[ClubGame]) -> set[int]:
    return {score.player for game in games for score in (*game.given.scores, *game.result.scores)}


def _two_people(one: str, other: str, day: date | None) -> Message:
    if day is None:
        return say(
            "{one} and {other} played each other, so they are two people. "
            "If that game is wrong, correct it first.",
            one=one,
            other=other,
        )
    return say(
        "{one} and {other} played each other on {day}, so they are two people. "
        "If that game is wrong, correct it first.",
        one=one,
        other=other,
        day=day_in_words(day),
    )


def day_in_words(day: date) -> str:
    # Imported here, so that the server starts without it.
    from babel.dates import format_date

    return format_date(day, "long", readers_language())


def _member(club: Club, number: int) -> Player:
    player = club.player(number)
    if not player.member:
        waiting = say("{name} has not joined yet. Send them the club’s link.", name=club.names[player.number])
        raise Refused("not_now", waiting)
    return player


def _shut_out(club: Club, player: Player) -> Club:
    return club.with_player(player.number, member=None, keeper=False, guests=player.people)


CLUB_COMMANDS: dict[str, type[ClubCommand]] = {
    "answer": AnswerClaim,
    "name": RenameClub,
    "rules": SetRules,
    "add": AddName,
    "rename": RenamePlayer,
    "merge": MergeNames,
    "remove": RemovePlayer,
    "keeper": SetKeeper,
    "hand-on": HandOn,
}
