"""What one person is shown of a match. Points and moves get out only here, for hands that they finished."""

from dataclasses import dataclass
from typing import NamedTuple

from ohhell.rooms.people import FaceName, PersonId
from ohhell.rooms.refusal import Refused
from ohhell.rules import Card, Deal, Level, Move, Rules, Suit, ranks
from ohhell.rules.message import say, say_as
from ohhell.words import in_words

from .challenge import challenger_in
from .entrants import Entrant, Entries
from .match import AttemptHand, Ending

PAR = "par"
"""In place of an attempt's id."""


@dataclass(frozen=True)
class MatchClub:
    id: str
    name: str


@dataclass(frozen=True)
class MatchChallenge:
    """The game that a challenge was made of."""

    by: str
    own: bool
    by_someone_here: bool
    """The challenger plays on this node, and so sees its results with no reply."""
    ending: Ending
    helped: list[int]
    """The hands in which they had a hint or took a move back."""


@dataclass(frozen=True)
class MatchSummary:
    """It has no points, so anyone with the link may see it."""

    id: str
    invite: str
    club: MatchClub | None
    challenge: MatchChallenge | None
    started_by: str | None
    """None if it was the reader, or a club."""
    started_at: float
    ends_at: float | None
    closed: bool
    rules: Rules
    levels: list[Level | None]
    """By seat, with None for the player's."""
    sizes: list[int]
    began: bool
    """Whether the reader has begun their attempt."""
    table: str | None
    """Of that attempt."""
    hands_played: int
    finished: list[str]
    """The others who have played every hand."""
    waiting_for: list[str]
    """The others who have begun, or in a club all the other members who have not finished."""


@dataclass(frozen=True)
class MatchScores:
    """Each list is by hand, and stops at the last that both this player and the reader have finished."""

    points: list[int]
    bids: list[int]
    taken: list[int]
    total: int


@dataclass(frozen=True)
class MatchResult(MatchScores):
    attempt: str
    name: str
    face: FaceName | None
    number: int
    """From 1: on a club's roster, and otherwise in the order begun."""
    own: bool
    place: int | None
    """Among those who have come as far as the reader, and were not late."""
    late: bool


@dataclass(frozen=True)
class MatchResults(MatchSummary):
    results: list[MatchResult]
    """The leader first."""
    par: MatchScores
    """Sharp's, from the same seat. It is shorter than the reader's own while it is being worked out."""


@dataclass(frozen=True)
class MatchTrick:
    seats: list[int]
    """Who played each card."""
    cards: list[Card]
    winner: int | None


@dataclass(frozen=True)
class MatchPlay:
    attempt: str
    name: str
    own: bool
    bids: list[int]
    """By seat."""
    tricks: list[MatchTrick]
    taken: int
    points: int


@dataclass(frozen=True)
class Parting:
    """The first move in which two plays differ."""

    trick: int
    """From 1, or 0 for the bidding."""
    seat: int
    moves: list[Move]
    held: list[Card]
    """What was left of the player's hand."""


@dataclass(frozen=True)
class TwoPlays:
    number: int
    seat: int
    hand: list[Card]
    trump: Suit | None
    plays: list[MatchPlay]
    parted: Parting | None
    """None if every move was the same."""


class _Side(NamedTuple):
    attempt: str
    name: str
    own: bool
    hands: tuple[AttemptHand, ...]


def summary(entries: Entries, reader: PersonId) -> MatchSummary:
    match, club, own = entries.match, entries.club, entries.attempt_of(reader)
    others = [entrant for entrant in entries.entrants if entrant.attempt.person != reader]
    return MatchSummary(
        id=match.id,
        invite=match.invite,
        club=MatchClub(club.id, club.name) if club else None,
        challenge=_challenge(entries, reader),
        started_by=entries.starter if match.started_by != reader else None,
        started_at=match.started_at,
        ends_at=match.ends_at,
        closed=match.closed,
        rules=match.terms.rules,
        levels=list(match.terms.levels),
        sizes=[len(cards.dealt[0]) for cards in match.terms.deals],
        began=own is not None,
        table=own.id if own and not own.added else None,
        hands_played=_hands_played(entries, reader),
        finished=[entrant.name for entrant in others if entrant.attempt.finished_at],
        waiting_for=entries.yet_to_finish(reader),
    )


def results(entries: Entries, reader: PersonId) -> MatchResults:
    seen = _hands_played(entries, reader)
    scores = [(entrant, _scores(entrant.attempt.hands[:seen])) for entrant in entries.entrants]
    totals = {e.attempt.id: s.total for e, s in scores if len(s.points) == seen > 0 and _in_time(entries, e)}
    places = dict(zip(totals, ranks(list(totals.values())), strict=True))
    rows = [
        MatchResult(
            **vars(score),
            attempt=attempt.id,
            name=name,
            face=face,
            number=player or order,
            own=attempt.person == reader,
            place=places.get(attempt.id),
            late=attempt.late,
        )
        for order, ((attempt, name, face, player), score) in enumerate(scores, 1)
    ]
    rows.sort(key=lambda row: (row.place is None, -len(row.points), -row.total))
    return MatchResults(**vars(summary(entries, reader)), results=rows, par=_scores(entries.match.par[:seen]))


def two_plays(entries: Entries, reader: PersonId, number: int, one: str | None, other: str) -> TwoPlays:
    """`one` is the reader's own attempt unless it is given."""
    own, terms = entries.attempt_of(reader), entries.match.terms
    if own is None or not 1 <= number <= len(own.hands):
        raise Refused("attempt_open", say("The results are shown once you have played the hand."))
    sides = {e.attempt.id: _side(e, reader) for e in entries.entrants}
    sides.setdefault(own.id, _Side(own.id, in_words(say("You")), True, own.hands))
    sides[PAR] = _Side(PAR, in_words(say_as("level", "Sharp")), False, entries.match.par)
    chosen = [
        side for key in (one or own.id, other) if (side := sides.get(key)) and len(side.hands) >= number
    ]
    if len(chosen) < 2:
        raise Refused("not_found", say("They have not played that hand yet."))
    first, second = (terms.as_played(side.hands[:number])[-1] for side in chosen)
    return TwoPlays(
        number=number,
        seat=terms.seat,
        hand=list(first.dealt[terms.seat]),
        trump=first.trump,
        plays=[_play(chosen[0], first, number), _play(chosen[1], second, number)],
        parted=_parting(first, second, terms.seat),
    )


def _challenge(entries: Entries, reader: PersonId) -> MatchChallenge | None:
    source, first = entries.match.terms.source, challenger_in(entries)
    if source is None or first is None:
        return None
    is_here = first.person is not None or any(each.same_as == first.id for each in entries.attempts)
    name, own = entries.name_of(first), first.person == reader
    return MatchChallenge(name, own, is_here, source.ending, list(source.helped))


def _hands_played(entries: Entries, reader: PersonId) -> int:
    own = entries.attempt_of(reader)
    return len(own.hands) if own else 0


def _in_time(entries: Entries, entrant: Entrant) -> bool:
    attempt = entrant.attempt
    return not attempt.late and bool(attempt.finished_at or not entries.match.closed)


def _scores(hands: tuple[AttemptHand, ...]) -> MatchScores:
    points = [hand.points for hand in hands]
    return MatchScores(points, [hand.bid for hand in hands], [hand.taken for hand in hands], sum(points))


def _side(entrant: Entrant, reader: PersonId) -> _Side:
    attempt = entrant.attempt
    return _Side(attempt.id, entrant.name, attempt.person == reader, attempt.hands)


def _play(side: _Side, deal: Deal, number: int) -> MatchPlay:
    hand, players = side.hands[number - 1], deal.players
    tricks = [
        MatchTrick([(trick.leader + n) % players for n in range(players)], list(trick.cards), trick.winner)
        for trick in deal.tricks
    ]
    return MatchPlay(side.attempt, side.name, side.own, list(hand.bids), tricks, hand.taken, hand.points)


def _parting(first: Deal, second: Deal, own_seat: int) -> Parting | None:
    for (before, seat, move), (_, _, other) in zip(first.history(), second.history(), strict=True):
        if move != other:
            trick = 0 if before.bidding else len(before.plays) // before.players + 1
            return Parting(trick, seat, [move, other], list(before.hand(own_seat)))
    return None
