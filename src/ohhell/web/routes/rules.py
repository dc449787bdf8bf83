"""Rules in words and figures, so that the client needs none of its own."""

from dataclasses import replace

from fastapi import APIRouter

from ohhell.rooms.setup import RulesChoice
from ohhell.rules import FEWEST_PLAYERS, MOST_PLAYERS, Preset, Rules, wording
from ohhell.rules.link import read_link, write_link
from ohhell.rules.presets import SHAPES
from ohhell.rules.scoring import Case
from ohhell.rules.terms import Terms, terms_of
from ohhell.words import Words

from ..call import Answer, Call

router = APIRouter(prefix="/api/rules", tags=["rules"])

TABULATED = 5


class Trying(RulesChoice):
    seats: int = 4
    friends: bool = False
    pad: bool = False
    """With real cards, which allow more players and larger hands."""


class RuleSentence(Answer):
    topic: wording.Topic
    text: Words
    changed: bool
    """Whether it differs from the preset's own."""


class RunOfHands(Answer):
    preset: Preset
    text: Words
    hands: int


class ScoringCase(Answer):
    case: Case
    formula: str
    terms: Terms | None
    """The formula as two numbers, if it is that simple."""


class RulesPreview(Answer):
    rules: Rules
    link: str
    """The query of these rules' sheet, at `/house-rules`."""
    sentences: list[RuleSentence]
    sizes: list[int]
    trumps: list[str | None]
    """For each hand: a suit, "turned" or None."""
    doubled: list[bool]
    """For each hand, whether it counts double whatever card is turned up."""
    minutes: int
    reaches_top: bool
    """Whether the full deck would change anything."""
    largest_hand: int
    """The most that one deck can give each player."""
    runs: list[RunOfHands]
    """The presets' hands for this many players and this deck, without repeats."""
    scoring: list[ScoringCase]
    points: list[list[int]]
    """For the first few bids of the largest hand, what each number of tricks scores."""
    points_cards: int | None
    """The size of hand that `points` is for, if that matters."""


class RulesLink(Answer):
    name: str
    players: int
    rules: Rules


class GameLength(Answer):
    largest_hand: int
    hands: int


class GameLengths(Answer):
    players: int
    usual: GameLength
    long: GameLength


@router.post("/preview")
async def preview(call: Call, trying: Trying) -> RulesPreview:
    """Describe these rules, or refuse with the reason why they cannot work."""
    return await call.work_out(_preview, trying)


def _preview(trying: Trying) -> RulesPreview:
    rules, seats = trying.chosen_rules(), trying.seats
    sizes = rules.pad_sizes(seats) if trying.pad else rules.sizes(seats)
    cards = max(sizes)
    trumps = [rules.trump_in(number, size, seats) for number, size in enumerate(sizes, start=1)]
    return RulesPreview(
        rules=rules,
        link=write_link(rules, seats),
        sentences=_sentences(rules, seats),
        sizes=list(sizes),
        trumps=list(trumps),
        doubled=[rules.doubles(trump, number == len(sizes)) for number, trump in enumerate(trumps, start=1)],
        minutes=wording.minutes(sizes, seats, people=seats if trying.friends else 1),
        reaches_top=rules.reaches_top(seats),
        largest_hand=rules.largest_hand(seats),
        runs=_runs(rules, seats),
        scoring=[
            ScoringCase(case=case, formula=formula, terms=terms_of(rules.formulas, case))
            for case, formula in rules.formulas.given.items()
        ],
        points=[list(row[: TABULATED + 1]) for row in rules.scores(cards)[: TABULATED + 1]],
        points_cards=cards if rules.formulas.name_cards else None,
    )


def _sentences(rules: Rules, seats: int) -> list[RuleSentence]:
    usual = wording.describe(Rules.of(rules.preset), seats)
    return [
        RuleSentence(topic=topic, text=text, changed=text != usual[topic])
        for topic, text in wording.describe(rules, seats).items()
    ]


def _runs(rules: Rules, seats: int) -> list[RunOfHands]:
    # Of presets with the same hands, the last stands for all: the table’s own, or else the standard one.
    presets = {
        replace(rules, preset=preset, schedule=None, cap=None).pad_sizes(seats): preset
        for preset in (*SHAPES, "river", rules.preset)
    }
    return [
        RunOfHands(preset=preset, text=wording.run_of(sizes), hands=len(sizes))
        for sizes, preset in presets.items()
    ]


@router.get("/lengths")
async def lengths() -> list[GameLengths]:
    """For each number of players, the standard game and the one that climbs as high as the deck allows."""
    return [
        GameLengths(players=players, usual=_length("river", players), long=_length("classic", players))
        for players in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
    ]


def _length(preset: Preset, players: int) -> GameLength:
    sizes = Rules.of(preset).sizes(players)
    return GameLength(largest_hand=max(sizes), hands=len(sizes))


@router.get("/link")
async def link(call: Call, query: str) -> RulesLink:
    """Read the query of a rule sheet's link."""
    return RulesLink(**(await call.work_out(read_link, query))._asdict())
