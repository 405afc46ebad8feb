"""Whole games for a review to look at, with or without a planted blunder."""

from rules.chance import below
from rules.review import Step

SEEDS = 2**63


def play(game, state, seed, level="steady", judged=(0,), first=1):
    """The steps from here to the end. The judged seats play at `level`, the others steadily."""
    steps = []
    while game.outcome(state) is None:
        seat = game.computer.cue(state, range(game.seats(state)), ()).seat
        number = first + len(steps)
        is_judged = game.cooperative or seat in judged
        thought = below(SEEDS, seed, "thought", number)
        moves = game.think(state, seat, level if is_judged else "steady", thought)
        steps.append(step(game, state, moves, number, is_judged))
        state = steps[-1].after
    return steps


def step(game, before, moves, number, is_judged=True):
    after, events = before, []
    for move in moves:
        after, happened = game.apply(after, move)
        events += happened
    return Step(number, before, tuple(moves), events, after, is_judged)
