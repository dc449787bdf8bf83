"""Is a planted habit told, and a sound player told of none? python -m benchmarks.habits

Every kind of player plays the same pool of standard hands against Normal, and the coach grades each once.
A simulated person is then a sample of those hands. One with a habit gives in to it in some of them.
"""

import time
from collections.abc import Callable
from functools import cache
from random import Random

import typer

from ohhell import bots
from ohhell.coach.analysis import HandToReview
from ohhell.coach.diagnosis import habits_shown
from ohhell.coach.estimates import Estimate, estimate, tricks_needed
from ohhell.coach.facts.card_sense import CardSense
from ohhell.coach.grades import HandGrade, graded
from ohhell.coach.habits import HABITS, HabitId
from ohhell.rules import Deal, Move, Rules, SeatView, suit_of

Style = Callable[[SeatView], Move]
LEVELS: bots.Levels = (None, "normal", "normal", "normal")
SIZES = Rules().sizes(4)
LAPSES = 0.1


@cache
def sound(view: SeatView) -> Move:
    """Sharp's network with no search, so it is good, but does not always agree with the coach."""
    return bots.choose("sharp", view, 0, effort=0)


def careless(view: SeatView) -> Move:
    rng = Random(repr(view))
    return rng.choice(view.legal) if rng.random() < LAPSES else sound(view)


def bidding(change: int, ranks: str = "", of_trumps: bool = True) -> Style:
    def style(view: SeatView) -> Move:
        held = [card[0] for card in view.hand if (suit_of(card) == view.trump) == of_trumps]
        tempted = view.bidding and (not ranks or set(ranks) & set(held))
        return bid if tempted and (bid := int(sound(view)) + change) in view.legal else sound(view)

    return style


def playing(place: int, *, wants_more: bool, leading: bool) -> Style:
    """Plays its weakest card (0) or its strongest (-1)."""

    def style(view: SeatView) -> Move:
        needs = tricks_needed(view) > 0 if wants_more else tricks_needed(view) == 0
        tempted = not view.bidding and needs and leading != bool(view.trick)
        return CardSense(view).legal[place] if tempted else sound(view)

    return style


SOUND: dict[str, Style] = {"Sound": sound, "Sound, with one move in ten at random": careless}
PLANTED: dict[HabitId, Style] = {
    "overbidding": bidding(+1),
    "small-trumps": bidding(+1, "23456789"),
    "pictures": bidding(+1, "QK", of_trumps=False),
    "underbidding": bidding(-1),
    "big-trumps": bidding(-1, "TJQKA"),
    "winning-unwanted": playing(-1, wants_more=False, leading=False),
    "ducking-low": playing(0, wants_more=False, leading=False),
    "leading-high": playing(-1, wants_more=False, leading=True),
    "letting-go": playing(0, wants_more=True, leading=False),
}


@cache
def estimated(view: SeatView, samples: int) -> tuple[Estimate, ...]:
    return estimate(view, LEVELS, samples)


@cache
def rivals_move(view: SeatView) -> Move:
    return bots.choose("normal", view, 0)


def grade_of(style: Style, number: int, samples: int) -> HandGrade:
    deal = Deal.shuffle(4, SIZES[number % len(SIZES)], dealer=number % 4, rng=Random(number))
    while not deal.over:
        view = deal.view(deal.to_move)
        deal = deal.move(rivals_move(view) if view.seat else style(view))
    hand = HandToReview(deal, 0, LEVELS)
    return graded(hand, [estimated(view, samples) for view, _ in hand.choices])[0]


def told(usual: list[HandGrade], tempted: list[HandGrade], often: float, hands: int, rng: Random) -> set[str]:
    numbers = rng.choices(range(len(usual)), k=hands)
    grades = [(tempted if rng.random() < often else usual)[number] for number in numbers]
    return {habit.id for habit in habits_shown(grades)}


def report(pools: dict[str, list[HandGrade]], people: int, often: float) -> None:
    rng, lengths = Random(1), [games * len(SIZES) for games in (5, 10, 20)]
    print("| Player | Right after 5 games | 10 | 20 | Also told of another, at 20 |\n|---|--:|--:|--:|--:|")
    for name, pool in pools.items():
        usual = pools["Sound"] if name in HABITS else pool
        verdicts = [[told(usual, pool, often, hands, rng) for _ in range(people)] for hands in lengths]
        right = [sum(name in each if name in HABITS else not each for each in run) for run in verdicts]
        another = sum(bool(each - {name}) for each in verdicts[-1])
        print(f"| {name} | {' | '.join(f'{count / people:.1%}' for count in [*right, another])} |")


def main(deals: int = 1300, samples: int = 100, people: int = 400, often: float = 0.67) -> None:
    styles = [*SOUND.items(), *PLANTED.items(), ("Normal", rivals_move)]
    pools = {name: [grade_of(style, number, samples) for number in range(deals)] for name, style in styles}
    report(pools, people, often)
    print(f"{time.process_time():.0f} s of processor time")


if __name__ == "__main__":
    typer.run(main)
