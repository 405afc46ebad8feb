"""Whole games for a review to look at, and blunders to plant in them."""

from dataclasses import replace

from rules.affames import moves as affames
from rules.chance import below
from rules.review import Step
from rules.search import SEEDS
from rules.tavernes import moves as tavernes


def play(game, state, seed, level="steady", careless=0):
    """The team, or seat 0, is judged. It plays at `level`, but `careless` times in 100 blindly."""
    steps = []
    while game.outcome(state) is None:
        seat, number = (
            game.computer.cue(state, range(game.seats(state)), ()).seat,
            len(steps) + 1,
        )
        is_judged = game.cooperative or seat == 0
        thought = below(SEEDS, seed, "thought", number)
        moves = game.think(state, seat, level if is_judged else "steady", thought)
        if is_judged and below(100, seed, "careless", number) < careless:
            moves = at_random(game, state, seat, thought)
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


def played_on(game, steps, number, moves):
    """Puts these moves in place of a step, and plays the game on from there."""
    blunder = step(game, steps[number - 1].before, moves, number)
    rest = [replace(s, number=number + s.number) for s in play(game, blunder.after, number)]
    return [*steps[: number - 1], blunder, *rest]


def is_named(found, number):
    """Says whether the review blames this step, as a turning point or as part of a habit."""
    lapses = [lapse for habit in found.habits for lapse in habit.lapses]
    return number in [fault.decision.number for fault in (*found.turning_points, *lapses)]


# Each of these spoils a step, or gives None. They use no playout and nothing of the review.


def idle_pass(game, step):
    first = step.moves[0]
    return [affames.Pass(first.seat)] if isinstance(first, affames.Act) else None


def fatal_feeding(game, step):
    """The team feeds nobody and loses, though it could hold the gate without a roll."""
    end = affames.EndRound(0)
    if end not in game.legal_moves(step.before) or game.apply(step.before, end)[0].tiles:
        return None
    rest = [s for s in play(game, step.before, seed=0) if s.before.round == step.before.round]
    has_rolled = any(event.reveals == "roll" for each in rest for event in each.events)
    return [end] if rest[-1].after.tiles and not has_rolled else None


def unspent_noble(game, step):
    kept = [move for move in step.moves if not isinstance(move, tavernes.Invite)]
    return kept if len(kept) < len(step.moves) else None


def at_random(game, state, seat, seed):
    """A seat's legal moves, chosen blindly, up to one that shows something."""
    moves = []
    while True:
        own = [move for move in game.legal_moves(state) if move.seat == seat]
        moves.append(own[below(len(own), seed, "blindly", len(moves))])
        state, events = game.apply(state, moves[-1])
        if events or seat not in game.due(state):
            return tuple(moves)
