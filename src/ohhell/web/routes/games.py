"""The caller's games, and each game's score sheet."""

from dataclasses import replace
from datetime import date, datetime
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

from ohhell.rooms.results import GameKind, GameRecord, Status
from ohhell.rooms.sheet import Line
from ohhell.rooms.spreadsheet import sheet_as_csv, sheet_as_workbook
from ohhell.rules import Level, Rules
from ohhell.storage.my_games import OwnGame, Page
from ohhell.table.kinds import offers

from ..call import Answer, Call, Count, Exchange, Known, RoomId
from ..downloads import CSV, WORKBOOK, answers_with, download

router = APIRouter(prefix="/api", tags=["games"])


class GameSummary(Answer):
    """Every list is by seat, or on a score pad by column."""

    id: str
    game: int
    kind: GameKind
    status: Status
    day: date | None
    played_at: float
    rules: Rules
    hand_number: int
    hand_count: int
    seat: int | None
    names: list[str]
    levels: list[Level | None]
    totals: list[int]
    ranks: list[int | None]
    winners: list[int]
    ended_early: bool
    played_most: bool
    """Whether the caller played over half of their seat's hands, which makes its result theirs."""
    among_friends: bool


class ListedGame(GameSummary):
    seated: bool
    """Whether the caller has a seat in it, or had one at its end, or keeps its score."""
    hands_played: int
    won: bool
    """Only in a game that was played out, and if the caller played most of it."""
    version: int
    """It rises whenever the scores or the players change."""
    origin: str | None
    """For a game that was brought in, the id of the table where it was played."""


class MyGames(Page[ListedGame]):
    pass


class PlayedBy(Answer):
    name: str
    hands: list[int]


class Sheet(GameSummary):
    played_by: list[list[PlayedBy]]
    """Who played which hands. It is empty for a seat whose named player played them all."""
    starting_scores: list[int]
    lines: list[Line]
    own_hands: list[int]
    """The numbers of the hands that the caller played, and so may review."""
    match: str | None
    """The id of the match or challenge in which this game is the caller's attempt."""


@router.get("/games")
async def my_games(call: Call, me: Known, skip: Annotated[int, Query(ge=0, le=10**9)] = 0) -> MyGames:
    page = await call.node.games.page(me.id, skip)
    listed = {"games": list(map(_listed, page.games)), "resume": page.resume and _listed(page.resume)}
    return MyGames.model_validate(dict(page) | listed)


@router.post("/tables/{id}/games/{game}/remove")
async def remove_game(room_id: RoomId, game: Count, call: Call, me: Known) -> MyGames:
    """Take a game off the caller's list and out of their figures, until they play it again."""
    await call.node.games.remove(me.id, room_id, game)
    return await my_games(call, me)


@router.get("/tables/{id}/games/{game}/sheet")
async def sheet(room_id: RoomId, game: Count, call: Call, me: Known) -> Sheet:
    """The score sheet of a game at a table or on a pad."""
    found = await call.node.games.sheet(me.id, room_id, game)
    return Sheet(
        **_summary(room_id, game, found.record),
        played_at=found.played_at,
        seat=found.seat,
        starting_scores=[standing.starting_score for standing in found.record.standings],
        lines=list(found.lines),
        played_by=[
            [PlayedBy(name=share.player, hands=list(share.hands)) for share in standing.shares]
            for standing in found.record.standings
        ],
        own_hands=found.own_hands,
        played_most=found.played_most,
        match=await call.node.games.match_of(me.id, room_id, game),
    )


@router.get("/tables/{id}/games/{game}/sheet.csv", **answers_with(CSV))
async def sheet_csv(room_id: RoomId, game: Count, call: Call, me: Known) -> Response:
    found = await call.node.games.sheet(me.id, room_id, game)
    # Excel reads accents correctly only after a byte order mark.
    body = sheet_as_csv(replace(found.record, lines=found.lines)).encode("utf-8-sig")
    return download(body, CSV, _file_name(call, found.record, found.played_at), "csv")


@router.get("/tables/{id}/games/{game}/sheet.xlsx", **answers_with(WORKBOOK))
async def sheet_workbook(room_id: RoomId, game: Count, call: Call, me: Known) -> Response:
    found = await call.node.games.sheet(me.id, room_id, game)
    body = await call.work_out(sheet_as_workbook, replace(found.record, lines=found.lines))
    return download(body, WORKBOOK, _file_name(call, found.record, found.played_at), "xlsx")


def _file_name(call: Exchange, record: GameRecord, played_at: float) -> str:
    return (
        f"{datetime.fromtimestamp(played_at, call.node.daily.zone):%Y-%m-%d %H.%M} {' + '.join(record.names)}"
    )


def _listed(game: OwnGame) -> ListedGame:
    return ListedGame(
        **_summary(game.room_id, game.game, game.record),
        played_at=game.played_at,
        seat=game.seat,
        seated=game.seated,
        hands_played=game.hands,
        played_most=game.played_most,
        won=game.won,
        version=game.version,
        origin=game.origin,
    )


def _summary(room_id: str, game: int, record: GameRecord) -> dict[str, Any]:
    """The fields that are the same for everyone."""
    return {
        "id": room_id,
        "game": game,
        "kind": record.kind,
        "among_friends": offers(record.kind).among_friends,
        "status": record.status,
        "day": record.day,
        "rules": record.rules,
        "hand_number": record.hand_number,
        "hand_count": record.hand_count,
        "names": record.names,
        "levels": [standing.level for standing in record.standings],
        "totals": [standing.total for standing in record.standings],
        "ranks": [standing.rank for standing in record.standings],
        "winners": record.winners,
        "ended_early": record.ended_early,
    }
