"""Moves race over rounds of guessed deals, and those that fall clearly behind drop out.

The guesses come from independent chains. A chain's guesses resemble each other, so errors are measured
between chains. Each has its own random numbers, so it does not matter which thread runs it.
Gaps are in standard points.
"""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from ctypes import Array
from functools import cached_property
from math import fsum, sqrt
from random import Random
from typing import NamedTuple

from ..exact import normal_density, normal_tail
from ..kernel import library
from ..kernel.records import MOVES, Chain, Root, Tally
from ..weights import Networks

CHAINS = 16
MOST_GUESSES = 1_000_000  # by a chain in a round, which keeps the kernel's counts in range
# The deep network's gap between two moves is the prior, with this standard error,
PRIOR_ERROR = 0.4
LATE_ERROR = 0.8  # which grows by this over a deal, as the play tells more than the network can read,
ERROR_GROWTH = 0.5  # by this share with each point of the gap,
PRIZE_ERROR = 0.02  # and by this for each point of the prize for winning, of which the network knows nothing.
ODD_SCORING_ERROR = 1.0  # It grows too as the scoring departs from the standard one.
UNSEEN_SWING = 6.0  # one that the guesses so far may have missed, once


class Measure(NamedTuple):
    value: float
    error: float


class Trial(NamedTuple):
    """How things stood after the last round that a move ran."""

    guesses: int  # by each chain
    tallies: list[Tally]  # one for each chain


class Race:
    def __init__(self, root: Root, networks: Networks, seed: int, threads: int) -> None:
        self._root, self._networks, self._seed, self._threads = root, networks, seed, min(threads, CHAINS)
        self._ratings: list[float] = root.ratings[:]
        self._prior_error = _prior_error(root)
        self._guesses = 0
        self._trials: dict[int, Trial] = {}
        self.scale: float = root.scoring.scale
        self.moves: int = root.moves
        self.running = [move for move in range(MOVES) if self.moves >> move & 1]
        self.leader = max(self.running, key=self._ratings.__getitem__)

    @cached_property
    def _chains(self) -> Array[Chain]:
        chains, rng = (Chain * CHAINS)(), Random(self._seed)
        for chain in chains:
            chain.guess.rng = rng.getrandbits(62)
        return chains

    def run_round(self, samples: int) -> None:
        guesses = -(-samples // CHAINS)
        if not 0 < guesses <= MOST_GUESSES:
            raise ValueError(f"A round has from 1 to {CHAINS * MOST_GUESSES:,} samples.")
        if not self._try_moves(guesses):
            raise ValueError("No deal of the hidden cards fits this view.")
        self._guesses += guesses
        trial = Trial(self._guesses, [Tally.from_buffer_copy(chain.tally) for chain in self._chains])
        self._trials |= dict.fromkeys(self.running, trial)
        self.leader = min(self.running, key=lambda move: self.gap(move).value)

    def _try_moves(self, guesses: int) -> bool:
        """Share the chains among the threads. With only one, no other is started."""
        chains, threads, moves = self._chains, self._threads, sum(1 << move for move in self.running)

        def advance(first: int, end: int) -> bool:
            quick = self._networks.quick
            return bool(library().try_moves(self._root, quick, chains[first], end - first, moves, guesses))

        if threads <= 1:
            return advance(0, CHAINS)
        bounds = [CHAINS * thread // threads for thread in range(threads + 1)]
        with ThreadPoolExecutor(threads - 1) as pool:
            others = pool.map(advance, bounds[1:-1], bounds[2:])
            return advance(0, bounds[1]) and all(others)

    def contenders(self, least_gain: float) -> set[int]:
        """The leader, and the moves from whose further trial more than `least_gain` can be expected."""
        others = (move for move in self.running if move != self.leader)
        return {self.leader, *(move for move in others if _expected_gain(self.gap(move)) > least_gain)}

    def contenders_on_points(self, least_gain: float) -> set[int]:
        """Likewise, if only the seat's own points counted."""
        best = max(self.running, key=lambda move: self.points(move).value)
        gaps = {move: self._paired_gap("points", best, move, self.scale) for move in self.running}
        return {best, *(move for move, gap in gaps.items() if _expected_gain(gap) > least_gain)}

    def keep(self, moves: set[int]) -> None:
        self.running = sorted(moves)

    def samples(self, move: int) -> int:
        return CHAINS * self._trials[move].guesses

    def points(self, move: int) -> Measure:
        """The seat's own, under the table's scoring."""
        guesses, tallies = self._trials[move]
        return _over_chains(tally.points[move] / guesses for tally in tallies)

    def chance(self, move: int, seat: int) -> Measure:
        """A seat's chance of making its bid after this move."""
        guesses, tallies = self._trials[move]
        return _over_chains(tally.made[move][seat] / guesses for tally in tallies)

    def measured_gap(self, move: int) -> Measure:
        """How much less than the leader a move was worth, on the same guesses."""
        return Measure(0.0, 0.0) if move == self.leader else self._paired_gap("utility", self.leader, move)

    def gap(self, move: int) -> Measure:
        """The posterior: the measured gap and the network's, each weighted by its precision."""
        prior = self._ratings[self.leader] - self._ratings[move]
        prior_error = self._prior_error * (1 + ERROR_GROWTH * abs(prior))
        if not self._trials:
            return Measure(prior, prior_error)
        measured, error = self.measured_gap(move)
        weight = prior_error * prior_error / (prior_error * prior_error + error * error)
        return Measure(weight * measured + (1 - weight) * prior, error * sqrt(weight))

    def _paired_gap(self, column: str, better: int, move: int, unit: float = 1.0) -> Measure:
        guesses, tallies = self._trials[move]
        sums = [getattr(tally, column) for tally in tallies]
        gap, error = _over_chains((each[better] - each[move]) / (guesses * unit) for each in sums)
        unseen = UNSEEN_SWING / self.samples(move)
        return Measure(gap, sqrt(error * error + unseen * unseen))


def _prior_error(root: Root) -> float:
    now = root.knowledge.now
    usual = PRIOR_ERROR + LATE_ERROR * (now.cards - now.tricks_left) / now.cards
    oddness = fsum(map(abs, now.incentives)) / len(now.incentives)
    return float(usual + PRIZE_ERROR * root.stakes.prize + ODD_SCORING_ERROR * oddness)


def _expected_gain(gap: Measure) -> float:
    """From learning the true gap, and switching if the move proves better."""
    errors = gap.value / gap.error
    return gap.error * (normal_density(errors) - errors * normal_tail(errors))


def _over_chains(each_chains: Iterable[float]) -> Measure:
    means = list(each_chains)
    mean = fsum(means) / CHAINS
    variance = fsum([(each - mean) * (each - mean) for each in means]) / (CHAINS - 1)
    return Measure(mean, sqrt(variance / CHAINS))
