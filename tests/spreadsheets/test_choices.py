"""What is guessed about a sheet, what is asked, and what its keeper can say."""

from datetime import date

import pytest

from ohhell.rooms.refusal import Refused
from tests.spreadsheets.keeper import Keeper, games_in, preview, problems_of, roles_of, winners_of
from tests.spreadsheets.saving import workbook

DAY = date(2023, 5, 7)
STAKES = (
    "Who,When,Tokens,Coins\nJo,2023-05-07,3,15\nRaj,2023-05-07,1,48\nJo,2023-05-14,2,70\nRaj,2023-05-14,4,9"
)


def days_in(file, **choices):
    return [str(day) for day, _ in games_in(file, **choices)]


@pytest.mark.parametrize(
    "text",
    [
        "Match,Name,Points\n1,Jo,12\n1,Raj,40\n2,Jo,33\n2,Raj,5",
        "Name,Points\nJo,12\nRaj,40\nJo,33\nRaj,5",
        "Our Sundays\nJo,Raj\n12,40\n33,5\n45,45",
        "Game,Jo,Raj\n2,33,5\n1,12,40\nTotal,45,45",
        "Name,Game 1,Game 2\nJo,12,33\nRaj,40,5",
        "Name,Played,1,2\nJo,2,12,33\nRaj,2,40,5",
        "Game,Name,Points\n-,,-\n01,Jo,12\n1,Raj,40\n2,Jo,33\n2,Raj,5",
        "Name,Sum,,Jo,Raj\nJo,45,,12,40\nRaj,45,,33,5",
        "Jo,Raj\n12,40\nRaj,Jo\n5,33",
    ],
    ids=[
        "numbered",
        "by name",
        "bare",
        "newest first",
        "across",
        "numbers across",
        "dashes",
        "standings first",
        "new headings",
    ],
)
def test_games_need_no_dates(text):
    assert games_in(text) == [(None, {"Jo": 12, "Raj": 40}), (None, {"Jo": 33, "Raj": 5})]


def test_a_sheet_with_its_dates_across_is_turned_and_can_be_turned_back():
    text = "League\nName,Sum,Games,2023-05-07,2023-05-14\nJo,45,2,12,33\nRaj,40,1,40,\nMei,9,2,2,7O"
    draft = preview(text)
    assert (draft["turned"], winners_of(draft)) == (True, ["Raj"])
    assert problems_of(draft) == ["Column E: Mei has “7O”, which is not a score."]
    assert [each["cells"][1] for each in preview(text, turned=False)["columns"][:2]] == ["Name", "Sum"]


def test_a_rows_own_number_is_not_its_games():
    text = "No,Match,Member No,Name,Date,Points\n5,3,1,Jo,2023-05-07,12\n6,3,2,Raj,2023-05-07,40"
    assert [*roles_of(preview(text)).values()] == ["ignored", "game", "ignored", "name", "date", "score"]
    assert games_in(text) == [(DAY, {"Jo": 12, "Raj": 40})]


def test_the_score_is_asked_for_once_where_two_columns_could_be_it():
    keeper = Keeper()
    draft = keeper.preview(STAKES)
    question = draft["columns_question"]
    assert (question["role"], question["columns"], draft["games"]) == ("score", ["Tokens", "Coins"], [])
    with pytest.raises(Refused, match="Which column is the score"):
        keeper.bring_in(STAKES)
    keeper.bring_in(STAKES, columns={"Coins": "score"})
    assert winners_of(keeper.preview(STAKES.replace("2023", "2024"))) == ["Raj", "Jo"]


def test_names_under_a_heading_that_we_do_not_know_are_asked_about():
    text = STAKES.replace("Who", "Pelaaja")
    assert preview(text)["columns_question"]["columns"] == ["Pelaaja"]
    assert winners_of(preview(text, columns={"Pelaaja": "name", "Coins": "score"})) == ["Raj", "Jo"]
    assert winners_of(preview(text, columns={"Pelaaja": "ignored"})) == ["Coins"] * 4
    assert preview("Date,Jo,Raj,Voittaja\n2023-05-07,1,2,Raj\n2023-05-07,4,3,Jo")["columns_question"] is None


def test_every_column_is_shown_and_one_that_is_no_player_can_be_ignored():
    text = "Datum;Einsatz;Jo;Raj;Kuchen\n2023-05-07;50;12;40;Apfel"
    draft = preview(text)
    assert [(each["role"], *each["cells"]) for each in draft["columns"]] == [
        *[("date", "2023-05-07"), ("player", "50"), ("player", "12"), ("player", "40"), ("ignored", "Apfel")]
    ]
    assert winners_of(preview(text, columns={"Einsatz": "ignored"})) == ["Raj"]


def test_a_player_may_be_named_like_a_heading():
    assert games_in("Date,Dia,Ronda,June\n2023-05-07,12,40,7") == [(DAY, {"Dia": 12, "Ronda": 40, "June": 7})]
    assert roles_of(preview("Fecha,Ronda,Jo,Raj\n2023-05-07,1,9,40\n2023-05-07,2,8,7"))["Ronda"] == "game"


def test_a_date_may_be_in_several_columns():
    columns = dict.fromkeys(["D", "M", "Y"], "date")
    assert days_in("D,M,Y,Jo,Raj\n7,May,2023,12,40", columns=columns) == ["2023-05-07"]


@pytest.mark.parametrize(
    "rows",
    [
        "2023-05-14,,4,0\n2023-05-14,,3,0\n2023-05-07,,2,0\n2023-05-07,,1,0",
        "2023-05-14,1,3,0\n2023-05-14,2,4,0\n2023-05-07,1,1,0\n2023-05-07,2,2,0",
        "2023-05-14,#REF!,4,0\n2023-05-14,3,3,0\n2023-05-07,2,2,0\n2023-05-07,1,1,0",
        "2023-05-07,4,4,0\n2023-05-07,3,3,0\n2023-05-07,2,2,0\n2023-05-07,1,1,0",
    ],
)
def test_a_file_with_its_newest_games_first_is_put_in_order(rows):
    assert [totals["Jo"] for _, totals in games_in(f"Date,Game,Jo,Raj\n{rows}")] == [1, 2, 3, 4]


def test_a_title_gives_the_year_and_standings_beside_the_games_are_ignored():
    text = "Cards in 2023\nWhen,Jo,Raj,,Who,Sum\n7 May,12,40,,Jo,46\n,33,5,,Raj,47\n14 May,1,2"
    assert days_in(text) == ["2023-05-07", "2023-05-07", "2023-05-14"]
    assert days_in(workbook(**{"2021": [["Date", "Jo", "Raj"], ["14.5.", 1, 2]]})) == ["2021-05-14"]


def test_a_missing_year_is_asked_for_once_and_turns_at_new_year():
    text, keeper = "Winter 2022/23\nDate,Jo,Raj\n20/11,1,2\n27/12,3,4\n15/1,5,6", Keeper()
    assert keeper.preview(text)["year_question"] == "20/11"
    with pytest.raises(Refused, match="which year"):
        keeper.bring_in(text)
    keeper.bring_in(text, year=2022)
    assert [str(day) for day, _ in keeper.results] == ["2022-11-20", "2022-12-27", "2023-01-15"]
    assert keeper.preview(text)["year"] == 2022
    assert keeper.preview("Date,Jo,Raj\n19/11,7,8")["year"] is None
    [problem] = problems_of(preview("Date,Jo,Raj\n29 Feb,7,8", year=2023))
    assert "“29 Feb 2023” is not a date" in problem


def test_that_the_lowest_wins_is_remembered_for_each_layout():
    keeper, high, low = Keeper(), "Date,Jo,Mei\n2023-05-07,1,2", "Date,Jo,Raj\n2023-05-14,12,40"
    keeper.bring_in(high)
    keeper.bring_in(low, lowest_wins=True)
    later = "Date,Jo,Raj,Mei\n2023-05-21,1,2,3"
    assert [winners_of(keeper.preview(file)) for file in (high, low, later)] == [["Mei"], ["Jo"], ["Jo"]]


def test_hidden_sheets_and_standings_are_shown_but_not_read_unasked():
    games = [["Date", "Jo", "Raj"], [DAY, 12, 40]]
    file = workbook(
        hidden="Copy", Games=games, Copy=games, Table=[["Name", "Total"], ["Jo", 12], ["Raj", 40]]
    )
    draft = preview(file)
    assert {table["id"]: table["read"] for table in draft["tables"]} == {
        "Games": True,
        "Copy": False,
        "Table": False,
    }
    assert len(draft["games"]) == 1
    assert len(games_in(file, tables={"Copy": True})) == 2


def test_near_names_are_pointed_out_unless_they_have_played_each_other():
    keeper = Keeper()
    keeper.bring_in("Date,Zoë,Samuel\n2023-05-07,1,2")
    draft = keeper.preview("Date,Zoe,Sam,Anna,Ann,Annna\n2023-05-14,3,4,5,6,\n2023-05-21,3,4,,,7")
    near = {name["name"]: name["near"] for name in draft["names"]}
    assert near == {"Zoe": "Zoë", "Sam": "Samuel", "Anna": None, "Ann": None, "Annna": "Anna"}


def test_a_game_that_the_choices_or_the_calendar_rule_out_is_named_and_brings_no_name():
    keeper, choices = Keeper(), {"names": {"Annie": "ann"}}
    text = "Date,Ann,Annie,Bo,Cy\n2024-03-17,1,2,3,\n2204-03-24,1,,,2\n2024-03-31,,1,2,"
    assert problems_of(keeper.preview(text, **choices)) == [
        "Row 2: Ann has two scores in one game.",
        "Row 3: 2204-03-24 is in the future.",
    ]
    keeper.bring_in(text, **choices)
    assert [*keeper.club.names.values()] == ["Ann", "Bo"]
