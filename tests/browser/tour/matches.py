"""A match, from its link to two plays side by side, and a challenge."""

from tests.support.player import ok


def matches(sam):
    zoe = sam.server.player("Zoë")
    match = ok(zoe.post("/api/matches", json={"name": "Zoë", "level": "easy", "rules": {"schedule": "2 1"}}))
    zoe.join_match(match)
    zoe.do("moves", turn=(view := zoe.my_turn())["turn"], move=view["legal"][-1])
    zoe.play_until("over")

    sam.go("/matches")
    yield "A new match"
    sam.go(f"/match/{match['invite']}")
    yield "Invited to a match"
    sam.fill("Your name", "Sam")
    sam.press("Play")
    sam.play_hand()
    sam.page.locator(".summary", has_text="Zoë").wait_for()
    yield "A match, after a hand"
    sam.api.join_match(match)
    sam.api.play_until("over")
    sam.press("See how you compare")
    yield "A match’s results"
    sam.tap_on("tbody tr:not(.match-own) .match-cell")
    yield "Two plays of a hand"


def challenge(sam):
    zoe, raj = sam.server.player("Zoë"), sam.server.player("Raj")
    table = zoe.open_table(level="easy", rules={"schedule": "1"})
    zoe.play_until("over")
    link = ok(zoe.post(f"/api/tables/{table['id']}/games/1/challenge", json={}))
    raj.join_match({"invite": link["match"]})
    raj.play_until("over")
    reply = ok(raj.get(f"/api/matches/{link['match']}/link"))

    for stop, code, words in (
        ("A damaged challenge", link["code"][:-5], "The link that you were sent"),
        ("A challenge", link["code"], "{name} challenges you"),
        ("A reply to a challenge", reply["code"], "To see how it went, say who you are."),
    ):
        sam.go(f"/challenge#{code}")
        sam.sees(words)
        yield stop
    sam.tap_on(".button-main + .button")
    sam.sees("Send your reply")
    yield "A challenge’s results"
