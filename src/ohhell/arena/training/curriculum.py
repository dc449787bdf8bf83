"""The tables at which the networks practise: their sizes, their rules and their players."""

from collections.abc import Sequence
from ctypes import Array
from dataclasses import replace
from random import Random
from typing import TypeVar, get_args

from ohhell.bots.kernel.encoding import opening, scoring_of
from ohhell.bots.kernel.records import LIKE_SHARP, PracticeTable
from ohhell.bots.sharp.styles import STYLES
from ohhell.rules import Deal, Rules, Scoring

Choice = TypeVar("Choice")

PLAYERS = {2: 6, 3: 19, 4: 38, 5: 14, 6: 7, 7: 6, 8: 4, 9: 3, 10: 3}
USUAL_CARDS = {1: 8, 2: 7, 3: 8, 4: 9, 5: 12, 6: 14, 7: 36, 8: 6}
ANY_SIZE = 0.25  # how often the hand may be as large as the deck allows
HOUSE_RULES = 0.3
DEALS_FOR_EACH_SCORING = 60  # a new set of formulas is slow to check

LEARNER = (LIKE_SHARP, 0.08, 0.04)  # a style with just enough noise to vary its close choices
LEARNERS = 0.5  # the share of its rivals that learn too. The rest have one of these styles.
FIELD = {"expert": 15, "loose": 12, "plain": 38, "careless": 7, "normal": 20, "easy": 8}
AMONG_STRANGERS = 0.6  # the share of tables whose field is the population instead,
LEARNERS_AMONG_STRANGERS = 0.1  # and the share of rivals that learn there
STRANGERS_TEMPERATURE = 0.05

# The shapes of formula that groups use. An empty one leaves its case to the wider formula.
MADE = ["{base} + {each} * bid"] * 5 + ["{base} + bid * bid", "10 * bid + {each}", "cards + {each} * bid"]
MADE_ZERO = ["5", "{base}", "{base} + cards", *[""] * 6]
MISSED = [
    *["-{each} * off"] * 4,
    *["0", "taken"] * 2,
    "{each} * taken",
    "-{each} * taken",
    "-({base} + bid)",
    "-{each} * bid",
    "-{each} * off * (off + 1) / 2",
]
MISSED_UNDER = ["0", "-{each} * off", "-{base} * bid", *[""] * 9]


def draw_deals(rng: Random, count: int) -> list[Deal]:
    scorings = [_draw_scoring(rng) for _ in range(count // DEALS_FOR_EACH_SCORING + 1)]
    deals = []
    for _ in range(count):
        players = _draw(rng, PLAYERS)
        rules = _vary(rng.choice(scorings), players, rng) if rng.random() < HOUSE_RULES else Rules()
        most = rules.largest_hand(players)
        any_size = players == 2 or rng.random() < ANY_SIZE
        cards = rng.randint(1, most) if any_size else min(most, _draw(rng, USUAL_CARDS))
        deals.append(Deal.shuffle(players, 1 if rules.blind else cards, rules=rules, rng=rng))
    return deals


def draw_tables(rng: Random, count: int, strangers: Sequence[int] = ()) -> Array[PracticeTable]:
    """`strangers` are the numbers of their quick pairs."""
    tables = (PracticeTable * count)()
    for table, deal in zip(tables, draw_deals(rng, count), strict=True):
        table.start, table.scoring = opening(deal.view(0)), scoring_of(deal.view(0))
        first, field, learners = rng.randrange(deal.players), [STYLES[_draw(rng, FIELD)]], LEARNERS
        if strangers and rng.random() < AMONG_STRANGERS:
            field, learners = [*map(style_of_stranger, strangers)], LEARNERS_AMONG_STRANGERS
        for seat in range(deal.players):
            is_learner = seat == first or rng.random() < learners
            table.learners |= is_learner << seat
            table.lineup[seat] = LEARNER if is_learner else rng.choice(field)
    return tables


def style_of_stranger(pair: int) -> tuple[int, float, float]:
    return pair, STRANGERS_TEMPERATURE, STRANGERS_TEMPERATURE


def _draw_scoring(rng: Random) -> Rules:
    def formula(shapes: list[str]) -> str:
        base, each = rng.choice([1, 2, 5, 5, 10, 10, 10, 20]), rng.choice([1, 1, 2, 2, 3, 5, 10])
        return rng.choice(shapes).format(base=base, each=each)

    if rng.random() < 0.4:
        return Rules(scoring=rng.choice(get_args(Scoring)), zero_scores_five=rng.random() < 0.15)
    if rng.random() < 0.15:
        return Rules.of("boerenbridge")
    made, missed = formula(MADE), formula(MISSED)
    return Rules(made=made, made_zero=formula(MADE_ZERO), missed=missed, missed_under=formula(MISSED_UNDER))


def _vary(scoring: Rules, players: int, rng: Random) -> Rules:
    at_once = rng.random() < 0.1
    return replace(
        scoring,
        hook=not at_once and rng.random() < 0.7,
        bidding="at-once" if at_once else "in-turn",
        trump=_draw(rng, {"turned": 6, "S": 3, "N": 1}),
        play=_draw(rng, {"free": 6, "break-trump": 1, "must-trump": 3}),
        blind=rng.random() < 0.03,
        deck=_draw(rng, {"standard": 6, "36": 1, "32": 1, "eight-each": 2 * (players <= 6)}),
        first_bid=_draw(rng, {"left": 5, "dealer": 1}),
        first_lead=_draw(rng, {"left": 5, "dealer": 1}),
    )


def _draw(rng: Random, odds: dict[Choice, int]) -> Choice:
    return rng.choices(list(odds), list(odds.values()))[0]
