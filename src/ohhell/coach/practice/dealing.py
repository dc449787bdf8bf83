"""Looking through fresh deals for a position of a given difficulty."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, cycle
from random import Random
from typing import Literal, TypeAlias

from ohhell import bots
from ohhell.rules import LEVELS, Deal, SeatView
from ohhell.rules.message import Message, say

from ..estimates import Estimate, estimate, has_missed
from ..habits import HABITS, HabitId
from ..judgement import Judgement
from .difficulty import STRONG, difficulty_if_fair, fewest_choices

Topic: TypeAlias = Literal["all", "bids", "cards", HabitId]

TITLES: dict[Topic, Message] = {"bids": say("Bids only"), "cards": say("Card play only")}
TITLES.update((name, habit.title) for name, habit in HABITS.items())

PLAYERS = 4
CARDS, CARDS_IF_STRONG = (3, 6), (5, 7)
BID_SHARE = 1 / 3
DEALS_IN_A_TRY, TRIES_AT_A_DIFFICULTY = 4, 6
GLANCE = 60  # samples, to pass over a position cheaply


@dataclass(frozen=True)
class Dealt:
    notation: str
    """The deal, up to the choice."""
    estimates: tuple[Estimate, ...]
    difficulty: int

    def judgement(self) -> Judgement:
        deal = Deal.parse(self.notation)
        return Judgement(deal.view(deal.to_move), self.estimates)


def search(step: int, topic: Topic, rng: Random) -> Iterator[Dealt | None]:
    """Endless tries, each a small piece of work, at a position for a player at this step."""
    if topic == "all":  # Left to chance, few would be bids.
        topic = "bids" if rng.random() < BID_SHARE else "cards"
    # A habit that no level has cannot tell two levels apart, so an easier position has to do.
    for aim in cycle(range(step, 0, -1) if topic in HABITS else [step]):
        for _ in range(TRIES_AT_A_DIFFICULTY):
            yield _try(step, aim, topic, rng)


def _try(step: int, aim: int, topic: Topic, rng: Random) -> Dealt | None:
    """Looks through a few deals, and judges one position in full at most."""
    for deal, view in chain.from_iterable(_choices(step, topic, rng) for _ in range(DEALS_IN_A_TRY)):
        if _is_promising(view, aim, topic, rng.getrandbits(32)):
            judgement = Judgement(view, estimate(view))
            fits = _is_about(topic, judgement) and difficulty_if_fair(judgement, step) == aim
            return Dealt(str(deal), judgement.estimates, aim) if fits else None
    return None


def _is_about(topic: Topic, judgement: Judgement) -> bool:
    """A position is about a habit if the habit leads to a wrong answer."""
    return bool(HABITS[topic].traps(judgement)) if topic in HABITS else _arises(topic, judgement.view)


def _arises(topic: Topic, view: SeatView) -> bool:
    if topic in HABITS:
        return HABITS[topic].arises(view)
    return view.bidding == (topic == "bids")


def _choices(step: int, topic: Topic, rng: Random) -> list[tuple[Deal, SeatView]]:
    """Those of a new deal that may fit the topic, as Tough plays it, in a random order."""
    fewest_cards = fewest_choices(step)
    deal = Deal.shuffle(PLAYERS, rng.randint(*CARDS_IF_STRONG if step >= STRONG else CARDS), rng=rng)
    choices = []
    while len((view := deal.view(deal.to_move)).hand) >= fewest_cards and (view.bidding or topic != "bids"):
        if len(view.legal) > 1 and (view.bidding or not has_missed(view)) and _arises(topic, view):
            choices.append((deal, view))
        deal = deal.move(bots.choose("tough", view, rng.getrandbits(32)))
    rng.shuffle(choices)
    return choices


def _is_promising(view: SeatView, aim: int, topic: Topic, seed: int) -> bool:
    """At one try, the level aimed at is right and each weaker one wrong. The cheap tests come first."""
    own = bots.choose(LEVELS[aim - 1], view, seed, effort=0)
    weaker = []
    for level in reversed(LEVELS[: aim - 1]):
        weaker.append(bots.choose(level, view, seed))
        if weaker[-1] == own:
            return False
    glanced = Judgement(view, estimate(view, samples=GLANCE))
    wrong = {each.move for each in glanced.estimates if glanced.cost(each)}
    return bool(wrong) and own not in wrong and wrong.issuperset(weaker) and _is_about(topic, glanced)
