"""The time to answer, while many matches are ridden at a person's pace."""

import asyncio
import gc
import math
import random
import time
from contextlib import suppress

from benchmarks.load.rig import Echo, answers, compared, cpu, figure, megabytes, taken
from tests.loopback import driver
from tests.loopback.limits import RateLimit

CLICK_EVERY = 5
CHAMPIONS = 10


async def latency(rig):
    """Time to answer, with a click from each knight every 5 s, under Discord's rate limit"""
    seconds = rig.scaled(40, least=2 * CLICK_EVERY)
    async with rig.herald() as herald, rig.bare() as bare:
        bridge = herald.bridge
        pairs = [driver.pair(bridge) for _ in range(rig.scaled(200))]
        room = asyncio.Semaphore(10)
        await asyncio.gather(*(_get_under_way(each, room) for each in pairs))
        await herald.delivered()
        knights = [knight for *both, _ in pairs for knight in both]

        async def measure(title):
            bridge.rate_limit = RateLimit()
            bridge.counted.clear()
            before, began = cpu(herald.pid), time.monotonic()
            for knight in knights:
                taken(knight)
            await _paced(knights, _click, seconds)
            lasted = time.monotonic() - began
            clicks = [each for knight in knights for each in taken(knight)]
            p99, worst = _tail(clicks)
            figure(title, f"{len(clicks):,} clicks, {(cpu(herald.pid) - before) / lasted:.0%} of a core")
            figure("  99th percentile", "", p99, 300, unit=" ms")
            figure("  worst", f"{sum(each.took is None for each in clicks)} unanswered", worst, 3000, " ms")
            asked, refused = len(bridge.counted), bridge.rate_limit.refused
            figure("  counted requests", f"{asked / lasted:.1f} a second, {refused} refused")
            return clicks

        clicks = await measure(f"{len(pairs)} live matches")
        shown, floor = answers(clicks), []

        async def echo(member):
            floor.append(member.ask_for(random.choice(shown)))
            await floor[-1]

        await _paced([Echo(bare) for _ in knights], echo, max(seconds / 2, CLICK_EVERY))
        compared("  the bare bot's 99th percentile", _tail(clicks)[0], _tail(floor)[0], "ms")

        practising = [asyncio.create_task(_face_champion(bridge, number)) for number in range(CHAMPIONS)]
        began = time.monotonic()
        try:
            await measure("The same, with ten champions")
        finally:
            for task in practising:
                task.cancel()
                with suppress(asyncio.CancelledError):
                    await task
        workers = [each.pid for each in herald.workers()]
        busy = sum(map(cpu, workers)) / (time.monotonic() - began)
        size = sum(map(megabytes, workers))
        figure("  the computer knight's workers", f"{len(workers)}: {busy:.0%} of a core, {size:.0f} MB")


async def _get_under_way(pair, room):
    """Past the placement and into a turn, so that the matches do not all resolve together."""
    *knights, _ = pair
    async with room:
        await driver.begin(*pair, tilts=5)
        await asyncio.gather(*(knight.seal() for knight in knights))
        clicks = knights[0].rng.randrange(4)
        for knight in knights:
            for _ in range(clicks):
                await knight.click(await knight.dealt())


async def _click(knight):
    """Play if they can. Otherwise they still click."""
    latest = knight.inbox[-1]
    if knight.hand:
        await knight.click(knight.hand)
    elif label := next((each for each in ("Refresh", "Rematch") if each in latest.buttons), None):
        await knight.press(latest, label)
    else:
        await knight.slash(knight.dm, "joust hand")


async def _face_champion(bridge, number):
    knight = driver.Knight(bridge, f"Pupil{number}")
    while True:
        await driver.practise(knight, knight.dm, "champion", pause=0.25)


async def _paced(members, click, seconds):
    """Clicks keep to a timetable, so a slow answer does not thin the load."""
    began = time.monotonic()

    async def keep_time(member, offset):
        for number in range(int(seconds // CLICK_EVERY)):
            await asyncio.sleep(began + offset + number * CLICK_EVERY - time.monotonic())
            await click(member)

    # A collection in this process would pass for a slow answer.
    gc.disable()
    try:
        await asyncio.gather(*(keep_time(each, each.bridge.rng.uniform(0, CLICK_EVERY)) for each in members))
    finally:
        gc.enable()


def _tail(clicks):
    """The 99th percentile and the worst, in ms."""
    times = sorted(math.inf if each.took is None else 1000 * each.took for each in clicks)
    return times[math.ceil(0.99 * len(times)) - 1], times[-1]
