"""What follows from a club's games."""

from dataclasses import astuple
from datetime import date
from itertools import permutations

from hypothesis import example, given, settings
from hypothesis import strategies as st
from openskill.models import PlackettLuce

from ohhell.clubs.club import Club
from ohhell.clubs.daily import Entry, board, monday_of, week_table
from ohhell.clubs.games import ClubGame, GameResult, Score
from ohhell.clubs.ledger import Ledger
from ohhell.clubs.ratings import points, rated
from ohhell.clubs.view import player_page
from ohhell.daily.calendar import DailyScore
from ohhell.rules import Rules, ranks

EMPTY = Club("id", "Ours", "invite", Rules())


def result_of(day, totals):
    return GameResult(day, tuple(map(Score, totals, totals.values(), ranks([*totals.values()]))))


def ledger_of(games, earlier=None):
    """From days and totals by name."""
    club = EMPTY
    for name in "ABCDE":
        club, _ = club.adding(name)
    results = [
        result_of(day, {club.called(name).number: total for name, total in totals.items()})
        for day, totals in sorted(games, key=lambda game: game[0])
    ]
    return Ledger.of(club, [ClubGame(n, "import", result) for n, result in enumerate(results)], earlier)


TWO_YEARS = [
    (date(2025, 1, 5), {"A": 90, "B": 40, "C": 40}),
    (date(2025, 1, 12), {"A": 70, "B": 70}),
    (date(2026, 1, 4), {"A": 60, "C": 95}),
]
any_games = st.lists(
    st.tuples(
        st.dates(date(2024, 12, 25), date(2025, 1, 5)),
        st.dictionaries(st.sampled_from("ABCDE"), st.integers(-2, 5), min_size=2),
    ),
    max_size=25,
)


def test_standings_and_records_are_kept_by_year_and_for_all_time():
    all_time, latest, earliest = ledger_of(TWO_YEARS).summary.periods
    wins = [
        {row.name: (row.played, row.won) for row in each.standings} for each in (all_time, latest, earliest)
    ]
    assert wins == [
        {"A": (3, 2), "B": (2, 1), "C": (2, 1)},
        {"A": (1, 0), "C": (1, 1)},
        {"A": (2, 2), "B": (2, 1), "C": (1, 0)},
    ]
    assert list(map(astuple, all_time.records)) == [
        ("highest_score", 3, "C", 95, date(2026, 1, 4)),
        ("widest_win", 1, "A", 50, date(2025, 1, 5)),
        ("wins_in_a_row", 1, "A", 2, date(2025, 1, 12)),
    ]


def test_head_to_head_counts_who_finished_ahead():
    ledger = ledger_of(TWO_YEARS)
    rivals = [
        [astuple(rival)[1:] for rival in player_page(ledger, 1, year).head_to_head] for year in (None, 2026)
    ]
    assert rivals == [[("B", 1, 1, 0), ("C", 1, 0, 1)], [("C", 0, 0, 1)]]


def test_a_rating_is_provisional_for_ten_games():
    regulars = [(date(2025, 1, day), {"A": day % 2, "B": 1 - day % 2}) for day in range(1, 10)]
    rows = ledger_of([*regulars, (date(2025, 2, 1), {"C": 9, "A": 0})]).summary.periods[0].standings
    assert [(row.name, row.provisional) for row in rows] == [("A", False), ("B", True), ("C", True)]


@settings(max_examples=40)
@given(any_games)
def test_without_ties_ratings_are_what_openskill_makes_of_the_totals(games):
    games = [(day, {name: 100 * total + ord(name) for name, total in own.items()}) for day, own in games]
    model, skills = PlackettLuce(), {}
    for _, totals in sorted(games, key=lambda game: game[0]):
        teams = [[skills.get(name, model.rating())] for name in totals]
        after = model.rate(
            teams, ranks=[sum(other > own for other in totals.values()) for own in totals.values()]
        )
        skills |= {name: skill for name, (skill,) in zip(totals, after, strict=True)}
    ledger = ledger_of(games)
    rows = ledger.summary.periods[0].standings
    assert {row.name: row.rating for row in rows} == {n: round(750 + 30 * s.mu) for n, s in skills.items()}
    assert all(player_page(ledger, row.player, None).ratings[-1].rating == row.rating for row in rows)


@example([20, 20, 8, -4])
@given(st.lists(st.integers(0, 3), min_size=2, max_size=5))
def test_newcomers_are_rated_in_the_order_in_which_they_finish_ties_and_all(totals):
    totals = dict(zip("ABCDE", totals, strict=False))
    ratings = {
        row.name: row.rating for row in ledger_of([(date(2025, 1, 1), totals)]).summary.periods[0].standings
    }
    for one, other in permutations(totals, 2):
        assert (ratings[one] > ratings[other]) == (totals[one] > totals[other])


def ratings_after_a_game_with_ties(*sizes):
    totals = [size for size in sizes for _ in range(size)]
    [game] = rated([result_of(date(2025, 1, 1), dict(enumerate(totals, 1)))])
    return list(map(points, game.after))


def test_twenty_players_with_ties_of_many_sizes_are_rated_in_order():
    ratings = ratings_after_a_game_with_ties(1, 3, 4, 5, 7)
    assert ratings[0] < ratings[1] < ratings[4] < ratings[8] < ratings[-1]


def test_a_stored_game_of_more_than_twenty_changes_no_rating():
    assert set(ratings_after_a_game_with_ties(1, 20)) == {1500}


@settings(max_examples=40)
@given(any_games, any_games, any_games)
def test_reusing_earlier_ratings_changes_nothing(shared, before, after):
    assert (
        ledger_of(shared + after, ledger_of(shared + before)).summary.periods
        == ledger_of(shared + after).summary.periods
    )


def test_accuracy_breaks_ties_on_the_daily_board_and_the_week_adds_up_points():
    club = ledger_of([]).club
    made, missed = DailyScore(2, 2), DailyScore(2, 0)
    entries = [Entry(1, made, 81), Entry(2, missed, 100), Entry(3, made, 96), Entry(4, made, 81)]
    assert [(row.place, row.name) for row in board(club, entries)] == [(1, "C"), (2, "A"), (2, "D"), (4, "B")]
    week = week_table(club, [*entries[:2], Entry(1, made)])
    assert list(map(astuple, week)) == [(1, 1, "A", 2, 2, 2 * made.points), (2, 2, "B", 1, 0, missed.points)]
    assert monday_of(date(2027, 1, 3)) == monday_of(date(2026, 12, 28)) == date(2026, 12, 28)
