"""The rules in plain words, written from the settings, for lobbies and rule sheets."""

from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from .cards import SUIT_NAMES
from .house import Play, Rules
from .schedule import whole_deck
from .scoring import Scoring

Topic = Literal["hands", "trump", "bidding", "play", "scoring", "winning"]

MISS_COSTS = "A miss costs 1 point for each trick over or under."
SCORING: dict[Scoring, str] = {
    "exact": "An exact bid scores 10 plus the bid. A miss scores nothing.",
    "tricks": "Every trick scores 1, and an exact bid scores 10 more.",
    "penalty": f"An exact bid scores 10 plus the bid. {MISS_COSTS}",
    "squared": f"An exact bid scores 10 plus the bid times itself. {MISS_COSTS}",
    "tens": "An exact bid scores 10 a trick, or 10 for a bid of zero. A miss scores nothing.",
    "five": f"An exact bid scores 5 plus the bid. {MISS_COSTS}",
}
PLAY: dict[Play, str] = {
    "free": "Follow suit if you can. If you cannot, play any card.",
    "break-trump": "Follow suit if you can. If you cannot, play any card. "
    "Trump may not be led until one has been played, unless you hold nothing else.",
    "must-trump": "Follow suit if you can. If you cannot, you must play a trump if you have one.",
}


class Sentence(NamedTuple):
    topic: Topic
    text: str


def describe(rules: Rules, players: int) -> list[Sentence]:
    tie = "Players tied for first settle it with one-card hands." if rules.playoff else "A tie is shared."
    zero = " But a bid of zero, when made, scores 5." if rules.zero_scores_five else ""
    return [
        Sentence("hands", _hands(rules.sizes(players))),
        Sentence("trump", _trump(rules, players)),
        Sentence("bidding", _bidding(rules, players)),
        Sentence("play", PLAY[rules.play]),
        Sentence("scoring", SCORING[rules.scoring] + zero),
        Sentence("winning", f"The highest total wins. {tie}"),
    ]


def example(rules: Rules, bid: int, taken: int) -> str:
    """As in "Bid 3, take 2: −1"."""
    return f"Bid {bid}, take {taken}: {rules.score(bid, taken)}".replace("-", "−")


def minutes(rules: Rules, players: int, people: int = 1) -> int:
    """A rough guess at a game's length, from the seconds that a move and a summary take."""
    round_of_moves = 4 * people + 1 * (players - people) + 1.5
    return max(1, round(sum((cards + 1) * round_of_moves + 8 for cards in rules.sizes(players)) / 60))


def _hands(sizes: tuple[int, ...]) -> str:
    steps = [after - before for before, after in pairwise(sizes)]
    count = f"{len(sizes)} hands" if steps else "One hand"
    if set(steps) <= {0}:
        return f"{count} of {_cards(sizes[0])}."
    if not set(steps) <= {-1, 1}:
        return f"{count}, with this many cards: {', '.join(map(str, sizes))}."
    legs, size = [], sizes[0]
    for step, run in groupby(steps):
        size += sum(run)
        legs.append(f"{'up' if step > 0 else 'down'} to {size}")
    return f"{count}: from {_cards(sizes[0])} {', then '.join(legs)}."


def _cards(count: int) -> str:
    return "1 card" if count == 1 else f"{count} cards"


def _trump(rules: Rules, players: int) -> str:
    if rules.trump == "turned":
        text = "After the deal a card is turned up, and its suit is trump."
    elif set(rules.trump) == {"N"}:
        return "There is no trump."
    elif len(set(rules.trump)) == 1:
        text = f"{SUIT_NAMES[rules.trump[0]].capitalize()} are always trump."
    else:
        order = ", ".join(SUIT_NAMES.get(suit, "no trump") for suit in rules.trump)
        text = f"Trump changes each hand, in this order: {order}."
    if rules.full_deck and rules.reaches_top(players):
        text += f" Hands of {whole_deck(players)} cards have no trump."
    return text


def _bidding(rules: Rules, players: int) -> str:
    if rules.bidding == "at-once":
        text = "Everyone bids at once, in secret, and the bids may add up to anything."
    elif not rules.hook:
        text = "Bid in turn, the dealer last. The bids may add up to anything."
    else:
        when = f"In hands of {rules.hook_from} cards or more, the" if rules.hook_from > 1 else "The"
        text = f"Bid in turn, the dealer last. {when} dealer may not make the bids add up to the tricks."
    if rules.blind and (1 in rules.sizes(players) or rules.playoff):
        text += " In one-card hands you see every card but your own."
    return text
