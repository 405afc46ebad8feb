"""Whole games for a review to look at, and blunders to plant in them."""

from rules.chance import below
from rules.review import Step
from rules.search import SEEDS


def play(game, state, seed, level="steady"):
    """The steps from here to the end. The team, or seat 0, is judged and plays at `level`."""
    steps = []
    while game.outcome(state) is None:
        seat, number = (
            game.computer.cue(state, range(game.seats(state)), ()).seat,
            len(steps) + 1,
        )
        is_judged = game.cooperative or seat == 0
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


def with_blunder(game, steps, number, moves):
    """Other moves at one step. The later steps stay, so a review has as much to look through."""
    blunder = step(game, steps[number - 1].before, moves, number)
    return [blunder if other.number == number else other for other in steps]


def at_random(game, state, seat, seed):
    """A seat's legal moves, chosen blindly, up to one that shows something."""
    moves = []
    while True:
        own = [move for move in game.legal_moves(state) if move.seat == seat]
        moves.append(own[below(len(own), seed, "blindly", len(moves))])
        state, events = game.apply(state, moves[-1])
        if events or seat not in game.due(state):
            return tuple(moves)
