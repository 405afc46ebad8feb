"""How many planted blunders a review finds, and how many faults it sees in the expert's games.

python -m tests.bench.reviews [GAME [GAMES [SEED]]]

A blunder is a blind legal move, or a blind turn, put in place of one of the expert's. It is kept
if playouts on other futures than the review's find that it costs enough.
"""

import sys
from itertools import islice
from statistics import fmean
from time import process_time

from rules import GAMES
from rules.chance import below
from rules.review import BUDGET, Analysis, review
from tests.rules.reviews import at_random, play, with_blunder

# At an easier table of Affamés, the expert is so far ahead that few moves cost enough.
TABLES = {"affames": (3, {"face": "B", "mode": "hardcore"}), "tavernes": (3, {})}
BLUNDER = {"chance": 0.15, "points": 10}
USUAL_GAMES, BLUNDERS_A_GAME, MOST_TRIES = 3, 5, 300
FUTURES = {"affames": (16, 300), "tavernes": (8, 100)}  # For a first look, then to be sure.
TARGET_FOUND, TARGET_FAULTS, TARGET_SECONDS = 0.9, 1, 10


def blunders(game, steps, seed):
    """Each with its step's number and its cost. No step has two."""
    decisions = game.reviewer.decisions(steps)
    least = BLUNDER[game.computer.unit(steps[0].before)]
    for attempt in range(MOST_TRIES):
        luck = below(2**63, seed, "blunder", attempt)
        decision = decisions[luck % len(decisions)]
        state, seat = decision.state, decision.seat
        moves = at_random(game, state, seat, luck)
        if moves == decision.moves:
            continue
        for futures in FUTURES[game.name]:
            played, blind = game.weigh(
                state, seat, [decision.moves, moves], luck + futures, futures
            )
            if (cost := (played - blind).mean) < least:
                break
        else:
            decisions.remove(decision)
            yield decision.number, moves, cost


def measure(name, games, first_seed):
    game, (players, options) = GAMES[name], TABLES[name]
    faults, seconds, found, decisions = [], [], [], 0
    for seed in range(first_seed, first_seed + games):
        steps = play(game, game.start(players, seed, **options), seed, "expert")
        decisions += len(game.reviewer.decisions(steps))
        started = process_time()
        own = review(game, steps, seed)
        seconds.append(process_time() - started)
        faults.append(len(own.turning_points))
        costs = [round(point.cost, 2) for point in own.turning_points]
        print(f"{name} {seed}: {seconds[-1]:.1f} s, the expert's faults cost {costs}", flush=True)
        for number, moves, cost in islice(blunders(game, steps, seed), BLUNDERS_A_GAME):
            spoilt = with_blunder(game, steps, number, moves)
            points = Analysis(game, spoilt, seed, BUDGET).turning_points()
            found.append(number in [point.decision.number for point in points])
            verdict = "found" if found[-1] else "MISSED"
            print(f"  step {number}, {type(moves[-1]).__name__}, {cost:.2f}: {verdict}", flush=True)
    print(f"{name}: found {sum(found)} of {len(found)} blunders.")
    print(f"{name}: {sum(faults)} faults in the expert's {games} games and {decisions} decisions.")
    print(f"{name}: a review takes {fmean(seconds):.1f} CPU s, and {max(seconds):.1f} s at most.")
    return (
        fmean(found) >= TARGET_FOUND
        and fmean(faults) <= TARGET_FAULTS
        and max(seconds) <= TARGET_SECONDS
    )


def main(name=None, games=USUAL_GAMES, seed=100):
    met = [measure(each, int(games), int(seed)) for each in ([name] if name else TABLES)]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
