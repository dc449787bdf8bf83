"""A club's workbook imports back whole."""

from dataclasses import replace
from datetime import date
from io import BytesIO
from typing import get_args

import openpyxl
from hypothesis import given, settings
from hypothesis import strategies as st

from ohhell.clubs.games import NamedGame, NamedScore, Source
from ohhell.clubs.ledger import PackedSeason
from ohhell.clubs.seasons import Season
from ohhell.clubs.spreadsheets.export import club_as_workbook, named
from ohhell.clubs.standings import ClubStanding
from ohhell.rooms.names import clean_name
from ohhell.rooms.refusal import Refused
from ohhell.rules import ranks
from ohhell.words import LANGUAGES, reading_in
from tests.spreadsheets.keeper import EMPTY, TODAY, Keeper, problems_of

AWKWARD = [
    *("=1+1", "007", "7", "1/2", "3/4/24", "-", "x", "@Ann", "'Bo", "TRUE", "#N/A", "1e3", "45368", "李"),
    *("_x0041_", "<r>b</r>", "{=A1}", "http://a.example"),
    *("Total", "Date", "The roster", "Player", "A former player"),
]


def cleaned(typed):
    try:
        return clean_name(typed)
    except Refused:
        return "Ann"


@st.composite
def clubs_with_games(draw):
    club = EMPTY
    for name in draw(
        st.lists(st.sampled_from(AWKWARD) | st.text(max_size=30).map(cleaned), min_size=2, max_size=7)
    ):
        club, _ = club.adding(name, removed=draw(st.booleans()))

    def game():
        names = draw(st.lists(st.sampled_from(list(club.names.values())), min_size=2, unique=True))
        bids = st.sampled_from([(None, None), (0, 0), (0, 13), (9, 13)])
        places = ranks([draw(st.integers(1, 7)) for _ in names])
        scores = (
            NamedScore(name, draw(st.integers(-9999, 9999)), place, *draw(bids))
            for name, place in zip(names, places, strict=True)
        )
        day = draw(st.sampled_from([None, TODAY]) | st.dates(date(1950, 1, 1), TODAY))
        return NamedGame(day, tuple(scores), draw(st.sampled_from(get_args(Source))), draw(st.booleans()))

    return club, sorted(
        (game() for _ in range(draw(st.integers(0, 5)))), key=lambda each: each.day or date.min
    )


def exported(club, games):
    figures = 1, 2, 1, 1, 10.5, 0, 0, 1500, True, False
    standings = [ClubStanding(number, name, *figures) for number, name in club.names.items()]
    race = PackedSeason(len(games), tuple(club.names), 21, b"")
    return club_as_workbook(club, games, standings, {Season(date(2020, 1, 1), TODAY, "Winter", 8): race})


@settings(max_examples=50)
@given(clubs_with_games(), st.sampled_from(LANGUAGES))
def test_any_club_comes_back_from_any_language_with_every_game_and_name(drawn, language):
    club, games = drawn
    with reading_in(language):
        file = exported(club, games)
    back = Keeper()
    assert problems_of(back.preview(file)) == []
    back.bring_in(file)
    assert [named(back.club, game) for game in back.games] == games
    assert tuple(replace(player, import_id=None) for player in back.club.roster) == club.roster


def test_names_are_text_to_another_program():
    club = EMPTY
    for name in AWKWARD:
        club, _ = club.adding(name)
    game = NamedGame(TODAY, tuple(NamedScore(name, 1, 1) for name in AWKWARD))
    book = openpyxl.load_workbook(BytesIO(exported(club, [game])))
    for sheet, column in zip(book, "CAAE", strict=True):
        cells = sheet[column][1:]
        assert {(cell.data_type, cell.number_format) for cell in cells} == {("s", "@")}
        assert [cell.value for cell in cells[:5]] == AWKWARD[:5]
