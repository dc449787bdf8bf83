"""What a pad's keeper and watchers are sent. A pad has no secrets.

It holds the rules as data, and every hand to come, so that a keeper can go on without a connection.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from typing_extensions import TypedDict

from ohhell.rooms.sheet import Adjustment, Line
from ohhell.rules import MOST_PAD_CARDS, Rules, Suit
from ohhell.rules.scoring import ScoreTable
from ohhell.words import in_words

from .entries import Writing, scores_in
from .game import UNDO_DEPTH, PadGame
from .hand import Marks, PadHand
from .paper import BLANK


class MarksInfo(TypedDict):
    """Each is by key."""

    bids: dict[int, int]
    result: dict[int, int] | None  # tricks as entered
    tally: dict[int, int] | None  # tricks as they stand, if any have been ticked or counted since
    adjustments: dict[int, tuple[Adjustment, ...]]
    anyway: bool  # the result is to be scored even if it cannot add up
    turned: Suit | None  # the suit of the turned card
    wagers: Sequence[int]  # keys


class HandInfo(MarksInfo):
    number: int
    cards: int
    decks: int
    trump: str | None  # a suit, "turned" or None
    order: Sequence[int]  # keys in bidding order
    dealer: int
    leader: int
    sitting_out: Sequence[int]
    hooked: bool  # whether the last to bid may not make the bids add up to the cards
    barred_bid: int | None
    points_table: int  # an index into the game's `points`
    doubled: bool
    needs_suit: bool  # it is doubled only if the suit that is `turned` is in the rules' `double`
    misses_vary: bool  # whether a missed bid needs its tricks entered
    before_entries: (
        MarksInfo | None
    )  # what undoing them all would leave, if any of `entries` is for this hand
    problem: str | None  # why the result cannot be scored
    scored: bool


class ColumnInfo(TypedDict):
    key: int
    name: str
    starting_score: int
    joins: int
    leaves: int | None
    total: int
    rank: int | None


class PadGameView(TypedDict):
    game: int
    played_at: float
    rules: Rules
    points: Sequence[ScoreTable]  # each by bid, then by tricks taken
    decks_by_cards: Sequence[int]  # for a hand of 1 card, and so on up to the largest
    columns: Sequence[ColumnInfo]  # clockwise
    hands: Sequence[HandInfo]
    planned_hands: int
    lines: Sequence[Line]  # with cells by column
    winners: Sequence[int]  # columns; empty until the game is over
    entries: Sequence[Writing]  # those that can be undone, the latest last
    undo_depth: int  # the most that there can be


class SharedPadPart(PadGameView):
    form: Literal["pad"]
    id: str
    code: str | None
    invite: str | None
    version: int
    volunteers: Sequence[str]


class OwnPadPart(TypedDict):
    keeper: bool  # whether you keep the score
    volunteered: bool
    declined: bool  # whether your last offer to keep it was turned down
    earlier: PadGameView | None  # the game that the keeper last turned back to


class PadView(SharedPadPart, OwnPadPart):
    pass


def game_view(game: PadGame) -> PadGameView:
    paper, record = game.paper, game.record
    tables, table_for = _points(game.rules, frozenset(hand.cards for hand in paper.hands))
    earlier = game.paper_before_entries.marks
    before = {
        score.hand: earlier.get(score.hand, BLANK) for entry in game.entries for score in scores_in(entry)
    }
    return {
        "game": game.game_number,
        "played_at": game.played_at,
        "rules": game.rules,
        "points": tables,
        "decks_by_cards": _decks(game.rules, len(paper.staying)),
        "columns": [
            {
                "key": column.key,
                "name": column.name,
                "starting_score": column.starting_score,
                "joins": column.joins,
                "leaves": column.leaves,
                "total": standing.total,
                "rank": standing.rank,
            }
            for column, standing in zip(paper.columns, record.standings, strict=True)
        ],
        "hands": [_hand_info(hand, table_for[hand.cards], before.get(hand.number)) for hand in paper.hands],
        "planned_hands": len(paper.sizes),
        "lines": record.lines,
        "winners": record.winners,
        "entries": game.entries,
        "undo_depth": UNDO_DEPTH,
    }


def _hand_info(hand: PadHand, points_table: int, before: Marks | None) -> HandInfo:
    return {
        **_marks_info(hand.marks),
        "number": hand.number,
        "cards": hand.cards,
        "decks": hand.rules.decks_needed(hand.cards, len(hand.order)),
        "trump": hand.trump,
        "order": hand.order,
        "dealer": hand.dealer,
        "leader": hand.leader,
        "sitting_out": hand.sitting_out,
        "hooked": hand.rules.hooks(hand.cards),
        "barred_bid": hand.barred_bid,
        "points_table": points_table,
        "misses_vary": hand.misses_vary,
        "doubled": hand.doubled,
        "needs_suit": hand.needs_suit,
        "bids": hand.bids,
        "before_entries": _marks_info(before) if before else None,
        "problem": in_words(hand.problem) if hand.problem else None,
        "scored": hand.scored,
    }


def _marks_info(marks: Marks) -> MarksInfo:
    return {
        "bids": marks.bids,
        "result": marks.result,
        "tally": marks.tally,
        "adjustments": marks.adjustments,
        "anyway": marks.anyway,
        "turned": marks.turned,
        "wagers": marks.wagers,
    }


def _decks(rules: Rules, players: int) -> list[int]:
    return [rules.decks_needed(cards, players) for cards in range(1, MOST_PAD_CARDS + 1)]


@lru_cache(maxsize=256)
def _points(rules: Rules, sizes: frozenset[int]) -> tuple[list[ScoreTable], dict[int, int]]:
    """Score tables, and which serves each size. Most scorings need only the largest hand's."""
    tables: list[ScoreTable] = []
    table_for = {}
    for cards in sorted(sizes, reverse=True):
        table = rules.scores(cards)
        if not tables or table != tuple(row[: cards + 1] for row in tables[-1][: cards + 1]):
            tables.append(table)
        table_for[cards] = len(tables) - 1
    return tables, table_for
