"""Random steps a second (list the moves, apply one), against four random catanatron players.

python -m tests.bench.steps

catanatron is installed in a throw-away environment, apart from the project.
"""

import random
import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path
from statistics import median

from rules import GAMES

YARDSTICK = "catanatron==3.2.1"
SECONDS, ROUNDS, TARGET = 1, 5, 1
CATAN = f"""
import itertools, time
from catanatron import Color, Game, RandomPlayer
steps, began = 0, time.process_time()
for seed in itertools.count(1):
    game = Game([RandomPlayer(colour) for colour in Color], seed=seed)
    game.play()
    steps += len(game.state.actions)
    if (spent := time.process_time() - began) > {SECONDS}:
        break
print(steps / spent)
"""


def our_rate(game):
    """Whole games at the most seats, set-up included, in CPU time."""
    dice, steps, began = random.Random(1), 0, time.process_time()
    for seed in count():
        state = game.start(game.seat_counts[-1], seed)
        while moves := game.legal_moves(state):
            state, _ = game.apply(state, dice.choice(moves))
            steps += 1
        if (spent := time.process_time() - began) > SECONDS:
            return steps / spent
    raise AssertionError


def main():
    rates = {name: [] for name in ("catanatron", *GAMES)}
    with tempfile.TemporaryDirectory() as folder:
        python = Path(folder, "bin", "python")
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", YARDSTICK], check=True)
        for _ in range(ROUNDS):
            rates["catanatron"].append(float(subprocess.check_output([python, "-c", CATAN])))
            for name, game in GAMES.items():
                rates[name].append(our_rate(game))
    ratios = {name: median(rates[name]) / median(rates["catanatron"]) for name in rates}
    print("game        steps/s  ratio")
    for name, ratio in ratios.items():
        print(f"{name:<10} {median(rates[name]):>8.0f} {ratio:>6.2f}")
    return int(min(ratios.values()) < TARGET)


if __name__ == "__main__":
    sys.exit(main())
