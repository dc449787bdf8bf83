"""The screens of friends' tables, score pads and clubs."""

import re

from tests.browser.at_pad import Connection, key_in, line, open_pad
from tests.browser.company import drop_out, play_until_turn_of
from tests.browser.tour.alone import opening, printed
from tests.clubs.club import Member
from tests.support.player import ok

TV = 1280, 720
GRANDMA = "Grandma Josephine"
OLD_RESULTS = f"""Rikiki 99
Päivä;{GRANDMA};Mei;Raj
03.04.2024;118;96;–
10.04.2024;80;1?4;92
01.05.2024;80;104;92"""


def hosting(sam):
    sam.go("/together")
    yield "Together"
    lobby = sam.sit_down(friends=True, level="easy", rules={"schedule": "2 1"})
    guests = grandma, zoe = sam.server.player(GRANDMA), sam.server.player("Zoë")
    for guest in guests:
        guest.join(lobby)
    sam.sees("Start with {count} computer")
    yield "Lobby"
    seats = sam.page.locator(".seat-list button")
    sam.tap(seats.last)
    yield "An open seat"
    sam.close()

    sam.api.do("start")
    play_until_turn_of(0, *guests)
    raj = sam.server.player()
    raj.watch(lobby)
    raj.do("ask", seat=3, name="Raj")
    sam.sees("Allow")
    yield "Someone asks for a seat"
    sam.press("Refuse")
    play_until_turn_of(1, sam.api, zoe)
    drop_out(grandma)
    sam.sees("Let a computer play")
    zoe.do("react", reaction="nice-one")
    yield "Someone is away"
    yield from opening(sam, "Say something")
    sam.press("Menu")
    sam.settle()
    sam.tap(sam.page.locator("dialog summary").first)
    yield "Menu, among friends"
    yield from opening(sam, "End the game early", "Leave this table")
    sam.tap(seats.nth(1))
    yield "Someone’s seat"
    yield from opening(sam, "Remove from the table")
    sam.close()
    sam.close()

    sam.api.play_until("scored", others=guests)
    zoe.act(zoe.view())
    sam.sees("Next hand")
    yield "A hand is scored, among friends"
    yield from opening(sam, "Review hand")
    sam.api.play_until("over", others=guests)
    sam.api.do("rematch", game=1, lobby=False)
    sam.api.play_until("over", others=guests)
    sam.sees("Wins this evening")
    yield "Final scores, among friends"
    yield from opening(sam, "The last hand", "Keep standings in a club")
    sam.tap_on(".on-you")
    yield "Game report, among friends"


def joining(sam):
    grandma = sam.server.player(GRANDMA)
    lobby = grandma.open_table(friends=True, level="easy", rules={"schedule": "2 1"})
    sam.go("/join")
    sam.fill("Code or link", "1")
    sam.press("Find the table")
    yield "A wrong code"
    sam.go(f"/join/{lobby['invite']}")
    yield "An invitation"
    sam.fill("Your name", "Sam")
    sam.press("Take a seat")
    sam.sees("You’re in. Waiting for {name} to start.")
    yield "Lobby, for a guest"
    sam.follow_with_api()
    grandma.do("settings", clock=60)
    grandma.do("start")
    play_until_turn_of(0, sam.api)
    yield "Waiting, on the clock"
    grandma.play_until("over", others=[sam.api])
    sam.sees("Report")
    yield "Final scores, for a guest"

    lobby = grandma.open_table(friends=True, level="easy")
    grandma.do("start")
    sam.go(f"/join/{lobby['invite']}")
    yield "The game has begun"
    sam.press("Ask for a seat")
    yield "Ask for a seat"
    sam.press("Ask the table")
    sam.sees("Never mind")
    yield "Waiting for an answer"


def television(sam):
    sam.go("/watch")
    yield "The big screen"
    grandma = sam.server.player(GRANDMA)
    lobby = grandma.open_table(friends=True, seats=5, level="easy", rules={"schedule": "3 1"})
    with sam.resized(TV):
        sam.go(f"/watch/{lobby['invite']}")
        yield "TV, lobby"
        grandma.do("start")
        grandma.play_until("playing")
        grandma.my_turn()
        yield "TV, playing"
        for phase in "scored", "over":
            grandma.play_until(phase)
            sam.wanted()
            yield f"TV, {phase}"


def pad(sam):
    sam.go("/pad")
    yield "A new pad"
    view = open_pad(sam, [GRANDMA, "Sam", "Zoë", "Raj"], played=1, schedule="2 7 3", scoring="penalty")
    key_in(sam, 2, 1, 1)
    yield "Pad, the last bid"
    key_in(sam, 1)
    yield "Pad, who made it"
    sam.press("Count tricks")
    key_in(sam, 2, 6)
    yield "Pad, too many tricks"
    sam.press("Undo: {entry}")
    key_in(sam, 1, 0)
    sam.press("Score hand {hand}")
    yield from opening(sam, "± Points", "Scores")
    sam.press("Menu")
    yield "Pad, menu"
    sam.close()
    for choice in (
        "Let others follow",
        "Someone joins",
        "Someone leaves",
        "Someone sits out",
        "Change dealer",
        "Add a hand",
        "Resize a hand",
        "Shorten the game",
        "Change a name",
        "Hand the pad on",
    ):
        sam.press("Menu")
        yield from opening(sam, choice)

    follower = sam.server.player()
    follower.watch(view)
    follower.do("volunteer", name="Zoë")
    sam.go(f"/pad/{view['id']}?hand=2")
    yield "Pad, correcting a hand"
    yield from opening(sam, "{name} offers to keep score")
    sam.api.do("entries", game=1, entries=[{"id": "end", "what": "shortens", "hand": 2}])
    sam.go(f"/pad/{view['id']}")
    yield "Pad, final scores"
    sam.press("Play again")
    line(sam, "Sam").wait_for()
    sam.press("Menu")
    yield from opening(sam, "Correct an earlier game")
    sam.go(f"/games/{view['id']}/1")
    yield "Pad, score sheet"
    yield from printed(sam, "Pad, printed")

    theirs = ok(sam.server.player().post("/api/pads", json={"names": [GRANDMA, "Sam", "Zoë"]}))
    sam.go(f"/join/{theirs['code']}")
    sam.page.wait_for_url(re.compile("/pad/"))
    yield "Following a pad"
    sam.press("Menu")
    yield from opening(sam, "Offer to keep score")
    with sam.resized(TV):
        yield "TV, following a pad"

    connection = Connection(sam)
    open_pad(sam, ["Sam", GRANDMA, "Zoë", "Raj"])
    line(sam, "Sam").wait_for()
    connection.cut()
    key_in(sam, 1, 2, 3)
    sam.sees("{count} entry pending")
    yield "Pad, with no connection"
    sam.api.do("entries", game=1, entries=[{"id": "other", "what": "leaves", "hand": 1, "player": 1}])
    connection.mend()
    sam.sees("Not written on the pad")
    yield "Pad, an entry is refused"
    yield from opening(sam, "Discard them all")


def clubs(sam):
    sam.go("/together")
    yield from opening(sam, "Start a club", "Join a club")
    theirs = Member.founding(sam.server.player(GRANDMA), name="Rikiki 88")
    theirs.keep_pad(Zoë=20, Raj=15)
    sam.go(theirs.do("own-link", player=theirs.number("Raj"))["path"])
    yield "A link of one’s own"
    sam.go(f"/club/{theirs.invite}")
    yield "Invited to a club"
    sam.press("I’m {name}")
    sam.sees("That is not my name")
    yield "Asked to join a club"

    club = Member.founding(sam.api, name="Rikiki 99")
    path = f"/clubs/{club.id}"
    sam.go(path)
    yield "A new club"
    yield from opening(sam, "Start a table", "Invite someone")
    sam.go(f"{path}/imports")
    sam.unfold()
    yield "Old results"
    sam.page.locator("textarea").fill(OLD_RESULTS)
    sam.press("Read these cells")
    sam.tap(sam.page.get_by_role("radio").first)
    sam.unfold()
    yield "What was read"
    sam.press("Add {count} game")
    sam.page.wait_for_url(path)
    sam.go(f"{path}/imports")
    yield from opening(sam, "Undo")

    member = club.let_in(sam.server.player("Zoë"))
    club.keep_pad(Sam=20, Zoë=15, Raj=31)
    club.play_online(member.player)
    club.do("rooms", room=sam.api.open_table(friends=True)["id"])
    club.ask(sam.server.player("Raj"))
    sam.go(path)
    yield "A club"
    yield from opening(sam, "Share the standings", "Today’s Daily", "Invite someone")
    season = club.page()["season"]["season"]["first"]
    sam.go(f"{path}/seasons/{season}")
    yield "A season"
    yield from opening(sam, "Change this season")
    club.do("end-season", season=season)
    sam.go(path)
    yield "A champion"
    sam.go(f"{path}/history")
    yield "A roll of honour"
    sam.go(f"{path}/players/{club.number('Sam')}")
    yield "A club’s player"
    sam.go(f"{path}/pad")
    yield "A club’s pad"
    sam.go(f"{path}/games")
    yield "A club’s games"
    sam.tap_on(".club-list button")
    yield "Correct a club’s game"
    sam.go(f"{path}/manage")
    sam.unfold()
    yield "Look after the club"
    yield from opening(sam, "Rename the club", "Replace the link", "Add a name", "Leave the club")
    zoe = sam.page.locator(".club-list button", has_text="Zoë")
    sam.tap(zoe)
    yield "A name on the roster"
    sam.close()
    for choice in "Rename", "Merge with another name", "Hand the club on", "Remove from the club":
        sam.tap(zoe)
        yield from opening(sam, choice)
    sam.go("/")
    yield "Play, with a club"
