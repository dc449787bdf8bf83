"""Where someone stands in practice, and how an answer moves them."""

from dataclasses import dataclass, replace

from ohhell.rules import LEVELS

FIRST_STEP = 2  # for someone whose skill is not known yet
CLIMB = 3  # right answers in a row, for each step up


@dataclass(frozen=True)
class Standing:
    step: int
    """The difficulty that is asked: 1 for Gentle, to 7 for Sharp."""
    climbed: int
    """Right answers towards the next step."""
    run: int
    """Right answers in a row."""
    best_run: int

    def after_right(self, difficulty: int | None) -> "Standing":
        """A position that is easier, or has no difficulty, counts in the run but not towards a step."""
        up, climbed = divmod(self.climbed + ((difficulty or 0) >= self.step), CLIMB)
        run = self.run + 1
        return Standing(min(self.step + up, len(LEVELS)), climbed, run, max(run, self.best_run))

    def after_wrong(self, difficulty: int | None) -> "Standing":
        if difficulty is None:
            return replace(self, run=0)
        return replace(self, step=max(1, self.step - 1), climbed=0, run=0)

    def steps_ahead(self, answers: int) -> list[int]:
        """After each of so many right answers."""
        after = self.after_right(self.step)
        return [after.step, *after.steps_ahead(answers - 1)] if answers else []


def first_standing(skill: float | None) -> Standing:
    return Standing(FIRST_STEP if skill is None else round(skill), climbed=0, run=0, best_run=0)
