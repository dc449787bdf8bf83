"""Guesses at the hidden cards that obey every known void and tend to explain the moves seen.

Each guess is a step of a Markov chain: two holders pool some cards and have them dealt again, and the
change is kept by the Metropolis rule. The undealt stock is a holder like any other.
"""

from math import exp, log
from typing import Annotated

from .bits import DECK, without_lowest
from .dice import Dice, draw, fraction, pick, roll
from .jit import inner
from .machine import copy, count, lowest
from .network import Thought, Weights, rate
from .position import MAX_MOVES, MAX_SEATS, Position, distinct_moves, equals, stand_in
from .records import Ints

STOCK = MAX_SEATS
HOLDERS = MAX_SEATS + 1
MOST_PASSES = 1_000_000  # a real deal needs a few dozen

# Rivals are taken to choose roughly as the networks would, give or take this many points,
BID_VAGUENESS, CARD_VAGUENESS = 0.6, 0.35
# and now and then to do anything at all, so that no odd move rules a guess out.
ODDITY = 0.05


class Clue:
    """A rival's move, which says something about one holder's hidden cards."""

    before: Position
    move: int
    about: int


class Knowledge:
    """All that the thinking seat knows. Its positions hold only the cards whose owner is known."""

    now: Position
    hidden: int
    missing: Annotated[Ints, HOLDERS]  # how many hidden cards each holder has
    allowed: Annotated[Ints, HOLDERS]
    clue_count: int
    clues: Annotated[list[Clue], MAX_MOVES]


class Guess:
    dice: Dice
    cards: Annotated[Ints, HOLDERS]
    fit: Annotated[list[float], HOLDERS]  # the log-likelihood of the clues about each holder
    position: Position
    thought: Thought


@inner
def take_stock(knowledge: Knowledge) -> None:
    """Work out from the position which cards are hidden, and who may have how many."""
    now = knowledge.now
    knowledge.hidden = DECK & ~now.seen
    held = 0
    for steps in range(now.players):
        seat = (now.seat + steps) % now.players
        has_played = steps >= now.players - now.on_table
        knowledge.hidden &= ~now.hands[seat]
        knowledge.missing[seat] = now.tricks_left - has_played - count(now.hands[seat])
        knowledge.allowed[seat] = DECK & ~now.lacks[seat]
        held += knowledge.missing[seat]
    knowledge.missing[STOCK] = count(knowledge.hidden) - held
    knowledge.allowed[STOCK] = DECK


@inner
def first_guess(guess: Guess, knowledge: Knowledge, weights: Weights) -> None:
    """Deal at random, then pass each card that breaks a void to someone who may hold it."""
    undealt = knowledge.hidden
    for holder in range(HOLDERS):
        guess.cards[holder] = draw(guess.dice, undealt, knowledge.missing[holder])
        undealt &= ~guess.cards[holder]
    passes = 0
    while _pass_on_a_stray(guess, knowledge):
        passes += 1
        if passes > MOST_PASSES:
            raise ValueError("No deal of the hidden cards fits this view.")
    for holder in range(HOLDERS):
        guess.fit[holder] = _fit(guess, knowledge, weights, holder)


@inner
def _pass_on_a_stray(guess: Guess, knowledge: Knowledge) -> bool:
    """Swap a misplaced card for one of a holder who may have it, which never adds to the strays."""
    strays = 0
    for holder in range(HOLDERS):
        strays |= guess.cards[holder] & ~knowledge.allowed[holder]
    if not strays:
        return False
    stray, offers = 1 << pick(guess.dice, strays), 0
    for holder in range(HOLDERS):
        offers |= guess.cards[holder] if knowledge.allowed[holder] & stray else 0
    pair = stray | 1 << pick(guess.dice, offers)
    for holder in range(HOLDERS):
        guess.cards[holder] ^= pair if guess.cards[holder] & pair else 0
    return True


@inner
def next_guess(guess: Guess, knowledge: Knowledge, weights: Weights) -> None:
    """Offer each seat an exchange with another holder, the larger ones more often."""
    for seat in range(knowledge.now.players):
        others = knowledge.hidden & ~guess.cards[seat]
        if guess.cards[seat] and others:
            card, partner = 1 << pick(guess.dice, others), 0
            while not guess.cards[partner] & card:
                partner += 1
            _exchange(guess, knowledge, weights, seat, partner)


@inner
def _exchange(guess: Guess, knowledge: Knowledge, weights: Weights, seat: int, partner: int) -> None:
    own, theirs = guess.cards[seat], guess.cards[partner]
    # Bold exchanges travel far, and small ones are accepted even when the clues are strong.
    stake = DECK if roll(guess.dice) & 1 else roll(guess.dice)
    pool = (own | theirs) & knowledge.allowed[seat] & knowledge.allowed[partner] & stake
    changed = (own & pool) ^ draw(guess.dice, pool, count(own & pool))
    if not changed:
        return
    guess.cards[seat], guess.cards[partner] = own ^ changed, theirs ^ changed
    enough = guess.fit[seat] + guess.fit[partner] + log(fraction(guess.dice))
    own_fit = _fit(guess, knowledge, weights, seat)
    their_fit = _fit(guess, knowledge, weights, partner) if own_fit >= enough else 0.0
    if own_fit + their_fit >= enough:
        guess.fit[seat], guess.fit[partner] = own_fit, their_fit
    else:
        guess.cards[seat], guess.cards[partner] = own, theirs


@inner
def imagine(guess: Guess, known: Position) -> None:
    """Set `guess.position` to a known position with the guessed cards added."""
    copy(guess.position, known)
    for seat in range(known.players):
        guess.position.hands[seat] |= guess.cards[seat]


@inner
def _fit(guess: Guess, knowledge: Knowledge, weights: Weights, holder: int) -> float:
    likelihood = 1.0
    for index in range(knowledge.clue_count):
        clue = knowledge.clues[index]
        if clue.about == holder:
            imagine(guess, clue.before)
            likelihood *= _chance_of(clue.move, guess.position, guess.thought, weights)
    return log(likelihood)


@inner
def _chance_of(move: int, position: Position, thought: Thought, weights: Weights) -> float:
    moves = distinct_moves(position)
    share = 1 / count(equals(position, moves, move))
    if not without_lowest(moves):
        return share
    rate(thought, weights, position, moves)
    vagueness = BID_VAGUENESS if position.bids_left else CARD_VAGUENESS
    made, odds, others = thought.ratings[stand_in(moves, move)], 0.0, moves
    while others:
        odds += exp((thought.ratings[lowest(others)] - made) / vagueness)
        others = without_lowest(others)
    return share * ((1 - ODDITY) / odds + ODDITY / count(moves))
