"""A person across all their rooms: their browsers, their name, and being forgotten."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

from sqlalchemy import Connection

from ohhell.rooms.command import ChangeFace, Command, Forget, Merge, Rename
from ohhell.rooms.names import NO_NAME, clean_name
from ohhell.rooms.people import FaceName, Person, PersonId
from ohhell.rooms.refusal import Refused
from ohhell.rooms.room import EVENING, HOUR
from ohhell.rules.message import Message
from ohhell.storage import forgetting, my_games, people, rooms
from ohhell.storage.errors import Damaged
from ohhell.storage.merging import unfinished as unfinished_merges
from ohhell.storage.people import Profile, Safeguards
from ohhell.table.play import EndAttempt
from ohhell.words import in_words

from . import club_people, keys, match_entries, merging, sign_in
from .rooms import Rooms
from .tokens import hashed, new_recovery_key, new_token, read_recovery_key

TRANSFER_LIFE = HOUR
ROOMS_AT_ONCE = 10


def as_player(profile: Profile, otherwise: Message | None = None) -> Person:
    """`otherwise` is what to call someone with no name, where others will read it."""
    return Person(profile.id, profile.name or (in_words(otherwise) if otherwise else NO_NAME), profile.face)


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

    @asynccontextmanager
    async def introducing(
        self, profile: Profile, typed: str | None, otherwise: Message | None
    ) -> AsyncIterator[Person]:
        """Someone about to sit down. A name that they typed is remembered, unless they are refused."""
        if not typed or typed.isspace():
            yield as_player(profile, otherwise)
            return
        yield Person(profile.id, name := clean_name(typed), profile.face)
        if name != profile.name:
            await self._database.write(people.rename, profile.id, name)

    async def rename(self, person: PersonId, typed: str) -> Profile:
        name = clean_name(typed)
        await self._database.write(people.rename, person, name)
        await self._tell_rooms_in_use(person, Rename(person=person, name=name))
        return await self._database.read(people.profile, person)

    async def choose_face(self, person: PersonId, face: FaceName | None) -> Profile:
        await self._database.write(people.set_face, person, face)
        await self._tell_rooms_in_use(person, ChangeFace(person=person, face=face))
        return await self._database.read(people.profile, person)

    async def safeguards(self, person: PersonId) -> Safeguards:
        return await self._database.read(people.safeguards, person)

    async def replace_key(self, person: PersonId) -> str:
        key = new_recovery_key()
        await self._database.write(people.replace_key, person, hashed(read_recovery_key(key)))
        return key

    async def keep_key(self, cookie: str, key: str) -> None:
        """So that this browser can show it again."""
        await self._database.write(keys.keep, cookie, key)

    async def show_key(self, cookie: str, person: PersonId) -> keys.Shown:
        return await self._database.write(keys.show, cookie, person)

    async def decline_key(self, person: PersonId) -> None:
        await self._database.write(people.note_key_offered, person)

    async def key_holder(self, typed: str) -> Profile:
        holder = await self._database.read(sign_in.key_holder, read_recovery_key(typed))
        return await self._database.read(people.profile, holder)

    async def recover(self, browser: str, typed: str, merge: bool | None = None, unsent: int = 0) -> None:
        await self._database.write(sign_in.with_key, browser, read_recovery_key(typed), merge, unsent)
        await self._finish_merges()

    async def begin_transfer(self, person: PersonId) -> str:
        token, now = new_token(), self._rooms.clock()
        await self._database.write(people.add_transfer, hashed(token), person, now, now + TRANSFER_LIFE)
        return token

    async def transfer_sender(self, token: str) -> Profile:
        return await self._database.read(sign_in.link_sender, token, self._rooms.clock())

    async def accept_transfer(
        self, browser: str, token: str, merge: bool | None = None, unsent: int = 0
    ) -> None:
        await self._database.write(sign_in.with_link, browser, token, self._rooms.clock(), merge, unsent)
        await self._finish_merges()

    async def finish_interrupted(self) -> None:
        """At each start, in case a node was stopped halfway, or a backup has been restored."""
        await self._finish_merges()
        for person in await self._database.read(forgetting.unfinished):
            await self.forget(person)

    async def forget(self, person: PersonId) -> None:
        """The person's own row goes last, so that trying again finishes an interrupted job."""
        await self._database.write(forgetting.begin, person)
        while await self._database.write(forgetting.some_private_rooms, person):
            pass
        await self._tell(await self._database.read(rooms.that_knew, person), Forget(person=person))
        while await self._database.write(forgetting.some_games, person):
            pass
        await self._database.write(_forget_the_rest, person)

    async def _finish_merges(self) -> None:
        for old, new in await self._database.read(unfinished_merges):
            await self._tell(await self._database.read(rooms.that_knew, old), Merge(old=old, new=new))
            await self._tell(await self._database.read(match_entries.second_attempts, old, new), EndAttempt())
            await self._database.write(merging.finish, old, new)
            if face := (await self._database.read(people.profile, new)).face:
                await self._tell_rooms_in_use(new, ChangeFace(person=new, face=face))

    async def _tell_rooms_in_use(self, person: PersonId, command: Command[Any]) -> None:
        since = self._rooms.clock() - EVENING
        await self._tell(await self._database.read(my_games.rooms_in_use, person, since), command)

    async def _tell(self, room_ids: Sequence[str], command: Command[Any]) -> None:
        async def tell(room_id: str) -> None:
            with suppress(Refused, Damaged):  # A room that has closed, or cannot be read, is passed over.
                await self._rooms.submit(room_id, command)

        for start in range(0, len(room_ids), ROOMS_AT_ONCE):
            await asyncio.gather(*map(tell, room_ids[start : start + ROOMS_AT_ONCE]))


def _forget_the_rest(connection: Connection, person: PersonId) -> None:
    forgetting.the_rest(connection, person)
    club_people.forget(connection, person)
    match_entries.forget(connection, person)
