"""Keeps its own account of every card table, from each saved state, and holds all that is shown to it."""

import json
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from tests.support.strategies import known_cards, streak_points

CARD = re.compile(r"\b[2-9TJQKA][SHDC]\b")
RANKS = "23456789TJQKA"


def tricks_taken(deal):
    """Worked out from the cards alone, apart from the code under test."""
    taken, holder = [0] * deal.players, {card: seat for seat, hand in enumerate(deal.dealt) for card in hand}
    for start in range(0, len(deal.plays), deal.players):
        trick = deal.plays[start : start + deal.players]
        suit = deal.trump if any(card[1] == deal.trump for card in trick) else trick[0][1]
        best = max((card for card in trick if card[1] == suit), key=lambda card: RANKS.index(card[0]))
        taken[holder[best]] += 1
    return taken


@dataclass
class Hand:
    people: dict
    """By seat, to whom it was dealt."""
    finishers: dict = field(default_factory=dict)
    """By seat, those of them who still had the seat when it was scored."""
    choosers: set = field(default_factory=set)
    """The seats whose people made a move of their own."""
    points: dict | None = None
    made: dict = field(default_factory=dict)
    """By seat, whether the bid was made, in a hand that counts in a streak."""
    players: dict = field(default_factory=dict)
    """By seat, who played it: a person, or None for a computer."""


@dataclass
class Result:
    names: list
    people: dict
    """By seat, whose result it is: whoever played more than half of its hands."""
    totals: list
    ranks: list
    winners: list


@dataclass
class Account:
    """Of one game."""

    hands: dict = field(default_factory=dict)
    result: Result | None = None

    def totals(self, seats, through):
        scored = [hand.points for number, hand in self.hands.items() if hand.points and number <= through]
        return [sum(points.get(seat, 0) for points in scored) for seat in range(seats)]

    def played_by(self, person):
        return [number for number, hand in self.hands.items() if person in hand.finishers.values()]

    def main_player(self, seat):
        players = [hand.players[seat] for hand in self.hands.values() if seat in hand.players]
        return next((who for who, hands in Counter(players).items() if 2 * hands > len(players)), None)

    def had_a_say(self, person):
        return any(person in map(hand.finishers.get, hand.choosers) for hand in self.hands.values())


def people_at(table):
    return {number: seat.person for number, seat in enumerate(table.seats) if seat.person}


class Referee:
    def __init__(self, seen):
        self._seen = seen
        self.accounts = defaultdict(Account)
        """By room and game."""
        self.forgotten = set()
        self._states, self._recognitions = {}, []
        self._also_known_as = defaultdict(set)

    def note(self, table):
        """Called with each state as it is saved."""
        before = self._states.get((table.id, table.version - 1))
        self._states[table.id, table.version] = table
        if before and before.play.is_scored and table.play.taken_back_at == before.turn:
            account = self.accounts[table.id, table.game_number]
            account.result, account.hands[table.game.number] = None, Hand(people_at(table), choosers={0})
            self._seen["a scored hand taken back"] += 1
        if table.game and not table.closed:
            self._note_hand(self.accounts[table.id, table.game_number], before, table)
        for recognition in table.recognised:
            if not any(recognition is noted for noted in self._recognitions):
                self._recognitions.append(recognition)
                self._hand_results_on(*recognition, table.id)
                if recognition.old not in self._also_known_as[recognition.new]:
                    self._seen["someone recognised"] += 1
        if table.phase == "over" and not table.closed:
            self._note_result(self.accounts[table.id, table.game_number], table)

    def note_move(self, table, person):
        self.accounts[table.id, table.game_number].hands[table.game.number].choosers.add(
            table.seating.seated[person]
        )

    def same_person(self, old, new):
        """After a transfer or a recovery."""
        self._also_known_as[new] |= {old} | self._also_known_as[old]
        self._hand_results_on(old, new, None)

    def check_view(self, view, person):
        """`person` is None for a big screen."""
        table = self._states[view["id"], view["version"]]
        account = self.accounts[table.id, table.game_number]
        assert len(set(view["names"])) == view["players"], "Two seats have one name"
        if table.game is None:
            return
        self._check_secrets(view, person, table, account.hands[table.game.number])
        scored = table.game.number if table.game.deal.over else table.game.number - 1
        assert view["totals"] == account.totals(view["players"], scored), "The totals are wrong"
        if view["phase"] == "over":
            self._check_result(account.result, view["names"], view["totals"], view["ranks"], view["winners"])
            if view["winners"] and view["seat"] is not None:
                selves = {person} | self._also_known_as[person]
                assert account.result.people.get(view["seat"]) in selves, (
                    "Someone is shown another's result as theirs"
                )

    def check_sheet(self, account, sheet, person):
        record, seats = sheet.record, len(sheet.record.standings)
        totals = [standing.total for standing in record.standings]
        assert totals == account.totals(seats, max(account.hands)), "The stored totals are wrong"
        for line in sheet.lines:
            running = account.totals(seats, line.number)
            assert all(cell.total == running[seat] for seat, cell in enumerate(line.cells) if cell)
        for seat, standing in enumerate(record.standings):
            players = {hand.players[seat] for hand in account.hands.values() if seat in hand.players}
            assert len(standing.shares) >= len(players) or len(players) == 1, "A sheet hides a seat's players"
        assert sheet.own_hands == account.played_by(person), "Someone has hands that they did not play"
        ranks = [standing.rank for standing in record.standings]
        if record.kind == "match":
            assert (set(ranks), record.winners) == ({None}, ()), "A match's computers are taken for rivals"
        elif account.result:
            self._check_result(account.result, record.names, totals, ranks, list(record.winners))

    def check_listed(self, account, listed, person):
        winners = account.result.winners if account.result and listed.record.kind != "match" else []
        earned = any(account.result.people.get(seat) == person for seat in winners)
        assert listed.won == (earned and not listed.record.ended_early), "A win has gone to the wrong person"
        seats_held = [who for hand in account.hands.values() for who in hand.finishers.values()]
        assert listed.hands <= seats_held.count(person), "Someone is credited with another's hands"

    def _note_hand(self, account, before, table):
        game, deal = table.game, table.game.deal
        hand = account.hands.setdefault(game.number, Hand(people_at(table)))
        if deal.over and hand.points is None:
            hand.finishers = {seat: who for seat, who in people_at(before).items() if seat in game.seats}
            by_computer = Counter(choice.seat for choice in table.play.by_computer)
            hand.players = {
                seat: hand.finishers.get(seat) if by_computer[seat] < deal.cards else None
                for seat in game.seats
            }
            if any(who not in account.hands[1].people.values() for who in hand.finishers.values()):
                self._seen["a latecomer's hand"] += 1
            self._score(account, hand, game)

    def _score(self, account, hand, game):
        rules, deal, to_come = game.rules, game.deal, len(game.sizes) - game.number
        doubled = (deal.trump or "N") in rules.double or (to_come == 0 and "L" in rules.double)
        times = 0 if to_come < 0 else 2 if doubled else 1
        hand.points = {}
        for seat, bid, taken in zip(game.seats, deal.bids, tricks_taken(deal), strict=True):
            hand.points[seat] = times * rules.score(bid, taken, deal.cards)
            if deal.cards > 1:
                hand.made[seat] = bid == taken
                made = [each.made[seat] for each in account.hands.values() if each.made]
                hand.points[seat] += streak_points(rules, made)

    def _note_result(self, account, table):
        if account.result:
            return
        people = {seat: account.main_player(seat) for seat in range(len(table.seats))}
        account.result = Result(
            table.names, people, list(table.game.totals), list(table.game.ranks), list(table.play.winners)
        )
        if table.kind == "friends" and not table.play.ended_early:
            self._seen["a friends' game played out"] += 1
        assert all(table.game.totals[seat] == max(table.game.totals) for seat in table.play.winners)
        for seat in table.play.winners:
            crowned = table.play.lineup.owner(seat)
            crowned = crowned.person if crowned and not crowned.minded else None
            assert crowned == people[seat] or people[seat] in self.forgotten, "Someone has another's win"
            if people[seat] and table.seats[seat].person not in (None, people[seat]):
                self._seen["a latecomer in a winning seat"] += 1

    def _hand_results_on(self, old, new, room_id):
        for (room, _), account in self.accounts.items():
            if room_id in (None, room):
                lists = [each for hand in account.hands.values() for each in (hand.finishers, hand.players)]
                for people in [*lists, account.result.people if account.result else {}]:
                    people.update({seat: new for seat, person in people.items() if person == old})

    def _check_secrets(self, view, person, table, hand):
        """While a hand is played, a seat's cards are only for the person to whom they were dealt."""
        game, deal = table.game, table.game.deal
        selves = {person} | self._also_known_as[person]
        people = hand.people if table.play.in_hand else people_at(table)
        own = [game.seats.index(seat) for seat in game.seats if person and people.get(seat) in selves]
        allowed = known_cards(deal, None).union(*(known_cards(deal, seat) for seat in own))
        shown = set(CARD.findall(json.dumps(view)))
        assert shown <= allowed, "A hidden card is shown"
        if table.rules.bidding == "at-once" and None in deal.bids:
            seen = [place for place, seat in enumerate(game.seats) if view["bids"][seat] is not None]
            assert set(seen) <= set(own), "A sealed bid is shown"

    def _check_result(self, result, names, totals, ranks, winners):
        assert (totals, ranks, winners) == (result.totals, result.ranks, result.winners), "A result changed"
        for seat, (name, was) in enumerate(zip(names, result.names, strict=True)):
            # Forgetting takes a name off its seat, and so may free it for a namesake.
            erasable = result.people[seat] in {None, *self.forgotten} or was.startswith(f"{name} ")
            assert name == was or (erasable and self.forgotten), "A result's name changed"
