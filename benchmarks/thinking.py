"""The CPU time of a choice: for each level against itself, and again as the first call of a new process."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random
from statistics import mean
from time import process_time

from rules.joust import Level, Position, Seat, choose, start, step

SLOWEST = 10

Question = tuple[Position, Seat, Level, int]


def seconds(question: Question) -> float:
    position, seat, level, seed = question
    began = process_time()
    choose(position, seat, level, Random(seed))
    return process_time() - began


def self_play(level: Level, matches: int, rng: Random) -> dict[Question, float]:
    times = {}
    for _ in range(matches):
        position = start(3)
        while not position.result:
            choices = {}
            for seat in position.owing:
                seed, began = rng.getrandbits(32), process_time()
                choices[seat] = choose(position, seat, level, Random(seed))
                times[position, seat, level, seed] = process_time() - began
            position = step(position, choices).position
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=20)
    options = parser.parse_args()
    if options.matches < 1:
        parser.error("--matches must be at least 1")
    print("| Level | Choices | Mean | Worst | Worst as a first call |\n|---|---|---|---|---|")
    for level in Level:
        times = self_play(level, options.matches, Random(1))
        slowest = sorted(times, key=times.__getitem__)[-SLOWEST:]
        with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
            first = max(fresh.map(seconds, slowest))
        figures = (f"{each * 1000:.1f} ms" for each in (mean(times.values()), max(times.values()), first))
        print(f"| {level} | {len(times)} | {' | '.join(figures)} |")


if __name__ == "__main__":
    main()
