"""The time taken to pair 64 players, in the slowest of twelve rounds and of three tournaments.

python -m tests.bench.pairings
"""

import random
import sys
from time import process_time

from tests.play.test_pairings import after, field_of, meetings, next_draw, repeats

PLAYERS, ROUNDS, TARGET = 64, 12, 1


def main():
    print("size  slowest ms  repeats")
    slowest = {}
    for size in (2, 3, 4):
        times, repeated = [], 0
        for seed in range(3):
            tournament, rng, past = field_of(PLAYERS), random.Random(seed), []
            for number in range(ROUNDS):
                began = process_time()
                draw = next_draw(tournament, size, f"{seed} {number}")
                times.append(process_time() - began)
                repeated += repeats(draw.tables, meetings(past))
                tournament, past = after(tournament, draw, rng), past + draw.tables
        slowest[size] = max(times)
        print(f"{size:>4} {slowest[size] * 1e3:>11.0f} {repeated:>8}")
    return int(max(slowest.values()) >= TARGET)


if __name__ == "__main__":
    sys.exit(main())
