"""How large a game can be. A score pad's cards are real, so it allows more than a table can deal."""

FEWEST_PLAYERS = 2
MOST_PLAYERS = 10
MOST_CARDS = 17
MOST_PAD_PLAYERS = 12
MOST_PAD_CARDS = 26
MOST_DEALS = 100
MOST_PLAYOFF_DEALS = 5
"""Those who are still level after so many share the win. Under some rules nothing would part them."""
MOST_POINTS = 100_000
"""For one player in one hand, either way from zero, before any doubling."""
MOST_STREAK_POINTS = 1000
