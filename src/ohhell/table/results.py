"""What is stored of a game at a table: its standings, each person's part in it, and each finished hand."""

from collections.abc import Sequence

from ohhell.rooms.people import PersonId
from ohhell.rooms.results import FinishedHand, HandPlayer, Participant, Standing
from ohhell.rooms.sheet import Cell, Line

from .game_state import GameState
from .lineup import Stint
from .seat import Seat
from .seating import Seating


def standings(seats: Sequence[Seat], play: GameState) -> tuple[Standing, ...]:
    game, found = play.game, []
    totals, ranks = (game.totals, game.ranks) if game else ((0,) * len(seats), (1,) * len(seats))
    for number, named in enumerate(_named(seats, play)):
        played = play.lineup.played_in(number)
        alone = named and not named.minded and all(s is named or s.continues(named) for s in played)
        shares = () if alone else tuple(stint.share for stint in played)
        name, level = (named.name, named.level) if named else (None, None)
        found.append(Standing(name, level, totals[number], ranks[number], shares=shares))
    return tuple(found)


def participants(seating: Seating, play: GameState, winners: Sequence[int]) -> tuple[Participant, ...]:
    named = _named(seating.seats, play)
    stints = [stint for stint in play.lineup.stints if stint.hands]
    stints += [stint for stint in named if stint and not stint.hands]
    people = dict.fromkeys(stint.person for stint in stints if stint.person)
    return tuple(_participant(person, stints, named, seating, play, winners) for person in people)


def finished_hand(seats: Sequence[Seat], play: GameState) -> FinishedHand:
    """`seats` are those from before the last card, since seats change hands as a hand ends."""
    assert play.game
    game, deal = play.game, play.game.deal
    cells: list[Cell | None] = [None] * game.players
    for seat, bid, taken, earned in zip(game.seats, deal.bids, deal.taken, deal.earnings, strict=True):
        cells[seat] = Cell(bid or 0, taken, earned.points, game.totals[seat], streak=earned.streak)
    line = Line(
        game.number,
        deal.cards,
        game.seats[deal.dealer],
        deal.trump,
        game.in_playoff,
        tuple(cells),
        doubled=deal.doubled,
        last=deal.last,
    )
    players = tuple(
        HandPlayer(seat, person, play.was_minded(seat))
        for seat in game.seats
        if (person := seats[seat].person)
    )
    return FinishedHand(deal, game.seats, line, play.by_computer, players, play.helped)


def _named(seats: Sequence[Seat], play: GameState) -> list[Stint | None]:
    """Whose name each seat's score stands under: its occupant's, and in the end whoever played most of it."""
    if play.phase == "over":
        return [play.lineup.owner(number) for number in range(len(seats))]
    return [Stint.of(number, seat) for number, seat in enumerate(seats)]


def _participant(
    person: PersonId,
    stints: list[Stint],
    named: list[Stint | None],
    seating: Seating,
    play: GameState,
    winners: Sequence[int],
) -> Participant:
    theirs = [stint for stint in stints if stint.person == person]
    own = [stint for stint in theirs if not stint.minded and stint.hands]
    owned = [stint.seat for stint in own if stint is play.lineup.owner(stint.seat)]
    seat = seating.seated.get(person, max(theirs, key=lambda stint: len(stint.hands)).seat)
    if owned and play.phase == "over":
        seat = owned[0]
    return Participant(
        person,
        seated=person in seating.seated,
        seat=seat,
        named=tuple(stint.seat for stint in named if stint and stint.person == person),
        hands=sum(len(stint.hands) for stint in own),
        bids_made=sum(len(stint.made) for stint in own),
        played_most=seat in owned,
        won=seat in owned and seat in winners and not play.ended_early,
    )
