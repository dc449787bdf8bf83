"""Ratings from finishing places: Weng and Lin's Plackett-Luce model, from `openskill`."""

from collections.abc import Sequence
from math import lcm
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce

from .games import GameResult
from .limits import MOST_PLAYERS

PROVISIONAL_GAMES = 10
"""A rating is provisional until its player has this many games."""
START = 1500
SCALE = 30
"""Points for each unit of the model's skill, which makes a gap mean about what it does in chess."""
MOST_TURNS = 60
"""Enough for any ties among 13 players. Twenty could need 420."""

_MODEL = PlackettLuce()


class Skill(NamedTuple):
    """The model's mean and spread, without the rest of its object."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma


class RatedGame(NamedTuple):
    result: GameResult
    after: tuple[Skill, ...]
    """For each of its scores."""


def rated(results: Sequence[GameResult], earlier: Sequence[RatedGame] = ()) -> list[RatedGame]:
    """Oldest first. `earlier` is reused up to the first difference, so a new game costs only itself."""
    games: list[RatedGame] = []
    skills: dict[int, Skill] = {}
    unchanged = True
    for position, result in enumerate(results):
        players = [score.player for score in result.scores]
        unchanged = unchanged and position < len(earlier) and earlier[position].result == result
        if unchanged:
            games.append(earlier[position])
        else:
            before = [skills.get(player) or Skill() for player in players]
            games.append(RatedGame(result, _after(before, [score.place for score in result.scores])))
        skills.update(zip(players, games[-1].after, strict=True))
    return games


def _after(before: list[Skill], places: list[int]) -> tuple[Skill, ...]:
    """Those who tie take turns to come first, and get the mean: the model would rank them below a loser."""
    if len(places) > MOST_PLAYERS:  # As a weekly match can have. It would be far too slow to rate.
        return tuple(before)
    if len(set(places)) == len(places):
        return _without_ties(before, places)
    turns = min(lcm(*map(places.count, places)), MOST_TURNS)
    outcomes = [_without_ties(before, _untied(places, turn)) for turn in range(turns)]
    return tuple(
        Skill(fmean(skill.mu for skill in own), fmean(skill.sigma for skill in own))
        for own in zip(*outcomes, strict=True)
    )


def _untied(places: list[int], turn: int) -> list[int]:
    return [
        place + (places[:seat].count(place) + turn) % places.count(place) for seat, place in enumerate(places)
    ]


def _without_ties(before: list[Skill], places: list[int]) -> tuple[Skill, ...]:
    teams = _MODEL.rate([[_MODEL.rating(*skill)] for skill in before], ranks=[*places])
    return tuple(Skill(rating.mu, rating.sigma) for (rating,) in teams)


def points(skill: Skill) -> int:
    return round(START + SCALE * (skill.mu - _MODEL.mu))
