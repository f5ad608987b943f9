"""What whole matches cost: in CPU, in requests and in memory."""

import asyncio
import json
import time
from collections import defaultdict
from itertools import repeat
from operator import truediv
from statistics import mean

from benchmarks.load.rig import Echo, compared, figure, megabytes, play
from benchmarks.load.rig import cpu as cpu_of
from rules.joust import Record
from tests.loopback import driver
from tests.loopback.waiting import until

AT_ONCE = 10


async def cpu(rig):
    """CPU for each interaction of whole matches, against the bare bot's"""
    async with rig.herald() as herald, rig.bare() as bare:
        pairs = [driver.pair(herald.bridge) for _ in range(rig.scaled(AT_ONCE))]
        echoes = [Echo(bare) for _ in range(2 * len(pairs))]

        async def floor(played, seconds):
            before = cpu_of(bare.pid)
            clicks = await asyncio.gather(*map(Echo.repeat, echoes, played, repeat(seconds)))
            return 1000 * (cpu_of(bare.pid) - before) / sum(clicks)

        async def one_round():
            before, began = cpu_of(herald.pid), time.monotonic()
            played = await play(herald, pairs)
            used, lasted = cpu_of(herald.pid) - before, time.monotonic() - began
            count = sum(map(len, played))
            return count, 1000 * used / count, await floor(played, 0), await floor(played, lasted)

        # The first round pays for late imports and cold caches.
        _, *rounds = [await one_round() for _ in range(1 + rig.scaled(12))]
    counts, ours, *floors = zip(*rounds, strict=True)
    # Herald waits on the rate limit, and a process that sleeps between clicks spends more on each.
    for name, theirs in zip(("flat out", "at the same pace"), floors, strict=True):
        compared(f"The bare bot {name}", mean(ours), mean(theirs), "ms", 5)
        ratios = sorted(map(truediv, ours, theirs))
        figure("  from round to round", f"{ratios[0]:.2f} to {ratios[-1]:.2f} x")
    matches = len(pairs) * len(rounds)
    figure("Interactions a match of one tilt", f"{sum(counts) / matches:.1f}, over {matches} matches")


async def requests(rig):
    """Requests that count towards Discord's 50 a second"""
    costs = defaultdict(list)
    async with rig.herald() as herald:
        counted = herald.bridge.counted

        async def cost(action):
            counted.clear()
            await action
            await herald.delivered()
            return len(counted)

        for _ in range(rig.scaled(6)):
            *knights, channel = driver.pair(herald.bridge)
            costs["start"].append(await cost(driver.begin(*knights, channel, tilts=3)))
            spent = []
            while not knights[0].done:
                spent.append(await cost(asyncio.gather(*(each.seal() for each in knights if each.hand))))
            [(steps,)] = await herald.query(f"SELECT steps FROM matches WHERE channel_id = {channel}")
            for step, count in zip(Record(3, json.loads(steps)).replay(), spent, strict=True):
                costs["end" if step.blows else "turn"].append(count)
    for kind, name, most in (
        ("turn", "A turn, placement or Parry pick", 3),
        ("end", "One that ends a tilt", 4),
        ("start", "Starting a match with new knights", None),
    ):
        counts = costs[kind]
        figure(name, f"{min(counts)} to {max(counts)}, over {len(counts)}", max(counts), most, unit="")


async def memory(rig):
    """Memory after many matches, played by the same 100 members"""
    rounds, sizes = rig.scaled(1000 / AT_ONCE, least=4), []
    async with rig.herald() as herald, rig.bare() as bare:
        groups = [[driver.pair(herald.bridge) for _ in range(AT_ONCE)] for _ in range(5)]
        echoes = [Echo(bare) for _ in range(2 * AT_ONCE)]
        await until(lambda: "ready" in herald.output)
        fresh = megabytes(herald.pid)
        for number in range(rounds):
            played = await play(herald, groups[number % len(groups)])
            # The bare bot keeps nothing, so a sample takes it to its full size.
            if number % 20 == 0:
                await asyncio.gather(*map(Echo.repeat, echoes, played))
            sizes.append(megabytes(herald.pid))
        compared(f"After {rounds * AT_ONCE:,} matches", sizes[-1], megabytes(bare.pid), "MB", 3)
    quarters = [fresh, *(sizes[rounds * quarter // 4 - 1] for quarter in (1, 2, 3, 4))]
    figure("At the start and each quarter", ", ".join(f"{size:.1f}" for size in quarters))
    growth = quarters[-1] - quarters[-2]
    figure("Growth in the last quarter", f"{growth:+.2f} MB", 100 * growth / quarters[-2], 1, unit="%")
