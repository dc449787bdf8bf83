"""A keeper brings in the family's spreadsheet on a phone."""

from playwright.sync_api import expect

from tests.browser.visitor import SMALL_PHONE
from tests.spreadsheets.keeper import games_in
from tests.support.player import ok

RESULTS = """Sonntagsrunde
Datum;Oma;Samuel;Jürgen;Bier
03.04.2024;118;96;–;4
10.04.2024;80;1O4;92;3
01.05.2024;80;104;92;3
Summe;278;304;184;10
""".encode("cp1252")


def choose(keeper, content):
    with keeper.page.expect_file_chooser() as chooser:
        keeper.press("Choose a file")
    chooser.value.set_files({"name": "scores.csv", "mimeType": "text/csv", "buffer": content})


def test_a_keeper_checks_a_file_adds_it_takes_the_club_away_and_undoes_it(visit):
    keeper = visit(size=SMALL_PHONE)
    club = f"/clubs/{ok(keeper.api.post('/api/clubs', json={'name': 'Sundays', 'you': 'Sam'}))['id']}"
    keeper.page.goto(f"{club}/manage")
    keeper.press("Bring in old results")
    keeper.fill("paste its cells", "Milk, eggs")
    keeper.press("Read these cells")
    keeper.sees("No games were found.")
    keeper.check_accessible()

    choose(keeper, RESULTS)
    keeper.sees("Which day is 03.04.2024?")
    keeper.tap(keeper.page.get_by_label("3 Apr 2024"))
    keeper.sees("Row 4: Samuel has “1O4”")
    keeper.page.get_by_label("Samuel", exact=True).select_option("Same as \u2068Sam\u2069")
    keeper.page.get_by_label("Role of Bier").focus()
    keeper.page.keyboard.press("End")
    keeper.sees("Ignored: \u2068Bier\u2069")
    keeper.page.reload()
    expect(keeper.page.locator(".import-totals").first).to_have_text("Oma 118 (Winner) Sam 96")
    keeper.check_accessible()
    keeper.press("Add 2 games")
    keeper.sees("2 games since 2024")

    keeper.page.goto(f"{club}/manage")
    with keeper.page.expect_download() as download:
        keeper.press("Download everything")
    assert download.value.suggested_filename.startswith("Oh Hell Sundays 20")
    workbook = download.value.path().read_bytes()
    assert [(str(day), totals) for day, totals in games_in(workbook)] == [
        ("2024-04-03", {"Oma": 118, "Sam": 96}),
        ("2024-05-01", {"Oma": 80, "Sam": 104, "Jürgen": 92}),
    ]

    keeper.press("Bring in old results")
    choose(keeper, RESULTS.replace(b"118", b"18"))
    keeper.sees("1 game has changed.")
    keeper.check_accessible()
    keeper.page.go_back()
    keeper.press("Undo")
    keeper.press("Take out")
    keeper.sees("2 games were taken out.")
    assert ok(keeper.api.get(f"/api{club}"))["games"] == 0
