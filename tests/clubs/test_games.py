"""How games reach a club's record, and are corrected there."""

import pytest

from tests.clubs.club import Member, adjust, finish_pad, open_pad, open_table, play_out, write
from tests.support.player import ok, refusal
from tests.support.waiting import eventually


@pytest.fixture
def gran(server):
    return Member.founding(server.player("Gran"))


def test_a_club_founded_from_a_table_has_its_people_and_its_game_but_no_computer(server):
    gran, mei = server.player("Gran"), server.player("Mei")
    lobby = open_table(gran, mei)
    totals = play_out(gran, mei)
    club = Member.founding(mei, room=lobby["id"])

    assert club.roster() == {"Gran": "member", "Mei": "keeper"}
    assert club.standings() == {name: (1, total == max(totals.values())) for name, total in totals.items()}
    assert club.page()["rules"] == gran.view()["rules"]
    assert ok(gran.get(f"/api/clubs/of-room/{lobby['id']}"))["club"]["id"] == club.id

    gran.do("rematch", game=1)
    gran.play_until("over", others=[mei])
    assert club.page()["games"] == 2


def test_a_club_founded_from_a_pad_has_its_names_and_the_founder_says_which_is_theirs(server):
    keeper = server.player("raj")
    pad = open_pad(keeper, totals := {"Gran": 7, "Raj": 30, "Jo": 12})
    finish_pad(keeper, totals)
    club = Member.founding(keeper, room=pad)
    assert club.roster() == {"Gran": None, "Jo": None, "Raj": "keeper"}
    made = {row["name"]: (row["won"], row["bids_made"], row["hands"]) for row in club.page()["standings"]}
    assert made == {"Gran": (0, 0, 1), "Raj": (1, 1, 1), "Jo": (0, 1, 1)}


def test_founding_twice_with_one_key_gives_one_club(server):
    gran = server.player("Gran")
    for _ in range(2):
        ok(gran.post("/api/clubs", json={"name": "Ours"}, headers={"Idempotency-Key": "tap"}))
    assert [club["name"] for club in ok(gran.get("/api/clubs"))] == ["Ours"]


def test_games_ended_early_or_against_computers_alone_do_not_count(gran, server):
    mei = server.player("Mei")
    gran.do("rooms", room=open_table(gran.player, mei, schedule="1 1 1")["id"])
    gran.player.do("start")
    for _ in range(2):
        gran.player.act(gran.player.play_until("scored", others=[mei]))
        mei.act(mei.view())
    gran.player.do("end", game=1)
    gran.play_online()
    assert (gran.page()["games"], gran.roster()) == (0, {"Gran": "keeper"})
    solo = gran.player.open_table(level="easy")["id"]
    assert refusal(gran.send("rooms", room=solo)) == (409, "not_now")


def test_an_open_table_is_on_the_page_and_a_member_needs_no_code(gran, server):
    mei = gran.let_in(server.player("Mei"))
    gran.do("rooms", room=gran.player.open_table(friends=True)["id"])
    (table,) = mei.page()["open_rooms"]
    assert (table["names"], table["has_seat_free"], table["yours"]) == (["Gran"], True, False)
    ok(mei.player.post("/api/join", json={"invite": table["invite"]}))
    assert mei.page()["open_rooms"][0]["yours"]


def test_a_room_counts_for_one_club_and_only_its_players_can_say_which(gran, server):
    pad = open_pad(gran.player, "AB")
    watcher = gran.let_in(server.player("Mei"))
    assert refusal(watcher.send("rooms", room=pad)) == (404, "not_found")
    watcher.player.watch(gran.player.view())
    assert refusal(watcher.send("rooms", room=pad)) == (403, "not_seated")
    gran.do("rooms", room=pad)
    assert refusal(gran.player.post("/api/clubs", json={"name": "Other", "room": pad})) == (409, "not_now")
    assert len(ok(gran.player.get("/api/clubs"))) == 1


def test_a_corrected_pad_corrects_the_club_even_after_the_next_game_has_begun(gran):
    gran.keep_pad(Gran=20, Mei=15)
    assert gran.standings() == {"Gran": (1, 1), "Mei": (1, 0)}
    gran.do("rename", player=gran.number("Mei"), name="Mei Ling")
    gran.player.do("again", game=1)
    adjust(gran.player, 1, 10)
    assert gran.standings() == {"Gran": (1, 0), "Mei Ling": (1, 1)}
    assert [row["name"] for row in gran.page()["standings"]] == ["Mei Ling", "Gran"]


def test_a_pad_that_is_played_on_stops_counting_until_it_is_finished_again(gran):
    gran.keep_pad(Gran=20, Mei=15)
    write(gran.player, {"what": "adds-hand", "hand": 2, "cards": 1})
    assert gran.page()["games"] == 0


def test_a_struck_game_stays_struck_when_its_pad_is_reopened_and_finished_again(gran):
    gran.keep_pad(Gran=20, Mei=15)
    gran.do("games/1", struck=True)
    write(gran.player, {"id": "more", "what": "adds-hand", "hand": 2, "cards": 1})
    write(gran.player, {"what": "undo", "strikes": "more"})
    assert [game["struck"] for game in gran.page("/games")["games"]] == [True]


def test_a_keeper_strikes_out_and_corrects_and_the_ratings_follow(gran):
    gran.keep_pad(Gran=20, Mei=15, Jo=3)
    first = gran.page()
    gran.keep_pad(Mei=30, Gran=15)
    assert gran.do("games/2", struck=True)["standings"] == first["standings"]
    assert [game["struck"] for game in gran.page("/games")["games"]] == [True, False]

    totals = [{"player": gran.number(name), "total": total} for name, total in (("Jo", 40), ("Gran", 20))]
    page = gran.do("games/1", day="2019-03-03", totals=totals)
    assert [(row["name"], row["won"]) for row in page["standings"]] == [("Jo", 1), ("Gran", 0)]
    assert ([period["year"] for period in page["years"]], page["latest"]["corrected"]) == ([2019], True)
    assert refusal(gran.send("games/1", totals=totals[:1] * 2)) == (422, "bad_entry")
    for mistyped in "2919-03-03", "0019-03-03":
        assert refusal(gran.send("games/1", day=mistyped)) == (422, "bad_entry")
    assert refusal(gran.send("games/9", struck=True)) == (404, "not_found")


def test_merged_names_share_their_games_and_the_old_name_still_leads_to_them(gran):
    gran.keep_pad(Gran=1, Mum=15)
    gran.keep_pad(Gran=1, Mom=15)
    mum, mom = gran.number("Mum"), gran.number("Mom")
    assert refusal(gran.send("rename", player=mom, name="mum")) == (422, "bad_name")
    assert refusal(gran.send("merge", player=mom, into=gran.number("Gran"))) == (409, "not_now")
    gran.do("merge", player=mom, into=mum)
    gran.keep_pad(Gran=1, mom=15)
    assert gran.standings() == {"Mum": (3, 3), "Gran": (3, 0)}


def test_a_merge_that_is_refused_names_the_day_as_its_reader_would(gran):
    gran.keep_pad(Gran=1, Mum=15)
    gran.do("games/1", day="2019-03-17")
    gran.player.headers["accept-language"] = "de"
    refused = gran.send("merge", player=gran.number("Mum"), into=gran.number("Gran"))
    assert "17. März 2019" in refused.json()["message"]


def test_the_daily_board_shows_nothing_of_today_until_the_reader_has_played(gran, server):
    mei, stranger = gran.let_in(server.player("Mei")), server.player("Sam")
    for player in mei.player, stranger:
        player.play_daily()
        player.play_until("over")
    gran.player.play_daily()
    hidden = gran.page("/daily")
    assert (hidden["today"], hidden["week"]) == (None, [])

    gran.player.play_until("over")
    board = eventually(
        lambda: (
            all(row["accuracy"] is not None for row in gran.page("/daily")["today"]) and gran.page("/daily")
        )
    )
    for member in gran, mei:
        review = ok(member.player.get(f"{member.player.table}/games/1/hands/1/review"))
        (row,) = (row for row in board["today"] if row["name"] == member.player.name)
        assert (row["accuracy"], row["points"]) == (
            review["review"]["accuracy"],
            review["points"][review["seat"]],
        )
    assert {row["name"]: row["days"] for row in board["week"]} == {"Gran": 1, "Mei": 1}
