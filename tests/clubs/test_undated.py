"""Games from spreadsheets that have no date, or that the lowest total won."""

from dataclasses import replace
from datetime import date

import pytest

from ohhell.clubs.club import Club
from ohhell.clubs.corrections import Correction, Total
from ohhell.clubs.games import ClubGame, GameResult, Score
from ohhell.clubs.ledger import Ledger, StoredClub, as_stored
from ohhell.rules import Rules

DAY = date(2024, 3, 17)
CLUB = Club("id", "Ours", "invite", Rules()).adding("Ann")[0].adding("Bo")[0]


def game(number, day, totals=(40, 70), places=(2, 1), **fields):
    return ClubGame(number, "import", GameResult(day, tuple(map(Score, (1, 2), totals, places))), **fields)


def test_games_without_a_date_come_first_in_their_own_order():
    games = [game(1, DAY), game(2, None, turn=3), game(3, None, turn=2), game(4, None)]
    assert [each.number for each in StoredClub(1, CLUB, list(map(as_stored, games))).games()] == [3, 2, 4, 1]


def test_a_keeper_can_give_one_a_date():
    assert Correction(day=DAY).apply(CLUB, game(1, None), DAY).result.day == DAY


@pytest.mark.parametrize(
    "played", [game(1, DAY, places=(1, 2)), replace(game(1, DAY, (40, 40), (1, 1)), lowest_wins=True)]
)
def test_the_lowest_total_still_wins_a_game_that_is_corrected(played):
    totals = [Total(player=1, total=45), Total(player=2, total=70)]
    corrected = Correction(totals=totals).apply(CLUB, played, DAY)
    assert [score.place for score in corrected.result.scores] == [1, 2]


def test_winning_with_the_lowest_total_sets_no_highest_score():
    games = [game(1, DAY, (20, 30)), game(2, DAY, (40, 70), (1, 2), lowest_wins=True)]
    records = Ledger.of(CLUB, games).summary.periods[0].records
    assert [(each.feat, each.name, each.value) for each in records] == [
        ("highest_score", "Bo", 30),
        ("widest_win", "Ann", 30),
    ]
