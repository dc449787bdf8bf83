"""The evening's club, with a separate account of who is in it and who keeps it."""

import asyncio
import pickle
from contextlib import suppress
from functools import partial

from pydantic_core import to_json

from ohhell.clubs.commands import CLUB_COMMANDS, Leave, ReplaceLink
from ohhell.clubs.corrections import Correction
from ohhell.rooms.people import Person
from ohhell.rooms.refusal import Refused
from tests.evenings.club_record import RECORD_DEEDS, RecordReferee
from tests.evenings.evening import Evening
from tests.evenings.names import NAMES
from tests.evenings.pad_commands import ENTRY_KINDS, scoring, scribbling
from tests.evenings.table_commands import pressing_on
from tests.support.playing import club_page

COMMANDS = CLUB_COMMANDS | {"leave": Leave, "link": ReplaceLink}
FOR_ANY_MEMBER = "answer", "leave"
CLUB_DEEDS = RECORD_DEEDS | {f"club {name}" for name in (*COMMANDS, "strike", "forget", "transfer")}


class ClubEvening(Evening):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.club, self.record = ClubReferee(self), RecordReferee(self)

    async def send(self, tap):
        before = self.record.stored()
        if changed := await super().send(tap):
            with suppress(Refused):  # The tap may have closed its room.
                if (room := await self.node.rooms.load(tap.room_id)).form == "pad":
                    self.record.check_pad_tap(tap, await tap.browser.person(self.node), before, room)
        return changed

    async def keep_an_old_pad(self, browser, keeper):
        """A member counts a game, which a keeper may correct. Then they go, and use their pad and a table."""
        person = await browser.person(self.node)
        pad, table = [await self._open_for_the_club(browser, kind) for kind in ("pad", "friends")]

        async def write(*choices):
            for choose in choices:
                await asyncio.sleep(3)  # For the page to be sent the pad, by whichever node.
                page = browser.pages[pad, False]
                if command := choose(page.view, self.rng):
                    await self.send(self.tap(page, *command))

        adjusting = partial(scribbling, "adjusts")
        await write(scoring)
        if self.rng.random() < 0.5:
            await self.club.rescore(await keeper.person(self.node), pad)
        await write(adjusting)
        await self.club.show_out(person, await keeper.person(self.node))
        await write(adjusting, lambda view, _: ("again", {"game": 1}), scoring)
        await write(*(partial(scribbling, kind) for kind in self.rng.sample(ENTRY_KINDS, 3)))
        await self._play_with_an_outsider(browser, table)

    async def _open_for_the_club(self, browser, kind):
        """For one hand, beside the evening's usual room of this kind."""
        usual = self.rooms[kind]
        await self.open_room(browser, kind, {"schedule": "1"}, 2, NAMES[0])
        room_id, self.rooms[kind] = self.rooms[kind], usual
        await self.node.clubs.adopt(await browser.person(self.node), self.club.id, room_id)
        return room_id

    async def _play_with_an_outsider(self, host, table):
        for guest in self.browsers:
            if guest is not host and await guest.person(self.node) not in self.club.members:
                await self.come_in(guest, table, NAMES[1])
                break
        pages = [page for page in self.pages if page.view["id"] == table]
        for page in pages * 3:
            await asyncio.sleep(3)
            if page.view["phase"] != "over" and (command := pressing_on(page.view, self.rng)):
                await self.send(self.tap(page, *command))
        for page in pages:
            await page.close()
            del page.browser.pages[table, False]

    def _saved(self, room):
        super()._saved(room)
        try:
            if room.form == "table":
                self.record.note_table(room)
        except AssertionError as failure:  # A node's background work would only log it.
            self._failures.append(failure)

    async def forget(self, browser):
        person = await browser.person(self.node)
        await super().forget(browser)
        await self.club.forgotten(person)

    def are_two(self, one, other):
        return {one, other} <= self.club.members or super().are_two(one, other)

    async def merge(self, old, new, merging):
        self.club.same_person(old, new)
        await super().merge(old, new, merging)


class ClubReferee:
    def __init__(self, evening):
        self._evening, self._rng = evening, evening.rng
        self.id, self.members, self.keepers = None, set(), set()
        self._asking = {}
        """People, by the number of their claim."""

    async def found(self, browser, *room_ids):
        """From the first of these rooms, which are all this browser's."""
        node = self._evening.node
        founder = Person(await browser.person(node), NAMES[0])
        self.id = await node.clubs.found(founder, "Ours", next(iter(room_ids), None), None)
        self.members, self.keepers, self._asking = {founder.id}, {founder.id}, {}
        self._evening.record.rescored.clear()
        for room_id in room_ids:
            self.members |= set((await node.rooms.load(room_id)).members)
            await node.clubs.adopt(founder.id, self.id, room_id)

    async def keepers_browser(self):
        for browser in self._evening.browsers:
            if await browser.person(self._evening.node) in self.keepers:
                return browser

    async def rescore(self, keeper, pad):
        game = self._evening.record.stored()[0][pad, 1]
        totals = [{"player": player, "total": total + 1} for player, total, *_ in game["given"][1]]
        await self._evening.node.clubs.correct(keeper, self.id, game["number"], Correction(totals=totals))
        self._evening.record.rescored.add(game["number"])

    async def show_out(self, member, keeper):
        """They are removed or they leave, unless they are the only keeper."""
        number = (await club_page(self._evening.node, member, self.id)).you
        going = self._rng.choice([(keeper, "remove", {"player": number}), (member, "leave", {})])
        if await self._refusal(*going) is None:
            self._shut_out(member)

    def same_person(self, old, new):
        if old != new and old in self.members:
            self._evening.seen["club transfer"] += 1
        self.members, self.keepers = (
            {new if person == old else person for person in people} for people in (self.members, self.keepers)
        )
        self._asking = {claim: new if person == old else person for claim, person in self._asking.items()}

    async def forgotten(self, person):
        if person in self.members:
            self._evening.seen["club forget"] += 1
        self._shut_out(person)
        if self.members and not self.keepers:
            self.keepers = {member for member, page in (await self._pages()).items() if page.keeper}
            assert len(self.keepers) == 1, "The club was not handed on to one member"

    async def visit(self, browser):
        """Someone tries a command, whoever they are, and asks to join if they are not in."""
        if self.id is None:
            host, rooms = self._evening.browsers[0], self._evening.rooms
            return await self.found(host, rooms["friends"], rooms["pad"])
        if not self.members:
            return await self.found(browser)
        node, pages = self._evening.node, await self._pages()
        person, page = await browser.person(node), pages[min(pages, key=lambda member: pages[member].you)]
        name = self._rng.choice([*COMMANDS, "strike", *["answer"] * 4 * bool(page.claims)])
        body = self._body(name, page)
        needs_keeper = name not in FOR_ANY_MEMBER or any(
            body.get("granted") and claim.claim == body["claim"] and claim.taken for claim in page.claims
        )
        barred = needs_keeper and person not in self.keepers and "not_keeper"
        barred = barred if person in self.members else "not_found"
        reason = await self._refusal(person, name, body)
        assert reason == barred or not barred, f"{name} by someone who may not gave {reason}"
        assert reason != "not_keeper" or person not in self.keepers
        if reason is None:
            self._evening.seen[f"club {name}"] += 1
            self._note(name, body, person, page, {each.you: member for member, each in pages.items()})
        if barred == "not_found":
            club = await node.clubs.ask(person, page.invite, self._rng.choice(NAMES))
            self._asking[club.claims[-1].number] = person

    async def check(self):
        """Only members see the club. It shows nobody's id, and its figures agree with its games."""
        node = self._evening.node
        people = {await browser.person(node) for browser in self._evening.browsers}
        for person in people:
            try:
                page = await club_page(node, person, self.id)
            except Refused:
                assert person not in self.members, "A member is shut out"
                continue
            assert (person in self.members, person in self.keepers) == (True, page.keeper)
            assert not any(anyone.encode() in to_json(page) for anyone in people)
            ledger = await node.clubs.ledgers.current(person, self.id)
            games = [game.result for game in pickle.loads(ledger.packed).games if not game.struck]
            for row in page.standings:
                places = [
                    s.place
                    for game in games
                    for s in game.scores
                    if s.player == row.player and game.scores[1:]
                ]
                assert (row.played, row.won) == (len(places), places.count(1))

    async def _refusal(self, person, name, body):
        clubs = self._evening.node.clubs
        try:
            if name == "strike":
                await clubs.correct(person, self.id, 1, Correction(**body))
            else:
                await clubs.command(person, self.id, COMMANDS[name](**body))
        except Refused as refusal:
            return refusal.reason

    async def _pages(self):
        return {
            member: await club_page(self._evening.node, member, self.id) for member in sorted(self.members)
        }

    def _body(self, name, page):
        rng = self._rng
        joined = [row.player for row in page.roster if row.member]
        player, other = (rng.choice(rng.choice([joined, [row.player for row in page.roster]])) for _ in "12")
        claim = rng.choice(page.claims).claim if page.claims else 1
        return {
            "answer": {"claim": claim, "granted": rng.random() < 0.8},
            "name": {"name": rng.choice(NAMES)},
            "add": {"name": rng.choice(NAMES)},
            "rename": {"player": player, "name": rng.choice(NAMES)},
            "merge": {"player": player, "into": other},
            "remove": {"player": player},
            "keeper": {"player": player, "keeper": rng.random() < 0.7},
            "hand-on": {"player": player},
            "strike": {"struck": rng.random() < 0.5},
        }.get(name, {})

    def _note(self, name, body, by, page, holders):
        """`page` and `holders`, the members by their numbers, are from before the command."""
        target = holders.get(body.get("player"))
        match name:
            case "answer" if body["granted"]:
                for claim in (claim for claim in page.claims if claim.claim == body["claim"]):
                    number = next((row.player for row in page.roster if row.name == claim.name), None)
                    self.members.add(asker := self._asking[claim.claim])
                    self._pass_on(holders.get(number), asker)
            case "merge" if target and (kept := holders.get(body["into"])) and kept != target:
                self._pass_on(*(kept, target) if target == by else (target, kept))
            case "leave":
                self._shut_out(by)
            case "remove":
                self._shut_out(target)
            case "keeper":
                (self.keepers.add if body["keeper"] else self.keepers.discard)(target)
            case "hand-on":
                self.keepers = self.keepers - {by} | {target}

    def _pass_on(self, old, new):
        if old in self.keepers:
            self.keepers.add(new)
        self._shut_out(old)

    def _shut_out(self, person):
        self.members.discard(person)
        self.keepers.discard(person)
