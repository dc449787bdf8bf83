"""Copying everything from one database to another: backups, restores, and moving to PostgreSQL."""

from sqlalchemy import Engine, MetaData, insert, inspect, select
from sqlalchemy.exc import DBAPIError

from .engine import cause
from .errors import Unusable
from .migrate import FORMAT_TABLE

ROWS_AT_ONCE = 5000


def copy_everything(source: Engine, target: Engine) -> None:
    """Copy one moment of the source, without holding up its players.

    The two must be in the same format, which need not be this release's. Both are closed afterwards.
    """
    metadata = MetaData()
    try:
        # A PostgreSQL database may also hold tables that are not the game's.
        in_both = set(inspect(source).get_table_names()) & set(inspect(target).get_table_names())
        metadata.reflect(source, only=sorted(in_both - {FORMAT_TABLE}))
        with source.connect() as reading, target.begin() as writing:
            if any(writing.execute(select(table).limit(1)).first() for table in metadata.sorted_tables):
                raise Unusable("that database already holds games. Name an empty one with --database")
            if source.name == "sqlite":
                reading.exec_driver_sql("BEGIN")
            else:
                reading.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            for connection in reading, writing:
                if connection.dialect.name == "postgresql":  # Each is idle while the other works.
                    connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            for table in metadata.sorted_tables:
                found = reading.execute(select(table).execution_options(yield_per=ROWS_AT_ONCE))
                for rows in found.mappings().partitions():
                    writing.execute(insert(table), list(map(dict, rows)))
    except DBAPIError as error:
        raise Unusable(cause(error)) from error
    finally:
        source.dispose()
        target.dispose()
