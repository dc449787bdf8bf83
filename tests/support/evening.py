"""A room driven through its pure step, with a clock that the test holds. Players' ids are their names."""

from contextlib import contextmanager
from random import Random

import pytest

from ohhell.rooms.command import Watch
from ohhell.rooms.events import GameChanged, GameCorrected, HandEnded
from ohhell.rooms.lifecycle import ReportPresence, Tick, needs_report, next_due
from ohhell.rooms.people import Person
from ohhell.rooms.refusal import Refused
from ohhell.rooms.room import Context
from ohhell.rooms.step import opened, step
from ohhell.table.guests import AnswerRequest, AskForSeat, Join
from ohhell.table.opening import NewTable, open_table
from ohhell.table.play import ComputerMove, MakeMove, Ready, Start

POLL = 10


@contextmanager
def refused(reason):
    with pytest.raises(Refused) as caught:
        yield
    assert caught.value.reason == reason


def happened(kind, events):
    return [event for event in events if isinstance(event, kind)]


class Evening:
    def __init__(self, host, make, rng=None):
        self.now, self.rng, self.connected = 1000.0, rng or Random(1), frozenset()
        self.node = "node"
        self.records, self.participants, self.hands = {}, {}, []
        context = self.context(host)
        self._store(opened(make(context), context))

    @classmethod
    def lobby(cls, host, *guests, rng=None, **wanted):
        """A friends' table at which everyone has a socket open."""
        table = NewTable(**{"friends": True, "rules": {"schedule": "3 2"}, **wanted})
        evening = cls(host, lambda context: open_table(table, Person(host, host), context), rng)
        for guest in guests:
            evening.do(guest, Join(name=guest))
        evening.connect(host, *guests)
        return evening

    @classmethod
    def game(cls, host, *guests, **wanted):
        evening = cls.lobby(host, *guests, **wanted)
        evening.do(host, Start())
        return evening

    def do(self, by, command, key=None):
        if taken := step(self.room, command, self.context(by, key)):
            self._store(taken)
        return taken

    def view(self, player):
        return {**self.room.shared_view(self.context(None)), **self.room.own_view(player)}

    def connect(self, *players):
        self.connected |= set(players)
        self._attend()

    def drop(self, *players):
        """Close their sockets, and wait until the table has noticed."""
        self.connected -= set(players)
        self._attend()
        self.wait(4)

    def ask(self, player, seat, name, **claim):
        """Come in as a watcher and ask for a seat. Returns the request's number."""
        self.do(player, Watch())
        self.connect(player)
        self.do(player, AskForSeat(seat=seat, name=name, **claim))
        return self.room.seating.requests[-1].number

    def give(self, player, seat, name, **claim):
        """The host allows that request."""
        return self.do(
            self.room.seating.host, AnswerRequest(request=self.ask(player, seat, name, **claim), granted=True)
        )

    def wait(self, seconds):
        """Let time pass, doing all that falls due as a node would."""
        until = self.now + seconds
        while self.now < until:
            self._pass_time(min(until, self.now + POLL) if self.connected else until)
            self._attend()

    def _pass_time(self, until):
        while (due := next_due(self.room, 1)) and due.at <= until:
            self.now = max(self.now, due.at)
            if self._attend():
                continue
            if due.seat is None:
                self.do(None, Tick())
            else:
                move, game = self.rng.choice(self.room.game.deal.legal), self.room.game_number
                assert self.do(None, ComputerMove(game=game, turn=self.room.turn, seat=due.seat, move=move))
        self.now = until

    def play_until(self, reached):
        """Everyone who is connected plays at random until `reached(room)`."""
        for _ in range(10_000):
            if reached(self.room):
                return
            views = {player: self.view(player) for player in sorted(self.connected & set(self.room.members))}
            mover = next((player for player, view in views.items() if view["legal"]), None)
            unready = [
                p
                for p, view in views.items()
                if view["phase"] == "scored" and not view["seats"][view["seat"]]["ready"]
            ]
            if mover:
                self.do(mover, MakeMove(turn=self.room.turn, move=self.rng.choice(views[mover]["legal"])))
            elif unready:
                self.do(unready[0], Ready(turn=self.room.turn))
            else:
                self.wait(0.5)
        pytest.fail("The table is stuck")

    def play_to(self, phase):
        self.play_until(lambda table: table.phase == phase)

    def play_to_turn_of(self, player):
        self.play_until(lambda table: self.view(player)["legal"])

    def context(self, by, key=None):
        return Context(by, self.now, self.rng, 1, self.node, key)

    def _store(self, taken):
        """Whatever a test does, "My games" must keep up with it."""
        self.room, number = taken.room, taken.room.game_number
        for event in taken.events:
            match event:
                case GameChanged(record, participants):
                    self.records[number] = record
                    self.participants[number] = {part.person: part for part in participants}
                case GameCorrected(game, record):
                    self.records[game] = record
                case HandEnded(hand):
                    self.hands.append(hand)
        stored, current = self.records[number], happened(GameChanged, self.room.events(None))[0].record
        assert stored == current or stored.status == current.status == "over"

    def _attend(self):
        if needs_report(self.room, self.node, self.connected, self.now):
            return self.do(None, ReportPresence(people=self.connected))


def without_sam_on_his_turn():
    evening = Evening.game("Mum", "Sam")
    evening.play_to_turn_of("Sam")
    evening.drop("Sam")
    return evening
