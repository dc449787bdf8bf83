"""What several people may do, in any order, and what may happen to their connections and the clock.

`servers` runs real nodes in held time, `evening` does what people do, and the referees check what is shown.
"""

import asyncio
from dataclasses import asdict, replace
from functools import partial, wraps
from random import Random

from hypothesis import note
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from ohhell.rooms.refusal import Refused
from tests.evenings.evening import Evening
from tests.evenings.names import NAMES
from tests.evenings.pad_commands import ENTRY_KINDS, PAD_BODIES, scoring, scribbling
from tests.evenings.table_commands import CLOCKS, TABLE_BODIES, is_member, playing, pressing_on, under_way
from tests.support.strategies import house_rules

SETTINGS = ("rename", "transfer", "recover", "sign out", "forget")

HOUR, DAY = 3600, 24 * 3600
TWO_MINUTES = 120
LEEWAY = 15
"""For a lease to run out, a node to poll, and a computer to think."""

WEIGHTS = {
    "answer": 6,
    "resume": 6,
    "readmit": 4,
    "order": 3,
    "take-back": 3,
    "reopen": 3,
    "hand-on": 3,
    "entries": 2,
    "end": 0.3,
    "leave": 0.3,
}
"""High for what is seldom on offer, and low for what always is and would soon empty the table."""

browsers, names = st.integers(0, 4), st.sampled_from(NAMES)
shared_rooms = st.sampled_from(["friends", "friends", "friends", "pad"])


def on_the_loop(step):
    """Runs an async step, and then whatever it set off."""

    async def settled(*args, **choices):
        await step(*args, **choices)
        await asyncio.sleep(0.01)

    @wraps(step)
    def run(self, **choices):
        self.evening.servers.run(settled(self, **choices))

    return run


class AnyEvening(RuleBasedStateMachine):
    """Hypothesis chooses the rules and the steps. A seed chooses among what the screens then offer."""

    setting = Evening

    def __init__(self, url, seen, log):
        super().__init__()
        self.rng, self.log = Random(0), log
        self.evening = self.setting(url, self.rng, seen)
        self.delayed, self.had_latecomer = [], False

    def teardown(self):
        self.evening.servers.close()

    @initialize(
        rules=house_rules(largest=2, players=6),
        seats=st.integers(2, 6),
        guests=st.integers(1, 3),
        clock=st.sampled_from(CLOCKS),
        chance=st.integers(0, 2**32),
    )
    @on_the_loop
    async def gather(self, rules, seats, guests, clock, chance):
        self.rng.seed(chance)
        self.rules, self.seats = asdict(rules), seats
        for kind in "friends", "pad", "solo":
            await self._open(kind)
        for browser, name in zip(self.evening.browsers[1 : 1 + guests], NAMES[1:], strict=False):
            await self.evening.come_in(browser, self.evening.rooms["friends"], name)
        for kind in "friends", "pad":
            await self.evening.come_in(self.evening.browsers[4], self.evening.rooms[kind])
        lobby = self.evening.browsers[0].pages[self.evening.rooms["friends"], False]
        await self.evening.send(self.evening.tap(lobby, "settings", {"clock": clock}))

    # Commands.

    @rule(taps=st.integers(4, 10))
    @on_the_loop
    async def tap_what_screens_offer(self, taps):
        for _ in range(taps):
            if tap := self._offered_tap(self.evening.live_pages):
                await self.evening.send(tap)
                await asyncio.sleep(0.3)

    @rule()
    @on_the_loop
    async def send_to_both_nodes_at_once(self):
        if tap := self._offered_tap(self.evening.live_pages):
            await self.evening.send_twice_at_once(tap)

    @rule(browser=browsers)
    @on_the_loop
    async def send_what_another_screen_offers(self, browser):
        if tap := self._offered_tap(self.evening.pages):
            await self.evening.send(replace(tap, browser=self.evening.browsers[browser]))

    @rule()
    @on_the_loop
    async def tap_now_and_deliver_an_earlier_tap(self):
        self.delayed += filter(None, [self._offered_tap(self.evening.pages)])
        if len(self.delayed) > 1:
            await self.evening.send(self.delayed.pop(self.rng.randrange(len(self.delayed) - 1)))

    @rule()
    @on_the_loop
    async def resend(self):
        for tap in self.evening.answered[-10:]:
            assert not await self.evening.send(tap), f"A repeat of {tap} changed something"

    @rule(seconds=st.integers(8, 20))
    @on_the_loop
    async def play(self, seconds):
        await self.evening.reconnect(share=0.3)
        await self._everyone("table", pressing_on)
        for _ in range(seconds):
            await asyncio.sleep(1)
            await self._everyone("table", playing)

    @rule(hands=st.integers(1, 5))
    @on_the_loop
    async def keep_score(self, hands):
        await self.evening.reconnect(share=0.3)
        for kind in self.rng.sample(ENTRY_KINDS, len(ENTRY_KINDS) // 2):
            await self._everyone("pad", partial(scribbling, kind))
        for _ in range(hands):
            await self._everyone("pad", scoring)

    @rule()
    @on_the_loop
    async def one_person_moves_the_table_on(self):
        """Everyone else does nothing, whether their page is open or not."""
        await asyncio.sleep(3)
        tables = [page for page in self.evening.live_pages if page.view["form"] == "table"]
        if not (
            pages := [page for page in tables if page.view["kind"] == "friends" and is_member(page.view)]
        ):
            return
        page = self.rng.choice(pages)
        began_at = place_in_game(page.view)
        for _ in range(0, TWO_MINUTES + LEEWAY, 3):
            if command := pressing_on(page.view, self.rng):
                await self.evening.send(self.evening.tap(page, *command))
            await asyncio.sleep(3)
            if place_in_game(page.view) != began_at:
                return
        raise AssertionError(f"The table is stuck at {page.view}")

    # Coming and going.

    @rule(
        browser=browsers,
        kind=shared_rooms,
        name=st.none() | names,
        screen=st.sampled_from([False] * 4 + [True]),
    )
    @on_the_loop
    async def follow_a_link(self, browser, kind, name, screen):
        await self.evening.come_in(self.evening.browsers[browser], self.evening.rooms[kind], name, screen)

    @rule(browser=browsers)
    @on_the_loop
    async def put_a_phone_away(self, browser):
        for page in self.evening.browsers[browser].pages.values():
            await page.close()
        await asyncio.sleep(4)

    @rule()
    @on_the_loop
    async def claim_a_seat_from_another_phone(self):
        """Rare by chance alone, as it takes three people in turn."""
        pages = [page for page in self.evening.live_pages if page.view["id"] == self.evening.rooms["friends"]]
        seated = [page for page in pages if page.view["seat"] is not None]
        watching = [page for page in pages if page.view["seat"] is None]
        if len(seated) < 2 or not watching:
            return
        (old, friend), new = self.rng.sample(seated, 2), self.rng.choice(watching)
        await old.close()
        await asyncio.sleep(4)
        seat = old.view["seat"]
        await self.evening.send(self.evening.tap(new, "ask", {"seat": seat, "name": old.view["names"][seat]}))
        await asyncio.sleep(3)
        if body := TABLE_BODIES["answer"](friend.view, self.rng):
            await self.evening.send(self.evening.tap(friend, "answer", body))

    @precondition(lambda self: not self.had_latecomer)
    @rule(name=names)
    @on_the_loop
    async def a_latecomer_finishes_the_leaders_game(self, name):
        """The leader goes, someone who was watching is given their seat, and the game is played out."""
        self.had_latecomer = True
        await self.evening.reconnect(share=1)
        await self._everyone("table", pressing_on)
        await asyncio.sleep(3)
        pages = [page for page in self.evening.live_pages if page.view["id"] == self.evening.rooms["friends"]]
        seated = [page for page in pages if page.view["seat"] is not None and under_way(page.view)]
        watching = [page for page in pages if not is_member(page.view)]
        if len(seated) < 2 or not watching:
            return
        await self._play_until(seated[0], lambda view: view["hand_number"] >= view["hand_count"] - 1)
        await self._play_until(seated[0], lambda view: view["points"] is not None)
        seated.sort(key=lambda page: page.view["ranks"][page.view["seat"] or 0])
        if (seat := seated[0].view["seat"]) is None:
            return
        await seated[0].close()
        await asyncio.sleep(4)
        await self.evening.send(
            self.evening.tap(watching[0], "ask", {"seat": seat, "name": name, "own": False})
        )
        await asyncio.sleep(3)
        if body := TABLE_BODIES["answer"](seated[1].view, self.rng):
            await self.evening.send(self.evening.tap(seated[1], "answer", body | {"granted": True}))
        await self._play_until(seated[1], lambda view: False)
        await self.evening.check_results()

    @rule()
    @on_the_loop
    async def reconnect(self):
        await self.evening.reconnect(share=0.7)

    @rule(browser=browsers, other=browsers, name=names)
    @on_the_loop
    async def use_settings(self, browser, other, name):
        evening = self.evening
        one, another = evening.browsers[browser], evening.browsers[other]
        what = self.rng.choice(SETTINGS)
        note(f"{one.name}: {what}")
        match what:
            case "rename":
                await evening.node.people.rename(await one.person(evening.node), name)
            case "transfer":
                await evening.transfer(one, another)
            case "recover":
                await evening.recover(one, another)
            case "sign out":
                await evening.sign_out(one)
            case "forget":
                await evening.forget(one)
        evening.seen[what] += 1
        await self._replace_lost_rooms()

    # The servers.

    @rule(seconds=st.sampled_from([-DAY * 365, -HOUR, -100, 100, HOUR, 8 * DAY]))
    @on_the_loop
    async def set_the_clock(self, seconds):
        await asyncio.sleep(3)
        occupied = self.evening.live_pages
        self.evening.servers.set_clock_forward(seconds)
        await asyncio.sleep(70 if seconds > DAY else 3)
        for page in occupied:
            await self.evening.node.rooms.load(page.view["id"])
        await self._replace_lost_rooms()

    @rule()
    @on_the_loop
    async def restart_a_node(self):
        await self.evening.restart(self.evening.node)

    @rule()
    @on_the_loop
    async def read_my_games(self):
        await self.evening.check_results()

    @invariant()
    def nothing_has_gone_wrong(self):
        self.evening.raise_any_failure()
        assert not self.log.records, self.log.text

    async def _play_until(self, page, reached):
        for _ in range(60):
            if reached(page.view) or not under_way(page.view):
                return
            await self._everyone("table", lambda view, rng: under_way(view) and pressing_on(view, rng))
            await asyncio.sleep(1)

    async def _everyone(self, form, choose):
        for page in self.evening.live_pages:
            if page.view["form"] == form and (command := choose(page.view, self.rng)):
                await self.evening.send(self.evening.tap(page, *command))

    def _offered_tap(self, pages):
        """A command is no likelier for being on more screens."""
        offered = {}
        for page in self.rng.sample(pages, len(pages)):
            for name, body_for in (PAD_BODIES if page.view["form"] == "pad" else TABLE_BODIES).items():
                if name not in offered and (body := body_for(page.view, self.rng)) is not None:
                    offered[name] = self.evening.tap(page, name, body)
        tap = (
            self.rng.choices(list(offered.values()), [WEIGHTS.get(name, 1) for name in offered])[0]
            if offered
            else None
        )
        note(str(tap))
        return tap

    async def _open(self, kind):
        host = (
            self.rng.choice(self.evening.browsers) if kind in self.evening.rooms else self.evening.browsers[0]
        )
        await self.evening.open_room(host, kind, self.rules, self.seats, NAMES[0])

    async def _replace_lost_rooms(self):
        for kind, room_id in list(self.evening.rooms.items()):
            try:
                await self.evening.node.rooms.load(room_id)
            except Refused:
                await self._open(kind)


def place_in_game(view):
    return view["game"], view["phase"], view["hand_number"], view["turn"]
