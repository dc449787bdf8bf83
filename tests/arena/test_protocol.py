import json
from random import Random

import pytest

from ohhell.arena.protocol import answer, read_request, write_request
from ohhell.rules import Deal

REQUEST = {
    "players": 4,
    "cards": 3,
    "dealer": 3,
    "seat": 2,
    "turnup": "9H",
    "trump": "H",
    "hand": ["AS", "TD", "2C"],
    "bids": [1, 0, 1, 0],
    "plays": ["KS", "3S"],
    "legal": ["AS"],
}


def replies(*lines):
    return [json.loads(reply) for reply in answer(lambda view: view.legal[0], lines)]


def request(**changes):
    return json.dumps(REQUEST | changes).encode()


@pytest.mark.parametrize(("players", "cards"), [(3, 17), (4, 7), (7, 7), (5, 1)])
def test_a_request_carries_the_whole_view(players, cards):
    rng = Random(cards)
    for dealer in range(players):
        deal = Deal.shuffle(players, cards, dealer=dealer, rng=rng)
        while not deal.over:
            view = deal.view(deal.to_move)
            assert read_request(write_request(view)) == view
            deal = deal.move(rng.choice(deal.legal))


def test_blank_lines_extra_fields_and_cards_as_people_type_them_are_fine():
    assert replies(b"\n", request(hand=["as", "10d", "2C"], table="ours")) == [{"move": "AS"}]


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        (b"hello", "Invalid JSON"),
        (b"\xff\xfe", "Invalid JSON"),
        (b"{}", "players: Field required"),
        (request(players=9), "players"),
        (request(seat=5), "seats run to 3"),
        (request(cards=17), "One deck"),
        (request(trump="S"), "turned card"),
        (request(hand=["AS", "TD", "1X"]), "not a card"),
        (request(hand=["AS", "TD"]), "2 cards, not 3"),
        (request(hand=["AS", "TD", "KS"]), "KS appears twice"),
        (request(bids=[1, 0, 1, 1]), "dealer cannot bid 1"),
        (request(bids=[1, 0, 1, None]), "Everyone bids"),
        (request(bids=[1, 0, 99, 0]), "Bid from 0 to 3"),
        (request(plays=["KS"]), "not seat 2's turn"),
        (request(legal=["TD"]), 'legal moves are ["AS"]'),
    ],
)
def test_a_bad_request_is_explained_and_the_next_is_answered(line, complaint):
    bad, good = replies(line, request())
    assert complaint in bad["error"]
    assert good == {"move": "AS"}
