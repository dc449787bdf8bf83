"""Every house rule, as the fields of one value, and what each means for a hand."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from math import ceil
from typing import Any, Literal, Self, get_args, get_origin

from .cards import DECK, SUITS, Card, Suit
from .deck import Deck, cards_of, deck_size
from .errors import BadNotation, BadRules
from .formula import read_formula
from .limits import (
    FEWEST_PLAYERS,
    MOST_CARDS,
    MOST_DEALS,
    MOST_PAD_CARDS,
    MOST_PAD_PLAYERS,
    MOST_PLAYERS,
    MOST_STREAK_POINTS,
)
from .message import in_series, say, say_count
from .presets import PRESETS, Preset, Sizes
from .schedule import typed_sizes
from .scoring import SCORINGS, Earned, Formulas, ScoreTable, Scoring, check, score_table

Bidding = Literal["in-turn", "at-once"]
First = Literal["left", "dealer"]
PlayRule = Literal["free", "break-trump", "must-trump"]

LONGEST_ROTATION = 20
LONGEST_TYPED = 500
HIGHEST_CAP = 1000
DOUBLES = "SHDCNL"


@dataclass(frozen=True)
class Rules:
    """The defaults are the standard game. A new house rule is a new field whose default changes nothing."""

    preset: Preset = "river"
    """Gives the hand sizes. `Rules.of` also brings the preset's other rules."""
    schedule: str | None = None
    """Typed hand sizes, such as "1 3 5" or "10-1", in place of the preset's."""
    cap: int | None = None
    """Lowers the preset's largest hand."""
    full_deck: bool = False
    """The largest hand has no trump, and four players get 13 cards. Only where `reaches_top`."""
    hook: bool = True
    """The last bidder may not make the bids add up to the tricks."""
    hook_from: int = 1
    """The smallest hand in which the hook applies."""
    bidding: Bidding = "in-turn"
    scoring: Scoring = "exact"
    """Gives any formula that is left out."""
    zero_scores_five: bool = False
    trump: str = "turned"
    """"turned", or a rotation of suits such as "SHDCN" or "S", with N for no trump."""
    play: PlayRule = "free"
    blind: bool = False
    """In one-card deals each player sees every card but their own."""
    playoff: bool = False
    made: str | None = None
    """The formula for an exact bid, such as "10 + 2 * bid"."""
    made_zero: str | None = None
    """For an exact bid of zero, if it differs."""
    missed: str | None = None
    """For a miss, such as "-2 * off"."""
    missed_under: str | None = None
    """For a miss with too few tricks, if it differs."""
    deck: Deck = "standard"
    first_bid: First = "left"
    first_lead: First = "left"
    double: str = ""
    """The hands whose points count twice: by their trump, from "SHDC" and N for none, and L for the last."""
    streak: int | None = None
    """So many bids made in a row earn the bonus, and so many missed lose the penalty."""
    streak_bonus: int = 0
    streak_penalty: int = 0

    def __post_init__(self) -> None:
        for name, choices in _CHOICES.items():
            if getattr(self, name) not in choices:
                raise BadRules(
                    say("“{rule}” must be one of: {choices}.", rule=name, choices=in_series(choices))
                )
        for name, tidy in _TYPED.items():
            typed = getattr(self, name)
            if typed is None:
                continue
            if len(typed) > LONGEST_TYPED:
                raise BadRules(say("A rule can be at most {most} characters long.", most=LONGEST_TYPED))
            # One spelling, so that equal rules compare equal and the text form round-trips.
            object.__setattr__(self, name, tidy(typed))
        if self.cap is not None and not 1 <= self.cap <= HIGHEST_CAP:
            raise BadRules(say("The cap on the hand size is from 1 to {most}.", most=HIGHEST_CAP))
        if self.cap is not None and self.schedule is not None:
            raise BadRules(say("A typed list sets every hand size, so it cannot also have a cap."))
        if not 1 <= self.hook_from <= MOST_PAD_CARDS:
            raise BadRules(say("The hook can start from a hand of 1 to {most} cards.", most=MOST_PAD_CARDS))
        if self.streak is not None and not 2 <= self.streak <= MOST_DEALS:
            raise BadRules(say("A streak is from 2 to {most} bids in a row.", most=MOST_DEALS))
        if not all(0 <= points <= MOST_STREAK_POINTS for points in (self.streak_bonus, self.streak_penalty)):
            raise BadRules(say("A streak’s bonus and penalty are from 0 to {most}.", most=MOST_STREAK_POINTS))
        if self.hook and self.bidding == "at-once":
            raise BadRules(say("The hook needs a last bidder, so it cannot go with bidding all at once."))
        if self.made or self.made_zero or self.missed or self.missed_under:
            check(self.formulas)
        if self.playoff and all(lost == won for lost, won in self.scores(1)):
            raise BadRules(say("A play-off could never end: a one-card hand scores the same, won or lost."))

    @classmethod
    def of(cls, preset: Preset = "river", **changes: Any) -> Self:
        """A game by name, with changes. Bidding at once drops the hook unless it is asked for."""
        usual = dict(PRESETS[preset].rules) if preset in PRESETS else {}
        if "scoring" in changes:
            usual = {name: value for name, value in usual.items() if name not in Formulas._fields}
        if changes.get("bidding") == "at-once":
            usual["hook"] = False
        return cls(preset=preset, **(usual | changes))

    @property
    def changes(self) -> dict[str, Any]:
        """The least that `Rules.of` must be told to give these rules."""
        usual = self.of(self.preset)
        # These two bear on what `of` does with the rest.
        leading = {
            name: value for name, value in self._unlike(usual).items() if name in ("scoring", "bidding")
        }
        return {"preset": self.preset, **leading, **self._unlike(self.of(self.preset, **leading))}

    def _unlike(self, other: "Rules") -> dict[str, Any]:
        return {name: value for name in _TYPES if (value := getattr(self, name)) != getattr(other, name)}

    # The deck and the hands

    def deck_size(self, players: int) -> int:
        return deck_size(self.deck, players)

    def deck_for(self, players: int) -> tuple[Card, ...]:
        return cards_of(self.deck, players)

    def largest_hand(self, players: int) -> int:
        """The most cards that a table can deal to each."""
        return min(MOST_CARDS, self.deck_size(players) // players)

    def sizes(self, players: int) -> Sizes:
        """The size of each hand in a game at a table, which has one deck."""
        _check_players(players, MOST_PLAYERS)
        if self.deck_size(players) > len(DECK):
            raise BadRules(say("A deck of eight cards a player is for up to six players."))
        sizes = self._planned(players)
        if max(sizes) > (most := self.largest_hand(players)):
            raise BadRules(
                say_count(
                    "{count} player can have at most {most} cards, not {cards}.",
                    "{count} players can have at most {most} cards each, not {cards}.",
                    players,
                    most=most,
                    cards=max(sizes),
                )
            )
        return sizes

    def pad_sizes(self, players: int) -> Sizes:
        """The size of each hand in a game with real cards, of which there may be any number."""
        _check_players(players, MOST_PAD_PLAYERS)
        return self._planned(players)

    def _planned(self, players: int) -> Sizes:
        if self.schedule is not None:
            return typed_sizes(self.schedule)
        game, largest = PRESETS[self.preset], self.largest_hand(players)
        deals_out = game.deals_out or (self.full_deck and self.reaches_top(players))
        if largest * players == self.deck_size(players) and not deals_out:
            largest -= 1
        return game.sizes(min(largest, self.cap or largest), players)

    def reaches_top(self, players: int) -> bool:
        """Whether this is an uncapped preset that goes as high as the deck allows."""
        uncapped = self.schedule is None and self.cap is None
        return uncapped and PRESETS[self.preset].peak >= self.largest_hand(players)

    def decks_needed(self, cards: int, players: int) -> int:
        """With real cards."""
        return ceil(cards * players / min(self.deck_size(players), len(DECK)))

    def trump_in(self, number: int, cards: int, players: int) -> Suit | Literal["turned"] | None:
        """How hand `number`, counted from 1, gets its trump: a fixed suit, a turned card, or none."""
        if self.full_deck and self.reaches_top(players) and cards == self.largest_hand(players):
            return None
        if self.trump == "turned":
            left_over = cards * players % self.deck_size(players)
            return "turned" if left_over else None
        suit = self.trump[(number - 1) % len(self.trump)]
        return None if suit == "N" else suit

    # The order of play

    def bidding_order(self, players: int, dealer: int) -> tuple[int, ...]:
        """The seats in turn. The hook falls on the last."""
        first = _seat(self.first_bid, players, dealer)
        return (*range(first, players), *range(first))

    def first_leader(self, players: int, dealer: int) -> int:
        return _seat(self.first_lead, players, dealer)

    def hooks(self, cards: int) -> bool:
        return self.hook and cards >= self.hook_from

    def barred_bid(self, cards: int, other_bids: Sequence[int]) -> int | None:
        """The bid that the hook denies the last bidder, once everyone else has bid."""
        spare = cards - sum(other_bids)
        return spare if self.hooks(cards) and spare >= 0 else None

    # Scoring

    @cached_property
    def formulas(self) -> Formulas:
        """Those in force, whether they were given or come from `scoring`."""
        named = SCORINGS[self.scoring]
        return Formulas(
            made=self.made or named.made,
            made_zero=self.made_zero or ("5" if self.zero_scores_five else named.made_zero),
            missed=self.missed or named.missed,
            missed_under=self.missed_under,
        )

    def scores(self, cards: int) -> ScoreTable:
        return score_table(self.formulas, cards)

    def score(self, bid: int, taken: int, cards: int | None = None) -> int:
        """`cards`, the size of the hand, is needed only by a formula that names it."""
        if cards is None and "cards" in self.formulas.formula_for(bid, taken):
            raise BadRules(say("This scoring depends on the number of cards in the hand."))
        return self.formulas.score(bid, taken, cards or 0)

    def doubles(self, trump: str | None, last: bool) -> bool:
        """Whether a hand counts twice, which is the most that it can. `trump` is as from `trump_in`."""
        if last and "L" in self.double:
            return True
        return set(SUITS) <= set(self.double) if trump == "turned" else (trump or "N") in self.double

    def turned_suit_counts(self, last: bool) -> bool:
        """Whether the suit of a turned card decides if the hand counts twice."""
        return len({self.doubles(suit, last) for suit in SUITS}) > 1

    def earned(self, bid: int, taken: int, cards: int, times: int = 1, run: int = 0) -> Earned:
        """A hand that counts so many `times`, after this `run`. Every sheet's points come from here."""
        streak = 0
        if self.streak and cards > 1:
            run = max(run, 0) + 1 if bid == taken else min(run, 0) - 1
            if abs(run) == self.streak:
                streak, run = self.streak_bonus if run > 0 else -self.streak_penalty, 0
        return Earned(times * self.scores(cards)[bid][taken] + streak, streak, run)

    def misses_vary_in(self, cards: int) -> bool:
        """Whether the points for a missed bid depend on the tricks taken."""
        return any(len({*row[:bid], *row[bid + 1 :]}) > 1 for bid, row in enumerate(self.scores(cards)))

    # The text form

    def __str__(self) -> str:
        """The fields that differ from the standard game, as in "preset=short hook=no"."""
        return " ".join(f"{name}={spell(value)}" for name, value in self._unlike(STANDARD).items())

    @classmethod
    def parse(cls, text: str) -> Self:
        written = (word.partition("=") for word in text.split())
        return cls(**{name: read_rule(name, value) for name, _, value in written})


def spell(value: object) -> str:
    """A rule's value as one word."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value).replace(" ", "")


def read_rule(name: str, text: str) -> Any:
    """The value that `spell` wrote for this field."""
    try:
        return _READERS.get(_TYPES[name], str)(text)
    except (KeyError, ValueError):
        raise BadNotation(
            say("“{name}={text}” is not a rule. Write it like cap=7 or hook=no.", name=name, text=text)
        ) from None


def _seat(first: First, players: int, dealer: int) -> int:
    return dealer if first == "dealer" else (dealer + 1) % players


def _check_players(players: int, most: int) -> None:
    if not FEWEST_PLAYERS <= players <= most:
        raise BadRules(say("This game is for {fewest} to {most} players.", fewest=FEWEST_PLAYERS, most=most))


def _tidy_trump(typed: str) -> str:
    letters = re.sub(r"[\s,]", "", typed).upper()
    if letters == "TURNED":
        return "turned"
    if not re.fullmatch(f"[SHDCN]{{1,{LONGEST_ROTATION}}}", letters):
        raise BadRules(
            say(
                "Trump is “turned”, or a rotation of up to {most} of the letters "
                "S, H, D, C and N (no trump).",
                most=LONGEST_ROTATION,
            )
        )
    return letters


def _tidy_double(typed: str) -> str:
    letters = set(re.sub(r"[\s,]", "", typed).upper())
    if not letters <= set(DOUBLES):
        raise BadRules(
            say("Doubled hands are named by the letters S, H, D, C, N (no trump) and L (the last hand).")
        )
    return "".join(sorted(letters, key=DOUBLES.index))


def _tidy_schedule(typed: str) -> str:
    return ",".join(map(str, typed_sizes(typed)))


def _tidy_formula(typed: str) -> str | None:
    return read_formula(typed).text if typed.strip() else None


_TYPES = {field.name: field.type for field in fields(Rules)}
_CHOICES = {name: get_args(kind) for name, kind in _TYPES.items() if get_origin(kind) is Literal}
_TYPED = {
    "trump": _tidy_trump,
    "double": _tidy_double,
    "schedule": _tidy_schedule,
    **dict.fromkeys(Formulas._fields, _tidy_formula),
}
_READERS: dict[object, Any] = {bool: {"yes": True, "no": False}.__getitem__, int: int, int | None: int}

STANDARD = Rules()
