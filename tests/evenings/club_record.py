"""Watches a club's stored games, to see that only members change them and that a keeper's totals stand."""

import json
from collections import Counter

from sqlalchemy import select

from ohhell.storage.schema import club_games, club_rooms, clubs, hands_played

RECORD_DEEDS = {
    "outsiders played out a club table's game",
    "an outsider finished a club pad's game",
    "an outsider changed a counted game",
    "a pad changed a game that a keeper had corrected",
}


class RecordReferee:
    def __init__(self, evening):
        self._evening = evening
        self._finished = set()
        """Tables' games, by room and number."""
        self.rescored = set()
        """The numbers of the games whose totals a keeper has changed."""

    def stored(self):
        """The club's games by room and number, and the names on its roster."""
        club_id = self._evening.club.id
        games = self._read(select(club_games).filter_by(club_id=club_id))
        states = self._read(select(clubs.c.state).filter_by(id=club_id))
        names = Counter(player["name"] for (state,) in states for player in json.loads(state)["roster"])
        return {(row.room_id, row.game): json.loads(row.state) for row in games}, names

    def check_pad_tap(self, tap, writer, before, pad):
        """After a tap that changed a pad. Tables may have finished games meanwhile."""
        (were, old_names), (games, names) = before, self.stored()
        changed = {key for key in were | games if were.get(key) != games.get(key)}
        on_pad = {key for key in changed if key[0] == tap.room_id}
        assert not {were[key]["number"] for key in on_pad if key in were} & self.rescored, (
            "A pad replaced a keeper's correction"
        )
        is_outsider = writer not in self._evening.club.members
        if is_outsider or tap.name != "entries":
            assert not on_pad, "Someone who is not a member changed the club's games"
            assert changed or names == old_names, "Someone who is not a member changed the roster"
        if tap.name == "entries":
            held = were.get((tap.room_id, tap.body["game"]))
            is_the_clubs = any(room_id == tap.room_id for room_id, _ in were)
            deeds = {
                "an outsider finished a club pad's game": is_outsider and not held and pad.record.winners,
                "an outsider changed a counted game": is_outsider and held,
                "a pad changed a game that a keeper had corrected": held and held["number"] in self.rescored,
            }
            self._evening.seen.update(deed for deed, done in deeds.items() if done and is_the_clubs)

    def note_table(self, table):
        key = table.id, table.game_number
        if table.phase == "over" and key not in self._finished:
            self._finished.add(key)
            query = select(hands_played.c.person_id).filter_by(room_id=table.id, game=table.game_number)
            players, club = {person for (person,) in self._read(query)}, self._evening.club
            if not players & club.members:
                assert key not in self.stored()[0], "A game in which no member played was counted"
                if players and self._read(select(club_rooms).filter_by(room_id=table.id, club_id=club.id)):
                    self._evening.seen["outsiders played out a club table's game"] += 1

    def _read(self, query):
        with self._evening.servers.nodes[0].database.engine.connect() as connection:
            return connection.execute(query).all()
