"""Makes a server deal and play the same way every time, so that a test cannot fail on a rare deal."""

from dataclasses import replace
from random import Random

from ohhell.rules import Game
from ohhell.service import daily
from ohhell.table import opening


def plant():
    start, next_deal, draw, set_table = Game.start, Game.next_deal, daily.draw, opening._set_table
    Game.start = lambda players, rules, _: start(players, rules, Random(0))
    Game.next_deal = lambda game, _: next_deal(game, Random(game.number))
    daily.draw = lambda day, _: draw(day, Random(0))
    opening._set_table = lambda *settings: replace(set_table(*settings), seed=0)
