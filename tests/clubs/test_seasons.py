"""Seasons: their dates, points and champions, and what keepers do to them."""

from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ohhell.clubs.club import Club
from ohhell.clubs.commands import AddName, Context, MergeNames, RemovePlayer
from ohhell.clubs.games import ClubGame, GameResult, Score
from ohhell.clubs.identity import forgetting
from ohhell.clubs.ledger import Ledger
from ohhell.clubs.season_commands import DropSeason, EndSeason, NoteCelebrated, SetSeason
from ohhell.clubs.season_view import season_of_day
from ohhell.clubs.seasons import season_of
from ohhell.clubs.view import PAGE, page
from ohhell.rooms.refusal import Refused
from ohhell.rules import Rules, ranks

day = date.fromisoformat


class Family:
    """A keeps the club, and B is a member."""

    def __init__(self, today="2027-06-10"):
        self.club, self.games, self.today = Club("id", "Ours", "invite", Rules()), [], day(today)
        for name in "ABCD":
            self.club, _ = self.club.adding(name, member=name if name < "C" else None, keeper=name == "A")

    def play(self, when, **totals):
        places = zip(totals.items(), ranks(list(totals.values())), strict=True)
        scores = tuple(Score(self.club.called(name).number, total, place) for (name, total), place in places)
        self.games.append(ClubGame(len(self.games) + 1, "pad", GameResult(when and day(when), scores)))

    def do(self, command, by="A"):
        self.club = command.checked(self.club, Context(by, self.games, "", self.today))

    @property
    def summary(self):
        return Ledger.of(self.club, sorted(self.games, key=lambda game: game.order)).summary

    def page(self, reader="A"):
        return PAGE.validate_json(page(self.summary, reader, [], {}, 0, self.today))

    def race(self):
        return [(row.place, row.name, row.points) for row in self.page().season.standings]

    def honours(self):
        won = (season for season in self.page().seasons if season.champions)
        return {season.name or str(season.last): "".join(c.name for c in season.champions) for season in won}


def test_a_place_earns_a_point_and_one_for_each_person_beaten_or_tied_with():
    family = Family()
    family.play("2027-01-03", A=50, B=40, C=40, D=-5)
    assert family.race() == [(1, "A", 4), (2, "B", 3), (2, "C", 3), (4, "D", 1)]
    family.play("2027-01-04", B=10, D=20)
    assert family.race() == [(1, "A", 4), (2, "B", 4), (3, "D", 3), (4, "C", 3)]
    assert [row.average for row in family.page().season.standings] == [50, 25, 7.5, 40]


def test_when_only_the_best_count_missing_a_game_is_no_disaster():
    family = Family()
    family.play("2027-01-03", A=3, B=2, C=1)
    family.play("2027-01-10", B=2, C=1, D=3)
    assert family.race()[0] == (1, "B", 4)
    family.do(SetSeason(first="2027-01-01", last="2027-12-31", best=1))
    assert family.race() == [(1, "A", 3), (1, "D", 3), (3, "B", 2), (4, "C", 1)]
    assert family.page().years[0].standings[0].points == 4


def test_each_past_year_has_its_champions_and_a_game_with_no_date_is_in_no_season():
    family = Family("2027-01-01")
    family.play(None, D=9, A=0)
    family.play("2019-03-03", A=1, B=2)
    family.play("2026-12-31", A=5, C=5)
    shown = family.page()
    assert family.honours() == {"2026-12-31": "AC", "2019-12-31": "B"}
    assert (shown.season.season.first, shown.season.standings, shown.games) == (day("2027-01-01"), [], 3)
    assert {row.name for row in shown.standings if row.absent} == {"B", "D"}


def test_a_season_runs_to_the_end_of_its_last_day_and_each_member_celebrates_once():
    family = Family("2026-12-31")
    family.play("2026-12-31", A=1, B=2)
    assert (family.honours(), family.page().celebration) == ({}, None)
    family.today = day("2027-01-01")
    ended = family.page("B").celebration.season
    assert [champion.name for champion in ended.champions] == ["B"]
    family.do(NoteCelebrated(last=ended.last), by="B")
    assert (family.page("B").celebration, family.page("A").celebration.season) == (None, ended)
    family.today = day("2027-06-01")
    assert family.page("A").celebration is None


def test_a_season_ended_early_has_its_champion_at_once_and_can_be_opened_again():
    family = Family("2027-06-10")
    family.play("2027-06-10", A=1, B=2)
    for _ in range(2):
        family.do(EndSeason(season="2027-01-01"))
    following = family.page().season.season
    assert (family.honours(), following.first, following.games) == ({"2027-06-10": "B"}, day("2027-06-11"), 0)
    with pytest.raises(Refused, match="not begun"):
        family.do(EndSeason(season=following.first))
    family.do(SetSeason(season="2027-01-01", name=" Spring ", first="2027-01-01", last="2027-06-10"))
    assert family.honours() == {"Spring": "B"}
    family.do(SetSeason(season="2027-01-01", first="2027-01-01", last="2027-06-30"))
    assert (family.honours(), family.race()[0]) == ({}, (1, "B", 2))


def test_a_late_request_to_end_a_season_does_not_end_the_next():
    family = Family("2027-01-01")
    family.do(EndSeason(season="2026-01-01"))
    assert family.club.seasons == ()


def test_a_season_may_cross_new_year_and_dropping_it_gives_the_years_back():
    family = Family()
    family.play("2026-05-01", A=2, B=1)
    family.play("2026-11-01", B=3, A=2, C=1)
    family.play("2027-02-01", B=2, C=1)
    for _ in range(2):
        family.do(SetSeason(name="Winter", first="2026-10-01", last="2027-03-31"))
    assert family.honours() == {"Winter": "B", "2026-09-30": "A"}
    assert (family.page().season.season.first, family.race()) == (day("2027-04-01"), [])
    family.do(DropSeason(season="2026-10-01"))
    assert (family.honours(), family.race()[0]) == ({"2026-12-31": "AB"}, (1, "B", 2))


@pytest.mark.parametrize(
    ("first", "last", "by", "cause"),
    [
        ("2027-03-31", "2027-04-30", "A", "Another season runs from"),
        ("2027-05-02", "2027-05-01", "A", "cannot end before"),
        ("0027-05-01", "2027-05-01", "A", "not a date"),
        ("2027-05-01", "9999-12-31", "A", "not a date"),
        ("2027-05-01", "2027-05-31", "B", "Only the club’s keepers"),
    ],
)
def test_a_season_that_cannot_be_is_refused_with_the_cause(first, last, by, cause):
    family = Family()
    family.do(SetSeason(first="2027-01-01", last="2027-03-31"))
    with pytest.raises(Refused, match=cause):
        family.do(SetSeason(first=first, last=last), by)


def test_someone_removed_keeps_past_titles_and_wins_no_more_until_put_back():
    family = Family()
    family.play("2026-05-01", C=2, A=1)
    family.play("2027-05-01", C=3, A=2, B=1)
    family.do(RemovePlayer(player=3))
    assert family.race() == [(1, "A", 2), (2, "B", 1)]
    family.today = day("2028-01-01")
    assert family.honours() == {"2027-12-31": "A", "2026-12-31": "C"}
    family.do(AddName(name="C"))
    assert family.honours() == {"2027-12-31": "C", "2026-12-31": "C"}


def test_a_title_follows_a_merge_and_a_forgotten_champion_has_no_name():
    family = Family()
    family.play("2026-05-01", C=2, A=1)
    family.do(MergeNames(player=3, into=2))
    family.games = [game.renumbered(family.club.numbers) for game in family.games]
    assert family.honours() == {"2026-12-31": "B"}
    family.club = forgetting(family.club, "B")
    assert family.honours() == {"2026-12-31": "A former player"}


days = st.dates(day("2025-12-20"), day("2026-01-10"))


@settings(max_examples=40, derandomize=True)
@given(st.lists(st.tuples(days, days), max_size=4), st.lists(days, max_size=8))
def test_whatever_the_keeper_sets_each_game_is_in_one_season(wanted, played):
    family = Family()
    for dates in map(sorted, wanted):
        if not any(old.first <= dates[1] and dates[0] <= old.last for old in family.club.seasons):
            family.do(SetSeason(first=dates[0], last=dates[1]))
    for when in played:
        family.play(str(when), A=1, B=0)
    summary, seasons = family.summary, family.page().seasons
    for when in played:
        [own] = (season for season in seasons if season.first <= when <= season.last)
        assert own == season_of_day(summary, when, family.today).season
        assert own.games == sum(own.first <= other <= own.last for other in played)
        assert season_of(own.last + timedelta(1), family.club.seasons).first == own.last + timedelta(1)
