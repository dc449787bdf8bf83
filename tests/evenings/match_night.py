"""Matches during a club's evening, with a separate account of their cards, their replies and their points."""

import json
from collections import defaultdict
from contextlib import suppress

from pydantic_core import to_json
from sqlalchemy import select

from ohhell.rooms.people import Person
from ohhell.rooms.refusal import Refused
from ohhell.rules import Rules
from ohhell.storage.schema import club_games, matches
from tests.evenings.club_night import ClubEvening
from tests.evenings.names import NAMES

MATCH_DEEDS = {
    "a position met again",
    "points kept from someone who had not come so far",
    "a club's match counted",
}
WEEK = 7 * 24 * 3600


class MatchEvening(ClubEvening):
    def __init__(self, *arguments):
        self.matches = MatchReferee(self)
        super().__init__(*arguments)

    async def go_to_a_match(self, browser):
        """Anyone tries any link that has been sent, or starts a match, or switches the club's on."""
        node, links = self.node, self.matches.links
        person = await browser.person(node)
        with suppress(Refused):
            await node.weekly_matches.switch(person, self.club.id, True, "easy")
        own = await node.matches.of_person(person)
        links.update((match.id, match) for match in own)
        if all(match.club for match in links.values()):
            match = await node.matches.start(person, Rules(schedule="2 1"), 2, "easy")
            links[match.id] = match
        weekly = [match for match in own if match.club and not match.closed]
        for match in weekly or [self.rng.choice(list(links.values()))]:
            with suppress(Refused):
                table = (await self.node.matches.join(Person(person, NAMES[0]), match.invite)).room
                assert not match.club or person in self.club.members, "An outsider is in a club's match"
                await self.visit(browser, table.id)

    def _saved(self, room):
        super()._saved(room)
        try:
            if room.form == "table" and room.match and not room.closed:
                self.matches.note(room)
        except AssertionError as failure:  # A node's background work would only log it.
            self._failures.append(failure)


class MatchReferee:
    def __init__(self, evening):
        self._evening = evening
        self.links = {}
        """What a link leads to, by the match's id."""
        self._cards, self._replies, self._tables = {}, {}, {}

    def note(self, table):
        self._tables[table.id] = table
        deal, hand = table.game.deal, (table.match, table.game.number)
        cards = deal.dealt, deal.dealer, deal.turnup, table.seating.seated[table.seating.host]
        assert self._cards.setdefault(hand, cards) == cards, "Two attempts have different cards"
        for before, seat, move in deal.history():
            if not table.seats[seat].person and len(before.legal) > 1:
                position = *hand, seat, before.shown_bids(seat), before.plays
                reply, first_at = self._replies.setdefault(position, (move, table.id))
                assert move == reply, "The same moves met another reply"
                if first_at != table.id:
                    self._evening.seen["a position met again"] += 1

    async def check(self):
        evening = self._evening
        people = dict.fromkeys([await browser.person(evening.node) for browser in evening.browsers])
        for person in people:
            for match in await evening.node.matches.of_person(person):
                assert not match.club or person in evening.club.members, "An outsider sees a club's match"
                with suppress(Refused):  # Its week may just have ended, with nobody in it.
                    self._check_results(await evening.node.matches.results(person, match.id), person, people)

    def _points(self, room_id):
        """By hand, as the tables' referee has them."""
        hands = self._evening.referee.accounts[room_id, 1].hands.values()
        return [hand.points[0] for hand in hands if hand.points]

    def _check_results(self, found, person, people):
        assert not any(anyone.encode() in to_json(found) for anyone in people)
        theirs = [t for t in self._tables.values() if t.match == found.id and person in t.members]
        assert sum(table.play.under_way for table in theirs) <= 1, "Someone has two goes at a match"
        assert found.began == bool(theirs), "Someone has lost their attempt, or has another's"
        played = len(self._points(found.table)) if theirs else 0
        assert len(found.par.points) <= played, "Par is shown for a hand that is still to be played"
        assert len({row.name for row in found.results}) == len(found.results), "Two players have one name"
        for row in found.results:
            points = self._points(row.attempt)
            assert len(row.points) <= played, "Points are shown for a hand that is still to be played"
            assert row.points == points[: len(row.points)], "The points are wrong"
            if len(points) > played:
                self._evening.seen["points kept from someone who had not come so far"] += 1

    def check_club_record(self):
        """Each closed match is there once at most, with only the totals of whole attempts."""
        club_id = self._evening.club.id
        with self._evening.servers.nodes[0].database.engine.connect() as connection:
            games = connection.scalars(select(club_games.c.state).filter_by(club_id=club_id)).all()
            closed = connection.scalars(select(matches.c.id).filter_by(club_id=club_id, closed=True)).all()
        totals = defaultdict(list)
        for table in self._tables.values():
            if table.match in closed and table.game.over:
                totals[table.match].append(sum(self._points(table.id)))
        counted = [game["given"][1] for game in map(json.loads, games) if game["source"] == "match"]
        assert len(counted) <= len(totals), "A match was counted twice, or before it had closed"
        for scores in counted:
            given = {total for _, total, *_ in scores}
            assert any(given <= set(each) for each in totals.values()), "A match was counted wrongly"
            self._evening.seen["a club's match counted"] += 1
