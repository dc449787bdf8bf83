"""Whatever several people do at a club and in its matches, all is well."""

import asyncio
from random import Random

from hypothesis.stateful import invariant

from ohhell.matches import weekly
from ohhell.service.computers import Computers
from tests.evenings.any_evening import AnyEvening, on_the_loop
from tests.evenings.club_night import CLUB_DEEDS
from tests.evenings.match_night import MATCH_DEEDS, WEEK, MatchEvening
from tests.evenings.table_commands import playing, under_way


class AnyClubNight(AnyEvening):
    """The same evenings, at a club's table and pad. After every step two people try something at the club."""

    setting = MatchEvening

    @invariant()
    @on_the_loop
    async def only_members_see_the_club_and_only_keepers_change_it(self):
        evening = self.evening
        one, another = self.rng.sample(evening.browsers, 2)
        await evening.club.visit(one)
        await evening.club.visit(await evening.club.keepers_browser() or another)
        match self.rng.randrange(20):
            case 0:
                await evening.transfer(one, another)
            case 1 | 2 | 3 if (keeper := await evening.club.keepers_browser()) and (
                await one.person(evening.node) in evening.club.members
            ):
                await evening.keep_an_old_pad(one, keeper)
            case 4:
                await evening.forget(one)
                await self._replace_lost_rooms()
        await evening.club.check()

    @invariant()
    @on_the_loop
    async def the_same_cards_are_played_in_each_ones_own_time(self):
        evening = self.evening
        if self.rng.randrange(10):
            return
        keeper = await evening.club.keepers_browser() or evening.browsers[0]
        for browser in keeper, *self.rng.sample(evening.browsers, 4):
            await evening.go_to_a_match(browser)
        await evening.matches.check()
        for _ in range(self.rng.choice([4, 30, 30])):
            if any(page.view.get("match") and under_way(page.view) for page in evening.live_pages):
                await asyncio.sleep(1)
                await self._everyone("table", lambda view, rng: view["match"] and playing(view, rng))
        if self.rng.randrange(4):
            evening.servers.set_clock_forward(WEEK)
            await asyncio.gather(*(node.weekly_matches.sweep() for node in evening.servers.nodes))
            await self._replace_lost_rooms()
            evening.matches.check_club_record()


def test_no_evening_shows_a_club_or_a_match_to_an_outsider_or_lets_a_member_do_a_keepers_work(
    try_evenings, monkeypatch
):
    chance = Random(0)

    async def fickle(computers, level, view, *_):
        """As if another release made each move, so that only a stored reply comes again."""
        return chance.choice(view.legal)

    monkeypatch.setattr(Computers, "at_full_effort", fickle)
    monkeypatch.setitem(weekly.HANDS, "schedule", "1 1")
    try_evenings(AnyClubNight, CLUB_DEEDS | MATCH_DEEDS, examples=4, steps=30)
