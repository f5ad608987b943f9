"""The one connection to the database."""

import sqlite3
from typing import Any

from sqlalchemy import event
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import create_async_engine

from bot.store.schema import migrate


class Engine:
    def __init__(self, url: str) -> None:
        # The driver begins a transaction at the first write. `Database` runs one service at a time,
        # so nothing can change between a service's reads and that write.
        self.sql = create_async_engine(
            url,
            pool_size=1,
            max_overflow=0,
            hide_parameters=True,
            connect_args={"timeout": 1, "isolation_level": "IMMEDIATE"},
        )
        event.listen(self.sql.sync_engine, "connect", _set_pragmas)

    async def open(self) -> None:
        async with self.sql.begin() as connection:
            await connection.run_sync(migrate)

    async def close(self) -> None:
        await self.sql.dispose()


def _set_pragmas(connection: Any, _: object) -> None:
    cursor = connection.cursor()
    cursor.execute("PRAGMA journal_mode=WAL")
    cursor.execute("PRAGMA synchronous=FULL")


def trouble(error: Exception) -> str | None:
    """The cause, if this error means that the database is busy, full or away."""
    if isinstance(error, DBAPIError) and isinstance(error.orig, sqlite3.OperationalError):
        passing = ("BUSY", "LOCKED", "FULL", "IOERR", "READONLY", "CANTOPEN")
        if getattr(error.orig, "sqlite_errorname", "").removeprefix("SQLITE_").startswith(passing):
            return str(error.orig)
    return None
