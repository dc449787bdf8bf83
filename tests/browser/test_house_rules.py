"""House rules: chosen, kept, shared, printed and played."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.choosing_rules import (
    changing,
    choose_game,
    choose_hands,
    choose_seats,
    open_rules,
    open_sentence,
)
from tests.browser.visitor import SMALL_PHONE
from tests.support.player import ok


def saved(visitor):
    return ok(visitor.api.get("/api/rules/saved"))


def test_a_family_keeps_its_rules_and_a_cousin_plays_by_them_from_the_link(visit):
    gran, cousin = visit(size=SMALL_PHONE), visit()
    gran.page.goto("/new")
    choose_seats(gran, 6)
    open_rules(gran)
    choose_game(gran, "Boerenbridge")
    gran.sees("10, plus 2 for each trick bid")
    with changing(gran, "Scoring") as scoring:
        scoring.get_by_role("group", name="An exact bid").get_by_label("Points for each").fill("3")
        expect(scoring.get_by_role("definition")).to_have_text(["+19", "+10", "−2", "−4"])
        gran.check_accessible()
    with changing(gran, "Hands") as hands:
        hands.get_by_label("Our own list").check()
        gran.fill("Cards in each hand", "2 down to 1")
        hands.get_by_label("Deck", exact=True).select_option(label="32 cards, aces down to sevens")
    with changing(gran, "Trump") as trump:
        trump.get_by_label("A rotation").check()
        gran.press("Take out spades")
        gran.press("Add spades")
    with changing(gran, "Play") as play:
        play.get_by_label("The dealer", exact=True).check()
    gran.tap(gran.page.get_by_text("Keep or share these rules"))
    gran.sees("The dealer leads.")
    gran.fill("Name these rules", "Gran’s rules")
    gran.press("Keep these rules")
    expect(gran.page.get_by_label("Game", exact=True).locator(":checked")).to_have_text("Gran’s rules")
    gran.check_fits()
    gran.press("Rule sheet to share or print")
    link = gran.page.locator(".share-text", has_text="/house-rules").inner_text()

    cousin.page.goto(link[link.index("/house-rules") :])
    for words in ("Boerenbridge for 6 players", "hearts, diamonds, clubs, no trump, spades", "top 32 cards"):
        cousin.sees(words)
    cousin.check_accessible()
    cousin.press("Keep these rules")
    cousin.sees("Kept as")
    cousin.tap_again()
    cousin.press("Play the computer")
    cousin.page.get_by_label("Easy").check()
    cousin.tap(cousin.button(re.compile("^Deal$")))
    cousin.sees("Hand 1 of 2")
    game = ok(cousin.api.get("/api/games"))["games"][0]
    assert (game["rules"], len(game["names"])) == (saved(gran)[0]["rules"], 6)
    assert (game["rules"]["made"], game["rules"]["first_lead"]) == ("10 + 3 * bid", "dealer")
    assert saved(cousin) == saved(gran)

    gran.press("Remove from my rules")
    gran.sees("is no longer among your rules")
    assert saved(gran) == []


def test_rules_that_cannot_work_are_held_back_with_the_reason_and_good_changes_are_never_lost(visit):
    sam = visit()
    sam.page.goto("/new")
    deal = sam.page.locator(".page-footer button")
    open_rules(sam)
    with changing(sam, "Scoring") as scoring:
        miss = scoring.get_by_role("group", name="A miss")
        sam.tap(miss.get_by_role("button", name="Type a formula"))
        miss.get_by_label("Formula").fill("−5 × (off")
        sam.sees("The bracket at character 6 is never closed.")
        expect(sam.button("Done")).to_be_disabled()
        miss.get_by_label("Formula").fill("−5 × off²")
        sam.sees("−20")

    open_sentence(sam, "Bidding").get_by_label("Everyone at once").check()
    expect(sam.page.get_by_role("switch", name="It needs a last bidder")).to_be_disabled()
    sam.page.go_back()
    expect(sam.page.get_by_role("dialog")).to_have_count(0)
    open_rules(sam)
    expect(sam.button("Bidding Everyone bids at once")).to_be_visible()

    with changing(sam, "Hands") as hands:
        hands.get_by_label("Our own list").check()
        sam.fill("Cards in each hand", "1-13-1")
    sam.sees("Hands of 13 cards have no trump.")
    choose_game(sam, "Romanian whist")
    sam.sees("the top 32 cards")
    choose_game(sam, "Oh Hell, our way")
    sam.press("Use these rules")
    choose_seats(sam, 5)
    sam.page.reload()
    sam.sees("5 players can have at most 10 cards each, not 13.")
    expect(deal).to_be_disabled()
    with changing(sam, "Hands"):
        sam.fill("Cards in each hand", "1-10-1")
    expect(deal).to_be_enabled()
    choose_hands(sam, "From 7 cards down to 1")
    sam.tap_again()  # where Done was, Deal is
    expect(sam.page.get_by_role("radio", name="Short")).to_be_checked()
    assert ok(sam.api.get("/api/games"))["games"] == []
    sam.press("Oh Hell, our way")
    sam.sees("A miss scores −5 × off × off.")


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
        "made_zero": "5%2Bcards",
        "missed_under": "-off*off",
        **dict.fromkeys(["blind", "playoff"], "yes"),
    }
    sam.page.goto("/house-rules?" + "&".join(f"{name}={value}" for name, value in rules.items()))
    sam.sees(f"{hands} hands")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", sam.page.pdf(format=paper))) == 1
