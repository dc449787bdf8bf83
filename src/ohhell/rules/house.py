"""Every house rule, as the fields of one value."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import lru_cache
from typing import Any, Literal, Self, get_args

from .cards import Suit
from .errors import BadNotation, BadRules
from .schedule import (
    FEWEST_PLAYERS,
    MOST_CARDS,
    MOST_PLAYERS,
    Preset,
    largest_hand,
    preset_sizes,
    top,
    typed_sizes,
    whole_deck,
)
from .scoring import FORMULAS, Scoring

Bidding = Literal["in-turn", "at-once"]
Play = Literal["free", "break-trump", "must-trump"]

LONGEST_ROTATION = 20


@dataclass(frozen=True)
class Rules:
    """The defaults are the standard game. A new house rule is a new field whose default changes nothing."""

    preset: Preset = "river"
    schedule: str | None = None
    """Typed hand sizes, such as "1 3 5" or "10-1", in place of the preset's."""
    cap: int | None = None
    """Lowers the preset's largest hand."""
    full_deck: bool = False
    """The largest hand has no trump, and four players get 13 cards. Only where `reaches_top`."""
    hook: bool = True
    """The dealer may not make the bids add up to the tricks."""
    hook_from: int = 1
    """The smallest hand in which the hook applies."""
    bidding: Bidding = "in-turn"
    scoring: Scoring = "exact"
    zero_scores_five: bool = False
    trump: str = "turned"
    """"turned", or a rotation of suits such as "SHDCN" or "S", with N for no trump."""
    play: Play = "free"
    blind: bool = False
    """In one-card deals each player sees every card but their own."""
    playoff: bool = False

    def __post_init__(self) -> None:
        for name, choices in ("preset", Preset), ("bidding", Bidding), ("scoring", Scoring), ("play", Play):
            if getattr(self, name) not in get_args(choices):
                raise BadRules(f"The {name} must be one of: {', '.join(get_args(choices))}.")
        if self.trump != "turned" and not re.fullmatch(f"[SHDCN]{{1,{LONGEST_ROTATION}}}", self.trump):
            raise BadRules(
                f"Trump is “turned”, or a rotation of up to {LONGEST_ROTATION} of the letters "
                "S, H, D, C and N (no trump)."
            )
        if self.cap is not None and self.cap < 1:
            raise BadRules("The cap on the hand size must be at least 1.")
        if not 1 <= self.hook_from <= MOST_CARDS:
            raise BadRules(f"The hook can start from a hand of 1 to {MOST_CARDS} cards.")
        if self.hook and self.bidding == "at-once":
            raise BadRules("The hook needs a last bidder, so it cannot go with bidding all at once.")
        if self.schedule is not None:
            if self.cap is not None:
                raise BadRules("A typed list sets every hand size, so it cannot also have a cap.")
            # One spelling, with no spaces, so that the text form round-trips.
            object.__setattr__(self, "schedule", ",".join(map(str, typed_sizes(self.schedule))))

    @classmethod
    def of(cls, preset: Preset = "river", **changes: Any) -> Self:
        """A preset with changes. Oh Pshaw and bidding at once drop the hook unless it is asked for."""
        changes.setdefault("hook", preset != "pshaw" and changes.get("bidding") != "at-once")
        return cls(preset=preset, **changes)

    def sizes(self, players: int) -> tuple[int, ...]:
        """The hand size of each deal in a game."""
        return _sizes(self, players)

    def reaches_top(self, players: int) -> bool:
        """Whether this is an uncapped preset that deals the largest hand possible."""
        uncapped = self.schedule is None and self.cap is None
        return uncapped and top(players) in preset_sizes(self.preset, top(players), None)

    def trump_in(self, number: int, cards: int, players: int) -> Suit | Literal["turned"] | None:
        """How deal `number`, counted from 1, gets its trump: a fixed suit, a turned card, or none."""
        if self.full_deck and self.reaches_top(players) and cards == whole_deck(players):
            return None
        if self.trump == "turned":
            return "turned"
        suit = self.trump[(number - 1) % len(self.trump)]
        return None if suit == "N" else suit

    def hooks(self, cards: int) -> bool:
        return self.hook and cards >= self.hook_from

    def barred_bid(self, cards: int, other_bids: Sequence[int]) -> int | None:
        """The bid that the hook denies the dealer, once everyone else has bid."""
        spare = cards - sum(other_bids)
        return spare if self.hooks(cards) and spare >= 0 else None

    @property
    def misses_vary(self) -> bool:
        """Whether the points for a missed bid depend on the tricks taken."""
        return self.score(0, 1) != self.score(0, 2)

    def score(self, bid: int, taken: int) -> int:
        if bid != taken:
            return FORMULAS[self.scoring].missed(bid, taken)
        return 5 if bid == 0 and self.zero_scores_five else FORMULAS[self.scoring].made(bid)

    def __str__(self) -> str:
        """The fields that differ from the standard game, as in "preset=short hook=no"."""
        changed = {f.name: value for f in fields(self) if (value := getattr(self, f.name)) != f.default}
        return " ".join(f"{name}={_spell(value)}" for name, value in changed.items())

    @classmethod
    def parse(cls, text: str) -> Self:
        kinds = {f.name: f.type for f in fields(cls)}
        changes: dict[str, Any] = {}
        for word in text.split():
            name, _, value = word.partition("=")
            try:
                changes[name] = _READERS.get(kinds[name], str)(value)
            except (KeyError, ValueError):
                raise BadNotation(f"{word!r} is not a rule. Write it like cap=7 or hook=no.") from None
        return cls(**changes)


_READERS: dict[object, Any] = {bool: {"yes": True, "no": False}.__getitem__, int: int, int | None: int}


def _spell(value: object) -> object:
    return ("yes" if value else "no") if isinstance(value, bool) else value


@lru_cache(maxsize=1024)
def _sizes(rules: Rules, players: int) -> tuple[int, ...]:
    if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        raise BadRules(f"Oh Hell is for {FEWEST_PLAYERS} to {MOST_PLAYERS} players.")
    if rules.schedule is None:
        full = rules.full_deck and rules.reaches_top(players)
        return preset_sizes(rules.preset, whole_deck(players) if full else top(players), rules.cap)
    sizes = typed_sizes(rules.schedule)
    if max(sizes) > (most := largest_hand(players, rules.trump)):
        spare = " and leave one to turn up" if rules.trump == "turned" else ""
        raise BadRules(f"{players} players can have at most {most} cards each{spare}, not {max(sizes)}.")
    return sizes
