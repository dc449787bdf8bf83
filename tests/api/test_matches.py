"""A match by its routes."""

from tests.support.player import ok, refusal


def test_a_match_is_started_joined_by_its_link_and_read_as_far_as_one_has_played(server):
    zoe, raj = server.player("Zoe"), server.player("Raj")
    match = ok(zoe.post("/api/matches", json={"seats": 3, "level": "easy", "rules": {"schedule": "2 1"}}))
    results = f"/api/matches/{match['id']}"

    def points(reader):
        return {row["name"]: row["points"] for row in ok(reader.get(results))["results"]}

    zoe.join_match(match)
    total = zoe.play_until("over")["totals"][0]
    page = raj.get(f"/match/{match['invite']}").text
    assert "Zoe invites you to a match" in page
    assert refusal(raj.get(results)) == (404, "not_found"), "Looking at the link takes no attempt"
    cut_short = raj.post("/api/matches/join", json={"invite": match["invite"][:-1]})
    assert refusal(cut_short)[1] == "wrong_code"

    view = raj.join_match({"invite": f"{server.url}/match/{match['invite']}"})
    assert (view["kind"], view["match"], view["players"]) == ("match", match["id"], 3)
    assert points(raj) == {"Zoe": [], "Raj": []}
    first = raj.play_until("scored")["points"][0]
    assert points(raj) == {"Zoe": [first], "Raj": [first]}
    assert points(zoe) == {"Zoe": [first, total - first], "Raj": [first]}
    assert raj.join_match(match)["id"] == view["id"]
    assert refusal(raj.get(f"{results}/hands/2"))[1] == "attempt_open"


def test_a_challenges_link_shows_nothing_until_it_is_played_and_a_cut_one_says_so(server):
    zoe, raj = server.player("Zoe"), server.player("Raj")
    zoe.open_table(seats=2, level="easy", rules={"schedule": "1"})
    zoe.play_until("over")
    assert refusal(raj.post(f"{zoe.table}/games/1/challenge")) == (404, "not_found")
    made = ok(zoe.post(f"{zoe.table}/games/1/challenge"))
    link = f"{server.url}/challenge#{made['code']}"
    assert "Play the same cards, and see who does better." in raj.get(link).text
    invitation = ok(raj.post("/api/challenges/knock", json={"link": link}))
    assert invitation.keys() == {"match", "began", "names", "rules", "levels", "sizes"}
    assert refusal(raj.get(f"/api/matches/{made['match']}/link")) == (404, "not_found")
    assert refusal(raj.post("/api/challenges/join", json={"link": link[:-1]}))[1] == "wrong_code"
    assert refusal(raj.post("/api/challenges/claim", json={"link": link, "player": 1}))[1] == "bad_request"
