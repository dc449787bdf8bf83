"""How large a club's record may grow."""

from ohhell.pad.entries import MOST_COLUMNS
from ohhell.rules.message import Message, say

MOST_PLAYERS = MOST_COLUMNS
"""In one game, as on a pad."""
MOST_GAMES = 20_000
"""That an import may bring a club to. Games that are played always count."""


def too_many_players() -> Message:
    return say("A game can have at most {most} players.", most=MOST_PLAYERS)
