"""Clubs: founding one, getting in, its page, and what its members and keepers change."""

import asyncio
from contextlib import suppress
from datetime import date, tzinfo
from functools import partial
from random import Random
from typing import NamedTuple

from ohhell.clubs import own_links, season_view, view
from ohhell.clubs.club import Club
from ohhell.clubs.commands import ClubCommand, asking, club_name
from ohhell.clubs.corrections import Correction
from ohhell.clubs.counting import CountStatus
from ohhell.clubs.founding import founded
from ohhell.clubs.ledger import after_command
from ohhell.clubs.season_view import SeasonPage
from ohhell.clubs.view import ClubGames, PlayerPage
from ohhell.daily.calendar import day_at
from ohhell.rooms.codes import new_key
from ohhell.rooms.people import Person, PersonId
from ohhell.rooms.refusal import Refused
from ohhell.rooms.room import EVENING, Room
from ohhell.rules.message import say
from ohhell.storage import club_rooms, clubs, people
from ohhell.storage.errors import Damaged
from ohhell.workers import Workers

from . import club_changes
from .club_rooms import ClubRooms
from .ledgers import Ledgers
from .rooms import Rooms
from .tokens import hashed

MOST_OPEN_ROOMS = 10
LONG_PAGE = 5000
"""Rows of standings, over all the years. Fewer are written in a few milliseconds."""


class RoomsClub(NamedTuple):
    taken: bool
    """Whether the room's games count for a club."""
    club: Club | None
    """That club, if the reader is a member."""


class Clubs:
    def __init__(self, rooms: Rooms, zone: tzinfo, workers: Workers) -> None:
        self._rooms, self._database, self._zone = rooms, rooms.database, zone
        self._club_rooms = ClubRooms(zone)
        self.ledgers = Ledgers(rooms.database, workers)

    async def found(self, founder: Person, typed: str, room_id: str | None, key: str | None) -> str:
        """From a room, with its people and its games. The same key gives the same club."""
        room = await self._own_room(founder.id, room_id) if room_id else None
        club_id = new_key(Random(f"club {key}") if key else self._rooms.rng)
        club = founded(club_id, club_name(typed), new_key(self._rooms.rng), founder, room)
        await self._database.write(self._club_rooms.found, club, founder.id, room_id)
        return club_id

    async def of_person(self, person: PersonId) -> list[Club]:
        """Those of which they are a member."""
        known = await self._database.read(clubs.of_person, person)
        return sorted((club for club in known if club.has_member(person)), key=lambda club: club.name)

    async def as_member(self, person: PersonId, club_id: str) -> Club:
        club = await self._database.read(clubs.load, club_id)
        club.own_player(person)
        return club

    async def as_keeper(self, person: PersonId, club_id: str) -> Club:
        club = await self._database.read(clubs.load, club_id)
        club.check_keeper(person)
        return club

    async def page(self, person: PersonId, club_id: str) -> bytes:
        """A `ClubPage`, as JSON."""
        ledger, now = await self.ledgers.current(person, club_id), self._rooms.clock()
        in_use = await self._database.read(club_rooms.in_use, club_id, now - EVENING)
        rooms = await asyncio.gather(*map(self._room_if_open, in_use[:MOST_OPEN_ROOMS]))
        members = [player.member for player in ledger.summary.club.roster if player.member]
        faces = await self._database.read(people.faces, members)
        for_reader = person, list(filter(None, rooms)), faces, now, self.today()
        if ledger.summary.rows > LONG_PAGE:
            return await self.ledgers.ask(person, ledger, view.page_of_ledger, *for_reader)
        return view.page(ledger.summary, *for_reader)

    async def season_page(self, person: PersonId, club_id: str, day: date) -> SeasonPage:
        ledger = await self.ledgers.current(person, club_id)
        return season_view.season_of_day(ledger.summary, day, self.today())

    async def player_page(self, person: PersonId, club_id: str, player: int, year: int | None) -> PlayerPage:
        ledger = await self.ledgers.current(person, club_id)
        return await self.ledgers.ask(person, ledger, view.player_page, player, year)

    async def games(self, person: PersonId, club_id: str, skip: int, year: int | None) -> ClubGames:
        ledger = await self.ledgers.current(person, club_id)
        return await self.ledgers.ask(person, ledger, view.games_page, skip, year)

    async def invited_to(self, invite: str) -> Club:
        if club := await self._database.read(clubs.invited_to, invite):
            return club
        raise _dead_link()

    async def ask(self, person: PersonId, invite: str, name: str) -> Club:
        def asked(club: Club) -> Club:
            if club.invite != invite:
                raise _dead_link()
            return asking(club, person, name)

        return await self._database.write(club_changes.change, (await self.invited_to(invite)).id, asked)

    async def make_own_link(self, keeper: PersonId, club_id: str, player: int) -> str:
        """Its path, which only this answer has."""
        await self.as_keeper(keeper, club_id)
        token = new_key(self._rooms.rng)
        club = await self._database.write(
            club_changes.change, club_id, lambda club: own_links.inviting(club, keeper, player, hashed(token))
        )
        return f"/club/{club.invite}/{token}"

    async def enter(self, person: PersonId, invite: str, token: str) -> Club:
        entered = partial(own_links.entering, person=person, secret=hashed(token))
        club = await self.invited_to(invite)
        if entered(club) == club:  # A refusal or a member takes no lock, and leaves the ledger current.
            return club
        return await self._database.write(club_changes.change, club.id, entered)

    async def command(self, person: PersonId, club_id: str, command: ClubCommand) -> None:
        async def attempt() -> None:
            ledger = await self.ledgers.current(person, club_id)
            club = await self.ledgers.ask(
                person, ledger, after_command, command, person, new_key(self._rooms.rng), self.today()
            )
            if club != ledger.summary.club:
                await self._database.write(club_changes.replace_unless_changed, ledger.version, club)

        await club_changes.until_current(attempt)

    async def correct(self, person: PersonId, club_id: str, number: int, correction: Correction) -> None:
        await self.as_keeper(person, club_id)
        await self._database.write(
            club_changes.correct_game, club_id, person, number, correction, self.today()
        )

    async def adopt(self, person: PersonId, club_id: str, room_id: str) -> None:
        await self.as_member(person, club_id)
        await self._own_room(person, room_id)
        await self._database.write(self._club_rooms.adopt, club_id, person, room_id)

    async def count(self, person: PersonId, club_id: str, room_id: str, game: int) -> None:
        """Any member who can see the game may count it."""
        await self.as_member(person, club_id)
        await self._rooms.look(room_id, person)
        await self._database.write(self._club_rooms.count, club_id, person, room_id, game)

    async def count_status(self, person: PersonId, room_id: str, game: int) -> CountStatus:
        await self._rooms.look(room_id, person)
        return await self._database.read(self._club_rooms.status, room_id, game)

    async def of_room(self, person: PersonId, room_id: str) -> RoomsClub:
        await self._rooms.look(room_id, person)
        club_id = await self._database.read(clubs.of_room, room_id)
        own = await self.of_person(person)
        return RoomsClub(club_id is not None, next((club for club in own if club.id == club_id), None))

    def today(self) -> date:
        return day_at(self._rooms.clock(), self._zone)

    async def _own_room(self, person: PersonId, room_id: str) -> Room:
        room = (await self._rooms.look(room_id, person)).room
        if person not in room.members:
            raise Refused("not_seated", say("Only someone who plays or keeps score here can do that."))
        if room.invite is None:
            raise Refused("not_now", say("A club counts games among people, and not against computers."))
        return room

    async def _room_if_open(self, room_id: str) -> Room | None:
        with suppress(Refused, Damaged):
            return await self._rooms.load(room_id)
        return None


def _dead_link() -> Refused:
    return Refused(
        "wrong_code", say("This link leads to no club. It may be cut short, or the club has a new one.")
    )
