"""A keeper brings in old results through a real server, and takes the club away again."""

from io import BytesIO

import openpyxl
import pytest

from ohhell.clubs.spreadsheets.limits import LARGEST_FILE
from ohhell.web.limits import LARGEST_BODY
from ohhell.words import LANGUAGES, catalogue
from tests.clubs.club import Member
from tests.support.player import ok, refusal

RESULTS = """Date;Granny;sam;Zoë;Beers
17/03/2024;118;96;-;4
17/03/2024;118;96;-;4
07/04/2024;80;1O4;92;3
14/04/2024;80;104;92;3
""".encode("cp1252")
MATCHES = {"names": {"Granny": "Gran", "Beers": None}}


class Keeper:
    def __init__(self, server):
        self.api = server.player()
        self.club = ok(self.api.post("/api/clubs", json={"name": "Sundays", "you": "Sam"}))
        self.path = f"/api/clubs/{self.club['id']}"

    def send(self, file, **options):
        return self.api.post(f"{self.path}/imports", content=file, **options)

    def do(self, draft, step, body=None):
        return self.api.post(f"{self.path}/imports/{draft['id']}/{step}", json=body)

    def bring_in(self, file, choices=None):
        return ok(self.do(ok(self.send(file)), "confirm", choices))

    def page(self):
        return ok(self.api.get(self.path))


def standings(club):
    return {row["name"]: (row["played"], row["won"]) for row in club["standings"]}


def roster(club):
    return {row["name"] for row in club["roster"]}


@pytest.fixture
def keeper(server):
    return Keeper(server)


def test_results_are_shown_then_added_once_and_can_be_undone(start_server, database_url):
    keeper = Keeper(start_server(database=database_url))
    draft = ok(keeper.send(RESULTS, headers={"content-type": "application/json"}))
    assert draft["problems"] == [
        {"sheet": None, "row": 4, "message": "Row 4: sam has “1O4”, which is not a score."}
    ]
    games = ok(keeper.do(draft, "preview", MATCHES))["games"]
    assert [(game["date"], game["totals"]) for game in games] == [
        *[("2024-03-17", {"Gran": 118, "Sam": 96})] * 2,
        ("2024-04-14", {"Gran": 80, "Sam": 104, "Zoë": 92}),
    ]
    assert keeper.page() == keeper.club

    added = ok(keeper.do(draft, "confirm", MATCHES))
    assert standings(added) == {"Gran": (3, 2), "Sam": (3, 1), "Zoë": (1, 0)}
    assert ok(keeper.do(draft, "confirm")) == added

    # The matches are remembered, so the mended file adds the game that was left out, and changes another.
    mended = ok(keeper.send(RESULTS.replace(b"1O4", b"104").replace(b"14/04/2024;80", b"14/04/2024;180")))
    assert [game["already_there"] for game in mended["games"]] == [True, True, False, False]
    assert standings(ok(keeper.do(mended, "confirm"))) == {"Gran": (4, 3), "Sam": (4, 1), "Zoë": (2, 0)}
    past = ok(keeper.api.get(f"{keeper.path}/imports"))["imports"]
    assert [(each["id"], each["games"], each["changed"]) for each in past] == [
        (mended["id"], 1, 1),
        (draft["id"], 3, 0),
    ]

    assert ok(keeper.do(mended, "undo")) == added
    assert ok(keeper.do(draft, "undo")) == keeper.club
    assert refusal(keeper.do(draft, "confirm")) == (404, "not_found")


def test_nothing_is_added_until_day_and_month_are_told_apart(keeper):
    draft = ok(keeper.send("Date\tAnn\tBo\n03/04/2024\t1\t2\n05/05/2024\t3\t4"))
    question = {
        "written": "03/04/2024",
        "day_first": "2024-04-03",
        "month_first": "2024-03-04",
        "lacks_year": False,
    }
    assert (draft["date_question"], [problem["row"] for problem in draft["problems"]]) == (question, [2])
    assert [game["date"] for game in draft["games"]] == ["2024-05-05"]
    assert refusal(keeper.do(draft, "confirm")) == (409, "needs_answer")
    answered = ok(keeper.do(draft, "preview", {"dates": "month_first"}))
    assert ([game["date"] for game in answered["games"]], answered["problems"]) == (
        ["2024-03-04", "2024-05-05"],
        [],
    )
    assert ok(keeper.do(draft, "confirm", {"dates": "month_first"}))["games"] == 2


def test_the_workbook_makes_the_same_club_elsewhere(server, keeper):
    club = keeper.bring_in("Date,=1+1,007,1/2\n2024-03-17,1,2,3\n2024-03-24,5,5,-")
    workbook = keeper.api.get(f"{keeper.path}/export.xlsx").content
    assert Keeper(server).bring_in(workbook)["standings"] == club["standings"]
    assert roster(club) == {"Sam", "=1+1", "007", "1/2"}


def test_a_forgotten_player_is_one_person_in_every_language(server, keeper):
    keeper.bring_in("Date,Sam,Jo\n2024-03-17,1,2")
    Member(keeper.api, keeper.club).let_in(jo := server.player("Jo"))
    ok(jo.post("/api/me/forget"))
    for language in LANGUAGES:
        keeper.api.headers["accept-language"] = language
        page, former = keeper.page(), catalogue(language).gettext("A former player")
        assert {page["standings"][0]["name"], page["records"][0]["name"]} == {former} < roster(page)
    draft = ok(keeper.send(keeper.api.get(f"{keeper.path}/export.xlsx").content))
    assert former in draft["roster"]
    assert ok(keeper.do(draft, "confirm")) == page


def test_only_keepers_import_and_only_members_export(server, keeper):
    draft, other = ok(keeper.send(RESULTS)), Keeper(server)
    steps = "preview", "confirm", "undo"
    tries = [other.api.post(f"{keeper.path}/imports/{draft['id']}/{step}") for step in steps]
    tries += [other.api.get(f"{keeper.path}/{part}") for part in ("imports", "export.xlsx")]
    tries += [other.api.post(f"{keeper.path}/imports", content=RESULTS), other.do(draft, "confirm")]
    assert {refusal(each) for each in tries} == {(404, "not_found")}
    other.do(draft, "undo")
    assert ok(keeper.do(draft, "preview")) == draft

    ok(other.api.post("/api/clubs/ask", json={"invite": keeper.club["invite"], "name": "Jo"}))
    [claim] = keeper.page()["claims"]
    ok(keeper.api.post(f"{keeper.path}/answer", json={"claim": claim["claim"], "granted": True}))
    other.path = keeper.path
    tries = [other.send(RESULTS), *(other.do(draft, step) for step in steps)]
    assert {refusal(each) for each in tries} == {(403, "not_keeper")}
    assert other.api.get(f"{keeper.path}/export.xlsx").status_code == 200


def test_only_the_import_takes_a_large_body_and_it_has_its_limit(keeper):
    draft = ok(keeper.send(RESULTS + b"\n" * LARGEST_BODY))
    padded = b"{}" + b" " * LARGEST_BODY
    assert refusal(keeper.api.post(f"{keeper.path}/imports/{draft['id']}/confirm", content=padded))[0] == 413
    too_much = bytes(LARGEST_FILE + 1)
    for declared_or_not in too_much, iter([too_much]):
        refused = keeper.send(declared_or_not)
        assert refusal(refused) == (413, "too_large")
        assert "10 MB" in refused.json()["message"]


def test_a_workbook_with_a_cell_in_its_far_corner_harms_only_its_reader(keeper):
    book, file = openpyxl.Workbook(), BytesIO()
    book.active["A1"] = book.active["XFD1048576"] = "Date"
    book.save(file)
    assert refusal(keeper.send(file.getvalue())) == (422, "bad_file")
    assert keeper.page() == keeper.club


def test_a_games_sheet_is_a_workbook_too(server):
    keeper = server.player()
    pad = ok(keeper.post("/api/pads", json={"names": ["=1+1", "007", "Zoë"]}))
    sheet = openpyxl.load_workbook(
        BytesIO(keeper.get(f"/api/tables/{pad['id']}/games/1/sheet.xlsx").content)
    ).active
    assert [(cell.value, cell.data_type) for cell in sheet[1][3::4]] == [
        (f"{name} bid", "s") for name in ("=1+1", "007", "Zoë")
    ]
    assert [cell.value for cell in sheet[2] if cell.value is not None] == ["Total", 0, 0, 0]


@pytest.mark.parametrize("language", LANGUAGES)
def test_excel_allows_the_name_of_a_games_sheet(server, language):
    keeper = server.player(headers={"accept-language": language})
    pad = ok(keeper.post("/api/pads", json={"names": ["Ann", "Bo"]}))
    file = keeper.get(f"/api/tables/{pad['id']}/games/1/sheet.xlsx").content
    assert openpyxl.load_workbook(BytesIO(file)).sheetnames == [catalogue(language).gettext("Scores")]
