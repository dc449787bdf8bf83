"""One game on a pad. Only its latest entries are kept apart, so it never grows past its sheet."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import accumulate
from typing import Annotated, Self

from pydantic import Field

from ohhell.rooms.refusal import Refused
from ohhell.rooms.results import GameRecord
from ohhell.rules import Rules
from ohhell.rules.message import say

from .checks import check
from .entries import Entry, Undo, Writing
from .paper import Paper
from .record import record_of

UNDO_DEPTH = 100


@dataclass(frozen=True, kw_only=True)
class PadGame:
    game_number: int = 1
    rules: Rules
    names: tuple[str, ...]
    """Of those who began, clockwise."""
    dealer: int
    folded: Paper | None = None
    """What the entries that are too old to undo came to."""
    entries: tuple[Annotated[Writing, Field(discriminator="what")], ...] = ()
    """Those since, without any that were undone."""
    played_at: float

    @property
    def blank_paper(self) -> Paper:
        return Paper.blank(self.rules, self.names, self.dealer)

    @cached_property
    def paper_before_entries(self) -> Paper:
        return self.folded or self.blank_paper

    @cached_property
    def paper(self) -> Paper:
        return reduce(Paper.after, self.entries, self.paper_before_entries)

    @cached_property
    def record(self) -> GameRecord:
        return record_of(self.paper)

    def after(self, entries: Iterable[Entry]) -> Self:
        standing = list(self.entries)
        papers = list(accumulate(standing, Paper.after, initial=self.paper_before_entries))
        for entry in entries:
            if not isinstance(entry, Undo):
                check(papers[-1], entry)
                standing.append(entry)
                papers.append(papers[-1].after(entry))
            elif standing and standing[-1].id == entry.strikes:
                del standing[-1], papers[-1]
            elif any(earlier.id == entry.strikes for earlier in standing):
                raise too_late_to_undo()
        folded = papers[-UNDO_DEPTH - 1] if len(standing) > UNDO_DEPTH else self.folded
        return replace(self, folded=folded, entries=tuple(standing[-UNDO_DEPTH:]))


def too_late_to_undo() -> Refused:
    return Refused("stale_turn", say("That can no longer be undone, so correct the hand instead."))
