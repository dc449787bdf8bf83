"""The rules of Oh Hell, as immutable values and pure functions. Standard library only."""

from .cards import DECK, RANKS, SUIT_NAMES, SUITS, Card, Move, Suit, card_name, parse_card, rank_of, suit_of
from .deal import Deal
from .errors import BadNotation, BadRules, IllegalMove, OutOfTurn
from .game import Game
from .house import Bidding, Play, Rules
from .level import LEVELS, Level
from .schedule import FEWEST_PLAYERS, MOST_PLAYERS, Preset
from .scoring import Scoring, ranks
from .trick import Trick, beats
from .view import SeatView, Standings

__all__ = [
    "DECK",
    "FEWEST_PLAYERS",
    "LEVELS",
    "MOST_PLAYERS",
    "RANKS",
    "SUITS",
    "SUIT_NAMES",
    "BadNotation",
    "BadRules",
    "Bidding",
    "Card",
    "Deal",
    "Game",
    "IllegalMove",
    "Level",
    "Move",
    "OutOfTurn",
    "Play",
    "Preset",
    "Rules",
    "Scoring",
    "SeatView",
    "Standings",
    "Suit",
    "Trick",
    "beats",
    "card_name",
    "parse_card",
    "rank_of",
    "ranks",
    "suit_of",
]
