"""A person's games: their list, each game's sheet, and the hands that they played."""

from ohhell.daily.calendar import attempt_open
from ohhell.rooms.people import PersonId
from ohhell.rooms.refusal import Refused, no_such_table
from ohhell.rules.message import say
from ohhell.storage import games, my_games
from ohhell.storage.games import OwnHand, Sheet
from ohhell.storage.my_games import OwnGame, Page
from ohhell.table.kinds import offers

from . import match_entries
from .rooms import Rooms

PAGE_SIZE = 50


class Games:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms, self._database = rooms, rooms.database

    async def page(self, person: PersonId, skip: int = 0) -> Page[OwnGame]:
        return await self._database.read(my_games.page, person, skip, PAGE_SIZE)

    async def remove(self, person: PersonId, room_id: str, game: int) -> None:
        await self._database.write(my_games.remove, person, room_id, game)

    async def sheet(self, person: PersonId, room_id: str, game: int) -> Sheet:
        """For those who took part in the game, and anyone who is in its room now."""
        sheet = await self._database.read(games.sheet, person, room_id, game)
        if sheet is None:
            raise no_such_table()
        if not sheet.took_part:
            await self._rooms.look(room_id, person)
        return sheet

    async def match_of(self, person: PersonId, room_id: str, game: int) -> str | None:
        return await self._database.read(match_entries.match_of, person, room_id, game)

    async def own_hand(self, person: PersonId, room_id: str, game: int, number: int) -> OwnHand:
        """A finished hand, face up, for someone who played it."""
        if hand := await self._database.read(games.own_hand, person, room_id, game, number):
            return hand
        sheet = await self.sheet(person, room_id, game)
        if sheet.record.kind == "pad":
            raise no_cards_on_a_pad()
        if offers(sheet.record.kind).counts_for_the_day:
            raise attempt_open()
        if sheet.took_part and all(line.number != number for line in sheet.lines):
            raise Refused(
                "not_found", say("Hand {number} of this game has not been played to its end.", number=number)
            )
        raise Refused("not_seated", say("Only those who played a hand can review it."))


def no_cards_on_a_pad() -> Refused:
    return Refused("score_pad", say("A score pad has no cards to review."))
