"""A club's games: reading them, a keeper's corrections, and those that are imported."""

from collections.abc import Sequence
from functools import lru_cache

from pydantic import TypeAdapter
from sqlalchemy import Connection, delete, func, insert, select, update

from ohhell.clubs import games
from ohhell.clubs.club import Club, no_such_club
from ohhell.clubs.commands import players_in
from ohhell.clubs.games import ClubGame, NamedGame
from ohhell.clubs.view import Ledger
from ohhell.rooms.people import PersonId
from ohhell.rooms.refusal import Refused
from ohhell.rules.message import say

from . import clubs
from .schema import club_games

GAME = TypeAdapter(ClubGame)
MOST_GAMES = 20_000
"""That an import may bring a club to. Games that are played always count."""


@lru_cache(MOST_GAMES)
def parsed(state: str) -> ClubGame:
    """A club's games are all read again after each change, and nearly all are as they were."""
    return GAME.validate_json(state)


def everything(connection: Connection, club_id: str) -> tuple[Club, list[ClubGame]]:
    """Oldest first. They are read again if the roster changed meanwhile, as they refer to it."""
    club = clubs.load(connection, club_id)
    stored = connection.scalars(select(club_games.c.state).filter_by(club_id=club_id)).all()
    if (now := clubs.load(connection, club_id)).roster != club.roster:
        return everything(connection, club_id)
    found = list(map(parsed, stored))
    if any(player.other_numbers for player in now.roster):
        found = [game.renumbered(now.numbers) for game in found]
    return now, sorted(found, key=lambda game: (game.result.day, game.number))


def ledger(connection: Connection, club_id: str, person: PersonId, cached: Ledger | None) -> Ledger:
    """A new one is worked out only for a member."""
    version = clubs.version(connection, club_id)
    if cached and cached.version == version:
        return cached
    if version is None or not clubs.load(connection, club_id).has_member(person):
        raise no_such_club()
    return Ledger.of(version, *everything(connection, club_id), cached)


def next_number(connection: Connection, club_id: str) -> int:
    return (connection.scalar(select(func.max(club_games.c.number)).filter_by(club_id=club_id)) or 0) + 1


def row_of(club_id: str, game: ClubGame) -> dict[str, object]:
    state = GAME.dump_json(game, exclude_defaults=True).decode()
    return {"club_id": club_id, "number": game.number, "state": state}


def rewrite(connection: Connection, club_id: str, game: ClubGame) -> None:
    own = update(club_games).filter_by(club_id=club_id, number=game.number)
    connection.execute(own.values(state=row_of(club_id, game)["state"]))


def numbered(connection: Connection, club: Club, number: int) -> ClubGame | None:
    stored = connection.scalar(select(club_games.c.state).filter_by(club_id=club.id, number=number))
    return parsed(stored).renumbered(club.numbers) if stored else None


def already_there(connection: Connection, club_id: str, incoming: Sequence[NamedGame]) -> list[bool]:
    club, stored = everything(connection, club_id)
    return games.already_among(stored, games.of_file(club, incoming, None)[1])


def add_imported(connection: Connection, club_id: str, import_id: str, incoming: Sequence[NamedGame]) -> int:
    """Add those games that are not there already, and say how many that was."""
    clubs.lock(connection, club_id)
    club, stored = everything(connection, club_id)
    club, results = games.of_file(club, incoming, import_id)
    known = games.already_among(stored, results)
    new = [(game, result) for game, result, seen in zip(incoming, results, known, strict=True) if not seen]
    if not new:
        return 0
    if len(stored) + len(new) > MOST_GAMES:
        raise Refused(
            "too_large", say("An import can bring a club to at most {most} games.", most=MOST_GAMES)
        )
    rows = [
        row_of(club_id, ClubGame(number, game.source, result, struck=game.struck)) | {"import_id": import_id}
        for number, (game, result) in enumerate(new, next_number(connection, club_id))
    ]
    connection.execute(insert(club_games), rows)
    clubs.save(connection, club)
    return len(new)


def undo_import(connection: Connection, club_id: str, import_id: str) -> None:
    """Remove its games, and the names that it brought if they have no other use."""
    clubs.lock(connection, club_id)
    connection.execute(delete(club_games).filter_by(club_id=club_id, import_id=import_id))
    club, left = everything(connection, club_id)
    brought = {player.number for player in club.roster if player.import_id == import_id and not player.people}
    clubs.save(connection, club.without(*brought - players_in(left)))
