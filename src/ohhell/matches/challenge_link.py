"""A challenge as letters and digits, which no chat app breaks at or takes for markup.

Links are kept for years, so nothing here may change but under a new `FORMAT`. See docs/programmers/api.md.
"""

import re
import string
from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha256
from itertools import islice
from urllib.parse import unquote

from ohhell.rooms.codes import KEY_LENGTH
from ohhell.rooms.names import clean_name
from ohhell.rooms.refusal import Refused
from ohhell.rules import Deal, Level, Rules, suit_of
from ohhell.rules.errors import Mistake
from ohhell.rules.message import say

from .challenge import MARK_BYTES, Challenge, Play
from .digits import Reader, Writer
from .match import Ending, MatchTerms, Source

FORMAT = 1
LONGEST_LINK = 20_000
"""With whatever was pasted around it. A reply to the largest game that the rules allow takes under half."""

ALPHABET = string.digits + string.ascii_uppercase + string.ascii_lowercase
LENGTH_DIGITS, CHECK_DIGITS = 3, 6
HEAD = 1 + LENGTH_DIGITS
MOST_TRIES = 5
BEFORE_THE_CODE = re.compile(r"challenge/?(?:\?[^#\s]*)?[#/]|^", re.IGNORECASE)

# Stated here, and not imported, as a new level or a higher limit must not change what a digit means.
SEAT_COUNTS = range(2, 11)
LEVELS: tuple[Level | None, ...] = None, "gentle", "easy", "steady", "normal", "keen", "tough", "sharp"
ENDINGS: tuple[Ending, ...] = "usual", "early", "play-off"
RULES_BYTES, NAME_BYTES, MOST_PLAYS = 4095, 160, 2


def code_of(challenge: Challenge) -> str:
    body = _in_digits(_packed(challenge))
    checked = ALPHABET[FORMAT] + _in_digits(len(body)).rjust(LENGTH_DIGITS, "0") + body
    return checked + _checksum(checked)


def match_id_of(challenge: Challenge) -> str:
    """The same on every node, and known only to those who have the link. Names may change."""
    nameless = replace(challenge, plays=(challenge.plays[0]._replace(name=""),))
    return sha256(_in_digits(_packed(nameless)).encode()).hexdigest()[:KEY_LENGTH]


def challenge_in(pasted: str) -> Challenge:
    """Of a code, its link, or a whole message with that in it."""
    if len(pasted) > LONGEST_LINK:
        raise Refused("too_large", say("A link can be at most {most} characters long.", most=LONGEST_LINK))
    code = next((code for code in _candidates(pasted) if _is_whole(code)), None)
    if code is None:
        raise _damaged()
    if ALPHABET.index(code[0]) > FORMAT:
        newer = say("A newer release of Oh Hell made this link. It can be opened once this one is updated.")
        raise Refused("wrong_code", newer)
    try:
        return _unpacked(_from_digits(code[HEAD:-CHECK_DIGITS]))
    except (ValueError, Mistake, Refused):
        raise _damaged() from None


def _damaged() -> Refused:
    return Refused(
        "wrong_code", say("This link is cut short or damaged. Copy the whole of it, or ask for it again.")
    )


def _candidates(pasted: str) -> Iterator[str]:
    """A code says how long it is, so whatever an app has put in it or after it can be passed over."""
    text = unquote(unquote(pasted))  # Twice, for a link inside a mail filter's own.
    for start in islice(BEFORE_THE_CODE.finditer(text), MOST_TRIES):
        rest = re.sub("[^0-9A-Za-z]", "", text[start.end() :])
        yield rest[: HEAD + _from_digits(rest[1:HEAD]) + CHECK_DIGITS]


def _is_whole(code: str) -> bool:
    return len(code) > HEAD + CHECK_DIGITS and _checksum(code[:-CHECK_DIGITS]) == code[-CHECK_DIGITS:]


def _checksum(text: str) -> str:
    return _in_digits(int.from_bytes(sha256(text.encode()).digest(), "big"))[-CHECK_DIGITS:]


def _in_digits(number: int) -> str:
    digits = []
    while number:
        number, digit = divmod(number, len(ALPHABET))
        digits.append(ALPHABET[digit])
    return "".join(reversed(digits))


def _from_digits(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * len(ALPHABET) + ALPHABET.index(digit)
    return number


def _packed(challenge: Challenge) -> int:
    terms, out = challenge.terms, Writer()
    assert terms.source
    out.text(RULES_BYTES, str(terms.rules))
    out.one_of(SEAT_COUNTS, len(terms.levels))
    for level in terms.levels:
        out.one_of(LEVELS, level)
    out.one_of(ENDINGS, terms.source.ending)
    out.below(len(terms.levels), terms.deals[0].dealer)
    for number, cards in enumerate(terms.deals, 1):
        out.below(2, number in terms.source.helped)
        deck = terms.rules.deck_for(len(terms.levels))
        for hand in cards.dealt:
            out.some_of(deck, hand)
            deck = tuple(card for card in deck if card not in hand)
        if cards.turnup:
            out.one_of(deck, cards.turnup)
    out.below(MOST_PLAYS, len(challenge.plays) - 1)
    for play in challenge.plays:
        out.below(256**MARK_BYTES, play.mark)
        out.text(NAME_BYTES, play.name)
        for before, _, move in (step for deal in play.deals for step in deal.history()):
            out.one_of(before.legal, move)
    return out.number


def _unpacked(packed: int) -> Challenge:
    digits = Reader(packed)
    rules, seats = Rules.parse(digits.text(RULES_BYTES)), digits.one_of(SEAT_COUNTS)
    levels = [digits.one_of(LEVELS) for _ in range(seats)]
    ending, first_dealer = digits.one_of(ENDINGS), digits.below(seats)
    deals, helped = [], []
    for number, cards in enumerate(rules.sizes(seats), 1):
        if digits.below(2):
            helped.append(number)
        deals.append(_read_deal(digits, rules, seats, cards, number, (first_dealer + number - 1) % seats))
    plays = tuple(_read_play(digits, deals) for _ in range(1 + digits.below(MOST_PLAYS)))
    if not digits.at_end or levels.count(None) != 1:
        raise _damaged()
    terms = MatchTerms.given(rules, levels, deals, plays[0].mark)
    return Challenge(replace(terms, source=Source(ending, tuple(helped))), plays)


def _read_deal(digits: Reader, rules: Rules, seats: int, cards: int, number: int, dealer: int) -> Deal:
    deck, dealt = rules.deck_for(seats), []
    for _ in range(seats):
        dealt.append(hand := digits.some_of(deck, cards))
        deck = tuple(card for card in deck if card not in hand)
    trump = rules.trump_in(number, cards, seats)
    turnup = digits.one_of(deck) if trump == "turned" else None
    return Deal(rules, tuple(dealt), dealer, turnup, suit_of(turnup) if turnup else trump, (None,) * seats)


def _read_play(digits: Reader, deals: list[Deal]) -> Play:
    mark, name = digits.below(256**MARK_BYTES), digits.text(NAME_BYTES)
    return Play(mark, name and clean_name(name), tuple(_read_moves(digits, deal) for deal in deals))


def _read_moves(digits: Reader, deal: Deal) -> Deal:
    while not deal.over:
        deal = deal.move(digits.one_of(deal.legal))
    return deal
