"""No claim that a hint shows may fail on the true position, of which the hint saw only a redeal.

python -m tests.bench.claims [GAME...] [--games 500] [--hints 2]
"""

import sys
from argparse import ArgumentParser
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from unittest.mock import patch

from rendering import PRESENTERS
from rendering.scene import Chair, Scene
from rendering.words import LOCALES, Words
from rules import GAMES
from rules.game import BadSetup
from rules.options import OneOf, Switch

SLIPS = 0.25  # In every other game, this share of the moves is random.
FEWEST_EXPLAINED = 0.9
MOST_DROPPED = 0.01


@dataclass
class Tally:
    hints: int = 0
    explained: int = 0  # These hints have a checked claim about the move that they advise.
    proposed: int = 0
    shown: Counter = field(default_factory=Counter)
    failed: list = field(default_factory=list)

    @property
    def dropped(self):
        return self.proposed - self.shown.total()

    def misses(self):
        missed = [f"false: {failure}" for failure in self.failed]
        if self.explained < FEWEST_EXPLAINED * self.hints:
            missed.append("too few hints have a checked reason")
        if self.dropped > MOST_DROPPED * self.proposed:
            missed.append("the computer proposes too many false claims")
        return missed


def start(game, seats, dice):
    """Starts a game with random options."""
    while True:
        chosen = {option.name: option.default for option in game.start_options}
        for option in game.start_options:
            if isinstance(option, OneOf):
                chosen[option.name] = dice.choice(option.values)
            elif isinstance(option, Switch):
                chosen[option.name] = dice.random() < 0.25
        with suppress(BadSetup):
            return game.start(seats, dice.getrandbits(32), **game.resolve_options(chosen))


def positions(game, number):
    """Yields each position of a seeded game, with the seat that moves there."""
    dice, is_careless = Random(number), number % 2
    seats = game.seat_counts[number // 2 % len(game.seat_counts)]
    state = start(game, seats, dice)
    while cue := game.computer.cue(state, range(game.seats(state)), ()):
        if is_careless and dice.random() < SLIPS:
            moves = [dice.choice(list(filter(game.is_decision, game.legal_moves(state))))]
        else:
            moves = game.think(state, cue.seat, "steady", number)
        for move in moves:
            yield state, cue.seat
            state, _ = game.apply(state, move)


def claims_of(advice):
    """Lists its claims and those of its next best, each with the moves that it is about."""
    if not advice:
        return []
    return [(claim, advice.moves) for claim in advice.claims] + claims_of(advice.next_best)


def words(game, state, seat, advice, locale):
    presenter = PRESENTERS[game.name]
    chairs = [Chair(n + 1, f"P{n + 1}") for n in range(game.seats(state))]
    return presenter.hint(Scene(state, Words(locale), chairs, presenter.marks, [seat]), advice)


def measure(game, games, hints):
    """Asks for a hint at this many of each game's positions, which are picked at random."""
    tally, advise = Tally(), game.computer.advise

    def counted(*question):
        advice = advise(*question)
        tally.proposed += len(claims_of(advice))
        return advice

    for number in range(games):
        played = list(positions(game, number))
        for state, seat in Random(number).sample(played, min(hints, len(played))):
            with patch.object(game.computer, "advise", counted):
                advice = game.hint(state, seat, seed=-1 - number)
            if not advice:
                continue
            tally.hints += 1
            tally.explained += bool(advice.claims)
            for claim, moves in claims_of(advice):
                tally.shown[type(claim).__name__] += 1
                if not claim.holds(state, moves):
                    tally.failed.append(f"{claim} of {moves}, in game {number}")
            assert all(words(game, state, seat, advice, locale) for locale in LOCALES)
    return tally


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME")
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--hints", type=int, default=2, help="positions sampled in each game")
    asked, missed = parser.parse_args(), []
    for name in asked.names or GAMES:
        tally = measure(GAMES[name], asked.games, asked.hints)
        print(f"{name}: {tally.hints} hints, from {asked.hints} positions in {asked.games} games")
        print(f"  {tally.explained / tally.hints:.1%} have a checked reason")
        print(f"  claims: {tally.proposed} proposed, {tally.dropped} dropped")
        print(f"  {len(tally.failed)} of those shown fail on the true position")
        print("  " + ", ".join(f"{kind} {count}" for kind, count in tally.shown.most_common()))
        missed += [f"{name}: {miss}" for miss in tally.misses()]
    return "\n".join(missed) or 0


if __name__ == "__main__":
    sys.exit(main())
