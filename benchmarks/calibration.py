"""Whether the coach's percentages are honest. One seat follows its hints, and the chance that each hint
states is set against what happened. In every other hand it bids one off the advice, to try the long odds.

    python -m benchmarks.calibration easy normal sharp 'python my_bot.py'

An opponent is a level, of which the coach is told, or any program that speaks the line protocol. A stopped
run carries on from its record; delete that to start afresh.
"""

import json
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

import typer

from ohhell.arena.players import Player, level_of, seated
from ohhell.bots import Levels
from ohhell.coach.estimates import estimate, has_missed
from ohhell.coach.judgement import Judgement
from ohhell.rules import Deal, Rules

TABLES = (3, 4, 4, 5, 4, 6, 7)  # players, in turn
FEWEST_CASES, WIDEST_GAP = 300, 0.05
SEED = 2  # not the one on whose hands the coach's foresight was fitted
PATIENCE = 60  # seconds
RECORD = Path("calibration.jsonl")


class Case(NamedTuple):
    is_bid: bool
    chance: float
    made: bool


class Band(NamedTuple):
    cases: int
    gap: float
    """How much more often the bid was made than the coach said."""

    def __str__(self) -> str:
        return f"{100 * self.gap:+.1f} ({self.cases:,})".replace("-", "−")


def play(deal: Deal, opponent: Player, levels: Levels, misbid: int) -> list[Case]:
    """Seat 0 follows the coach. A card counts if there was a choice, and the bid could still be made."""
    stated = []
    while not deal.over:
        view = deal.view(deal.to_move)
        if deal.taken[0] > (deal.bids[0] or 0):
            break  # Nothing more can be learnt from this hand.
        if len(view.legal) == 1 and not deal.bidding:
            move = view.legal[0]
        elif view.seat:
            move = opponent(view, levels)
        else:
            judgement = Judgement(view, estimate(view, levels))
            move = judgement.advised.move
            if deal.bidding:
                move = next(
                    (bid for bid in (int(move) + misbid, int(move) - misbid) if bid in view.legal), move
                )
            if deal.bidding or not has_missed(view):
                stated.append((deal.bidding, judgement.of(move).chance))
        deal = deal.move(move)
    return [Case(is_bid, chance, deal.bids[0] == deal.taken[0]) for is_bid, chance in stated]


def hand_against(name: str, opponent: Player, number: int) -> list[Case]:
    """The hands have the standard game's mix of sizes."""
    rng, players = Random(f"{SEED} {level_of(name)} {number}"), TABLES[number % len(TABLES)]
    cards, dealer = rng.choice(Rules().sizes(players)), rng.randrange(players)
    deal = Deal.shuffle(players, cards, dealer=dealer, rng=rng)
    misbid = rng.choice([-1, 1]) if number % 2 else 0
    return play(deal, opponent, [None, *[level_of(name)] * (players - 1)], misbid)


def gather(names: list[str], hands: int, record: Path) -> list[list[Case]]:
    """The cases against each opponent. A line of the record holds one hand against each."""
    record.touch()
    with ExitStack() as stack, record.open("a", buffering=1) as lines:
        opponents = [stack.enter_context(seated(name, SEED, PATIENCE, threads=1)) for name in names]
        for number in range(len(record.read_text().splitlines()), hands):
            played = [hand_against(*each, number) for each in zip(names, opponents, strict=True)]
            print(json.dumps(played), file=lines)
    columns = zip(*map(json.loads, record.read_text().splitlines()), strict=True)
    return [[Case(*case) for hand in column for case in hand] for column in columns]


def bands_of(cases: list[Case], bands: int) -> dict[int, Band]:
    grouped = defaultdict(list)
    for case in cases:
        grouped[min(bands - 1, int(bands * case.chance))].append(case.made - case.chance)
    return {number: Band(len(gaps), fmean(gaps)) for number, gaps in grouped.items()}


def main(opponents: list[str], hands: int = 1200, record: Path = RECORD, bands: int = 5) -> None:
    """Prints each band's gap and count. Fails if a band of 300 cases or more is over 5 points out."""
    results = gather(opponents, hands, record)
    results.append([case for cases in results for case in cases])
    judged: list[Band] = []
    for title, is_bid in ("Bids", True), ("Cards", False):
        columns = [bands_of([case for case in cases if case.is_bid == is_bid], bands) for cases in results]
        print(f"\n| {title} | {' | '.join(opponents)} | All |\n|---|{'--:|' * len(results)}")
        for number in range(bands):
            cells = " | ".join(str(column.get(number, "")) for column in columns)
            print(f"| {100 * number // bands}–{100 * (number + 1) // bands}% | {cells} |")
        judged += [band for column in columns for band in column.values() if band.cases >= FEWEST_CASES]
    if any(abs(band.gap) > WIDEST_GAP for band in judged):
        raise SystemExit("A band is more than 5 points out.")


if __name__ == "__main__":
    typer.run(main)
