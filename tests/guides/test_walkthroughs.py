"""The guides' hands: their advice is the coach's, and they have words for whatever the reader may choose."""

import pytest

from ohhell.coach.estimates import estimate
from ohhell.coach.judgement import Judgement
from ohhell.walkthroughs import SCRIPTS
from ohhell.walkthroughs.positions import walk_through
from ohhell.walkthroughs.script import READER

# In points gained on the rivals, where a made bid is worth about eleven.
CLEAR_MARGIN = 1
SAMPLES = 8000  # The coach's usual number is too few to measure that.

every_script = pytest.mark.parametrize("script", SCRIPTS.values(), ids=SCRIPTS)


def choices(script):
    return [(game, move) for game, move, turn in script.history() if turn and len(game.deal.legal) > 1]


@every_script
def test_each_advised_move_is_the_coachs_and_by_a_clear_margin(script):
    assert len(choices(script)) >= 3
    for game, move in choices(script):
        view = game.deal.view(READER)
        assert Judgement(view, estimate(view)).advised.move == move
        behind = {each.move: each.behind for each in estimate(view, samples=SAMPLES)}
        own = behind.pop(move)
        assert min(behind.values()) - own > CLEAR_MARGIN, move


@every_script
def test_the_reader_is_asked_at_every_turn_and_answered_whatever_they_choose(script):
    positions = walk_through(script).positions
    assert sum(bool(position.question) for position in positions) == len(script.turns)
    for position in positions:
        legal = position.view["legal"]
        assert bool(position.question) == bool(legal)
        if position.question:
            answered = [outcome.move for outcome in position.question.outcomes]
            assert sorted(answered) == (sorted(legal) if len(legal) > 1 else [])


@every_script
def test_a_guide_runs_from_the_deal_to_a_bid_made(script):
    first, *_, last = (position.view for position in walk_through(script).positions)
    assert not any(first["has_bid"])
    assert first["names"][1:] == ["Ada", "Ben", "Cleo"]
    assert (last["phase"], last["played_hand"]) == ("over", True)
    assert last["taken"][READER] == last["bids"][READER]


def test_the_hook_bars_the_bid_that_its_guide_says():
    (game, _), *_ = choices(SCRIPTS["hook"])
    assert (game.deal.dealer, game.deal.barred_bid) == (READER, 1)


def test_either_card_makes_the_spoilers_bid_but_only_the_advised_one_wins_the_game():
    game, advised = choices(SCRIPTS["spoiling"])[-1]
    for card in game.deal.legal:
        ending = game.move(card)
        while not ending.over:
            ending = ending.move(ending.deal.legal[0])
        assert ending.deal.points[READER] > 0
        assert (ending.winners == (READER,)) == (card == advised)


def test_the_listed_guides_lead_one_to_the_next(server):
    reader = server.player()
    listed = reader.get("/api/guides").json()
    following = [reader.get(f"/api/guides/{guide['name']}").json()["following"] for guide in listed]
    assert len(listed) >= 5
    assert following == [*listed[1:], None]


def test_an_unknown_guide_is_refused_in_words(server):
    answer = server.player().get("/api/guides/bridge")
    assert (answer.status_code, answer.json()["message"]) == (404, "There is no guide at this address.")


def test_the_rules_page_is_given_a_games_length_for_every_number_of_players(server):
    rows = {row["players"]: row for row in server.player().get("/api/rules/lengths").json()}
    assert list(rows) == list(range(2, 11))
    assert rows[4]["usual"] == {"largest_hand": 7, "hands": 13}
    assert rows[4]["long"] == {"largest_hand": 12, "hands": 23}
    assert rows[10]["usual"] == rows[10]["long"] == {"largest_hand": 5, "hands": 9}
