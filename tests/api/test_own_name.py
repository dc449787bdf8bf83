"""The name that a player has before giving one, and when one that they type is kept."""

from tests.support.player import ok


def test_with_no_name_a_table_its_sheet_and_its_download_say_you_in_the_readers_language(server):
    sam = server.player()
    assert sam.open_table(level="easy", rules={"schedule": "1"})["names"][0] == "You"
    sam.play_until("over")
    sam.headers["Accept-Language"] = "fr"
    assert sam.view()["names"][0] == ok(sam.get(f"{sam.table}/games/1/sheet"))["names"][0] == "Vous"
    download = sam.get(f"{sam.table}/games/1/sheet.csv").text
    assert ("Vous" in download, "You" in download) == (True, False)
