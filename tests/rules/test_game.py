"""Whole games: the rotation of the deal, ranks, play-offs, and what holds under any house rules."""

from dataclasses import replace
from itertools import pairwise
from random import Random

from hypothesis import given, settings

from ohhell.rules import Deal, Game, Rules, ranks, suit_of
from tests.support.strategies import random_game, reshuffled, seeds, streak_points, tables


def ending_on_84_84_70(rules):
    last = Deal.parse(f"2S / 3S / AS | bids 0 0 0 | plays 2S 3S AS | rules schedule=1 {rules}")
    return Game(last, number=1, banked=(74, 74, 70), seats=(0, 1, 2))


def test_tied_players_share_the_win():
    game = ending_on_84_84_70("")
    assert (game.totals, game.ranks, game.winners) == ((84, 84, 70), (1, 1, 3), (0, 1))
    assert ranks([5, 9, 5, -1]) == (2, 1, 2, 4)


def test_a_playoff_among_the_tied_decides_the_winner_and_leaves_the_totals():
    tied = ending_on_84_84_70("playoff=yes")
    assert not tied.over
    _, *playoff = random_game(tied, Random(3))
    assert {(game.seats, game.deal.cards, game.totals) for game in playoff} == {((0, 1), 1, (84, 84, 70))}
    end = playoff[-1]
    assert end.winners == (end.deal.points.index(max(end.deal.points)),)
    assert sorted(end.ranks) == [1, 2, 3]


def test_a_playoff_that_nobody_can_win_ends_after_five_hands_as_a_shared_win():
    game, rng = ending_on_84_84_70("playoff=yes"), Random(3)
    while not game.over:
        game = game.next_deal(rng)
        # Each bids what they will not take, and so they stay level.
        bids = next(bids for bids in ([0, 1], [1, 0]) if len(set(played_out(game, bids).deal.points)) == 1)
        game = played_out(game, bids)
    assert (game.number - len(game.sizes), game.winners, game.ranks) == (5, (0, 1), (1, 1, 3))


def played_out(game, bids):
    game = replace(game, deal=replace(game.deal, bids=tuple(bids)))
    while not game.deal.over:
        game = game.move(game.deal.legal[0])
    return game


def test_those_who_share_the_best_playoff_score_play_again():
    level = Deal.parse("2S / 3S / AS | bids 0 0 0 | plays 2S 3S AS | rules schedule=1 playoff=yes")
    game = Game(level, number=2, banked=(9, 0, 9, 9), seats=(0, 2, 3))
    assert game.next_deal().seats == (0, 2)


def test_any_seat_may_deal_first():
    assert {Game.start(5, rng=Random(seed)).deal.dealer for seed in range(40)} == set(range(5))


def by_the_book(rules, bid, taken, cards):
    off = abs(bid - taken)
    made, missed = {
        "exact": (10 + bid, 0),
        "tricks": (10 + taken, taken),
        "penalty": (10 + bid, -off),
        "squared": (10 + bid * bid, -off),
        "tens": (10 * bid or 10, 0),
        "five": (5 + bid, -off),
    }[rules.scoring]
    names = {"bid": bid, "taken": taken, "off": off, "cards": cards}
    if off:
        typed = (taken < bid and rules.missed_under) or rules.missed
        return eval(typed, names) if typed else missed
    if bid == 0 and rules.made_zero:
        return eval(rules.made_zero, names)
    if bid == 0 and (rules.zero_scores_five or rules.scoring == "tens"):
        return 5 if rules.zero_scores_five else 10
    return eval(rules.made, names) if rules.made else made


def total_by_the_book(rules, deals, seat):
    total, made = 0, []
    for deal in deals:
        bid, taken = deal.bids[seat], deal.taken[seat]
        doubled = (deal.trump or "N") in rules.double or (deal is deals[-1] and "L" in rules.double)
        total += by_the_book(rules, bid, taken, deal.cards) * (2 if doubled else 1)
        if deal.cards > 1:
            made.append(bid == taken)
            total += streak_points(rules, made)
    return total


@given(tables(), seeds)
@settings(max_examples=60)
def test_any_game_follows_its_schedule_and_its_totals_match_the_formula(table, rng):
    rules, players = table
    finished = [game for game in random_game(Game.start(players, rules, rng), rng) if game.deal.over]
    deals = [game.deal for game in finished if not game.in_playoff]
    assert tuple(deal.cards for deal in deals) == rules.sizes(players)
    assert all(after.dealer == (before.dealer + 1) % players for before, after in pairwise(deals))
    for deal in deals:
        assert sum(deal.taken) == deal.cards
        assert sorted(deal.plays) == sorted(card for hand in deal.dealt for card in hand)
        assert len(set(deal.plays)) == len(deal.plays)
        top = "AKQJT98765432"[: {"36": 9, "32": 8, "eight-each": 2 * players}.get(rules.deck)]
        ranks_in_use = {"48": "AKQJ98765432", "40": "AKQJ765432"}.get(rules.deck, top)
        assert {card[0] for card in deal.deck} == set(ranks_in_use)
        assert set(deal.plays) <= set(deal.deck)
        if rules.trump == "turned" and not rules.full_deck:
            assert (deal.trump is None) == (len(deal.plays) == 4 * len(ranks_in_use))
        assert not (rules.hook and deal.cards >= rules.hook_from and sum(deal.bids) == deal.cards)
    assert finished[-1].totals == tuple(total_by_the_book(rules, deals, seat) for seat in range(players))
    assert len(finished[-1].winners) == 1 or finished[-1].number == finished[-1].most_deals


@given(tables(largest=4), seeds)
@settings(max_examples=60)
def test_reshuffling_what_a_seat_cannot_see_leaves_its_view_alone(table, rng):
    rules, players = table
    for game in random_game(Game.start(players, rules, rng), rng):
        deal, seat = game.deal, rng.randrange(game.deal.players)
        assert reshuffled(deal, seat, rng).view(seat) == deal.view(seat)


@given(tables(largest=4), seeds)
@settings(max_examples=40)
def test_notation_round_trips_and_proven_voids_are_real(table, rng):
    rules, players = table
    assert Rules.parse(str(rules)) == Rules.of(**rules.changes) == rules
    for game in random_game(Game.start(players, rules, rng), rng):
        deal = game.deal
        assert Deal.parse(str(deal)) == deal
        # A copy has to work out afresh what a move carried forward.
        assert (replace(deal).tricks, replace(deal).hands) == (deal.tricks, deal.hands)
        for seat, voids in enumerate(deal.view(0).voids):
            assert voids.isdisjoint(map(suit_of, deal.hand(seat)))
