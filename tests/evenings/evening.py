"""Several people, a friends' table, a solo game and a score pad, with everything that happens checked."""

import asyncio
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from sqlalchemy import select

from ohhell.pad.commands import PAD_COMMANDS, NewPad
from ohhell.rooms.command import Watch
from ohhell.rooms.names import clean_name
from ohhell.rooms.people import Person
from ohhell.rooms.refusal import Refused
from ohhell.rules import BadRules
from ohhell.storage.schema import former_people, metadata
from ohhell.table.commands import TABLE_COMMANDS
from ohhell.table.guests import Join
from ohhell.table.opening import NewTable, open_table
from tests.evenings.borrowing import sign_in
from tests.evenings.browsers import Browser
from tests.evenings.pad_referee import PadReferee
from tests.evenings.referee import Referee
from tests.evenings.servers import Servers

COMMANDS = TABLE_COMMANDS | PAD_COMMANDS


@dataclass(frozen=True)
class Tap:
    """A command as a browser sends it, however often and however late."""

    browser: Browser
    room_id: str
    name: str
    body: dict
    key: str


class Evening:
    def __init__(self, url, rng, seen):
        """`seen` counts what has really happened, to show that nothing went untried."""
        self.rng, self.seen = rng, seen
        self.referee, self.pad_referee = Referee(seen), PadReferee()
        self.browsers = [Browser(f"phone {number}") for number in range(5)]
        self.rooms = {}
        """The id of the latest room of each kind."""
        self.answered = []
        self._writes, self._sending = Counter(), {}
        """Each by task, to tell a command's own writes from those of the nodes' background work."""
        self._failures = []
        self.servers = Servers(url, rng, self._saved)

    @property
    def node(self):
        """Any, as behind a load balancer."""
        return self.rng.choice(self.servers.nodes)

    @property
    def pages(self):
        return [page for browser in self.browsers for page in browser.pages.values()]

    @property
    def live_pages(self):
        return [page for page in self.pages if page.connected and not page.screen]

    def raise_any_failure(self):
        for failure in self._failures:
            raise failure
        for page in self.pages:
            page.raise_any_failure()

    # Rooms.

    async def open_room(self, browser, kind, rules, seats, name):
        """The request is sent twice, and must make one room."""
        node, key = self.node, self._new_key()
        person = Person(await browser.person(node), clean_name(name))
        if kind == "pad":
            make = NewPad(names=[f"Player {n}" for n in range(seats)], rules=rules).opened
        else:
            wanted = NewTable(friends=kind == "friends", seats=seats, level="easy", rules=rules)
            make = partial(open_table, wanted, person)
        first, second = [(await each.rooms.create(person.id, make, key)).room for each in (node, self.node)]
        assert first.id == second.id, "A repeat made a second room"
        self.rooms[kind] = first.id
        await self.visit(browser, first.id)

    async def come_in(self, browser, room_id, name=None, screen=False):
        """By the link: to take a seat under this name, or else to watch."""
        node = self.node
        for command in ([Join(name=name)] if name else []) + [Watch()]:
            with suppress(Refused):
                await node.rooms.command(room_id, await browser.person(node), command)
        await self.visit(browser, room_id, screen)

    async def visit(self, browser, room_id, screen=False):
        with suppress(Refused):
            await browser.open(self.node, room_id, self._check_view, screen)

    async def reconnect(self, share):
        for page in self.pages:
            if not page.connected and self.rng.random() < share:
                await self.visit(page.browser, page.view["id"], page.screen)

    async def restart(self, node):
        await self.servers.stop(node)
        for page in self.pages:
            if page.node is node:
                await page.close()
        await self.servers.replace(node)

    # Commands.

    def tap(self, page, name, body):
        return Tap(page.browser, page.view["id"], name, body, self._new_key())

    async def send(self, tap):
        """Whether it changed the room, or None if it was refused."""
        node, task = self.node, asyncio.current_task()
        person, writes = await tap.browser.person(node), self._writes[task]
        self._sending[task] = tap
        try:
            command = COMMANDS[tap.name].model_validate(tap.body)
            snapshot = await node.rooms.command(
                tap.room_id, person, command, f"{tap.browser.token} {tap.key}"
            )
        except (Refused, BadRules):
            assert self._writes[task] == writes, "A refused command changed something"
            return None
        finally:
            del self._sending[task]
        node.watchers.announce(snapshot)
        if changed := self._writes[task] > writes:
            self.seen.update([tap.name, *(entry["what"] for entry in tap.body.get("entries", ()))])
            self.answered.append(tap)
            if tap.name == "moves":
                self.referee.note_move(snapshot.room, person)
        return changed

    async def send_twice_at_once(self, tap):
        changes = await asyncio.gather(self.send(tap), self.send(tap))
        assert changes != [True, True], f"{tap} was carried out twice"

    # People.

    async def transfer(self, sender, receiver):
        await sign_in(self, sender, receiver, by_link=True)

    async def recover(self, owner, receiver):
        await sign_in(self, owner, receiver, by_link=False)

    def are_two(self, one, other):
        hands = (hand for account in self.referee.accounts.values() for hand in account.hands.values())
        return any({one, other} <= set(hand.finishers.values()) for hand in hands)

    async def sign_out(self, browser):
        node = self.node
        await node.people.sign_out(browser.token)
        await self._start_afresh(browser, node)

    async def forget(self, browser):
        node = self.node
        person = await browser.person(node)
        self.referee.forgotten.add(person)
        await node.people.forget(person)
        await self._start_afresh(browser, node)
        with node.database.engine.connect() as connection:
            for table in set(metadata.tables.values()) - {former_people}:
                assert person not in str(connection.execute(select(table)).all()), f"Remembered in {table}"

    async def check_results(self):
        """What each person finds in My games and on their sheets."""
        node = self.node
        for person in {await browser.person(node) for browser in self.browsers}:
            listed = {(game.room_id, game.game): game for game in (await node.games.page(person)).games}
            for key, account in list(self.referee.accounts.items()):
                if account.had_a_say(person):
                    self.referee.check_sheet(account, sheet := await node.games.sheet(person, *key), person)
                    gave_way = sheet.record.kind == "match" and not await node.games.match_of(person, *key)
                    assert key in listed or gave_way, "Someone has lost a game in which they played"
                if key in listed:
                    self.referee.check_listed(account, listed[key], person)
            for key, game in listed.items():
                if game.record.kind == "pad":
                    self.pad_referee.check_record(key, game.record)

    async def merge(self, old, new, merging):
        self.referee.same_person(old, new)
        await merging
        # Sockets that were opened as the old person are closed, and come in again.
        for page in self.pages:
            if page.person == old != new:
                await self.visit(page.browser, page.view["id"], page.screen)

    async def _start_afresh(self, browser, node):
        browser.start_afresh(node)
        await self.switched(browser)

    async def switched(self, browser):
        """Its tabs go home, as someone else is here."""
        for page in browser.pages.values():
            await page.close()
        self.answered = [tap for tap in self.answered if tap.browser is not browser]

    def _new_key(self):
        return f"{self.rng.getrandbits(64):x}"

    def _saved(self, room):
        if room.form == "pad" and self.pad_referee.only_turns_back(room):
            self.seen["reopen"] += 1
        else:
            self._writes[asyncio.current_task()] += 1
        try:
            if room.form == "pad":
                self.pad_referee.note(room, self._sending.get(asyncio.current_task()))
            else:
                self.referee.note(room)
        except Exception as failure:  # A node's background work would only log it.
            self._failures.append(failure)

    def _check_view(self, view, person):
        (self.pad_referee if view["form"] == "pad" else self.referee).check_view(view, person)
