"""The screens that need no company."""

from tests.browser.at_table import CORNER
from tests.browser.staging import LONG_NAMES, Stage
from tests.progress.test_progress_api import overbid, progress
from tests.support.player import ok
from tests.support.waiting import eventually


def opening(sam, *buttons):
    """The dialog that each of these opens."""
    for button in buttons:
        sam.press(button)
        sam.unfold()
        yield button
        sam.close()


def learning(sam):
    sam.go("/")
    yield "Play, for a newcomer"
    sam.go("/rules")
    sam.unfold()
    yield "How to play"
    sam.go("/learn")
    yield "Learn"
    sam.press("Play a guided hand")
    for note in 1, 2, 3:
        sam.sees("Next")
        yield f"Lesson, opening {note}"
        sam.press("Next")
    sam.wanted()
    yield "Lesson, the bid"
    sam.bid(1)
    while sam.wanted() == "card":
        yield f"Lesson, {sam.page.locator('.held').count()} cards left"
        play(sam, ".held-suggested")
    yield "Lesson, the score"

    sam.go("/learn")
    sam.tap_on(".button-menu[href*=hook]")
    sam.sees("Begin")
    yield "A guide begins"
    sam.press("Begin")
    sam.wanted()
    yield "A guide asks"
    sam.bid(0)
    yield "A guide objects"
    sam.press("Undo")
    sam.bid(2)
    yield "A guide agrees"
    yield from opening(sam, "Menu")


def play(sam, card=".held-playable"):
    held = sam.page.locator(card).first.element_handle()
    held.tap(position=CORNER)
    held.tap(position=CORNER)
    held.wait_for_element_state("hidden")


def house_rules(sam):
    sam.go("/new")
    yield "Set-up"
    sam.press("Rules")
    sam.unfold()
    yield "House rules"
    more_controls = {
        "Hands": lambda: sam.tap(sam.field("Our own list")),
        "Trump": lambda: sam.tap(sam.field("A rotation")),
        "Scoring": lambda: sam.press("Type a formula"),
    }
    for place, topic in enumerate(["Hands", "Trump", "Bidding", "Play", "Scoring", "Winning"]):
        sam.tap(sam.page.locator(".rules-form-sentences button").nth(place))
        sam.sees("Done")
        more_controls.get(topic, sam.settle)()
        yield f"House rules, {topic}"
        sam.close()
    sam.go("/house-rules?players=5&trump=SHN&play=break-trump&scoring=penalty&blind=yes&playoff=yes")
    yield "Rule sheet"
    yield from printed(sam, "Rule sheet, printed")
    sam.press("Change these rules")
    yield "Rule sheet, changing"


def printed(sam, name):
    with sam.resized((720, 1020)):
        sam.page.emulate_media(media="print")
        yield name
        sam.page.emulate_media(media="screen")


def solo(sam):
    table = sam.sit_down(rules={"schedule": "3 1"}, level="easy")
    turn = sam.api.my_turn()["turn"]
    eventually(lambda: sam.api.get(f"{sam.api.table}/hint", params={"turn": turn}).is_success, 300)
    for wanted, move in ("bid", sam.bid), ("card", lambda: play(sam)):
        sam.wanted()
        yield f"Your {wanted}"
        sam.press("Hint")
        sam.page.locator(".note").wait_for()
        yield f"Hint for a {wanted}"
        move()
    sam.api.play_until("scored")
    sam.sees("Next hand")
    yield "A hand is scored"
    yield from opening(sam, "Last trick", "Scores")
    sam.press("Menu")
    yield "Menu"
    sam.close()
    sam.press("Review hand")
    sam.sees("See everyone’s cards")
    sam.unfold()
    yield "Review"
    sam.press("See everyone’s cards")
    sam.press("Next trick")
    yield "Everyone’s cards"
    sam.close()
    sam.press("Play this hand again")
    sam.wanted()
    sam.follow_with_api()
    sam.api.play_until("over")
    sam.sees("Back to your game")
    yield "A hand played again"

    sam.go("/")
    yield "Play, with a game to continue"
    sam.arrive(table)
    sam.follow_with_api()
    sam.api.play_until("over")
    sam.sees("Play again")
    yield "Final scores"
    yield from opening(sam, "The last hand")
    sam.go(f"/games/{table['id']}/1")
    yield "Score sheet"
    yield from printed(sam, "Score sheet, printed")
    sam.api.open_table(level="easy")
    sam.go("/games")
    yield "You"
    yield from opening(sam, "Keep your games safe")
    sam.press("Edit")
    yield from opening(sam, "Remove: {game}")


def crowded(sam):
    stage = Stage(sam, sam.api.open_table(level="easy"))
    # A made-up view has no sentence from the server.
    for seats, cards in (2, 17), (4, 12), (7, 7), (10, 5):
        for phase in "bidding", "playing":
            stage.show(seats, cards, phase, names=LONG_NAMES, why_not=None)
            yield f"{seats} seats, {phase}"
    stage.show(4, 7, played=1, trump=None, turnup=None, why_not=None)
    yield "No trump, and waiting"
    sam.press("Menu")
    sam.tap(sam.field("Easy to see and tap"))
    yield "Easy to see, menu"
    sam.close()
    stage.show(4, 7, "bidding")
    yield "Easy to see, bidding"
    stage.show(4, 7, why_not=None)
    yield "Easy to see, playing"
    sam.playable.first.tap(position=CORNER)
    yield "Easy to see, a card chosen"


def improving(sam):
    sam.go("/progress")
    yield "You, with no games"
    table = sam.api.open_table(level="easy", rules={"schedule": " ".join(["1"] * 24)})
    overbid(sam.api)
    progress(sam.api)
    sam.go(f"/report/{table['id']}/1")
    sam.unfold()
    yield "Game report"
    sam.go("/you")
    yield "You, with a habit"
    yield from opening(sam, "Habits and results")
    sam.go("/practice")
    choice = sam.page.locator(".question button").last
    choice.wait_for()
    yield "Practice"
    sam.tap(choice)
    yield "Practice, answered"


def daily(sam):
    rival = sam.server.player("Zoë")
    rival.play_daily()
    rival.play_until("over")
    sam.go("/daily")
    yield "Daily Deal"
    sam.press("Play today’s deal")
    sam.wanted()
    yield "Daily Deal, bidding"
    sam.follow_with_api()
    sam.api.play_until("over")
    sam.sees("See how you compare")
    yield "Daily Deal, scored"
    sam.press("See how you compare")
    sam.sees("See the full review")
    yield "Daily Deal, the result"
    yield from opening(sam, "Calendar")
    sam.tap_on(".menu button")
    yield "Daily Deal, compared"
    sam.go("/")
    yield "Play, after the Daily Deal"


def settings(sam):
    ok(sam.api.post("/api/me", json={"name": "Sam"}))
    sam.go("/settings")
    yield "Settings"
    yield from opening(sam, "Sign this browser out", "Show my key", "Forget me")
    sam.go("/recover")
    sam.fill("Your key", "1234")
    sam.press("Bring my games here")
    yield "A wrong key"
    other = sam.server.player()
    ok(other.post("/api/me", json={"name": "Zoë"}))
    sam.go(ok(other.post("/api/transfers"))["path"])
    yield "A transfer link"
    ok(sam.api.post("/api/rules/saved", json={"name": "Sam"}))
    sam.press("Bring them here")
    sam.sees("Whose games are these?")
    yield "Whose games"
    yield from opening(sam, "Someone else’s", "Mine too")


def astray(sam):
    table = sam.server.player().open_table(level="easy")["id"]
    own = sam.api.open_table(level="easy")["id"]
    for name, path in {
        "No such page": "/nowhere",
        "Not your table": f"/table/{table}",
        "Not your sheet": f"/games/{table}/1",
        "No review yet": f"/review/{own}/1/1",
        "No such pad": f"/pad/{table}",
        "No such club": f"/clubs/{table}",
        "No such guide": "/guides/1",
        "No deal that day": "/daily/2999-01-01",
        "A dead invitation": f"/join/{'1' * 16}",
        "A dead transfer link": f"/transfer/{'1' * 16}",
        "A damaged link to rules": "/house-rules?hook=1",
    }.items():
        sam.go(path)
        yield name
    sam.page.route("**/assets/YouScreen*.js", lambda request: request.abort())
    sam.page.goto("/games")
    yield "A screen did not load"
    sam.page.route("**/api/**", lambda request: request.abort())
    sam.page.goto("/")
    yield "Play, with no connection"
    sam.page.unroute_all()
