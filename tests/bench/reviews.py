"""How many planted blunders a review finds, and whether its claims are true.

python -m tests.bench.reviews [BLUNDERS [GAMES [SEED]]]

It plants BLUNDERS of each kind, each in a game of its own. No playout chooses or prices them. Then
it checks every claim that a review could make about GAMES games of each kind.
"""

import sys
from collections import Counter
from itertools import count, islice
from statistics import fmean
from time import process_time

from rules import GAMES
from rules.chance import below
from rules.review import review
from tests.rules import review_claims
from tests.rules.reviews import fatal_feeding, idle_pass, is_named, play, played_on, unspent_noble

BLUNDERS = {
    "a pass with an action left": ("affames", idle_pass, {"face": "B"}),
    "a fatal feeding": ("affames", fatal_feeding, {"face": "B", "mode": "hardcore"}),
    "an unspent noble": ("tavernes", unspent_noble, {}),
}
MODES = ("standard", "hardcore", "chief", "survival")
TARGET_FOUND, TARGET_SECONDS = 0.9, 10


def spoilt_games(game, spoil, options, first_seed):
    for seed in count(first_seed):
        steps = play(game, game.start(3, seed, **options), seed)
        if found := [(s.number, ms) for s in steps if s.is_judged and (ms := spoil(game, s))]:
            number, moves = found[below(len(found), seed, "blunder", 0)]
            yield seed, number, played_on(game, steps, number, moves)


def find_blunders(kind, blunders, first_seed):
    name, spoil, options = BLUNDERS[kind]
    game, named, quizzed, seconds = GAMES[name], 0, 0, []
    for seed, number, steps in islice(spoilt_games(game, spoil, options, first_seed), blunders):
        started = process_time()
        found = review(game, steps, seed)
        seconds.append(process_time() - started)
        named += is_named(found, number)
        quizzed += number in [point.decision.number for point in found.turning_points]
        if not is_named(found, number):
            print(f"  MISSED: seed {seed}, step {number}", flush=True)
    print(f"{kind}: found {named} of {blunders}, {quizzed} of them as turning points.")
    print(f"  A review takes {fmean(seconds):.1f} CPU s, and {max(seconds):.1f} s at most.")
    return named >= TARGET_FOUND * blunders and max(seconds) <= TARGET_SECONDS


def check_claims(name, games, first_seed):
    game, counts, false = GAMES[name], Counter(), []
    for seed in range(first_seed, first_seed + games):
        seats = game.seat_counts[seed % len(game.seat_counts)]
        options = {"face": "B", "mode": MODES[seed // 4 % 4]} if game.cooperative else {}
        steps = play(game, game.start(seats, seed, **options), seed, careless=seed % 5 * 10)
        checked, failed = review_claims.check(game, steps)
        counts += checked
        false += [(seed, *each) for each in failed]
    print(f"{name}: {len(false)} of {counts.total()} claims are false, in {games} games.")
    print(f"  {dict(counts.most_common())}", *false[:5], sep="\n", flush=True)
    return not false


def main(blunders=20, games=500, seed=100):
    met = [find_blunders(kind, blunders, seed) for kind in BLUNDERS if blunders]
    met += [check_claims(name, games, seed) for name in ("affames", "tavernes")]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
