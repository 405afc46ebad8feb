"""The learnt chance of winning, between two rounds, and the facts that it is told."""

from functools import lru_cache

from data.weights import read_network
from rules.affames.box import CROPS, FOODS
from rules.affames.computer.fast_state import FastState, damage
from rules.affames.computer.needs import Needs
from rules.affames.computer.packed_foods import PackedFoods, count, size, unpack
from rules.affames.form import FORM
from rules.affames.state import State
from rules.network import Network

FARTHEST = 4  # Work is added up to each of the steps below this one.


def network_for(state: State) -> Network | None:
    """No network is fitted to house rules, to most boxes, or to survival, played for points."""
    if state.house_rules or state.options.mode == "survival":
        return None
    return _network(FORM.mark(state.box))


@lru_cache(maxsize=4)
def _network(mark: str) -> Network | None:
    found = read_network("affames", mark)
    return Network(found) if found else None


def facts(position: FastState) -> list[str]:
    """Lists the network's inputs, before creatures arrive. After any change here, fit again."""
    options, needs, seats = position.options, Needs(position), position.seats
    rounds = -(-len(position.pile) // seats)
    stage = min(rounds, 2)
    found = [
        "always",
        f"{seats} seats on {options.face}",
        f"{rounds} draws of {seats} on {options.face}",
        f"{position.tiles} tiles at stage {stage}",
        f"{max(position.tiles_with_repair - needs.blows, -1)} tiles to spare",
        f"{damage(position.track)} blows, {min(len(position.market), 1)} market",
        f"{len(position.market)} in the market",
        f"{position.free_plots} free plots",
        f"{len(position.track) - len(needs.hungry)} ready for {seats}",
        *[f"{power} at stage {stage}" for power in position.powers],
        *[f"hand of {min(size(hand), 4)}" for hand in position.hands],
        *_counts("in the barn", position.barn),
        *_counts("in hand", sum(position.hands)),
        *_counts("ripe", position.ripe),
        *_counts("to spare", needs.spare),
        *_counts("ripe to spare", needs.spare_growing),
        *[f"{card} on sale" for card in position.market],
        *_work(position, needs),
    ]
    if position.has_chief:
        found.append("chief")
    if options.no_black_border:
        found.append(f"{rounds} easy draws")
    if options.repair_2:
        found.append("repair 2")
    return found


@lru_cache(maxsize=4096)
def _counts(where: str, bag: PackedFoods) -> list[str]:
    """Three eggs are a first, a second and a third, so that more is never a new thing."""
    return [f"{food} {n + 1} {where}" for food in FOODS for n in range(min(count(bag, food), 4))]


def _work(position: FastState, needs: Needs) -> list[str]:
    found = [f"{creature.blow} strong on {step}" for step, creature in position.track]
    efforts = [0.0] * (FARTHEST + 1)
    missing = 0
    for (step, creature), lack in needs.hungry:
        found.append(f"card {creature.card} hungry")
        found.append(f"{creature.blow} strong on {step} lacks {size(lack.short)}")
        found += _lacks(step, lack.short, lack.growing)
        efforts[min(step, FARTHEST)] += lack.effort
        missing += lack.short - lack.growing
    found += _counts("lacking", missing)
    total = 0.0
    for step, effort in enumerate(efforts):
        total += effort
        found.append(f"{min(round(2 * total / position.seats), 16)} half rounds by step {step}")
    return found


@lru_cache(maxsize=4096)
def _lacks(step: int, short: PackedFoods, growing: PackedFoods) -> list[str]:
    to_pick = [f"pick {crop} for step {step}" for crop in unpack(growing)]
    return to_pick + [
        f"{'sow' if food in CROPS else 'fetch'} {food} for step {step}"
        for food in unpack(short - growing)
    ]
