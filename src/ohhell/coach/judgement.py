"""Which move is advised, and what each other one costs. Hints, bars, grades and words all come from here."""

from dataclasses import dataclass
from functools import cached_property
from math import hypot

from ohhell.rules import Move, SeatView, rank_of

from .estimates import Estimate, percent, tricks_needed

# Each of these is a difference in the chance of making a bid, or the same share of a made bid's worth.
TOSS_UP = 0.02  # cards this close are equals, and Sharp's taste picks among them
SLIGHT = 0.03  # a smaller loss is a matter of taste, and a smaller gain not worth a risk
NOTICEABLE = 0.08  # a larger loss is never put down to sampling noise
SPOILED = 0.1  # the least fall in a rival's chance that is worth a risk

NOISE = 1.5  # standard errors of a difference, reckoned as if the moves were tried on different deals
GROUND_NOISE = 2.5  # standard errors of a paired difference
EVENS = 0.5  # a slimmer chance counts as this, so that fumbling a long shot is not graded as a disaster


@dataclass(frozen=True)
class Judgement:
    view: SeatView
    estimates: tuple[Estimate, ...]

    def of(self, move: Move) -> Estimate:
        return next(each for each in self.estimates if each.move == move)

    @cached_property
    def likeliest(self) -> Estimate:
        return max(self.estimates, key=lambda each: (each.chance, each.points))

    @cached_property
    def advised(self) -> Estimate:
        """The move likeliest to make the bid, unless another clearly scores more or clearly gains ground."""
        if spoilers := [each for each in self.estimates if self.spoils_clearly(each)]:
            return min(spoilers, key=self._preference)
        return self.for_own_score

    @cached_property
    def worst_fault(self) -> Estimate | None:
        return max(filter(self.cost, self.estimates), key=self.cost, default=None)

    def cost(self, estimate: Estimate) -> float:
        """The share that a move gives away of what was there to be had. It is 0 unless clearly worse."""
        best, lost = self.for_own_score, self.points_lost(estimate)
        noise = self._noise(estimate, best)
        if self.is_risky(estimate):  # Only the scoring can excuse it, by giving back most of what it risks.
            noise = min(SLIGHT, self._given_up(estimate) / 3) * self.stake
        if lost <= noise or self.spoils_clearly(estimate):
            return 0.0
        return min(1.0, lost / (self.stake * max(best.chance, EVENS)))

    def points_lost(self, estimate: Estimate) -> float:
        return max(0.0, self.for_own_score.points - estimate.points)

    def is_risky(self, estimate: Estimate) -> bool:
        """Whether it gives up a noticeable part of the chance of making the bid, or half of a slim one."""
        return self._given_up(estimate) > min(NOTICEABLE, max(estimate.chance, TOSS_UP))

    def gives_up_chance(self, estimate: Estimate) -> bool:
        """Bids are shown side by side, so among them any gap that shows needs a reason."""
        if self.view.bidding:
            return percent(estimate.chance) < percent(self.likeliest.chance)
        toss_up = TOSS_UP if self.likeliest.chance > NOTICEABLE else TOSS_UP / 2
        return self._given_up(estimate) > toss_up

    def most_spoiled(self, estimate: Estimate, other: Estimate) -> tuple[int, float]:
        """The rival whose chance this move lowers most, against the other move, and by how much."""
        falls = [before - after for before, after in zip(other.made, estimate.made, strict=True)]
        rivals = [(seat, fall) for seat, fall in enumerate(falls) if seat != self.view.seat]
        return max(rivals, key=lambda rival: rival[1], default=(self.view.seat, 0.0))

    @cached_property
    def stake(self) -> int:
        """What making the bid is worth over just missing it. A formula can make that nothing, or less."""
        view = self.view
        richest = max(self.estimates, key=lambda each: each.points)
        bid = int(richest.move) if view.bidding else view.bids[view.seat] or 0
        nearby = view.scores[bid][max(0, bid - 1) : bid + 2]
        return max(1, max(nearby) - min(nearby))

    @cached_property
    def for_own_score(self) -> Estimate:
        """The advice, if the rivals' scores did not count."""
        safe = [each for each in self.estimates if not self.gives_up_chance(each)]
        best_safe = max(safe, key=lambda each: each.points)
        if richer := [each for each in self.estimates if self._scores_clearly_more(each, best_safe)]:
            richest = max(richer, key=lambda each: each.points)
            as_rich = (each for each in richer if not self._scores_clearly_more(richest, each))
            return max(as_rich, key=lambda each: (each.chance, each.points))
        equals = [each for each in safe if best_safe.points - each.points <= TOSS_UP * self.stake]
        return min(equals, key=self._preference)

    def spoils_clearly(self, estimate: Estimate) -> bool:
        """Whether a card costs the rivals, on average, well over twice what it costs the player."""
        best = self.for_own_score
        if self.view.bidding or self.most_spoiled(estimate, best)[1] < SPOILED:
            return False
        noise = GROUND_NOISE * hypot(estimate.behind_error, best.behind_error)
        gained = best.behind - estimate.behind
        return gained - self.points_lost(estimate) > max(noise, NOTICEABLE * self.stake)

    def _given_up(self, estimate: Estimate) -> float:
        return self.likeliest.chance - estimate.chance

    def _scores_clearly_more(self, one: Estimate, other: Estimate) -> bool:
        return one.points - other.points > self._noise(one, other)

    def _noise(self, one: Estimate, other: Estimate) -> float:
        error = NOISE * hypot(one.points_error, other.points_error)
        return min(max(error, SLIGHT * self.stake), NOTICEABLE * self.stake)

    def _preference(self, estimate: Estimate) -> tuple[float, int]:
        """Of touching cards, a player who is ducking expects to be told the higher."""
        is_ducking = self.view.trick and tricks_needed(self.view) <= 0
        return estimate.behind, -rank_of(str(estimate.move)) if is_ducking else 0
