"""A person across all their rooms: their browsers, their name, and being forgotten."""

import asyncio
import secrets
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from ohhell.rooms.command import Command, Forget, Merge, Rename
from ohhell.rooms.names import clean_name
from ohhell.rooms.people import Person, PersonId
from ohhell.rooms.refusal import Refused
from ohhell.rooms.room import EVENING, HOUR
from ohhell.rules.message import Message, say
from ohhell.storage import forgetting, merging, my_games, people, rooms
from ohhell.storage.errors import Damaged
from ohhell.storage.people import Profile, Safeguards
from ohhell.words import in_words

from .rooms import Rooms
from .tokens import hashed, new_recovery_key, new_token, read_recovery_key

TRANSFER_LIFE = HOUR
ROOMS_AT_ONCE = 10
YOU = say("You")


class People:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms, self._database = rooms, rooms.database

    async def identify(self, browser: str) -> Profile:
        """A browser that has never kept anything is a stranger, of whom nothing is stored."""
        return await self._database.read(people.of_browser, browser) or Profile(f"stranger {browser}", None)

    async def enrol(self, browser: str) -> Profile:
        """The browser's person, who is made if there is none."""
        found = await self._database.read(people.of_browser, browser)
        return found or await self._database.write(people.enrol, browser, secrets.token_hex(16))

    async def sign_out(self, browser: str) -> None:
        await self._database.write(people.sign_out, browser)

    async def introduced(
        self, profile: Profile, typed: str | None = None, otherwise: Message = YOU
    ) -> Person:
        """Someone about to sit down. A name that they typed is remembered for next time."""
        if not typed or typed.isspace():
            return Person(profile.id, profile.name or in_words(otherwise))
        if (name := clean_name(typed)) != profile.name:
            await self._database.write(people.rename, profile.id, name)
        return Person(profile.id, name)

    async def rename(self, person: PersonId, typed: str) -> Profile:
        name = clean_name(typed)
        await self._database.write(people.rename, person, name)
        in_use = await self._database.read(my_games.rooms_in_use, person, self._rooms.clock() - EVENING)
        await self._tell(in_use, Rename(person=person, name=name))
        return Profile(person, name)

    async def safeguards(self, person: PersonId) -> Safeguards:
        return await self._database.read(people.safeguards, person)

    async def replace_key(self, person: PersonId) -> str:
        key = new_recovery_key()
        await self._database.write(people.replace_key, person, hashed(read_recovery_key(key)))
        return key

    async def decline_key(self, person: PersonId) -> None:
        await self._database.write(people.note_key_offered, person)

    async def key_holder(self, typed: str) -> PersonId:
        if holder := await self._database.read(people.key_holder, hashed(read_recovery_key(typed))):
            return holder
        raise Refused(
            "wrong_key",
            say("Nobody here has that recovery key. Check each letter, and that it is your latest."),
        )

    async def begin_transfer(self, person: PersonId) -> str:
        token, now = new_token(), self._rooms.clock()
        await self._database.write(people.add_transfer, hashed(token), person, now, now + TRANSFER_LIFE)
        return token

    async def transfer_sender(self, token: str) -> Profile:
        if sender := await self._database.read(people.transfer_sender, hashed(token), self._rooms.clock()):
            return sender
        raise _spent()

    async def finish_transfer(self, token: str, receiver: PersonId) -> None:
        sender = await self.transfer_sender(token)
        if sender.id != receiver and not await self._database.write(people.spend_transfer, hashed(token)):
            raise _spent()
        await self.merge(receiver, sender.id)

    async def merge(self, old: PersonId, new: PersonId) -> None:
        """Make two people one, with the browsers and games of both."""
        await self._database.write(merging.begin, old, new)
        await self.finish_merges()

    async def finish_merges(self) -> None:
        """Also at each start, in case a node was stopped halfway through one."""
        for old, new in await self._database.read(merging.unfinished):
            await self._tell(await self._database.read(rooms.that_knew, old), Merge(old=old, new=new))
            await self._database.write(merging.finish, old, new)

    async def forget(self, person: PersonId) -> None:
        """The person's own row goes last, so that trying again finishes an interrupted job."""
        while await self._database.write(forgetting.some_private_rooms, person):
            pass
        await self._tell(await self._database.read(rooms.that_knew, person), Forget(person=person))
        while await self._database.write(forgetting.some_games, person):
            pass
        await self._database.write(forgetting.the_rest, person)

    async def _tell(self, room_ids: Sequence[str], command: Command[Any]) -> None:
        async def tell(room_id: str) -> None:
            with suppress(Refused, Damaged):  # A room that has closed, or cannot be read, is passed over.
                await self._rooms.submit(room_id, command)

        for start in range(0, len(room_ids), ROOMS_AT_ONCE):
            await asyncio.gather(*map(tell, room_ids[start : start + ROOMS_AT_ONCE]))


def _spent() -> Refused:
    return Refused(
        "link_expired",
        say(
            "This link has been used, or is over an hour old. Make another in Settings on your other phone, "
            "or use your recovery key."
        ),
    )
