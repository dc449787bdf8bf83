"""Simulated people, each of whom plays some of a player's graded hands, and never one twice."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from itertools import accumulate
from random import Random
from statistics import fmean, median, stdev
from typing import NamedTuple

from ohhell.coach.skill import Evidence, evidence_of
from ohhell.rules import LEVELS, Rules

from .games import GradedGame, Table
from .tables import SEATS, UNUSUAL

PEOPLE = 200
GAME = len(Rules().sizes(4))  # hands
STEPS = {str(level): step for step, level in enumerate(LEVELS, 1)}
RNG = Random(1)


class Hand(NamedTuple):
    table: Table
    number: int
    cards: int
    evidence: Evidence


Pools = dict[str, list[Hand]]


def report(games: Sequence[GradedGame]) -> None:
    everything: Pools = defaultdict(list)
    for game in games:
        for number, (hand, choices) in enumerate(zip(game.hands, game.choices, strict=True)):
            everything[game.player].append(Hand(game.table, number, hand.deal.cards, evidence_of(choices)))
    unusual = {table for some in UNUSUAL.values() for table in some}
    standard = _where(everything, lambda hand: hand.table not in unusual)
    at_four = _where(standard, lambda hand: hand.table.seats == 4)
    _placing(standard)
    _settings(standard, everything)
    _settling(standard)
    _improving(at_four)
    _halves(at_four)
    _guests(at_four)


def _placing(pools: Pools) -> None:
    _head("Within half a step after ten games", *LEVELS, "All")
    for seats in SEATS:
        some, shares = _where(pools, lambda hand, seats=seats: hand.table.seats == seats), []
        for level, step in STEPS.items():
            shares.append(
                fmean(_is_within(0.5, _after(_games(some[level], 10)), step) for _ in range(PEOPLE))
            )
        _row(f"{seats} seats", *(f"{share:.0%}" for share in [*shares, fmean(shares)]))


def _settings(standard: Pools, everything: Pools) -> None:
    settings = {
        "Standard games": standard,
        "Against Gentle and Easy": _where(standard, lambda hand: hand.table.company in LEVELS[:2]),
        "Against Keen and Tough": _where(standard, lambda hand: hand.table.company in LEVELS[4:]),
        "Among friends": _where(standard, lambda hand: hand.table.company not in LEVELS),
        "Hands of 1 card": _where(standard, lambda hand: hand.cards == 1),
        "Hands of 1 to 3 cards": _where(standard, lambda hand: hand.cards <= 3),
    }
    for name, tables in UNUSUAL.items():
        settings[name] = _where(everything, lambda hand, tables=tables: hand.table in tables)
    _head("Mean skill", *LEVELS, "Mean error", "Hands")
    for name, pools in settings.items():
        means = [fmean(_skills(pools[level])) for level in LEVELS]
        error = fmean(means) - fmean(STEPS.values())
        _row(name, *(f"{mean:.1f}" for mean in means), f"{error:+.1f}", len(pools["sharp"]))


def _settling(pools: Pools) -> None:
    _head("Seats", "Hands to a first figure", "Until not provisional", "Then within a level")
    for seats in SEATS:
        first, sure, right = [], [], []
        for level, step in STEPS.items():
            pool = [hand for hand in pools[level] if hand.table.seats == seats]
            for _ in range(PEOPLE // 4):
                course = list(accumulate(_games(pool, 10), Evidence.followed_by, initial=Evidence()))
                first.append(next(hands for hands, so_far in enumerate(course) if so_far.skill))
                sure.append(
                    next(
                        (hands for hands, so_far in enumerate(course) if not so_far.is_provisional), 10 * GAME
                    )
                )
                right.append(_is_within(1, course[sure[-1]], step))
        _row(seats, median(first), median(sure), f"{fmean(right):.0%}")


def _improving(pools: Pools) -> None:
    later = 0, 5, 10, 15, 20
    _head("Twenty games, and then", *(f"{games} more" for games in later))
    for old, new in ("easy", "normal"), ("normal", "keen"), ("keen", "steady"):
        people = [_games(pools[old], 20) + _games(pools[new], 20) for _ in range(PEOPLE // 4)]
        means = (
            fmean(_after(hands[: (20 + games) * GAME]).skill or 0 for hands in people) for games in later
        )
        _row(f"{old}, then {new}", *(f"{mean:.1f}" for mean in means))


def _halves(pools: Pools) -> None:
    _head("Bids", "Cards", "Told of bids", "Told of cards")
    pairs = [(level, level) for level in LEVELS] + [
        ("steady", "keen"),
        ("keen", "steady"),
        ("easy", "normal"),
        ("normal", "easy"),
    ]
    for bidder, player in pairs:
        people = (
            zip(_games(pools[bidder], 10), _games(pools[player], 10), strict=True) for _ in range(PEOPLE // 2)
        )
        told = [
            _after(Evidence(one.bids, other.cards) for one, other in hands).weaker_half for hands in people
        ]
        _row(bidder, player, *(f"{told.count(half) / len(told):.0%}" for half in ("bids", "cards")))


def _guests(pools: Pools) -> None:
    _head("At four seats", "Skill after ten games", "Standard deviation")
    for name, pool in pools.items():
        skills = _skills(pool)
        _row(name, f"{fmean(skills):.1f}", f"{stdev(skills):.2f}")


def _games(pool: Sequence[Hand], games: int) -> list[Evidence]:
    """Each takes its first hand from any game of the pool, its second from any, and so on."""
    by_number = [
        RNG.sample([hand for hand in pool if hand.number == number], games) for number in range(GAME)
    ]
    return [hands[game].evidence for game in range(games) for hands in by_number]


def _skills(pool: Sequence[Hand]) -> list[float]:
    """After as many hands as ten games have, or all that there are."""
    people = (RNG.sample(pool, min(len(pool), 10 * GAME)) for _ in range(PEOPLE // 4))
    return [_after(hand.evidence for hand in hands).skill or 1 for hands in people]


def _after(hands: Iterable[Evidence]) -> Evidence:
    return reduce(Evidence.followed_by, hands, Evidence())


def _is_within(margin: float, evidence: Evidence, step: int) -> bool:
    return abs((evidence.skill or 0) - step) <= margin


def _where(pools: Pools, test: Callable[[Hand], bool]) -> Pools:
    return {player: list(filter(test, pool)) for player, pool in pools.items()}


def _head(*cells: object) -> None:
    print()
    _row(*cells)
    _row("---", *["--:"] * (len(cells) - 1))


def _row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)
