"""A match, from its link to two plays side by side."""

from tests.support.player import ok


def matches(sam):
    zoe = sam.server.player("Zoë")
    match = ok(zoe.post("/api/matches", json={"name": "Zoë", "level": "easy", "rules": {"schedule": "2 1"}}))
    zoe.join_match(match)
    zoe.do("moves", turn=(view := zoe.my_turn())["turn"], move=view["legal"][-1])
    zoe.play_until("over")

    sam.page.goto("/matches")
    yield "A new match"
    sam.page.goto(f"/match/{match['invite']}")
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
