"""Makes a server deal and play the same way every time, so that a test cannot fail on a rare deal."""

from collections import Counter
from dataclasses import replace
from random import Random

from ohhell.rules import Game
from ohhell.service import daily
from ohhell.table import opening


def plant():
    """Everyone's first table has the same cards, and so has everyone's second."""
    start, next_deal, world_deal, set_table = Game.start, Game.next_deal, daily.world_deal, opening._set_table
    opened, seed = Counter(), 0

    def seeded_table(*settings):
        nonlocal seed
        table = set_table(*settings)
        seed = opened[table.seating.host]
        opened[table.seating.host] += 1
        return replace(table, seed=seed)

    opening._set_table = seeded_table
    Game.start = lambda players, rules, _: start(players, rules, Random(seed))
    Game.next_deal = lambda game, _: next_deal(game, Random(f"{game.number} {game.deal.dealt}"))
    daily.world_deal = lambda day: replace(world_deal(daily.FIRST_DAY), day=day)
