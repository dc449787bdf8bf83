"""A script as a browser is sent it: every position, as the table's own view of it. Nothing is stored."""

from dataclasses import dataclass, replace
from random import Random

from ohhell.rooms.people import Person
from ohhell.rooms.results import TableKind
from ohhell.rooms.room import Context
from ohhell.rules import Game, Move
from ohhell.rules.message import say
from ohhell.table.clock import Speed
from ohhell.table.opening import open_one_hand
from ohhell.table.view_fields import TableView
from ohhell.words import Words, in_words

from .script import READER, Script, Turn


@dataclass(frozen=True)
class Consequence:
    """What the reader sees and is told after one of their legal moves."""

    move: Move
    view: TableView
    reason: Words


@dataclass(frozen=True)
class Question:
    title: Words
    prompt: Words
    advised: Move
    outcomes: tuple[Consequence, ...]
    """Empty where the reader has only one legal move."""


@dataclass(frozen=True)
class WalkedPosition:
    view: TableView
    question: Question | None
    """None where someone else is to move, or the last card plays itself."""


@dataclass(frozen=True)
class Walkthrough:
    title: Words
    opening: Words
    positions: tuple[WalkedPosition, ...]
    """From the deal to the score, one move apart."""
    moral: Words


def walk_through(script: Script, speed: Speed = "normal", pace: float = 1) -> Walkthrough:
    reader = Person("reader", in_words(say("You")))
    context = Context(reader.id, now=0, rng=Random(0), pace=pace)
    # Only a solo table shows the standings and names a winner.
    kind: TableKind = "solo" if any(script.totals) else "lesson"
    table = open_one_hand(kind, script.deal, READER, "normal", reader, context)
    table = replace(table, rules=script.deal.rules).with_clock(speed=speed)

    def view_of(game: Game) -> TableView:
        now = replace(table, play=replace(table.play, game=game, turn=len(game.deal.history())))
        # No hand is ever scored at this table, so its line-up does not know who played.
        return {**now.shared_view(context), **now.own_view(reader.id), "played_hand": game.deal.over}

    def question(game: Game, advised: Move, turn: Turn) -> Question:
        reasons = {move: reason for moves, reason in (turn.why_not or {}).items() for move in moves}
        reasons |= {advised: turn.why} if turn.why else {}
        outcomes = (Consequence(move, view_of(game.move(move)), reason) for move, reason in reasons.items())
        return Question(turn.title, turn.prompt, advised, tuple(outcomes))

    positions = [
        WalkedPosition(view_of(game), question(game, move, turn) if turn else None)
        for game, move, turn in script.history()
    ]
    scored = WalkedPosition(view_of(script.game_at(script.deal)), None)
    return Walkthrough(script.title, script.opening, (*positions, scored), script.moral)
