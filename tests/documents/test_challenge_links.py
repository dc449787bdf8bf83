"""A game in a link."""

from dataclasses import replace
from random import Random
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ohhell.documents.document import GameId
from ohhell.documents.writing import KeptGame, OwnPlay
from ohhell.matches import challenge_link
from ohhell.matches.challenge import Challenge, Play
from ohhell.matches.challenge_link import ALPHABET, LONGEST_LINK, challenge_in, code_of, match_id_of
from ohhell.matches.match import Source
from ohhell.rooms.refusal import Refused
from ohhell.rooms.results import GameRecord, Standing
from ohhell.rules import LEVELS, Game, Rules
from ohhell.words import in_words
from tests.support.strategies import random_game, seeds, tables


def played(rules, players, rng, hands=None, helped=()):
    """A stored game against the computer, ended early after so many `hands`."""
    deals = [game.deal for game in random_game(Game.start(players, rules, rng), rng) if game.deal.over][
        :hands
    ]
    seat = rng.randrange(players)
    standings = [Standing("", None if each == seat else rng.choice(LEVELS), 0, 1) for each in range(players)]
    record = GameRecord("solo", "over", rules, len(deals), len(rules.sizes(players)), tuple(standings), ())
    own = [OwnPlay(str(deal), seat, n in helped, False, ()) for n, deal in enumerate(deals, 1)]
    return KeptGame(GameId(f"table{rng.random()}", 1), 1, record, 0, seat, own)


def answered(challenge, name, rng):
    def at_random(deal):
        deal = replace(deal, bids=(None,) * deal.players, plays=())
        while not deal.over:
            deal = deal.move(rng.choice(deal.legal))
        return deal

    reply = Play(rng.getrandbits(48), name, tuple(map(at_random, challenge.plays[0].deals)))
    return replace(challenge, plays=(*challenge.plays, reply))


def outline(challenge):
    terms = challenge.terms
    return terms, [(play.mark, play.name, terms.checked(play.deals)) for play in challenge.plays]


def why_not(pasted):
    with pytest.raises(Refused) as refused:
        challenge_in(pasted)
    return in_words(refused.value.message)


QUICK = Challenge.of_game(played(Rules(schedule="5 4 3"), 4, Random(1)), "Zoë")
CODE = code_of(QUICK)


@settings(max_examples=25)
@given(tables(largest=3), seeds, st.none() | st.integers(1, 3), st.sampled_from(["", "Zoë", "🦊" * 40]))
def test_any_game_and_its_reply_come_back_whole_and_score_as_they_did(table, rng, hands, name):
    rules, players = table
    game = played(rules, players, rng, hands, helped=[1])
    challenge = Challenge.of_game(game, name)
    reply = answered(challenge, "Raj", rng)
    for sent in challenge, reply:
        assert set(code := code_of(sent)) <= set(ALPHABET)
        assert outline(read := challenge_in(code)) == outline(sent)
        assert match_id_of(read) == match_id_of(challenge)
    deals = challenge.plays[0].deals
    assert len(deals) == min(len(game.hands), len(rules.sizes(players)))
    assert [hand.points for hand in outline(read)[1][0][2]] == [deal.points[game.seat] for deal in deals]


def test_a_link_says_how_its_game_differed():
    tied = Rules(schedule="1 1", playoff=True, hook=False)
    games = (played(tied, 2, Random(seed), helped=[2, 3]) for seed in range(99))
    game = next(game for game in games if len(game.hands) > 2)
    assert Challenge.of_game(game, "").terms.source == Source("play-off", (2,))

    terms = Challenge.of_game(played(Rules.of("short", double="SL"), 3, Random(1), hands=2), "").terms
    assert (terms.source, terms.rules.sizes(3), terms.rules.double) == (Source("early", ()), (7, 6), "S")
    full = Challenge.of_game(played(Rules.of("down-and-up", full_deck=True), 6, Random(1), hands=2), "")
    assert outline(challenge_in(code_of(full))) == outline(full)
    assert [deal.trump is None for deal in full.terms.deals] == [True, False]
    with pytest.raises(Refused):
        Challenge.of_game(played(tied, 2, Random(1), hands=0), "")


@pytest.mark.parametrize(
    "pasted",
    [
        f"Can you beat me?\nhttps://example.org/challenge#{CODE}",
        f"(https://example.org/challenge/oh%20hell/#/challenge/{CODE}). Have fun!",
        f"https://example.org/challenge?fbclid=Iw_A-1#{CODE}?utm_source=chat&x=1",
        f"https://example.org/?igsh=a#/challenge/{CODE}&fbclid=IwA",
        f"> https://example.org/challenge#{CODE[:2]}\r\n> {CODE[2:40]}\u200b{CODE[40:60]}-\n{CODE[60:]}",
        quote(
            f"https://filter.example/?url={quote(f'https://example.org/challenge#{CODE}', safe='')}&data=1"
        ),
        f"https://example.org/challenge#{quote(f'https://example.net/#/challenge/{CODE}', safe='')}",
        f" {CODE}\n",
    ],
)
def test_what_apps_do_to_a_link_is_forgiven(pasted):
    assert code_of(challenge_in(pasted)) == CODE


def test_a_link_that_is_cut_or_changed_anywhere_says_so():
    for at, letter in enumerate(CODE):
        for code in CODE[:at], CODE[:at] + ALPHABET[ALPHABET.index(letter) - 1] + CODE[at + 1 :]:
            assert "cut short or damaged" in why_not(f"https://example.org/challenge#{code}")
    assert "at most 20000" in why_not(CODE.ljust(LONGEST_LINK + 1)).replace(",", "")


def test_a_link_of_a_later_format_asks_for_an_update(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(challenge_link, "FORMAT", 2)
        code = code_of(QUICK)
    assert "newer release" in why_not(code)


def test_any_number_under_a_good_checksum_is_a_game_or_is_refused(monkeypatch):
    rng, packed = Random(2), challenge_link._packed(QUICK)
    changed = [packed ^ 1 << rng.randrange(packed.bit_length()) for _ in range(60)]
    refused = 0
    for number in 0, 1, packed >> 200, packed << 200, *changed:
        monkeypatch.setattr(challenge_link, "_packed", lambda _, number=number: number)
        try:
            outline(challenge_in(code_of(QUICK)))
        except Refused:
            refused += 1
    assert refused >= 4
