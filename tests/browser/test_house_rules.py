"""House rules: chosen, kept, shared, printed and played."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import SMALL_PHONE
from tests.support.player import ok


def choose(visitor, *labels):
    for label in labels:
        visitor.page.get_by_label(label).check()


def open_house_rules(visitor):
    visitor.page.goto("/new")
    visitor.tap(visitor.page.get_by_text("House rules", exact=True))


def test_a_family_keeps_its_rules_and_a_cousin_plays_by_them_from_the_link(visit):
    gran, cousin = visit(size=SMALL_PHONE), visit()
    open_house_rules(gran)
    gran.sees(re.compile(r"Bid\s3,\stake\s2:\s−1"))
    choose(gran, "Your own list", "10 plus the bid squared", "A rotation", "Must trump")
    gran.page.get_by_label("Cards in each hand").fill("2 to 1")
    gran.page.get_by_label("The hook applies in").select_option(label="Hands of 2 cards or more")
    gran.press("Take out spades")
    gran.press("Add spades")
    gran.page.get_by_label("Name these rules").fill("Gran’s rules")
    gran.press("Keep these rules")
    expect(gran.page.get_by_role("radio", name="Gran’s rules")).to_be_checked()
    gran.check_accessible()
    gran.press("Rule sheet to share or print")
    link = gran.page.locator(".share-text", has_text="/house-rules").inner_text()

    cousin.page.goto(link[link.index("/house-rules") :])
    cousin.sees("hearts, diamonds, clubs, no trump, spades")
    cousin.sees("In hands of 2 cards or more")
    cousin.check_accessible()
    cousin.press("Keep these rules")
    cousin.sees("Kept as")
    assert ok(cousin.api.get("/api/rules/saved")) == ok(gran.api.get("/api/rules/saved"))
    cousin.press("Play the computer")
    choose(cousin, "Easy")
    cousin.press("Deal")
    cousin.play_hand()
    game = ok(cousin.api.get("/api/games"))["games"][0]
    assert game["rules"] == ok(gran.api.get("/api/rules/saved"))[0]["rules"]

    cousin.page.goto(f"/games/{game['id']}/1")
    expect(cousin.button("Review hand 1")).to_have_attribute("href", f"/review/{game['id']}/1/1")
    gran.press("Remove from my rules")
    gran.sees("is no longer among your rules")
    assert ok(gran.api.get("/api/rules/saved")) == []


def test_rules_that_cannot_work_are_prevented_with_the_reason_and_nothing_typed_is_lost(visit):
    sam = visit()
    open_house_rules(sam)
    choose(sam, "All at once", "Your own list")
    expect(sam.page.get_by_role("switch", name="The hook needs a last bidder")).to_be_disabled()
    sam.sees("Your own list sets the size of every hand.")
    sizes = sam.page.get_by_label("Cards in each hand")
    sizes.fill("13 5")
    sam.sees("4 players can have at most 12 cards each and leave one to turn up, not 13.")
    expect(sam.button(re.compile("^Deal$"))).to_be_disabled()
    choose(sam, "Short", "Your own list")
    sam.page.reload()
    expect(sizes).to_have_value("13 5")
    sam.page.get_by_label("3", exact=True).check()
    expect(sam.button(re.compile("^Deal$"))).to_be_enabled()

    sam.page.goto("/house-rules?bidding=at-once&hook=yes")
    sam.sees("The rules in this link cannot be played. The hook needs a last bidder")


@pytest.mark.parametrize("hands", [33, 100])
def test_the_wordiest_rule_sheet_prints_on_one_page_in_either_size_of_type(visit, hands):
    sam = visit()
    rules = {
        "name": "W" * 40,
        "players": 3,
        "schedule": ",".join(str(17 - hand % 3 * 2) for hand in range(hands)),
        "trump": "DN" * 10,
        "hook_from": 3,
        "play": "break-trump",
        "scoring": "squared",
        **dict.fromkeys(["zero_scores_five", "blind", "playoff"], "yes"),
    }
    sam.page.goto("/house-rules?" + "&".join(f"{name}={value}" for name, value in rules.items()))
    sam.sees(f"{hands} hands")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", sam.page.pdf(format=paper))) == 1
