"""What a club's members see. No person's id is in any of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from pydantic import TypeAdapter

from ohhell.rooms.people import FaceName, PersonId
from ohhell.rooms.room import EVENING, Room
from ohhell.rules import Rules

from .club import Claim, Club
from .commands import needs_keeper
from .games import ClubGame, Source
from .ledger import Ledger, Summary
from .season_view import SeasonPage, SeasonRow, running_season, season_rows, to_celebrate
from .standings import (
    ClubRecord,
    ClubStanding,
    Period,
    RatingPoint,
    Rivalry,
    head_to_head,
    rating_history,
)

PAGE_SIZE = 50


@dataclass(frozen=True)
class RosterRow:
    player: int
    name: str
    member: bool
    keeper: bool
    removed: bool
    forgotten: bool
    face: FaceName | None
    invited: bool
    """Whether a link of their own is waiting to be used."""


@dataclass(frozen=True)
class WaitingClaim:
    claim: int
    name: str
    known: bool
    """Whether the name is on the roster."""
    taken: bool
    """Whether it is a member's, who would lose it."""
    needs_keeper: bool


@dataclass(frozen=True)
class OpenRoom:
    is_pad: bool
    id: str
    invite: str
    names: list[str]
    """Of the people there, a table's host first."""
    has_seat_free: bool
    yours: bool


@dataclass(frozen=True)
class GameScore:
    player: int
    name: str
    total: int
    place: int


@dataclass(frozen=True)
class GameRow:
    number: int
    day: date | None
    source: Source
    scores: list[GameScore]
    """The winner first."""
    corrected: bool
    struck: bool


@dataclass(frozen=True)
class ClubGames:
    games: list[GameRow]
    more: bool


@dataclass(frozen=True)
class ClubPage:
    id: str
    name: str
    invite: str
    rules: Rules
    you: int
    keeper: bool
    roster: list[RosterRow]
    claims: list[WaitingClaim]
    open_rooms: list[OpenRoom]
    games: int
    standings: list[ClubStanding]
    """For all time, as are `games` and `records`."""
    records: list[ClubRecord]
    years: list[Period]
    """From the latest."""
    latest: GameRow | None
    today: date
    season: SeasonPage
    """The one that is running."""
    seasons: list[SeasonRow]
    """From the latest. Their champions are the roll of honour."""
    celebration: SeasonPage | None
    """A season that has lately ended, until the reader sends `celebrated`."""


@dataclass(frozen=True)
class PlayerPage:
    ratings: list[RatingPoint]
    head_to_head: list[Rivalry]


PAGE = TypeAdapter(ClubPage)


def page(
    summary: Summary,
    person: PersonId,
    rooms: Sequence[Room],
    faces: Mapping[PersonId, FaceName],
    now: float,
    today: date,
) -> bytes:
    """As JSON, since writing that is most of the work."""
    club, (all_time, *years) = summary.club, summary.periods
    own = club.own_player(person)
    invited = {link.player for link in club.own_links}
    roster = (
        RosterRow(
            p.number,
            club.names[p.number],
            bool(p.member),
            p.keeper,
            p.removed,
            p.name is None,
            faces.get(p.member or ""),
            p.number in invited,
        )
        for p in club.roster
    )
    shown = ClubPage(
        id=club.id,
        name=club.name,
        invite=club.invite,
        rules=club.rules,
        you=own.number,
        keeper=own.keeper,
        roster=sorted(roster, key=lambda row: row.name.casefold()),
        claims=[_waiting(club, claim) for claim in club.claims],
        open_rooms=[found for room in rooms if (found := _if_open(club, room, person, now))],
        games=all_time.games,
        standings=all_time.standings,
        records=all_time.records,
        years=years,
        latest=game_row(club, summary.latest) if summary.latest else None,
        today=today,
        season=running_season(summary, today),
        seasons=season_rows(summary, today),
        celebration=to_celebrate(summary, own, today),
    )
    return PAGE.dump_json(shown)


def page_of_ledger(
    ledger: Ledger,
    person: PersonId,
    rooms: Sequence[Room],
    faces: Mapping[PersonId, FaceName],
    now: float,
    today: date,
) -> bytes:
    return page(ledger.summary, person, rooms, faces, now, today)


def player_page(ledger: Ledger, number: int, year: int | None) -> PlayerPage:
    player = ledger.club.player(number).number
    games = [game for game in ledger.rated if _is_in(year, game.result.day)]
    return PlayerPage(rating_history(games, player), head_to_head(ledger.club, games, player))


def games_page(ledger: Ledger, skip: int, year: int | None) -> ClubGames:
    left = [game for game in reversed(ledger.games) if _is_in(year, game.result.day)][skip:]
    return ClubGames([game_row(ledger.club, game) for game in left[:PAGE_SIZE]], len(left) > PAGE_SIZE)


def game_row(club: Club, game: ClubGame) -> GameRow:
    day, scores = game.result
    by_place = sorted(scores, key=lambda score: score.place)
    rows = [GameScore(score.player, club.names[score.player], score.total, score.place) for score in by_place]
    return GameRow(game.number, day, game.source, rows, game.correction is not None, game.struck)


def _is_in(year: int | None, day: date | None) -> bool:
    return year is None or (day is not None and day.year == year)


def _waiting(club: Club, claim: Claim) -> WaitingClaim:
    player = club.called(claim.name)
    name = club.names[player.number] if player else claim.name
    taken = bool(player and player.member)
    return WaitingClaim(claim.number, name, player is not None, taken, needs_keeper(club, claim))


def _if_open(club: Club, room: Room, person: PersonId, now: float) -> OpenRoom | None:
    """An unfinished game stays open for the evening, while a member sits there or keeps its score."""
    overview = room.overview()
    is_live = overview.phase != "over" and now - room.touched_at < EVENING
    if not (room.invite and is_live and any(map(club.has_member, room.members))):
        return None
    has_seat_free = overview.phase == "lobby" and overview.open_seats > 0
    return OpenRoom(
        room.form == "pad", room.id, room.invite, overview.names, has_seat_free, person in room.members
    )
