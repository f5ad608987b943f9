"""Runs services, one transaction at a time."""

import asyncio
from collections.abc import Callable
from typing import Concatenate, ParamSpec, Self, TypeVar

from sqlalchemy.ext.asyncio import AsyncSession
from sqlalchemy.orm import Session

from bot.errors import Unavailable
from bot.store import outbox
from bot.store.engine import Engine, trouble
from bot.store.outbox import Letter

P = ParamSpec("P")
T = TypeVar("T")

Clock = Callable[[], float]

# A transaction that has queued this long gives up, so that an outage piles up no work.
PATIENCE = 20


class Tx(Session):
    """A transaction, with its one reading of the clock and the letters that it leaves owed."""

    now: float
    letters: list[Letter]

    def owe(self, letter: Letter) -> None:
        letter.due_at = self.now
        self.letters.append(letter)


class Database:
    """Transactions queue here, first come first served. That settles every race, and keeps clicks in order.

    A service is a plain function, so it cannot wait for Discord or another service during its turn.
    """

    def __init__(self, url: str, clock: Clock) -> None:
        self.clock = clock
        self.engine = Engine(url)
        # Told of new letters once they are saved.
        self.on_letters: Callable[[list[Letter]], None] = lambda letters: None
        self._turn = asyncio.Lock()

    async def __aenter__(self) -> Self:
        await self.engine.open()
        return self

    async def __aexit__(self, *_: object) -> None:
        async with self._turn:
            await self.engine.close()

    async def run(self, service: Callable[Concatenate[Tx, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a service and commit. What it returns is on disk; if it raises, nothing is."""
        letters: list[Letter] = []

        def transact(tx: Session) -> T:
            assert isinstance(tx, Tx)
            tx.now, tx.letters = self.clock(), letters
            with tx, tx.begin():
                result = service(tx, *args, **kwargs)
                if letters:
                    outbox.save(tx, letters)
                return result

        queued = asyncio.get_running_loop().time()
        async with self._turn:
            if asyncio.get_running_loop().time() - queued > PATIENCE:
                raise Unavailable("too many transactions are waiting")
            session = AsyncSession(self.engine.sql, sync_session_class=Tx, expire_on_commit=False)
            try:
                result = await session.run_sync(transact)
            except Exception as error:
                if cause := trouble(error):
                    raise Unavailable(cause) from None
                raise
            if letters:
                self.on_letters(letters)
            return result
