"""Finding out whether a move could be loaded and saved just now."""

from uuid import uuid4

from sqlalchemy import Connection, delete, insert, select

from .schema import rooms


def try_loading(connection: Connection) -> None:
    connection.execute(select(rooms.c.version).limit(1)).all()


def try_saving(connection: Connection) -> None:
    """Needs the same table, connection and disk as a move, and leaves nothing behind."""
    room_id = uuid4().hex
    connection.execute(insert(rooms).values(id=room_id, version=0, state=""))
    connection.execute(delete(rooms).where(rooms.c.id == room_id))
