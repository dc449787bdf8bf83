"""Rules as a link carries them, and as a set-up form is shown them."""

import pytest
from hypothesis import given

from ohhell.rules import Rules
from ohhell.rules.link import read_link, write_link
from tests.support.player import ok
from tests.support.strategies import tables


@given(tables())
def test_a_link_carries_every_rule_and_the_number_of_players(table):
    rules, players = table
    assert read_link(write_link(rules, players)) == ("", players, rules)


def test_a_link_names_only_what_differs_from_its_game():
    assert (
        write_link(Rules.of("romanian-whist", blind=True), 5) == "preset=romanian-whist&blind=yes&players=5"
    )


@pytest.mark.parametrize(
    ("query", "rules"),
    [
        ("name=Gran&preset=short&scoring=penalty&hook=no", Rules("short", scoring="penalty", hook=False)),
        ("preset=pshaw&fbclid=IwAR", Rules("pshaw", hook=False)),
        ("bidding=at-once&cap=5&edit", Rules(bidding="at-once", hook=False, cap=5)),
        ("schedule=3-1%2C+1%2C+2+to+3", Rules(schedule="3,2,1,1,2,3")),
    ],
)
def test_links_from_earlier_releases_keep_their_meaning(query, rules):
    assert read_link(query).rules == rules


@pytest.mark.parametrize(
    ("query", "why"),
    [
        ("cap=five", "“cap=five” is not a rule"),
        ("preset=sho", "“preset” must be one of: river"),
        ("players=many", "“many” is not a number of players"),
        ("players=13", "2 to 12 players"),
        ("made=10%2B", "The formula “10+” cannot be read"),
    ],
)
def test_a_damaged_link_is_refused_in_our_own_words(server, query, why):
    refused = server.player().get("/api/rules/link", params={"query": query}).json()
    assert (refused["reason"], why in refused["message"]) == ("bad_rules", True)


def test_a_preview_marks_what_differs_and_gives_the_scoring_as_numbers(server):
    body = {"preset": "rikiki", "seats": 8, "rules": {"made_zero": "cards + 5", "missed": "-off²"}}
    preview = ok(server.player().post("/api/rules/preview", json=body))
    assert [sentence["topic"] for sentence in preview["sentences"] if sentence["changed"]] == ["scoring"]
    assert [scored["terms"] for scored in preview["scoring"]] == [
        {"base": 10, "each": 2, "per": "bid"},
        {"base": 5, "each": 1, "per": "cards"},
        None,
    ]
    assert (preview["points"][0][:3], preview["points_cards"]) == ([11, -1, -4], 6)
    assert [run["preset"] for run in preview["runs"]] == ["river", "short", "rikiki", "pshaw"]


def test_only_a_pad_may_have_more_cards_than_the_deck(server):
    body = {"seats": 9, "rules": {"schedule": "11-1"}}
    assert server.player().post("/api/rules/preview", json=body).json()["reason"] == "bad_rules"
    assert ok(server.player().post("/api/rules/preview", json={**body, "pad": True}))["sizes"][0] == 11


def test_the_points_are_for_the_largest_hand_however_small(server):
    body = {"rules": {"schedule": "1 3 1", "made": "cards + bid"}}
    preview = ok(server.player().post("/api/rules/preview", json=body))
    assert ([row[bid] for bid, row in enumerate(preview["points"])], preview["points_cards"]) == (
        [3, 4, 5, 6],
        3,
    )
