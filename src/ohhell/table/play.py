"""Commands that move the game on: start, bid or card, take back, next hand, end, rematch."""

from dataclasses import replace

from ohhell.rooms.refusal import Refused
from ohhell.rooms.room import EVENING, Context
from ohhell.rooms.setup import Typed
from ohhell.rules import BadNotation, Move, parse_card
from ohhell.rules.message import say

from .command import TableCommand
from .table import Table


class Start(TableCommand):
    """Deal the first hand. Computers take the open seats."""

    is_play = True

    def apply(self, table: Table, context: Context) -> Table:
        table.may(context.by).check_host()
        return table.new_game(context) if table.phase == "lobby" else table


class MakeMove(TableCommand):
    """Bid a number or play a card, at the turn that the player saw."""

    is_play = knows_repeats = True
    turn: int
    move: int | Typed

    def apply(self, table: Table, context: Context) -> Table:
        number = table.seating.seat_of(context.by)
        try:
            move = self.move if isinstance(self.move, int) else parse_card(self.move)
        except BadNotation as error:
            raise Refused("illegal_move", error.message) from error
        seat = table.seats[number]
        if (self.turn, move) in seat.moves:
            return table
        if self.turn != table.turn:
            raise _moved_on()
        if table.play.on_last_card:
            # Refused whatever it names, or guesses could find out a blind card.
            raise Refused("out_of_turn", say("The last card of a hand plays itself."))
        earlier = () if isinstance(move, int) else seat.moves
        table = table.with_seat(number, moves=(*earlier, (self.turn, move)), minded=False)
        return table.moved(number, move, context.now)


class ComputerMove(TableCommand):
    """A move worked out for a seat. It is dropped if the table changed its mind during the thinking."""

    game: int
    turn: int
    seat: int
    move: Move

    def apply(self, table: Table, context: Context) -> Table:
        play, clock = table.play, table.clock
        if (self.game, self.turn) != (table.game_number, play.turn) or self.seat not in play.waiting_for:
            return table
        seat = table.seats[self.seat]
        at = clock.computer_moves_at(seat, play, context.pace)
        if table.asleep or at is None or at > context.now:
            return table
        if not seat.computer_plays:
            if clock.is_ignored(play, table.seats):
                return table.with_clock(paused=True)
            news = say("Time ran out, so a computer moved for {name}.", name=seat.occupant.name)
            table = table.with_news(news, context.now)
        if seat.person:
            table = replace(
                table, play=play.with_computer_choosing(self.seat), clock=clock.with_idle(self.seat)
            )
        return table.moved(self.seat, self.move, context.now)


class TakeBack(TableCommand):
    """Against the computer, go back to your last choice in this hand, even once it is scored."""

    is_play = knows_repeats = True
    turn: int

    def apply(self, table: Table, context: Context) -> Table:
        seat = table.seating.seat_of(context.by)
        if not table.offers.take_back:
            raise Refused(
                "not_now",
                say("A move can be taken back only against the computer, and not in the Daily or a match."),
            )
        if self.turn <= table.play.taken_back_at:
            return table
        if not table.play.has_move_to_take_back(seat):
            raise Refused("not_now", say("You have no move to take back in this hand."))
        # Computers may have moved since, but the player must have seen their own last move.
        if not max((turn for turn, _ in table.seats[seat].moves), default=-1) < self.turn <= table.turn:
            raise _moved_on()
        seating = table.seating.with_wins(table.play.earned_wins(table.seats), -1)
        return replace(table, seating=seating).with_play(table.play.taken_back(seat), context.now)


class NoteHint(TableCommand):
    """Given by the server, to mark the hand that is being played at this turn as helped."""

    turn: int

    def apply(self, table: Table, context: Context) -> Table:
        if self.turn != table.turn:
            raise _moved_on()
        return replace(table, play=replace(table.play, helped=True))


class Ready(TableCommand):
    """Be ready for the hand after the one that ended at this turn, and take a minded seat back."""

    is_play = True
    turn: int

    def apply(self, table: Table, context: Context) -> Table:
        seat = table.seating.seat_of(context.by)
        if self.turn > table.turn:
            raise Refused("stale_turn", say("This hand is not finished yet."))
        if table.phase != "scored" or self.turn < table.turn:
            return table
        return table.with_seat(seat, ready=True, minded=False)


class Resume(TableCommand):
    """Start the clock again at a table that is paused."""

    def apply(self, table: Table, context: Context) -> Table:
        seat = table.seating.seat_of(context.by)
        if not table.clock.paused:
            return table
        table = table.with_news(
            say("{name} has started the clock again.", name=table.names[seat]), context.now
        )
        return replace(table, clock=replace(table.clock.restarted(context.now), paused=False))


class EndGame(TableCommand):
    """Stop here, with the scores as they stand."""

    game: int

    def apply(self, table: Table, context: Context) -> Table:
        table.may(context.by).check_host()
        if self.game != table.game_number or table.phase == "over":
            return table
        if table.phase == "lobby" or not table.offers.shuffles:
            raise Refused("not_now", say("There is no game here that can be ended early."))
        news = say("{name} ended the game early.", name=table.seating.name_of(context.by))
        return _ended_early(table, context.now).with_news(news, context.now)


class EndAttempt(TableCommand):
    """Given by the server, when its player turns out to have another attempt at the match."""

    def apply(self, table: Table, context: Context) -> Table:
        return table if table.phase == "over" else _ended_early(table, context.now)


class Rematch(TableCommand):
    """Follow this game with another: at once, or among friends by way of the lobby."""

    is_play = True
    game: int
    lobby: bool = False

    def apply(self, table: Table, context: Context) -> Table:
        if self.game < table.game_number:
            return table
        table.may(context.by).check_host()
        if table.phase != "over" or not table.offers.shuffles:
            raise Refused("not_now", say("A rematch can only follow a finished game."))
        if context.now - table.clock.game_ended_at > EVENING:
            table = replace(table, seating=table.seating.with_every_seat(wins=0))
        table = replace(table, game_number=table.game_number + 1).with_play(table.play.cleared(), context.now)
        return table if self.lobby and table.offers.among_friends else table.new_game(context)


def _ended_early(table: Table, now: float) -> Table:
    return table.with_play(replace(table.play, ended_early=True), now).hand_ended(now)


def _moved_on() -> Refused:
    return Refused("stale_turn", say("The game has moved on since you chose that."))
