"""Links that were once sent must open in every later release. Never remake the file."""

import json
from pathlib import Path

import pytest

from ohhell.matches.challenge_link import challenge_in, match_id_of
from ohhell.rules import Rules

SENT = json.loads(Path(__file__).with_name("challenges_1.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("sent", SENT, ids=["a reply", "a challenge"])
def test_a_link_of_format_1_opens(sent):
    challenge = challenge_in(sent["link"])
    terms, plays = challenge.terms, challenge.plays
    assert match_id_of(challenge) == sent["match"]
    assert (terms.rules, list(terms.levels)) == (Rules.parse(sent["rules"]), sent["levels"])
    assert (terms.source.ending, list(terms.source.helped)) == (sent["ending"], sent["helped"])
    totals = {play.name: sum(hand.points for hand in terms.checked(play.deals)) for play in plays}
    assert totals == sent["totals"]
    assert str(plays[-1].deals[-1]).startswith(sent["last_hand"])
