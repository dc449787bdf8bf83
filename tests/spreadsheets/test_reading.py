"""Files as people save them read as clean ones do, and what cannot be read is named."""

from datetime import date, datetime
from io import BytesIO
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from ohhell.clubs.spreadsheets.cells import sheets_of
from ohhell.clubs.spreadsheets.limits import LARGEST_UNPACKED, MB, MOST_REMARKS
from ohhell.rooms.refusal import Refused
from tests.spreadsheets.keeper import games_in, preview, problems_of, winners_of
from tests.spreadsheets.saving import any_saved_form, results, workbook

DAY, NEXT_WEEK = date(2024, 3, 17), date(2024, 3, 24)


def problems_in(text):
    return problems_of(preview(text))


def refusal_of(file):
    with pytest.raises(Refused) as raised:
        preview(file)
    return raised.value.reason, str(raised.value.message)


def test_every_saved_form_of_a_file_gives_the_same_games():
    for seed in range(120):
        rng = Random(seed)
        games = results(rng)
        assert games_in(any_saved_form(games, rng)) == games, seed


@pytest.mark.parametrize("separator", ";\t|")
def test_commas_in_a_title_a_date_and_a_score_do_not_separate_cells(separator):
    day = "Sunday, March 17, 2024"
    text = f"Oh Hell, 2023, 2024\nDate;Player;Score\n{day};Ann;8,0\n{day};Bo;116,0"
    assert games_in(text.replace(";", separator)) == [(DAY, {"Ann": 8, "Bo": 116})]


@pytest.mark.parametrize(
    "written",
    [
        *("2024-03-17", "2024/3/17", "20240317", "2024-03-17T23:30:00-08:00", "45368"),
        *("17/3/24", "3/17/2024", "17.03.2024 19:30", "17. 3. 2024", "3/17/2024 9:05:00 AM"),
        *("Sun 17th March 2024", "March 17, 2024", "17-Mar-24", "17 Mar ’24"),
        *("Mar 17, 24", "Mar 17 2024 7:30 PM", "17.03.2024 19.30"),
        "Sun Mar 17 2024 00:00:00 GMT-0500 (Eastern Standard Time)",
    ],
)
def test_a_date_is_read_in_its_local_spelling(written):
    assert games_in(f"Date\tAnn\tBo\n{written}\t1\t2") == [(DAY, {"Ann": 1, "Bo": 2})]


@pytest.mark.parametrize(
    "written",
    [
        "31/02/2024",
        "2024-17-03",
        "32/01/24",
        "13/13/2024",
        "March 2024",
        "2024",
        "Easter",
        "1/2/202",
    ],
)
def test_a_date_that_is_wrong_or_incomplete_is_never_made_into_another(written):
    assert problems_in(f"Date,Ann,Bo\n{written},1,2") == [
        f"Row 2: “{written}” is not a date with a day, a month and a year."
    ]


@pytest.mark.parametrize(
    ("others", "day"),
    [
        (["25/03/2024"], date(2024, 4, 3)),
        (["03/25/2024"], date(2024, 3, 4)),
        (["2024-03-25", "5/5/24"], None),
        (["25/03/2024", "03/26/2024"], None),
    ],
)
def test_day_and_month_are_told_apart_only_by_the_files_other_dates(others, day):
    rows = "".join(f"{written},1,2\n" for written in ["03/04/2024", *others])
    draft = preview(f"Date,Ann,Bo\n{rows}")
    assert bool(draft["date_question"]) == (day is None)
    assert day is None or str(day) in [game["date"] for game in draft["games"]]


@pytest.mark.parametrize(
    ("written", "total"),
    {
        "0": 0,
        "−4": -4,
        "(4)": -4,
        "4-": -4,
        "+7": 7,
        "118,0": 118,
        "1.250": 1250,
        "１２": 12,
        "96 pts": 96,
    }.items(),
)
def test_a_score_is_read_as_it_is_written(written, total):
    assert games_in(f"Date\tAnn\tBo\n2024-03-17\t{written}\t2") == [(DAY, {"Ann": total, "Bo": 2})]


@pytest.mark.parametrize(
    "written", ["1O5", "12.5", "5.000", "#N/A", "#REF!", "?", "twelve", "--4", "1e9", "123456"]
)
def test_a_game_with_a_score_that_cannot_be_read_is_named_and_left_out(written):
    text = f"Our games\n\nDate;Ann;Bo;Cy\n2024-03-17;1;2;3\n2024-03-24;{written};2;3"
    assert problems_in(text) == [f"Row 5: Ann has “{written}”, which is not a score."]
    assert len(preview(text)["games"]) == 1


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("Date,Ann,Bo\n2024-03-17,1,2\n2024-03-24,3,-", "Row 3: A game needs two scores or more."),
        ("Date,Ann,Bo,ann\n2024-03-17,1,2,3", "Row 2: Ann has two scores in one game."),
        ("Date,Ann,Bo\n2024-03-17,1,2,3", "Row 2: A score has no name."),
        (f"Date,Ann,{'B' * 41}\n2024-03-17,1,2", f"Row 2: “{'B' * 40}…” cannot be a name."),
    ],
)
def test_a_row_that_cannot_be_a_game_is_named_with_the_cause(text, problem):
    assert problems_in(text) == [problem]


@pytest.mark.parametrize(
    "row", ["2024-03-17,Bo,2x", "2024-03-17,Bo,", "2024-03-17,,2", "2024-33-17,Bo,2", ",Bo,2"]
)
@pytest.mark.parametrize("position", range(3))
def test_a_game_is_never_added_without_a_player_whose_row_is_spoilt(row, position):
    rows = ["2024-03-17,Ann,1", "2024-03-17,Cy,3"]
    rows.insert(position, row)
    draft = preview("\n".join(["Date,Name,Score", *rows, "2024-03-24,Ann,1", "2024-03-24,Bo,2"]))
    assert [game["date"] for game in draft["games"]] == ["2024-03-24"]
    assert [problem["row"] for problem in draft["problems"]] == [position + 2]


@pytest.mark.parametrize("number", ["", "11", "#REF!"])
@pytest.mark.parametrize("position", range(3))
def test_nor_without_a_player_whose_game_number_is_spoilt(number, position):
    rows = ["2024-03-17,1,Ann,1", "2024-03-17,1,Cy,3"]
    rows.insert(position, f"2024-03-17,{number},Bo,2")
    text = "\n".join(["Date,Game,Name,Score", *rows, "2024-03-17,2,Ann,4", "2024-03-17,2,Bo,5"])
    assert [game["totals"] for game in preview(text)["games"]] == [{"Ann": 4, "Bo": 5}]
    assert problems_in(text) == [
        f"Row {position + 2}: It seems to be part of the game beside it, but its date or number differs. "
        "Its whole game is left out."
    ]


def one_evening(*rows):
    return "Date,Name,Score\n" + "".join(f"2024-03-17,{row[0]},{row[1:]}\n" for row in rows)


def test_games_on_one_day_are_told_apart_by_a_name_that_comes_again():
    expected = [(DAY, {"A": 1, "B": 2}), (DAY, {"A": 3, "B": 4})]
    assert games_in(one_evening("A1", "B2", "a3", "B4")) == expected
    assert games_in(one_evening("A1", "A3", "B2", "B4")) == expected


def test_a_player_who_could_be_in_either_of_two_games_is_not_guessed_into_one():
    [problem] = problems_in(one_evening("A1", "B2", "C5", "B4", "A3"))
    assert "rows 2 to 6" in problem


def test_names_may_be_beside_their_scores():
    text = "Date,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3\n2024-03-17,Ann,1,Bo,2,,\n"
    assert games_in(text) == [(DAY, {"Ann": 1, "Bo": 2})]
    assert problems_in(f"{text}2024-03-24,Ann,1,Bo,2,Cy,") == [
        "Row 3: Cy has no score. Put a dash for someone who did not play."
    ]


@pytest.mark.parametrize("heading", ["", "Päivä", "Дата"])
def test_the_dates_need_no_heading_that_we_know(heading):
    assert games_in(f"Pisteet\n{heading};Ann;Bo\n17.3.2024;1;2") == [(DAY, {"Ann": 1, "Bo": 2})]


def test_a_player_is_kept_who_is_named_like_a_sum_or_has_more_excuses_than_scores():
    text = "Date,Name,Score\n2024-03-17,Suma,1\n2024-03-17,Bo,2\n2024-03-17,Total,3"
    assert games_in(text) == [(DAY, {"Suma": 1, "Bo": 2})]
    assert len(problems_in("Date,Ann,Bo,Cy\n2024-03-17,1,2,3\n" + "2024-03-24,1,2,ill\n" * 5)) == 5


def test_a_stray_null_character_spoils_nothing():
    assert (
        games_in("Date,Ann,Bo,Where\n" + "2024-03-17,1,2,Home\n" * 9 + "\0")
        == [(DAY, {"Ann": 1, "Bo": 2})] * 9
    )


def test_headings_may_come_again_with_other_names():
    text = "2023\nDate,Ann,Bo\n2024-03-17,1,2\nTotal,1,2\n2024\nDate,Bo,Cy\n2024-03-24,3,4"
    assert games_in(text) == [(DAY, {"Ann": 1, "Bo": 2}), (NEXT_WEEK, {"Bo": 3, "Cy": 4})]


def test_whatever_is_passed_over_is_listed():
    draft = preview(b"Sundays\nDate,Ann,Bo,Cake\n2024-03-17,1,2,Lemon\n2024-03-24,-,-\nTotal,1,2")
    assert [remark["message"] for remark in draft["passed_over"]] == [
        "Row 1: “Sundays” is not a game.",
        "Row 4: “2024-03-24, -, -” is not a game.",
        "Row 5: “Total, 1, 2” is not a game.",
    ]


@pytest.mark.parametrize(
    ("heading", "places", "winners"), [("Place", "213", "B"), ("Rank", "321", "C"), ("Position", "321", "AB")]
)
def test_places_decide_but_a_position_may_be_a_seat(heading, places, winners):
    rows = (f"2024-03-17,{score},{place}" for score, place in zip(["A,9", "B,9", "C,5"], places, strict=True))
    assert winners_of(preview("\n".join([f"Date,Name,Score,{heading}", *rows]))) == list(winners)


def test_quotation_marks_that_enclose_no_cell_are_kept_and_swallow_no_row():
    pasted = 'Date\t"Ace" Ann\tBo\n2024-03-17\t1\t2'
    assert games_in(pasted) == [(DAY, {'"Ace" Ann': 1, "Bo": 2})]
    draft = preview('Date,Ann,Bo\n2024-03-17,"1,2\n2024-03-24,3,4\n')
    assert (problems_of(draft), winners_of(draft)) == (['Row 2: Ann has “"1”, which is not a score.'], ["Bo"])


@pytest.mark.parametrize("separator", "\t,")
@pytest.mark.parametrize("mark", ["", '"', "〃", "ditto"])
def test_a_ditto_mark_or_no_date_is_the_date_above(mark, separator):
    text = f"Date,Ann,Bo\n2024-03-17,1,2\n{mark},5,4\n{mark},7,8\n".replace(",", separator)
    assert [(day, totals["Ann"]) for day, totals in games_in(text)] == [(DAY, 1), (DAY, 5), (DAY, 7)]


def test_every_sheet_of_a_workbook_is_read_and_problems_name_theirs():
    headings = ["Date", "Ann", "Bo"]
    file = workbook(
        Notes=[["Kept by Ann"]],
        Spring=[headings, [datetime(2024, 3, 17, 20), 1, 2]],
        Later=[[], headings, [NEXT_WEEK, 3, 4.0], [NEXT_WEEK, 1.234, 5], [NEXT_WEEK, "#DIV/0!", 5]],
    )
    draft = preview(file)
    assert [game["date"] for game in draft["games"]] == ["2024-03-17", "2024-03-24"]
    assert [(problem["sheet"], problem["row"]) for problem in draft["problems"]] == [
        ("Later", 4),
        ("Later", 5),
    ]


def test_a_date_merged_down_an_evening_belongs_to_each_of_its_games():
    file = workbook("A2:A3", Games=[["Date", "Ann", "Bo"], [DAY, 1, 2], [None, 3, 4]])
    assert games_in(file) == [(DAY, {"Ann": 1, "Bo": 2}), (DAY, {"Ann": 3, "Bo": 4})]


@pytest.mark.parametrize(
    ("file", "words"),
    [
        (b"", "nothing in this file"),
        (b"Date,Ann,Bo\n", "No games"),
        (b"2024-03-17,1,2\n", "row of headings"),
        (b"Day,Order\n2023-05-07,Jo > Raj\n", "A finishing order"),
        (b"Day,Who,Points\n2023-05-07,Jo/Raj,Jo 12/Raj 40\n", "several scores in one cell"),
        (b'[{"who": "Jo", "points": 12}]', "JSON"),
        (b"%PDF-1.7\n" + bytes(range(256)), "not a spreadsheet"),
        (workbook(Games=[["Date"]])[:-50], "damaged"),
    ],
    ids=["empty", "no games", "no headings", "order", "one cell", "json", "pdf", "cut short"],
)
def test_a_file_with_no_results_is_refused_with_the_cause(file, words):
    reason, message = refusal_of(file)
    assert reason == "bad_file"
    assert words in message


@pytest.mark.parametrize(
    ("megabytes", "cause"),
    [(LARGEST_UNPACKED // MB, "at most 10 MB, or 100 MB unpacked"), (6, "more than 100 times its size")],
)
def test_a_small_file_that_unpacks_past_a_limit_is_refused(megabytes, cause):
    packed = BytesIO(workbook(Games=[["Date"]]))
    with (
        ZipFile(packed, "a", ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("xl/big.xml", "w") as part,
    ):
        for _ in range(megabytes):
            part.write(bytes(MB))
    reason, message = refusal_of(packed.getvalue())
    assert reason == "too_large"
    assert cause in message


@pytest.mark.parametrize(
    ("limit", "needed"),
    {
        "spreadsheets.limits.MOST_ROWS": 4,
        "spreadsheets.limits.MOST_COLUMNS": 3,
        "spreadsheets.limits.MOST_CELLS": 12,
        "imports.plan.MOST_GAMES": 3,
        "imports.plan.MOST_NAMES": 2,
    }.items(),
)
def test_a_file_is_read_up_to_each_limit_and_refused_past_it(monkeypatch, limit, needed):
    file = b"Date,Ann,Bo\n" + b"2024-03-17,1,2\n" * 3
    monkeypatch.setattr(f"ohhell.clubs.{limit}", needed)
    assert len(games_in(file)) == 3
    monkeypatch.setattr(f"ohhell.clubs.{limit}", needed - 1)
    assert refusal_of(file)[0] == "too_large"


def test_an_endless_cell_is_cut_short_and_the_games_are_read():
    file = f"Date,Ann,Bo,{'1' * 100_000}x\n2024-03-17,1,2,{'(' * 100_000}"
    assert max(len(cell) for row in sheets_of(file.encode())[0].rows for cell in row.cells.values()) == 200
    assert games_in(file) == [(DAY, {"Ann": 1, "Bo": 2})]


def test_endless_remarks_are_counted():
    draft = preview("Date,Ann,Bo\n2024-03-17,1,2\n" + "Total,1,2\n2024-03-17,1,?\n" * (MOST_REMARKS + 7))
    for *listed, rest in draft["passed_over"], draft["problems"]:
        assert (len(listed), rest["message"]) == (MOST_REMARKS, "And 7 more rows.")
