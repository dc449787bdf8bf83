"""A game's report, and a person's progress over their latest games."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Literal, TypeAlias, get_args

from ohhell.coach.diagnosis import FEWEST_HANDS, FoundHabit, habits_shown
from ohhell.coach.grades import GRADE, Accuracies, HandGrade, accuracies
from ohhell.coach.skill import EVIDENCE, Evidence
from ohhell.rooms.people import PersonId
from ohhell.rooms.refusal import Refused
from ohhell.rooms.results import GameRecord
from ohhell.rules import LEVELS, Level
from ohhell.rules.message import say
from ohhell.storage import grades
from ohhell.storage.database import Database
from ohhell.storage.grades import PlayedGame, PlayedHand
from ohhell.storage.skill import CountedGame
from ohhell.table.kinds import offers

from .daily import DailyDeal
from .games import Games, no_cards_on_a_pad
from .grading import Findings, Grading, Readiness, readiness
from .mistakes import Mistake, Mistakes
from .skill import Skills, hands_of

LATEST_GAMES = 50
RECENT_GAMES = 20

Company: TypeAlias = Literal[Level, "friends"]


@dataclass(frozen=True)
class ReportedHand:
    number: int
    bid: int
    taken: int
    accuracy: int
    bidding: int | None
    play: int | None
    helped: bool
    """By a hint or a take-back, which leaves it out of the player's progress."""


@dataclass(frozen=True)
class Report(Accuracies, Readiness):
    """Until it is ready, of the hands graded so far."""

    is_over: bool
    rank: int | None
    players: int
    hands: list[ReportedHand]
    costliest: list[Mistake]
    played_like: Level | None
    """The level nearest to this game's unhelped choices, if there were enough of them."""
    habit: FoundHabit | None


@dataclass(frozen=True)
class GradedGame(Accuracies):
    id: str
    game: int
    played_at: float
    company: Company
    hands: int


@dataclass(frozen=True)
class Results:
    company: Company
    finished: int
    """Of the games that could be won, so not attempts at a match."""
    won: int
    hands: int
    bids_made: int
    accuracy: int | None


@dataclass(frozen=True)
class ProgressPage(Accuracies, Readiness):
    """Of the latest 50 games, without the hands that had a hint or a take-back."""

    skill: float | None
    """As `GET /api/skill` has it."""
    games: list[GradedGame]
    """The oldest first."""
    results: list[Results]
    hands: int
    hands_needed: int
    """How many more must be graded before habits are looked for."""
    habits: list[FoundHabit]


class Progress:
    def __init__(
        self,
        database: Database,
        games: Games,
        daily: DailyDeal,
        grading: Grading,
        skills: Skills,
        mistakes: Mistakes,
    ) -> None:
        self._database, self._games, self._daily, self._grading = database, games, daily, grading
        self._skills, self._mistakes = skills, mistakes

    async def report(self, person: PersonId, room_id: str, game: int) -> Report:
        sheet = await self._games.sheet(person, room_id, game)
        record = sheet.record
        if record.kind == "pad":
            raise no_cards_on_a_pad()
        if record.day:
            await self._daily.check_finished(person, record.day)
        hands = await self._database.read(grades.of_own_game, person, room_id, game)
        if not hands:
            raise Refused("not_seated", say("You have not played a hand of this game to its end."))
        if await self._grading.catch_up(person, {hand.key: hand.evidence for hand in hands}):
            hands = await self._database.read(grades.of_own_game, person, room_id, game)
        state = readiness({hand.key: hand.evidence for hand in hands})
        recent = await self._database.read(grades.latest_games, person, RECENT_GAMES)
        return Report(
            **vars(state),
            **vars(accuracies(_grades(hands))),
            is_over=record.status == "over",
            rank=record.standings[sheet.seat].rank if sheet.seat is not None and sheet.played_most else None,
            players=len(record.standings),
            hands=[_reported(hand, GRADE.validate_json(hand.grade)) for hand in hands if hand.grade],
            costliest=await self._mistakes.costliest(hands) if state.status == "ready" else [],
            played_like=_played_like(hands),
            habit=next(iter(habits_shown(_grades(_hands(recent)))), None),
        )

    async def page(self, person: PersonId) -> ProgressPage:
        latest, for_skill = await self._latest(person)
        if await self._grading.catch_up(person, _wanted(latest, for_skill)):
            latest, for_skill = await self._latest(person)
        graded = _grades(_hands(latest))
        by_company = {
            company: [game for game in latest if _company(game.record) == company]
            for company in get_args(Company)
        }
        return ProgressPage(
            **vars(readiness(_wanted(latest, for_skill))),
            **vars(accuracies(graded)),
            skill=await self._skills.shown_in(person, for_skill),
            games=[_graded(game, own) for game in reversed(latest) if (own := _grades(game.hands))],
            results=[_results(company, played) for company, played in by_company.items() if played],
            hands=len(graded),
            hands_needed=max(0, FEWEST_HANDS - len(graded)),
            habits=habits_shown(graded),
        )

    async def _latest(self, person: PersonId) -> tuple[list[PlayedGame], list[CountedGame]]:
        """The page's games, and those that skill counts."""
        for_skill = await self._skills.latest_games(person)
        return await self._database.read(grades.latest_games, person, LATEST_GAMES), for_skill


def _wanted(latest: Sequence[PlayedGame], for_skill: Sequence[CountedGame]) -> Findings:
    """Every hand that the page rests on, with skill's first."""
    return hands_of(for_skill) | {hand.key: hand.grade for hand in _hands(latest) if not hand.grade}


def _hands(games: Sequence[PlayedGame]) -> list[PlayedHand]:
    return [hand for game in games for hand in game.hands]


def _grades(hands: Sequence[PlayedHand]) -> list[HandGrade]:
    return [GRADE.validate_json(hand.grade) for hand in hands if hand.grade]


def _accuracy(games: Sequence[PlayedGame]) -> int | None:
    return accuracies(_grades(_hands(games))).accuracy


def _company(record: GameRecord) -> Company:
    if offers(record.kind).among_friends:
        return "friends"
    return next((each.level for each in record.standings if each.level), "normal")


def _reported(hand: PlayedHand, grade: HandGrade) -> ReportedHand:
    return ReportedHand(
        hand.key.number, hand.bid, hand.taken, grade.accuracy, grade.bidding, grade.play, hand.helped
    )


def _graded(game: PlayedGame, graded: Sequence[HandGrade]) -> GradedGame:
    return GradedGame(
        **vars(accuracies(graded)),
        id=game.room_id,
        game=game.game,
        played_at=game.played_at,
        company=_company(game.record),
        hands=len(graded),
    )


def _results(company: Company, games: Sequence[PlayedGame]) -> Results:
    hands = _hands(games)
    return Results(
        company,
        finished=sum(game.finished for game in games if game.record.winners),
        won=sum(game.won for game in games),
        hands=len(hands),
        bids_made=sum(hand.bid == hand.taken for hand in hands),
        accuracy=_accuracy(games),
    )


def _played_like(hands: Sequence[PlayedHand]) -> Level | None:
    unhelped = (EVIDENCE.validate_json(hand.evidence) for hand in hands if hand.evidence and not hand.helped)
    skill = reduce(Evidence.followed_by, unhelped, Evidence()).skill
    return LEVELS[round(skill) - 1] if skill else None
