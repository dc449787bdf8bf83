"""A person's skill after each of their latest games, and where it leaves them among the levels."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from ohhell.coach.skill import EVIDENCE, Evidence, Half
from ohhell.documents.document import GameId
from ohhell.rooms.people import PersonId
from ohhell.rules import LEVELS, Level
from ohhell.storage import skill
from ohhell.storage.database import Database
from ohhell.storage.grades import HandKey
from ohhell.storage.skill import CountedGame
from ohhell.workers import Priority, Workers

from .grading import Grading, Readiness, readiness

LATEST_HANDS = 520  # forty standard games. Older ones have faded to almost nothing
HISTORY = 50  # games


@dataclass(frozen=True)
class SkillAfter:
    id: str
    """Of the table where the game was played."""
    game: int
    played_at: float
    skill: float | None
    provisional: bool


@dataclass(frozen=True)
class SkillPage(Readiness):
    """Until it is ready, from the games that the coach has been through."""

    skill: float | None
    """From 1 for Gentle to 7 for Sharp. Null until there are enough hands."""
    provisional: bool
    weaker: Half | None
    history: list[SkillAfter]
    """The oldest first."""
    beaten: list[Level]
    next_level: Level | None
    evidence: Evidence


class Skills:
    def __init__(self, database: Database, grading: Grading, workers: Workers) -> None:
        self._database, self._grading, self._workers = database, grading, workers

    async def of(self, person: PersonId) -> float | None:
        """From the hands that have been graded, with no wait for the rest."""
        return await self.shown_in(person, await self.latest_games(person))

    async def shown_in(self, person: PersonId, games: Sequence[CountedGame]) -> float | None:
        evidence, _ = await self._workers.run_for(person, Priority.QUICK, _followed, Evidence(), games)
        return evidence.skill

    async def page(self, person: PersonId, earlier: SkillPage | None = None) -> SkillPage:
        """Given another node's page, it carries that on through the games that have since ended here."""
        games = _since(earlier, await self.latest_games(person))
        if await self._grading.catch_up(person, hands_of(games)):
            games = _since(earlier, await self.latest_games(person))
        start = earlier.evidence if earlier else Evidence()
        evidence, history = await self._workers.run_for(person, Priority.QUICK, _followed, start, games)
        beaten = await self._database.read(skill.levels_beaten, person)
        if earlier:
            history, beaten = [*earlier.history, *history], {*earlier.beaten, *beaten}
        return SkillPage(
            **vars(readiness(hands_of(games))),
            skill=evidence.skill,
            provisional=evidence.is_provisional,
            weaker=evidence.weaker_half,
            history=history[-HISTORY:],
            beaten=[level for level in LEVELS if level in beaten],
            next_level=LEVELS[ceil(evidence.skill) - 1] if evidence.skill else None,
            evidence=evidence,
        )

    async def latest_games(self, person: PersonId) -> list[CountedGame]:
        return await self._database.read(skill.latest_games, person, LATEST_HANDS)


def hands_of(games: Sequence[CountedGame]) -> dict[HandKey, str | None]:
    return {key: evidence for game in games for key, evidence in game.hands.items()}


def _since(earlier: SkillPage | None, games: list[CountedGame]) -> list[CountedGame]:
    """Only finished games travel, so no other may count before it does."""
    if earlier is None:
        return games
    counted = {GameId(each.id, each.game) for each in earlier.history}
    until = max((each.played_at for each in earlier.history), default=0)
    return [game for game in games if game.is_over and game.played_at > until and game.id not in counted]


def _followed(evidence: Evidence, games: Sequence[CountedGame]) -> tuple[Evidence, list[SkillAfter]]:
    """A game counts once all its hands have been graded, so that it moves the figure only once."""
    history = []
    for game in reversed(games):
        if all(game.hands.values()):
            for hand in filter(None, reversed(game.hands.values())):
                evidence = evidence.followed_by(EVIDENCE.validate_json(hand))
            history.append(SkillAfter(*game.id, game.played_at, evidence.skill, evidence.is_provisional))
    return evidence, history
