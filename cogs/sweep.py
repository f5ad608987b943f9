"""The one loop, which runs the chores that cogs mark with `every`."""

import logging

from discord.ext import tasks

from bot.client import Herald
from bot.errors import Unavailable
from cogs.kit.cog import Cog

log = logging.getLogger(__name__)


class Sweep(Cog):
    def __init__(self, bot: Herald) -> None:
        super().__init__(bot)
        self.done_at: dict[str, float] = {}

    async def cog_load(self) -> None:
        # What was owed before a restart goes ahead of whatever the first click adds.
        await self.sweep()
        self.sweep.start()

    async def cog_unload(self) -> None:
        self.sweep.cancel()

    @tasks.loop(seconds=2)
    async def sweep(self) -> None:
        for name, chore in self.bot.handlers["chore"].items():
            now = self.db.clock()
            if abs(now - self.done_at.get(name, 0)) < vars(chore)["seconds"]:
                continue
            self.done_at[name] = now
            # One exception would end the loop for good.
            try:
                await chore()
            except Unavailable as error:
                log.warning("The database is unavailable: %s", error)
            except Exception:
                log.exception("%s failed", name)


async def setup(bot: Herald) -> None:
    await bot.add_cog(Sweep(bot))
