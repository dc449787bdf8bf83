"""Replaying a game that was dealt at a table."""

from dataclasses import dataclass, replace

from ohhell.daily.calendar import CARDS, PLAYERS
from ohhell.pad.hand import Running
from ohhell.rooms.people import PersonId
from ohhell.rooms.results import Choice, FinishedHand, GameRecord, HandPlayer, Participant
from ohhell.rooms.sheet import Line
from ohhell.rules import Deal, Rules, ranks
from ohhell.rules.errors import Mistake
from ohhell.rules.limits import MOST_PLAYOFF_DEALS
from ohhell.rules.message import say

from .document import Document, OwnDeal, Tally
from .errors import BadDocument, in_hand, require
from .lines import Carried, line_of, tally_of
from .result import ReplayedGame, standing_of

DAILY_RULES = Rules(schedule=str(CARDS))


@dataclass(frozen=True)
class _Progress:
    """A game at a table, between hands."""

    rules: Rules
    sizes: tuple[int, ...]
    running: Carried
    last: Line | None = None

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(each.total for each in self.running.values())

    @property
    def played(self) -> int:
        return self.last.number if self.last else 0

    @property
    def leaders(self) -> tuple[int, ...]:
        scores = dict(enumerate(self.totals))
        if self.last and self.last.playoff:
            scores = {seat: cell.points for seat, cell in enumerate(self.last.cells) if cell}
        return tuple(seat for seat, score in scores.items() if score == max(scores.values()))

    @property
    def is_decided(self) -> bool:
        return self.played >= len(self.sizes) and not (self.rules.playoff and len(self.leaders) > 1)

    @property
    def next_seats(self) -> tuple[int, ...]:
        return self.leaders if self.played >= len(self.sizes) else tuple(range(len(self.totals)))

    def after(self, hand: Tally) -> "_Progress":
        number, seats, playoff = self.played + 1, self.next_seats, self.played >= len(self.sizes)
        line, running = line_of(hand, number, self.rules, self.running)
        require(hand.cards == (1 if playoff else self.sizes[self.played]), "cards")
        require(tuple(seat for seat, bid in enumerate(hand.bids) if bid is not None) == seats, "bids")
        require(all(hand.taken[seat] is not None for seat in seats), "taken")
        for only_on_a_pad in "adjustments", "wagers", "turned", "anyway":
            require(not getattr(hand, only_on_a_pad), only_on_a_pad)
        require(hand.last == (number == len(self.sizes) and "L" in self.rules.double), "last")
        in_turn = playoff or self.last is None or hand.dealer == (self.last.dealer + 1) % len(seats)
        require(in_turn and hand.dealer in seats, "dealer")
        trump = self.rules.trump_in(number, hand.cards, len(seats))
        require(line.trump is not None if trump == "turned" else hand.trump == trump, "trump")
        if not playoff:
            return replace(self, running=running, last=line)
        # A play-off leaves the totals as they are.
        cells = (cell and replace(cell, total=self.totals[seat]) for seat, cell in enumerate(line.cells))
        return replace(self, last=replace(line, playoff=True, cells=tuple(cells)))


def replay_table(document: Document, rules: Rules, owner: PersonId) -> ReplayedGame:
    players = len(document.players)
    seat = _own_seat(document, rules)
    game = _Progress(rules, rules.sizes(players), dict.fromkeys(range(players), Running(0)))
    hands: list[FinishedHand | Line] = []
    for number, hand in enumerate(document.hands, 1):
        try:
            game, played = _play(game, hand, seat, owner)
        except Mistake as mistake:
            raise in_hand(number, mistake.message) from None
        hands.append(played)

    longest = len(game.sizes) + MOST_PLAYOFF_DEALS
    if document.ended_in is not None:
        require(document.ended_in in (game.played, game.played + 1) and not game.is_decided, "ended_in")
    elif not game.is_decided and game.played < longest:
        raise BadDocument(say("Hand {number} is missing.", number=game.played + 1))

    # Winning a play-off is worth less than a point: it parts only those who are level.
    parted = game.leaders if game.played > len(game.sizes) and document.ended_in is None else ()
    places = ranks([2 * total + (each in parted) for each, total in enumerate(game.totals)])
    record = GameRecord(
        kind=document.kind,
        status="over",
        rules=rules,
        hand_number=document.ended_in or game.played,
        hand_count=len(game.sizes),
        standings=tuple(map(standing_of, document.players, game.totals, places)),
        winners=tuple(each for each, place in enumerate(places) if place == 1 and hands),
        ended_early=document.ended_in is not None,
        day=document.day,
    )
    if document.in_match:
        record = record.as_attempt()
    return ReplayedGame(record, _part(owner, seat, record, hands), tuple(hands))


def _own_seat(document: Document, rules: Rules) -> int:
    """Once the seating is seen to suit the kind of game."""
    players, hands = document.players, document.hands
    require(document.seat in range(len(players)), "seat")
    require(not any(player.left or player.starting_score for player in players), "players")
    require(all(max(share.hands) <= len(hands) for player in players for share in player.shares), "shares")
    require(document.playoff_winner is None, "playoff_winner")
    if document.kind != "friends":
        people = [seat for seat, player in enumerate(players) if player.level is None]
        require(people == [document.seat], "players")
    if document.kind == "daily":
        require(document.game == 1, "game")
        require(rules == DAILY_RULES and len(players) == PLAYERS, "rules")
        require(len(hands) == 1 and isinstance(hands[0], OwnDeal) and hands[0].seat is None, "hands")
    return document.seat or 0


def _play(
    game: _Progress, hand: OwnDeal | Tally, usual_seat: int, owner: PersonId
) -> tuple[_Progress, FinishedHand | Line]:
    if game.is_decided:
        raise BadDocument(say("The game is over."))
    if isinstance(hand, Tally):
        game = game.after(hand)
        assert game.last
        return game, game.last
    deal, seats = Deal.parse(f"{hand.deal} | rules {game.rules}"), game.next_seats
    if not deal.over:
        raise BadDocument(say("This hand is not finished."))
    require(deal.players == len(seats), "deal")
    turned = game.rules.trump_in(game.played + 1, deal.cards, deal.players) == "turned"
    require(turned == (deal.turnup is not None), "turnup")
    runs = [each.run for each in game.running.values()] if game.played < len(game.sizes) else []
    require(deal.runs == deal.in_game(deal.last, runs).runs, "runs")
    seat = usual_seat if hand.seat is None else hand.seat
    require(seat in seats, "seat")
    require(all(trick < deal.cards for trick in hand.by_computer), "by_computer")
    game = game.after(tally_of(deal, seats, len(game.totals)))
    assert game.last
    by_computer = tuple(Choice(seat, trick) for trick in hand.by_computer)
    player = HandPlayer(seat, owner, hand.minded)
    return game, FinishedHand(deal, seats, game.last, by_computer, (player,), hand.helped)


def _part(owner: PersonId, seat: int, record: GameRecord, hands: list[FinishedHand | Line]) -> Participant:
    lines = [hand if isinstance(hand, Line) else hand.line for hand in hands]
    own = [
        (hand.players[0].seat, hand.line)
        for hand in hands
        if isinstance(hand, FinishedHand) and not hand.players[0].minded
    ]
    cells = [cell for place, line in own if (cell := line.cells[place])]
    played_most = 2 * sum(place == seat for place, _ in own) > sum(bool(line.cells[seat]) for line in lines)
    return Participant(
        owner,
        seated=False,
        seat=seat,
        hands=len(own),
        bids_made=sum(cell.bid == cell.taken for cell in cells),
        played_most=played_most,
        won=played_most and seat in record.winners and not record.ended_early,
    )
