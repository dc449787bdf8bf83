"""A club's games: reading them, a keeper's corrections, and those that are imported."""

from sqlalchemy import JSON, Connection, Integer, cast, delete, func, insert, literal, select, true, update

from ohhell.clubs.club import Club
from ohhell.clubs.games import ClubGame
from ohhell.clubs.ledger import GAME, StoredClub, as_stored

from . import clubs
from .engine import upsert
from .schema import club_games


def parsed(state: str) -> ClubGame:
    return GAME.validate_json(state)


def size(connection: Connection, club_id: str) -> int:
    """Of its games as they are stored, in characters."""
    total = func.sum(func.length(club_games.c.state))
    return connection.scalar(select(total).where(club_games.c.club_id == club_id)) or 0


def stored(connection: Connection, club_id: str, without_import: str | None = None) -> StoredClub:
    """The games are read again if the roster changed meanwhile, as they refer to it."""
    version, club = clubs.version(connection, club_id), clubs.load(connection, club_id)
    query = select(club_games.c.state).filter_by(club_id=club_id)
    if without_import:
        query = query.where(club_games.c.import_id.is_distinct_from(without_import))
    texts = connection.scalars(query).all()
    if clubs.load(connection, club_id).roster != club.roster:
        return stored(connection, club_id, without_import)
    return StoredClub(version or 0, club, texts)


def next_number(connection: Connection, club_id: str) -> int:
    return (connection.scalar(select(func.max(club_games.c.number)).filter_by(club_id=club_id)) or 0) + 1


def row_of(club_id: str, game: ClubGame) -> dict[str, object]:
    return {"club_id": club_id, "number": game.number, "state": as_stored(game)}


def add(connection: Connection, club_id: str, game: ClubGame) -> None:
    connection.execute(insert(club_games), row_of(club_id, game))


def rewrite(connection: Connection, club_id: str, game: ClubGame) -> None:
    own = update(club_games).filter_by(club_id=club_id, number=game.number)
    connection.execute(own.values(state=as_stored(game)))


def numbered(connection: Connection, club: Club, number: int) -> ClubGame | None:
    stored = connection.scalar(select(club_games.c.state).filter_by(club_id=club.id, number=number))
    return parsed(stored).renumbered(club.numbers) if stored else None


def imported(connection: Connection, club_id: str) -> set[int]:
    query = select(club_games.c.number).filter_by(club_id=club_id).where(club_games.c.import_id.is_not(None))
    return set(connection.scalars(query))


def put_imported(connection: Connection, club_id: str, import_id: str, games: str) -> None:
    """From a JSON object of games by number. The database takes it apart, which keeps the write brief.

    One that is there already is replaced, and still belongs to the import that brought it.
    """
    on_sqlite = connection.dialect.name == "sqlite"
    pairs = func.json_each(games) if on_sqlite else func.json_each_text(cast(literal(games), JSON))
    each = pairs.table_valued("key", "value")
    rows = select(literal(club_id), literal(import_id), cast(each.c.key, Integer), each.c.value)
    # SQLite needs a WHERE, to tell the ON of a conflict from a join's.
    put = upsert(connection, club_games).from_select(
        ["club_id", "import_id", "number", "state"], rows.where(true())
    )
    connection.execute(
        put.on_conflict_do_update(index_elements=["club_id", "number"], set_={"state": put.excluded.state})
    )


def remove_imported(connection: Connection, club_id: str, import_id: str) -> None:
    connection.execute(delete(club_games).filter_by(club_id=club_id, import_id=import_id))
