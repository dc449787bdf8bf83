"""The table at every size, measured in a real page that is fed made-up views."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.staging import LONG_NAMES, Stage

MEASURE = (Path(__file__).parent / "measure.js").read_text()
SCREENS = (320, 568), (390, 844), (667, 375), (820, 1180), (1440, 900)
LARGEST_HANDS = {2: 17, 4: 12, 7: 7, 10: 5}
# The largest hands leave the least room, and one card the most.
POSITIONS = [(*hand, phase) for hand in LARGEST_HANDS.items() for phase in ("bidding", "playing")]
POSITIONS.append((4, 1, "bidding"))


def measured(visitor):
    stage = Stage(visitor, visitor.api.open_table(level="easy"))
    found = {}
    for screen in SCREENS:
        visitor.resize(screen)
        for position in POSITIONS:
            stage.show(*position, names=LONG_NAMES)
            found[screen, position] = visitor.page.evaluate(MEASURE)
    return found


def faults_in(found, text):
    return [f"{case}, {text}: {fault}" for case, measure in found.items() for fault in measure["faults"]]


def test_nothing_overlaps_leaves_the_screen_or_shrinks_as_text_grows(visit):
    sam, gran = visit(), visit()
    gran.double_text_size()
    usual, large = measured(sam), measured(gran)
    shrunk = [
        f"{case}: {part} goes from {size} to {large[case]['sizes'][part]}"
        for case, measure in usual.items()
        for part, size in measure["sizes"].items()
        if large[case]["sizes"][part] < size
    ]
    faults = faults_in(usual, "usual text") + faults_in(large, "large text") + shrunk
    assert not faults, "\n".join(faults)
    four_on_a_phone = (390, 844), (4, 12, "playing")
    assert large[four_on_a_phone]["sizes"]["tally"] > usual[four_on_a_phone]["sizes"]["tally"]


def test_the_big_screen_seats_everyone_and_keeps_its_code_small(visit, server):
    host, tv = server.player("Sam"), visit(size=(1280, 720))
    lobby = host.open_table(friends=True)
    stage = Stage(tv, tv.api.watch(lobby), f"/watch/{lobby['invite']}")
    code = tv.page.get_by_role("img", name="QR code to join")
    in_the_lobby = code.bounding_box()["width"]
    for seats, cards in LARGEST_HANDS.items():
        stage.show(seats, cards, names=LONG_NAMES, hand=[], legal=[])
        measure = tv.page.evaluate(MEASURE)
        assert measure["faults"] == []
        assert measure["sizes"]["played"] > 80
        expect(tv.page.locator(".seat")).to_have_count(seats)
        expect(code).to_be_in_viewport(ratio=0.99)
    assert code.bounding_box()["width"] < in_the_lobby / 2
    tv.check_accessible()
