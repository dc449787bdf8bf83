"""What a pad's keeper and its watchers can ask for."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from ohhell.rooms.codes import new_key
from ohhell.rooms.command import Command
from ohhell.rooms.names import clean_name, distinct_name, distinct_names
from ohhell.rooms.people import Person
from ohhell.rooms.refusal import Refused, no_such_table
from ohhell.rooms.room import Context, Room
from ohhell.rooms.setup import RulesChoice, Typed
from ohhell.rules import FEWEST_PLAYERS, MOST_PAD_PLAYERS, Rules
from ohhell.rules.message import say

from .entries import Entry, Key, Replanning, Undo
from .game import PadGame, too_late_to_undo
from .pad import Pad
from .record import paper_of

LARGEST_BATCH = 50
MOST_VOLUNTEERS = 6

GameNumber = Annotated[int, Field(ge=1)]


class NewPad(RulesChoice):
    names: Annotated[list[Typed], Field(min_length=FEWEST_PLAYERS, max_length=MOST_PAD_PLAYERS)]
    dealer: Key | None = None
    """Who deals first. Drawn at random if left out."""

    def opened(self, context: Context) -> Pad:
        assert context.by
        names = distinct_names(map(clean_name, self.names))
        dealer = context.rng.randrange(len(names)) if self.dealer is None else self.dealer
        if dealer >= len(names):
            raise Refused("bad_request", say("The first dealer must be one of the players."))
        return Pad(
            id=new_key(context.rng),
            invite=new_key(context.rng),
            keeper=context.by,
            rules=self.chosen_rules(),
            names=tuple(names),
            dealer=dealer,
            played_at=context.now,
        )


def copy_of(pad: Room, context: Context) -> Pad:
    """For a follower whose keeper has gone. It needs nobody's consent, as the first pad stays as it is."""
    assert context.by
    if not isinstance(pad, Pad):
        raise no_such_table()
    if pad.paper.over:
        raise Refused("not_now", say("The game is over."))
    return Pad(
        id=new_key(context.rng),
        invite=new_key(context.rng),
        keeper=context.by,
        rules=pad.rules,
        names=pad.names,
        dealer=pad.dealer,
        folded=pad.paper,
        played_at=context.now,
    )


class PadCommand(Command[Pad]):
    form = "pad"


def _check_keeper(pad: Pad, context: Context) -> None:
    if context.by != pad.keeper:
        raise Refused("not_keeper", say("Only the person keeping score can write on the pad."))


def _game(pad: Pad, number: int) -> PadGame:
    if game := pad.open_game(number):
        return game
    raise Refused("stale_turn", say("This pad has no game {game}.", game=number))


def _corrected(game: PadGame, entries: list[Entry]) -> PadGame:
    """An earlier game stays finished, as nobody is there to play it on."""
    if any(isinstance(entry, Replanning) for entry in entries):
        raise Refused("bad_entry", say("An earlier game keeps its players and its hands."))
    corrected = game.after(entries)
    if problem := next((hand.problem for hand in corrected.paper.hands if hand.problem), None):
        raise Refused("bad_entry", problem)
    return corrected


class GameCommand(PadCommand):
    game: GameNumber
    """The pad's latest game, or an earlier one to correct."""

    def earlier_game(self, pad: Pad) -> int | None:
        is_put_away = self.game < pad.game_number and not pad.open_game(self.game)
        return self.game if is_put_away else None

    def turned_back(self, pad: Pad, context: Context) -> Pad:
        """The pad with that game open. One that was put away is rebuilt from its record."""
        if context.earlier_game is None:
            return pad
        record, played_at = context.earlier_game
        game = PadGame(
            game_number=self.game,
            rules=record.rules,
            names=tuple(record.names),
            dealer=record.lines[0].dealer,
            folded=paper_of(record),
            played_at=played_at,
        )
        return replace(pad, earlier=game)


class Write(GameCommand):
    """Write these entries in order: all of them, or none. Any that are already there are passed over."""

    is_play = knows_repeats = True

    entries: Annotated[list[Entry], Field(max_length=LARGEST_BATCH)]

    def apply(self, pad: Pad, context: Context) -> Pad:
        entries, ids = self._fresh(pad)
        if not entries:
            return pad
        _check_keeper(pad, context)
        pad = self.turned_back(pad, context)
        game = _game(pad, self.game)
        undone = {entry.strikes for entry in entries if isinstance(entry, Undo)}
        if undone - ids - {entry.id for entry in game.entries}:
            raise too_late_to_undo()
        fingerprints = pad.fingerprints_with(self.game, sorted(ids))
        if game is pad:
            played_at = pad.played_at if pad.paper.over else context.now
            return replace(pad.after(entries), fingerprints=fingerprints, played_at=played_at)
        return replace(pad, earlier=_corrected(game, entries), fingerprints=fingerprints)

    def _fresh(self, pad: Pad) -> tuple[list[Entry], set[str]]:
        """The entries and ids that are new to the pad. An entry that its undo has overtaken never counts."""
        entries, ids = [], set()
        for entry in self.entries:
            if entry.id not in ids and not pad.has_had(self.game, entry.id):
                entries.append(entry)
                ids.add(entry.id)
                if isinstance(entry, Undo) and not pad.has_had(self.game, entry.strikes):
                    ids.add(entry.strikes)
        return entries, ids


class Reopen(GameCommand):
    """Show the keeper an earlier game of this pad, as `earlier` in their view."""

    knows_repeats = True

    def apply(self, pad: Pad, context: Context) -> Pad:
        _check_keeper(pad, context)
        pad = self.turned_back(pad, context)
        _game(pad, self.game)
        return pad


class PlayAgain(PadCommand):
    """Follow this game with a fresh sheet for the people still playing. Watchers come along."""

    is_play = knows_repeats = True

    game: int

    def apply(self, pad: Pad, context: Context) -> Pad:
        _check_keeper(pad, context)
        if self.game != pad.game_number:
            return pad
        paper = pad.paper
        if not paper.over:
            raise Refused("not_now", say("Finish or shorten this game first."))
        last_dealer, *others = paper.clockwise_from(paper.hands[-1].dealer)
        dealer = next(column for column in (*others, last_dealer) if column in paper.staying)
        return replace(
            pad,
            fingerprints=pad.fingerprints_with(self.game, ()),
            game_number=pad.game_number + 1,
            past_keepers=(),
            earlier_keepers=pad.keepers,
            earlier=None,
            rules=_rules_for(pad, len(paper.staying)),
            names=tuple(column.name for column in paper.staying),
            dealer=paper.staying.index(dealer),
            folded=None,
            entries=(),
            played_at=context.now,
        )


def _rules_for(pad: Pad, players: int) -> Rules:
    """A typed list of hands that one deck could deal shrinks for newcomers, as it did during the game."""
    if pad.rules.schedule is None:
        return pad.rules
    blank = pad.blank_paper
    sizes = (blank.cards_and_trump(number, players)[0] for number in range(1, blank.last_hand + 1))
    return replace(pad.rules, schedule=" ".join(map(str, sizes)))


class Volunteer(PadCommand):
    """Offer to keep the score."""

    name: Typed

    def apply(self, pad: Pad, context: Context) -> Pad:
        assert context.by
        if context.by == pad.keeper:
            return pad
        others = [person for person in pad.volunteers if person.id != context.by]
        name = distinct_name(clean_name(self.name), (person.name for person in others))
        return replace(
            pad,
            volunteers=(*others, Person(context.by, name))[-MOST_VOLUNTEERS:],
            declined=tuple(person for person in pad.declined if person != context.by),
        )


class HandOn(PadCommand):
    """Give the pad to a volunteer, or turn the offer down."""

    name: Typed
    granted: bool = True

    def apply(self, pad: Pad, context: Context) -> Pad:
        _check_keeper(pad, context)
        chosen = next((person for person in pad.volunteers if person.name == self.name), None)
        if chosen is None:
            raise Refused("not_now", say("That person is no longer offering to keep score."))
        others = tuple(person for person in pad.volunteers if person != chosen)
        if not self.granted:
            return replace(pad, volunteers=others, declined=(*pad.declined, chosen.id)[-MOST_VOLUNTEERS:])
        return replace(
            pad.watched_by(pad.keeper),
            keeper=chosen.id,
            past_keepers=tuple(keeper for keeper in (*pad.past_keepers, pad.keeper) if keeper != chosen.id),
            volunteers=(),
            declined=tuple(person.id for person in others),
        )


PAD_COMMANDS: dict[str, type[PadCommand]] = {
    "entries": Write,
    "reopen": Reopen,
    "again": PlayAgain,
    "volunteer": Volunteer,
    "hand-on": HandOn,
}
