"""How hard a position is, and whether it is fair to ask. A step is a level's number: 1 is Gentle."""

from math import hypot

from ohhell import bots
from ohhell.rules import LEVELS, Level

from ..estimates import Estimate
from ..judgement import Judgement

# The levels toss coins, so a level gets a position right if it does so on 12 of the same 16 seeds.
SEEDS, MOST_MISSES = range(16), 4
CLEAR_LOSS = 0.08  # of a made bid's worth
CLEAR_ERRORS = 3  # standard errors
STRONG = 5  # the step from which two choices, or two cards, are too few


def difficulty_if_fair(judgement: Judgement, step: int) -> int | None:
    return difficulty(judgement) if is_fair(judgement, step) else None


def difficulty(judgement: Judgement) -> int | None:
    """The step of the weakest level that gets it right. None if a stronger one does not: that was luck."""
    right = [gets_right(level, judgement) for level in LEVELS]
    return right.index(True) + 1 if any(right) and right == sorted(right) else None


def gets_right(level: Level, judgement: Judgement) -> bool:
    def misses(seed: int) -> bool:
        return bool(judgement.cost(judgement.of(bots.choose(level, judgement.view, seed))))

    if level == "sharp":  # It tosses no coin.
        return not misses(SEEDS[0])
    return sum(map(misses, SEEDS)) <= MOST_MISSES


def is_fair(judgement: Judgement, step: int) -> bool:
    """To a player at this step: it has a wrong answer, none that may be sound, and is no mere guess."""
    wrong = [each for each in judgement.estimates if judgement.cost(each)]
    is_clear = bool(wrong) and all(_is_clearly_wrong(judgement, each) for each in wrong)
    return is_clear and not is_a_guess(judgement, step)


def is_a_guess(judgement: Judgement, step: int) -> bool:
    """Touching cards are one choice."""
    choices = {(each.made, each.points) for each in judgement.estimates}
    return min(len(judgement.view.hand), len(choices)) < fewest_choices(step)


def fewest_choices(step: int) -> int:
    """And the fewest cards in the hand."""
    return 3 if step >= STRONG else 2


def _is_clearly_wrong(judgement: Judgement, move: Estimate) -> bool:
    """It loses both points and ground on the rivals, by more than sampling could explain."""
    best = judgement.for_own_score
    least = CLEAR_LOSS * judgement.stake
    noise = CLEAR_ERRORS * hypot(best.points_error, move.points_error)
    return judgement.points_lost(move) > max(least, noise) and move.behind - best.behind > least / 2
