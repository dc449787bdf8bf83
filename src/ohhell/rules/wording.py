"""The rules in plain words, written from the settings, for set-up, lobbies and rule sheets."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Literal

from .cards import DECK, SUITS, suit_in_words
from .house import STANDARD, PlayRule, Rules
from .limits import MOST_PLAYOFF_DEALS
from .message import Message, in_series, listed, paragraph, say, say_count
from .presets import Sizes
from .scoring import Case, Formulas
from .terms import Per, Terms, terms_of
from .view import SeatView

Topic = Literal["hands", "trump", "bidding", "play", "scoring", "winning"]


def describe(rules: Rules, players: int) -> dict[Topic, Message]:
    sizes = rules.pad_sizes(players)
    return {
        "hands": paragraph(_hands(sizes), _deck(rules, players), _more_decks(rules, players, sizes)),
        "trump": paragraph(_trump(rules), _hands_without_trump(rules, players, sizes)),
        "bidding": paragraph(_bidding(rules), _hook(rules), _blind(rules, sizes)),
        "play": paragraph(_lead(rules), _FOLLOWING[rules.play]),
        "scoring": paragraph(_scoring(rules.formulas), _doubles(rules), *_streaks(rules, sizes)),
        "winning": _winning(rules),
    }


def unusual_rules(view: SeatView) -> Message | None:
    """The house rules that bear on a seat's choice, and that the cards and bids in sight do not show."""
    rules, sentences = view.rules, []
    if len(view.deck) != len(DECK):
        top = say("The deck has only the top {size} cards.", size=len(view.deck))
        sentences.append(_GAPPED.get(rules.deck, top))
    if view.shown:
        sentences.append(_BLIND)
    if view.bidding and not view.hooked:
        sentences.append(_bidding(rules) if rules.bidding == "at-once" else _hook(rules))
    if view.trump and view.cards > 1 and rules.play != STANDARD.play:
        sentences.append(_FOLLOWING[rules.play])
    if rules.scores(view.cards) != STANDARD.scores(view.cards):
        sentences.append(_scoring(rules.formulas))
    if view.doubled:
        sentences.append(say("This hand counts double."))
    bonus, penalty = view.at_stake(view.seat)
    if bonus:
        sentences.append(say("Making this bid completes a streak, which adds {points}.", points=bonus))
    if penalty:
        sentences.append(say("Missing this bid completes a streak, which costs {points}.", points=-penalty))
    return paragraph(*sentences) if sentences else None


def minutes(sizes: Sizes, players: int, people: int = 1) -> int:
    """A rough guess at a game's length, from the seconds that a move and a summary take."""
    round_of_moves = 4 * people + 1 * (players - people) + 1.5
    return max(1, round(sum((cards + 1) * round_of_moves + 8 for cards in sizes) / 60))


def run_of(sizes: Sizes) -> Message:
    """As in "From 7 cards down to 1 and back"."""
    first, last, most = sizes[0], sizes[-1], max(sizes)
    legs = [step for step, _ in groupby(after - before for before, after in pairwise(sizes))]
    if legs in ([], [0]):
        return say_count("{count} card each", "{count} cards each", first)
    if legs == [1]:
        return say("From {first} up to {last} cards", first=first, last=last)
    if legs == [-1]:
        return say("From {first} cards down to {last}", first=first, last=last)
    if legs == [1, -1] and first == last:
        return say("From {first} up to {most} cards and back", first=first, most=most)
    if legs == [-1, 1] and first == last:
        return say("From {first} cards down to {fewest} and back", first=first, fewest=min(sizes))
    if legs == [0, 1, 0, -1, 0] and sizes == sizes[::-1] and sizes.count(first) == 2 * sizes.count(most):
        return say(
            "From {first} up to {most} cards and back, with each end dealt {times} times",
            first=first,
            most=most,
            times=sizes.count(most),
        )
    return say("{sizes} cards", sizes=in_series(sizes))


def _hands(sizes: Sizes) -> Message:
    return say_count("{run}: {count} hand.", "{run}: {count} hands.", len(sizes), run=run_of(sizes))


_GAPPED = {
    "48": say("The deck has 48 cards, with no 10s."),
    "40": say("The deck has 40 cards, with no 8s, 9s or 10s."),
}


def _deck(rules: Rules, players: int) -> Message:
    size = rules.deck_size(players)
    if rules.deck in _GAPPED:
        return _GAPPED[rules.deck]
    if rules.deck == "standard":
        return say("Use all {size} cards.", size=size)
    if rules.deck == "eight-each":
        return say("Use only the top {size} cards, eight for each player.", size=size)
    return say("Use only the top {size} cards.", size=size)


def _more_decks(rules: Rules, players: int, sizes: Sizes) -> Message | None:
    decks = rules.decks_needed(max(sizes), players)
    if decks == 1:
        return None
    return say_count("You will need {count} deck.", "You will need {count} decks.", decks)


def _trump(rules: Rules) -> Message:
    if rules.trump == "turned":
        return say("Turn up a card: its suit is trump.")
    if set(rules.trump) == {"N"}:
        return say("There is no trump.")
    if len(set(rules.trump)) == 1:
        return say("Every hand has {suit} as trump.", suit=suit_in_words(rules.trump[0]))
    suits = [say("no trump") if suit == "N" else suit_in_words(suit) for suit in rules.trump]
    return say("Each hand has the next trump in turn: {suits}.", suits=in_series(suits))


def _hands_without_trump(rules: Rules, players: int, sizes: Sizes) -> Message | None:
    """Those that lose their trump by their size, and not by their turn in a rotation."""
    turns = range(1, len(rules.trump) + 1)
    bare = [cards for cards in set(sizes) if not any(rules.trump_in(turn, cards, players) for turn in turns)]
    if not bare or set(rules.trump) == {"N"}:
        return None
    return say("Hands of {cards} cards have no trump.", cards=in_series(sorted(bare)))


def _bidding(rules: Rules) -> Message:
    if rules.bidding == "at-once":
        return say("Everyone bids at once, in secret.")
    if rules.first_bid == "dealer":
        return say("Bid in turn, the dealer first.")
    return say("Bid in turn, the dealer last.")


def _hook(rules: Rules) -> Message:
    if not rules.hook:
        return say("The bids may add up to anything.")
    if rules.hook_from == 1:
        return say("The last bidder may not make the bids add up to the tricks.")
    return say(
        "In hands of {cards} cards or more, the last bidder may not make the bids add up to the tricks.",
        cards=rules.hook_from,
    )


_BLIND = say("In one-card hands you see every card but your own.")


def _blind(rules: Rules, sizes: Sizes) -> Message | None:
    return _BLIND if rules.blind and (1 in sizes or rules.playoff) else None


def _lead(rules: Rules) -> Message:
    if rules.first_lead == "dealer":
        return say("The dealer leads.")
    return say("The player left of the dealer leads.")


_FOLLOWING: dict[PlayRule, Message] = {
    "free": say("Follow suit if you can."),
    "break-trump": say(
        "Follow suit if you can. "
        "Trump may not be led until one has been played, unless you hold nothing else."
    ),
    "must-trump": say("Follow suit if you can. If you cannot, you must play a trump if you have one."),
}


def _winning(rules: Rules) -> Message:
    if rules.playoff:
        return say(
            "The highest total wins. Players tied for first settle it with one-card hands, "
            "or share the win after {most}.",
            most=MOST_PLAYOFF_DEALS,
        )
    return say("The highest total wins. A tie is shared.")


def _scoring(formulas: Formulas) -> Message:
    typed = [formula for case, formula in formulas.given.items() if terms_of(formulas, case) is None]
    legend = say("Here “off” is the number of tricks over or under.") if "off" in "".join(typed) else None
    return paragraph(*(_case(formulas, case) for case in formulas.given), legend)


def _doubles(rules: Rules) -> Message | None:
    hands = [say("in the last hand")] if "L" in rules.double else []
    if suits := [suit_in_words(suit) for suit in rules.double if suit in SUITS]:
        hands.append(say("with {suits} as trump", suits=listed(suits)))
    if "N" in rules.double:
        hands.append(say("with no trump"))
    return say("Points won or lost count double {hands}.", hands=listed(hands)) if hands else None


def _streaks(rules: Rules, sizes: Sizes) -> Iterator[Message]:
    run, bonus, penalty = rules.streak, rules.streak_bonus, rules.streak_penalty
    if not run or not (bonus or penalty):
        return
    if bonus:
        yield say("Every {run} bids made in a row add {points}.", run=run, points=bonus)
    if penalty:
        yield say("Every {run} bids missed in a row cost {points}.", run=run, points=penalty)
    if 1 in sizes:
        yield say("One-card hands neither count in a streak nor break it.")
    if rules.double:
        yield say("A streak’s points are never doubled.")


def _case(formulas: Formulas, case: Case) -> Message:
    terms = terms_of(formulas, case)
    costs = case.startswith("missed") and terms is not None and terms.penalty
    if terms is None:
        points: Message | str = formulas.given[case].replace("*", "×").replace("-", "−")
    else:
        points = _points(Terms(-terms.base, -terms.each, terms.per) if costs else terms)
    if case == "made":
        return say("An exact bid scores {points}.", points=points)
    if case == "made_zero":
        return say("A bid of zero, when made, scores {points}.", points=points)
    if case == "missed_under":
        if costs:
            return say("Too few tricks cost {points}.", points=points)
        return say("Too few tricks score {points}.", points=points)
    if formulas.missed_under:
        if costs:
            return say("Too many tricks cost {points}.", points=points)
        return say("Too many tricks score {points}.", points=points)
    return (
        say("A miss costs {points}.", points=points)
        if costs
        else say("A miss scores {points}.", points=points)
    )


def _points(terms: Terms) -> Message | str:
    base = str(terms.base).replace("-", "−")
    if terms.per is None:
        return base if terms.base else say("nothing")
    if terms.base == 0:
        return _rate(terms.each, terms.per)
    if terms.each < 0:
        return say("{base}, less {rate}", base=base, rate=_rate(-terms.each, terms.per))
    return say("{base}, plus {rate}", base=base, rate=_rate(terms.each, terms.per))


def _rate(number: int, per: Per) -> Message:
    each = str(number).replace("-", "−")
    match per:
        case "bid":
            return say("{each} for each trick bid", each=each)
        case "taken":
            return say("{each} for each trick taken", each=each)
        case "off":
            return say("{each} for each trick over or under", each=each)
        case "cards":
            return say("{each} for each card in the hand", each=each)
        case "bid-squared":
            return say("the bid squared") if number == 1 else say("{each} times the bid squared", each=each)
