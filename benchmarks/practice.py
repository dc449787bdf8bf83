"""The figures for practice in docs/programmers/inside-the-coach.md: python -m benchmarks.practice --help"""

import asyncio
import time
from collections import Counter
from datetime import UTC
from itertools import islice
from random import Random
from statistics import fmean, median
from tempfile import TemporaryDirectory

import typer

from ohhell import bots
from ohhell.coach.estimates import estimate, has_missed
from ohhell.coach.judgement import Judgement
from ohhell.coach.practice.dealing import PLAYERS, Dealt, search
from ohhell.coach.practice.difficulty import difficulty_if_fair
from ohhell.coach.practice.standing import first_standing
from ohhell.rules import LEVELS, Deal, Level
from ohhell.service.node import Node
from ohhell.storage.engine import open_engine

app = typer.Typer()

STEPS = range(1, len(LEVELS) + 1)
ANSWERS, SETTLING = 400, 20
SECOND_OPINION = 3000  # samples


@app.command()
def shares(deals: int = 30) -> None:
    """Of the choices in ordinary deals, how many have each difficulty."""
    rng, found = Random(1), Counter[int | None]()
    for _ in range(deals):
        deal = Deal.shuffle(PLAYERS, rng.randint(3, 7), rng=rng)
        while not deal.over:
            view = deal.view(deal.to_move)
            if len(view.legal) > 1 and (view.bidding or not has_missed(view)):
                found[difficulty_if_fair(Judgement(view, estimate(view)), 1)] += 1
            deal = deal.move(bots.choose("tough", view, rng.getrandbits(32)))
    for step, name in *zip(STEPS, LEVELS, strict=True), (None, "not asked"):
        print(f"{name:10}{found[step] / found.total():6.1%} of {found.total()}")


@app.command()
def levels(positions: int = 12) -> None:
    """The CPU to find a position, and where each level settles as it answers those that were found."""
    bots.warm_up()
    rng, found, seconds = Random(2), dict[int, list[Dealt]](), dict[int, float]()
    for step in STEPS:
        began = time.process_time()
        found[step] = [next(filter(None, search(step, "all", rng))) for _ in range(positions)]
        seconds[step] = (time.process_time() - began) / positions
    print("| Level | CPU to find one | Settles at | Right |")
    for step, level in zip(STEPS, LEVELS, strict=True):
        steps, right = zip(*_answered(level, found, rng), strict=True)
        print(f"| {step} {level} | {seconds[step]:.2f} s | {fmean(steps):.1f} | {fmean(right):.0%} |")
    wrong = [each for dealt in found.values() for one in dealt for each in _still_wrong(one)]
    print(f"Of {len(wrong)} wrong answers, {wrong.count(False)} are sound with {SECOND_OPINION} samples.")


@app.command()
def wait(step: int = 7, answers: int = 12, thinking: float = 4, threads: bool = True) -> None:
    """From a right answer to the next position, for someone who thinks for so many seconds."""
    first, *later = asyncio.run(_waits(step, answers, thinking, threads))
    print(f"First {first:.2f} s. Then {median(later):.3f} s in the median, and {max(later):.3f} at worst.")


def _answered(level: Level, found: dict[int, list[Dealt]], rng: Random) -> list[tuple[int, bool]]:
    """From a newcomer's step, with new coins for each answer."""
    standing, answered = first_standing(None), []
    for _ in range(SETTLING + ANSWERS):
        judgement = rng.choice(found[standing.step]).judgement()
        is_right = not judgement.cost(judgement.of(bots.choose(level, judgement.view, rng.getrandbits(32))))
        answered.append((standing.step, is_right))
        standing = (standing.after_right if is_right else standing.after_wrong)(standing.step)
    return list(islice(answered, SETTLING, None))


def _still_wrong(dealt: Dealt) -> list[bool]:
    first = dealt.judgement()
    second = Judgement(first.view, estimate(first.view, samples=SECOND_OPINION))
    return [bool(second.cost(second.of(each.move))) for each in first.estimates if first.cost(each)]


async def _waits(step: int, answers: int, thinking: float, threads: bool) -> list[float]:
    async def skill_of(_: str) -> float:
        return step

    with TemporaryDirectory() as folder:
        node = Node(open_engine(f"{folder}/games.db"), 0, UTC, threads=threads)
        node.practice._skill_of = skill_of
        async with node.running():
            person, waits, began = (await node.people.enrol("phone")).id, [], time.monotonic()
            for _ in range(answers + 1):
                exercise = await node.practice.exercise(person, "all")
                waits.append(time.monotonic() - began)
                await asyncio.sleep(thinking)
                began = time.monotonic()
                await node.practice.answer(person, "all", exercise.id, exercise.answers[0].advice.move)
            return waits


if __name__ == "__main__":
    app()
