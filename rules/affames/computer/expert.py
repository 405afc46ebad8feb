"""The expert: it tries the steady player's best few moves on the same guessed futures."""

from math import sqrt
from statistics import fmean, pstdev

from rules.affames import plans, turn
from rules.affames.computer import gathering, steady
from rules.affames.computer.fast_state import FastState
from rules.affames.computer.playout import future, play_out
from rules.affames.moves import Act
from rules.affames.state import State

PLAYOUTS = 300  # For one decision, at the most.
BATCH = 10  # Futures between two looks at the results.
MOST_ACTIONS = 4
LEAST_SHARE_OF_BEST = 0.1  # An action rated below this share of the best is not tried.
STEADY_HEAD_START = 0.015  # Added to the steady choice's merit, so that noise does not unseat it.
ERRORS_TO_DROP = 1.5  # A candidate is dropped once it trails by this many standard errors.
# A win is worth 1 and a loss 0. These say how close it was.
MERIT_PER_TILE_LEFT = 0.04
MERIT_PER_UNFED_CREATURE = -0.15  # Divided by the number of seats.


def due_moves(view: State, seat: int, seed: int) -> steady.Moves:
    candidates = list(dict.fromkeys([steady.due_moves(view, seat), *_rivals(view, seat)]))
    results: dict[steady.Moves, list[float]] = {moves: [] for moves in candidates}
    futures = spent = 0
    while len(results) > 1 and spent + BATCH * len(results) <= PLAYOUTS:
        for number in range(futures, futures + BATCH):
            state = future(view, seed, number)
            for moves, merits in results.items():
                head_start = STEADY_HEAD_START if moves is candidates[0] else 0
                merits.append(_merit(play_out(state, moves)) + head_start)
        futures += BATCH
        spent += BATCH * len(results)
        best = max(results.values(), key=sum)
        results = {
            moves: merits
            for moves, merits in results.items()
            if merits is best or not _trails(merits, best)
        }
    return max(results, key=lambda moves: sum(results[moves]))


def _rivals(view: State, seat: int) -> list[steady.Moves]:
    if view.question:
        return [(answer,) for answer in turn.answers(view)]
    position = FastState(view)
    if view.waiting:
        rated = gathering.rate_actions(position)
        best = sorted(rated, key=rated.__getitem__, reverse=True)[:MOST_ACTIONS]
        return [
            (Act(seat, action),)
            for action in best
            if rated[action] > max(LEAST_SHARE_OF_BEST * rated[best[0]], 0)
        ]
    usual = steady.plan(position)
    by_creatures: dict[frozenset[int], plans.Plan] = {}
    for plan in (usual, _all_but_the_farthest(view, usual), plans.best_plan(view, view.track)):
        by_creatures.setdefault(plans.fed_creatures(plan), plan)
    return [steady.close_round(view, seat, plan) for plan in by_creatures.values()]


def _all_but_the_farthest(view: State, plan: plans.Plan) -> plans.Plan:
    """The plan without its farthest creature, whose meal a newcomer may need sooner."""
    farthest = view.visitor(plan[-1].creature) if plan else None
    return plan[:-1] if farthest and farthest.step > 1 and view.pile else plan


def _merit(end: FastState) -> float:
    """Mostly whether it is a win. Its margin tells candidates apart in fewer playouts."""
    if end.won:
        return 1 + MERIT_PER_TILE_LEFT * end.tiles
    return MERIT_PER_UNFED_CREATURE * (len(end.track) + len(end.pile)) / end.seats


def _trails(merits: list[float], best: list[float]) -> bool:
    gaps = [top - merit for top, merit in zip(best, merits, strict=True)]
    return fmean(gaps) >= ERRORS_TO_DROP * pstdev(gaps) / sqrt(len(gaps))
