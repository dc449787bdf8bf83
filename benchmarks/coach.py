"""The figures in docs/programmers/inside-the-coach.md, and timings: python -m benchmarks.coach --help"""

import json
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random
from statistics import fmean, median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil
import typer
from hypothesis import HealthCheck, assume, given, settings

from ohhell.arena.players import Player, level_of, seated
from ohhell.bots import Levels
from ohhell.coach.analysis import HandToReview
from ohhell.coach.estimates import estimate, has_missed
from ohhell.coach.judgement import Judgement
from ohhell.rules import Deal, Rules
from tests.coach.agreement import check_review
from tests.coach.hands import badly_played_hands
from tests.support.player import Player as Browser
from tests.support.player import ok
from tests.support.server import Server

app = typer.Typer()

TABLES = (3, 4, 4, 5, 4, 6, 7)  # players, in turn
FEWEST_CASES, WIDEST_GAP = 300, 0.05
SEED = 3  # not one on whose hands the coach's foresight was fitted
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


@app.command()
def calibration(opponents: list[str], hands: int = 1200, record: Path = RECORD, bands: int = 5) -> None:
    """Whether the percentages are honest. Fails if a band of 300 cases or more is over 5 points out.

    An opponent is a level, of which the coach is told, or any program that speaks the line protocol. A
    stopped run carries on from its record; delete that to start afresh.
    """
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


@app.command()
def agreement(hands: int = 1000, largest: int = 10, samples: int = 64) -> None:
    """Whether it ever contradicts itself, in badly played hands. Prints the first hand where it does."""
    counts: Counter[str] = Counter()
    seen: set[str] = set()

    @settings(max_examples=hands, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
    @given(badly_played_hands(largest))
    def check(hand: HandToReview) -> None:
        assume(str(hand.deal) not in seen)
        review, facts = check_review(hand, hand.analysed(samples))
        faults = sum(each.cost > 0 for each in review.decisions)
        seen.add(str(hand.deal))
        counts.update(hands=1, choices=len(review.decisions), faults=faults, facts=len(facts))

    check()
    print("No contradictions in", ", ".join(f"{count:,} {name}" for name, count in counts.items()))


def long_hands(player: Browser, count: int) -> list[str]:
    """Plays hands of 17 cards, and gives their reviews' addresses."""
    player.open_table(seats=3, rules={"schedule": ",".join(["17"] * count)}, level="easy")
    player.play_until("over")
    return [f"{player.table}/games/1/hands/{number + 1}/review" for number in range(count)]


def seconds_to_review(player: Browser, address: str) -> tuple[float, float]:
    """To the first findings, and to the whole."""
    start, first = time.monotonic(), None
    while not (found := ok(player.get(address)))["review"]:
        first = first or (found["so_far"] and time.monotonic() - start)
    whole = time.monotonic() - start
    return first or whole, whole


def seconds_to_hint(player: Browser, turn: int) -> float:
    return (
        player.get(f"{player.table}/hint", params={"turn": turn}).raise_for_status().elapsed.total_seconds()
    )


def seconds_still_busy(process: psutil.Process) -> float:
    """The processor time that it uses from now until it has been idle for a second."""
    start = before = sum(process.cpu_times()[:2])
    while time.sleep(1) or (now := sum(process.cpu_times()[:2])) - before > 0.05:
        before = now
    return now - start


@app.command()
def sharing(reviews: int = 24, trials: int = 5) -> None:
    """One browser opens many reviews of 17-card hands and leaves, while others ask for hints and a review."""
    with TemporaryDirectory() as folder, closing(Server(Path(folder)).start()) as server:
        hog, reader, learner = (server.player() for _ in range(3))
        hogs, readers = long_hands(hog, reviews), long_hands(reader, trials + 1)
        learner.open_table(rules={"schedule": "7"}, level="easy")
        turn = learner.my_turn()["turn"]

        def open_and_leave() -> None:
            with ThreadPoolExecutor(reviews) as tabs:
                list(tabs.map(lambda address: ok(hog.get(address)), hogs))

        firsts, wholes = zip(*(seconds_to_review(reader, address) for address in readers[1:]), strict=True)
        alone = [seconds_to_hint(learner, turn) for _ in range(trials)]
        open_and_leave()
        crowded = [seconds_to_hint(learner, turn) for _ in range(trials)]
        open_and_leave()
        first, whole = seconds_to_review(reader, readers[0])
        open_and_leave()
        wasted = seconds_still_busy(psutil.Process(server.process.pid))

    print(f"| Seconds | Alone (median, longest) | After the {reviews} (longest) |\n|---|--:|--:|")
    print(f"| A hint, 7 cards | {median(alone):.2f}, {max(alone):.2f} | {max(crowded):.2f} |")
    print(f"| First findings, 17 cards | {median(firsts):.2f}, {max(firsts):.2f} | {first:.2f} |")
    print(f"| The whole review | {median(wholes):.1f}, {max(wholes):.1f} | {whole:.1f} |")
    print(f"| Work once the browser has left | | {wasted:.1f} |")


if __name__ == "__main__":
    app()
