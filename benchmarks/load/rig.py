"""What the parts share: the two bots, their gauges, and how a figure is printed."""

import asyncio
import tempfile
import time
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass

import psutil

from tests import postgres
from tests.loopback import driver
from tests.loopback.messages import Message
from tests.loopback.process import on_bridge

BUTTON = {"custom_id": "any", "type": 2}


@dataclass(frozen=True)
class Rig:
    postgres_url: str | None
    # A share of every count and duration.
    size: float

    def scaled(self, number, least=1):
        return max(round(number * self.size), least)

    @asynccontextmanager
    async def herald(self, started=True):
        database = postgres.fresh_database(self.postgres_url) if self.postgres_url else nullcontext()
        with database as url:
            async with _bot("bot", url, started) as herald:
                yield herald

    def bare(self):
        return _bot("benchmarks.load.bare", None, True)


@asynccontextmanager
async def _bot(module, database_url, started):
    with tempfile.TemporaryDirectory(prefix="herald-load-") as folder:
        async with on_bridge(folder, database_url, module=module, log_level="warning") as bot:
            # Only the part on latency has Discord refuse what is over its limit.
            bot.bridge.rate_limit = None
            if started:
                await bot.start()
            yield bot
            assert not bot.complaints(), bot.output + "\n".join(bot.bridge.malformed)


def cpu(pid):
    """Seconds used by all of a process's threads, and none of its children."""
    times = psutil.Process(pid).cpu_times()
    return times.user + times.system


def megabytes(pid):
    return psutil.Process(pid).memory_info().rss / 1e6


async def play(herald, pairs):
    """A whole match for each pair, all at once. Returns each knight's interactions."""
    await asyncio.gather(*(driver.joust(*each) for each in pairs))
    await herald.delivered()
    return [taken(knight) for *knights, _ in pairs for knight in knights]


def taken(knight):
    interactions, knight.interactions = knight.interactions, []
    return interactions


def answers(interactions):
    return [message for each in interactions if each.answer.done() and (message := each.answer.result())]


class Echo(driver.Member):
    """Has the bare bot send what Herald sent, as an edit of one message."""

    def __init__(self, bare):
        super().__init__(bare.bridge, "Echo")
        backend = self.bridge.backend
        posted = backend.create_message(self.dm, backend.bot_user.id, "To be edited")
        self.ids = {"id": str(posted.id), "channel_id": str(self.dm)}

    def ask_for(self, answer):
        shown = {key: value for key, value in answer.data.items() if key != "guild_id"}
        return self.use(Message(shown | self.ids), BUTTON)

    async def repeat(self, interactions, seconds=0):
        """Spread at random over that time. Returns how many clicks that took."""
        wanted, began = answers(interactions), time.monotonic()
        moments = sorted(began + self.bridge.rng.uniform(0, seconds) for _ in wanted)
        for answer, moment in zip(wanted, moments, strict=True):
            await asyncio.sleep(moment - time.monotonic())
            assert (await self.ask_for(answer)).text == answer.text
        return len(wanted)


def figure(name, measured, value=None, most=None, unit=" x"):
    """Print a line of the table. `value` is what the target bounds."""
    ratio = f"{value:.2f}{unit}" if value is not None else ""
    target = f"<= {most:g}{unit}" if most is not None else ""
    verdict = "" if most is None else "met" if value <= most else "MISSED"
    print(f"  {name:<34}{measured:<36}{ratio:>11}  {target:<11}{verdict}".rstrip(), flush=True)


def compared(name, ours, floor, unit, most=None):
    figure(name, f"{ours:.2f} against {floor:.2f} {unit}", ours / floor, most)
