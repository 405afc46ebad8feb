"""The expert: it tries the steady player's best ideas on the same guessed futures."""

from math import sqrt
from statistics import fmean, pstdev

from rules.affames import plans, turn
from rules.affames.computer import gathering, steady
from rules.affames.computer.playout import future, play_out
from rules.affames.computer.sketch import Sketch
from rules.affames.moves import Act
from rules.affames.state import State

PLAYOUTS = 300  # For one decision, at the most.
BATCH = 10  # Futures between two looks at the results.
MOST_ACTIONS = 4
PLAUSIBLE = 0.1  # An action rated below this share of the best is not tried.
HABIT = 0.015  # The steady choice's head start, against noise.
DOUBT = 1.5  # A candidate is dropped once it trails by this many standard errors.


def duty(view: State, seat: int, seed: int) -> steady.Moves:
    candidates = list(dict.fromkeys([steady.duty(view, seat), *_rivals(view, seat)]))
    results: dict[steady.Moves, list[float]] = {moves: [] for moves in candidates}
    futures = spent = 0
    while len(results) > 1 and spent + BATCH * len(results) <= PLAYOUTS:
        for number in range(futures, futures + BATCH):
            state = future(view, seed, number)
            for moves, merits in results.items():
                merits.append(_merit(play_out(state, moves)) + HABIT * (moves is candidates[0]))
        futures += BATCH
        spent += BATCH * len(results)
        best = max(results.values(), key=sum)
        results = {c: r for c, r in results.items() if r is best or not _trails(r, best)}
    return max(results, key=lambda moves: sum(results[moves]))


def _rivals(view: State, seat: int) -> list[steady.Moves]:
    if view.question:
        return [(answer,) for answer in turn.answers(view)]
    sketch = Sketch(view)
    if view.waiting:
        rated = gathering.rate_actions(sketch)
        best = sorted(rated, key=rated.__getitem__, reverse=True)[:MOST_ACTIONS]
        return [(Act(seat, a),) for a in best if rated[a] > max(PLAUSIBLE * rated[best[0]], 0)]
    usual = steady.plan(sketch)
    by_guests: dict[frozenset[int], plans.Plan] = {}
    for plan in (usual, _all_but_the_farthest(view, usual), *plans.plans(view)[:1]):
        by_guests.setdefault(plans.guests(plan), plan)
    return [steady.close_round(view, seat, plan) for plan in by_guests.values()]


def _all_but_the_farthest(view: State, plan: plans.Plan) -> plans.Plan:
    """A newcomer may need that meal sooner."""
    farthest = view.visitor(plan[-1].creature) if plan else None
    return plan[:-1] if farthest and farthest.step > 1 and view.pile else plan


def _merit(end: Sketch) -> float:
    """A win, first. How close it was tells candidates apart in fewer playouts."""
    if end.won:
        return 1 + 0.04 * end.tiles
    return -0.15 * (len(end.track) + len(end.pile)) / end.seats


def _trails(merits: list[float], best: list[float]) -> bool:
    gaps = [top - merit for top, merit in zip(best, merits, strict=True)]
    return fmean(gaps) >= DOUBT * pstdev(gaps) / sqrt(len(gaps))
