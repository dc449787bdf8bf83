"""Running queries off the event loop. Writes go one at a time, and those that are waiting share a commit."""

import asyncio
import logging
from collections.abc import Callable
from contextvars import Context
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, IntegrityError

from ohhell.workers import Priority, Workers

from .engine import cause
from .errors import Conflict, Unavailable

log = logging.getLogger(__name__)

T = TypeVar("T")
Args = TypeVarTuple("Args")


class Job(NamedTuple):
    query: Callable[..., Any]
    args: tuple[Any, ...]
    done: asyncio.Future[Any]


class Database:
    def __init__(self, engine: Engine, workers: Workers) -> None:
        self.engine, self._workers = engine, workers
        self._writers_connection = engine.connect()
        self._reader_was_cut_off = False
        self._waiting: list[Job] = []
        self._writing: asyncio.Task[None] | None = None

    async def read(self, query: Callable[[Connection, *Args], T], *args: *Args) -> T:
        return await self._workers.run(Priority.READ, self._read, query, args)

    async def write(self, query: Callable[[Connection, *Args], T], *args: *Args) -> T:
        """Returns once the write is committed. It runs in English, since what it stores is for anyone."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append(Job(query, args, done))
        if self._writing is None:
            self._writing = asyncio.create_task(self._write_those_waiting(), context=Context())
        return await done

    async def close(self) -> None:
        if self._writing:
            await self._writing
        self._writers_connection.close()
        self.engine.dispose()

    def _read(self, query: Callable[..., T], args: tuple[Any, ...]) -> T:
        try:
            with self.engine.connect() as connection:
                return query(connection, *args)
        except DBAPIError as error:
            self._reader_was_cut_off |= error.connection_invalidated
            raise _translated(error) from None

    async def _write_those_waiting(self) -> None:
        try:
            while self._waiting:
                jobs, self._waiting = self._waiting, []
                _finish(jobs, await self._workers.run(Priority.WRITE, self._commit, jobs))
        finally:
            self._writing = None

    def _commit(self, jobs: list[Job]) -> list[Any]:
        if self._reader_was_cut_off:  # The pool renews every connection but this one.
            self._reader_was_cut_off = False
            self._writers_connection.invalidate()
        return _outcomes(self._writers_connection, jobs)


def _outcomes(connection: Connection, jobs: list[Job]) -> list[Any]:
    """Each job's result or error. If the group fails each is tried alone, so one cannot sink the rest."""
    try:
        with connection.begin():
            return [job.query(connection, *job.args) for job in jobs]
    except Exception as error:
        # With the database gone, each job alone would only wait for its own time-out.
        if len(jobs) > 1 and not connection.invalidated:
            return [_outcomes(connection, [job])[0] for job in jobs]
        return [_translated(error) if isinstance(error, DBAPIError) else error for _ in jobs]


def _finish(jobs: list[Job], outcomes: list[Any]) -> None:
    for job, outcome in zip(jobs, outcomes, strict=True):
        if job.done.cancelled():
            continue
        if isinstance(outcome, Exception):
            job.done.set_exception(outcome)
        else:
            job.done.set_result(outcome)


def _translated(error: DBAPIError) -> Exception:
    if isinstance(error, IntegrityError):
        return Conflict()
    log.warning("The database failed: %s", cause(error))
    return Unavailable(cause(error))
