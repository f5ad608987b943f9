"""The computer knight's worker processes. A thread would hold the interpreter, and slow every click.

A worker reads a question a line: the public record, a seat, a level and a seed. It cannot cheat, since it is
told nothing else. It ends when its input closes, so it never outlives Herald, even after `kill -9`.
"""

import asyncio
import json
import os
import random
import sys
from asyncio.subprocess import PIPE, Process
from pathlib import Path

from rules.joust import Level, Record, Seat, choose, start

# One core is left for answering clicks.
WORKERS = min(max((os.cpu_count() or 1) - 1, 1), 4)


class Thinker:
    def __init__(self) -> None:
        self._idle: list[Process] = []
        self._room = asyncio.Semaphore(WORKERS)

    async def choose(self, record: Record, seat: Seat, level: Level, seed: str) -> str:
        question = json.dumps([record.tilts, record.steps, seat, level, seed])
        async with self._room:
            worker = self._idle.pop() if self._idle else await _hire()
            assert worker.stdin
            assert worker.stdout
            try:
                worker.stdin.write(f"{question}\n".encode())
                answer = await worker.stdout.readline()
                if not answer:
                    raise ConnectionError("the computer knight's process ended")
            except BaseException:
                await _dismiss(worker)
                raise
            self._idle.append(worker)
            return answer.decode().strip()

    async def close(self) -> None:
        while self._idle:
            await _dismiss(self._idle.pop())


async def _hire() -> Process:
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", __name__),
        stdin=PIPE,
        stdout=PIPE,
        cwd=Path(__file__).parent.parent,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        # Out of reach of the Ctrl-C that is meant for Herald.
        start_new_session=True,
    )


async def _dismiss(worker: Process) -> None:
    if worker.returncode is None:
        worker.kill()
    await worker.communicate()


def _work() -> None:
    if hasattr(os, "nice"):
        os.nice(10)
    for question in sys.stdin:
        tilts, steps, seat, level, seed = json.loads(question)
        taken = list(Record(tilts, steps).replay())
        choice = choose(taken[-1].position if taken else start(tilts), Seat(seat), level, random.Random(seed))
        try:
            os.write(sys.stdout.fileno(), f"{choice}\n".encode())
        except BrokenPipeError:
            return


if __name__ == "__main__":
    _work()
