"""Bringing a database to this release's format. The format number is the Alembic revision."""

from pathlib import Path

from sqlalchemy import Connection, column, func, inspect, select, table

from .errors import Unusable

FORMAT = 6
FORMAT_TABLE = "ohhell_format"
MIGRATION_LOCK = 0x0E11


def stored_format(connection: Connection) -> int:
    """The database's format, or 0 if it is empty. One from a newer release is refused."""
    if not inspect(connection).has_table(FORMAT_TABLE):
        return 0
    found = int(connection.scalar(select(column("version_num")).select_from(table(FORMAT_TABLE))) or 0)
    if found > FORMAT:
        raise Unusable(
            f"a newer release wrote it (format {found}; this one reads up to {FORMAT}). Upgrade ohhell"
        )
    return found


def migrate(connection: Connection, up_to: int) -> None:
    # Nodes that start together take turns.
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        # Rewriting a large database takes a while, and so does waiting for another node to do it.
        for limit in ("idle_in_transaction_session_timeout", "lock_timeout"):
            connection.exec_driver_sql(f"SET LOCAL {limit} = 0")
        connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
    if stored_format(connection) >= up_to:
        return
    # Alembic is slow to import, and most starts do not need it.
    from alembic import command, config

    settings = config.Config(attributes={"connection": connection, "version_table": FORMAT_TABLE})
    settings.set_main_option(
        "script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%")
    )
    command.upgrade(settings, str(up_to))
