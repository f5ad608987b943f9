"""An aiosqlite connection that makes one trip to its thread for each statement.

SQLAlchemy opens, runs, fetches and closes a cursor, and plain aiosqlite goes to its thread for each of
the four. A trip costs more CPU than the query does. This uses aiosqlite's protected `_execute` and
`_conn`, so `pyproject.toml` holds aiosqlite to one minor version.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from typing import Any, Self

import aiosqlite


class Cursor:
    """As much of a cursor as SQLAlchemy uses."""

    description: Any = None
    rowcount = -1
    lastrowid: int | None = None

    def __init__(self, connection: "Connection") -> None:
        self._connection = connection
        self._rows: list[Any] = []

    async def __aenter__(self) -> Self:
        return self

    async def execute(self, sql: str, parameters: Any = ()) -> None:
        await self._run(lambda connection: connection.execute(sql, parameters))

    async def executemany(self, sql: str, parameters: Any) -> None:
        await self._run(lambda connection: connection.executemany(sql, parameters))

    async def fetchall(self) -> list[Any]:
        return self._rows

    async def close(self) -> None:
        """The real cursor is closed already."""

    async def _run(self, statement: Callable[[sqlite3.Connection], sqlite3.Cursor]) -> None:
        def whole(connection: sqlite3.Connection) -> None:
            with closing(statement(connection)) as cursor:
                self._rows = cursor.fetchall()
                self.description, self.rowcount = cursor.description, cursor.rowcount
                self.lastrowid = cursor.lastrowid

        await self._connection.trip(whole)


class Connection(aiosqlite.Connection):
    def __init__(self, connect: Callable[[], sqlite3.Connection]) -> None:
        super().__init__(connect, iter_chunk_size=64)
        # As SQLAlchemy does with its own: a connection left open must not keep the process alive.
        self._thread.daemon = True

    async def trip(self, work: Callable[[sqlite3.Connection], None]) -> None:
        await self._execute(work, self._conn)  # type: ignore[no-untyped-call]

    def cursor(self) -> Cursor:  # type: ignore[override]
        return Cursor(self)

    async def commit(self) -> None:
        if self.in_transaction:
            await super().commit()

    async def rollback(self) -> None:
        if self.in_transaction:
            await super().rollback()
