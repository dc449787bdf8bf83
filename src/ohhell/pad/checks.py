"""What cannot be written on the pad at all. Tricks that do not add up can be: they are kept, and flagged."""

from ohhell.rooms.refusal import Refused
from ohhell.rules import FEWEST_PLAYERS, MOST_DEALS, MOST_PAD_PLAYERS
from ohhell.rules.message import Message, say, say_count

from .entries import (
    MOST_COLUMNS,
    AddsHand,
    Adjusts,
    Bid,
    Deals,
    HandResult,
    Joins,
    Leaves,
    Renames,
    Resizes,
    Shortens,
    SitsOut,
    Takes,
    Together,
    Turns,
    Unadjusts,
    Wagers,
    WinsPlayoff,
    Writing,
)
from .hand import PadHand
from .paper import Paper

MOST_ADJUSTMENTS = 1500


def check(paper: Paper, entry: Writing) -> None:
    match entry:
        case Bid(hand=number, player=key, bid=bid):
            _check_tricks(_hand(paper, number), key, bid)
        case Takes(hand=number, player=key, taken=taken):
            _check_tricks(_hand(paper, number), key, taken or 0)
        case HandResult(hand=number, took=took):
            hand = _hand(paper, number)
            for one in took:
                _check_tricks(hand, one.player, one.taken)
        case Turns(hand=number):
            if _hand(paper, number).trump != "turned":
                raise _bad(say("No card is turned up in hand {hand}.", hand=number))
        case Wagers(hand=number, player=key):
            _check_tricks(_hand(paper, number), key, 0)
        case Adjusts(hand=number, player=key):
            _check_here(_hand(paper, number), key)
            _check_room_to_adjust(paper)
        case Unadjusts(hand=number, player=key):
            _check_here(_hand(paper, number), key)
        case Together(entries=parts):
            # No part changes who plays or how many cards, so none bears on the check of another.
            for part in parts:
                check(paper, part)
        case SitsOut(hand=number, player=key):
            _check_here(_unplayed_hand(paper, number), key)
            _check_company(paper.after(entry))
        case Deals(hand=number, player=key):
            _check_tricks(_hand(paper, number), key, 0)
        case Joins(hand=number, after=key):
            _check_between_hands(paper, _hand(paper, number).number)
            _check_on_sheet(paper, key)
            if len(paper.columns) == MOST_COLUMNS:
                raise _bad(say("One sheet has room for {most} names.", most=MOST_COLUMNS))
            _check_company(paper.after(entry))
        case Leaves(hand=number, player=key):
            _check_between_hands(paper, number)
            _check_here(_hand(paper, number), key)
            _check_company(paper.after(entry))
        case Renames(player=key):
            _check_on_sheet(paper, key)
        case AddsHand(hand=number):
            _hand(paper, max(number - 1, 1))
            _check_between_hands(paper, number)
            if len(paper.sizes) == MOST_DEALS:
                raise _bad(say("A game can have at most {most} hands.", most=MOST_DEALS))
            _check_company(paper.after(entry))
        case Resizes(hand=number, cards=cards):
            highest = max(_unplayed_hand(paper, number).marks.bids.values(), default=0)
            if highest > cards:
                raise _bad(say("Someone has bid {bid} in that hand. Change their bid first.", bid=highest))
        case Shortens(hand=number):
            played = max((n for n, marks in paper.marks.items() if marks.result is not None), default=1)
            if not played <= number <= len(paper.sizes):
                raise _bad(say("End on a hand from {first} to {last}.", first=played, last=len(paper.sizes)))
        case WinsPlayoff(player=key):
            _check_on_sheet(paper, key)
            if not paper.rules.playoff:
                raise _bad(say("These rules have no play-off: a tie is shared."))


def _hand(paper: Paper, number: int) -> PadHand:
    if number > paper.last_hand:
        raise _bad(say("This game ends with hand {hand}.", hand=paper.last_hand))
    return paper.hands[number - 1]


def _unplayed_hand(paper: Paper, number: int) -> PadHand:
    hand = _hand(paper, number)
    if hand.marks.result is not None:
        raise _bad(say("Hand {hand} has been played. Undo its tricks first.", hand=number))
    return hand


def _check_on_sheet(paper: Paper, key: int) -> None:
    if key >= len(paper.columns):
        raise _bad(say("That player is not on this sheet."))


def _check_here(hand: PadHand, key: int) -> None:
    if key not in hand.dealt_in + hand.sitting_out:
        raise _not_in(hand)


def _check_tricks(hand: PadHand, key: int, tricks: int) -> None:
    if key not in hand.dealt_in:
        raise _not_in(hand)
    if tricks > hand.cards:
        raise _bad(
            say_count(
                "Hand {hand} has only {count} trick.",
                "Hand {hand} has only {count} tricks.",
                hand.cards,
                hand=hand.number,
            )
        )


def _check_between_hands(paper: Paper, number: int) -> None:
    begun = max((n for n, marks in paper.marks.items() if marks.bids or marks.result is not None), default=0)
    if begun >= number:
        raise _bad(say("Hand {hand} has begun, so that can only change after it.", hand=begun))


def _check_company(paper: Paper) -> None:
    """Of every hand, even those cut off by shortening, as the game can be lengthened again."""
    for number in range(1, len(paper.sizes) + 1):
        playing = sum(column.plays(number) for column in paper.columns)
        here = sum(column.is_here(number) for column in paper.columns)
        if playing < FEWEST_PLAYERS or here > MOST_PAD_PLAYERS:
            raise _bad(
                say("A hand needs {fewest} to {most} players.", fewest=FEWEST_PLAYERS, most=MOST_PAD_PLAYERS)
            )


def _check_room_to_adjust(paper: Paper) -> None:
    written = sum(len(own) for marks in paper.marks.values() for own in marks.adjustments.values())
    if written >= MOST_ADJUSTMENTS:
        raise Refused("too_large", say("One sheet has room for {most} adjustments.", most=MOST_ADJUSTMENTS))


def _not_in(hand: PadHand) -> Refused:
    return _bad(say("That player is not in hand {hand}.", hand=hand.number))


def _bad(why: Message) -> Refused:
    return Refused("bad_entry", why)
