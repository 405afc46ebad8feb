"""When a power is worth its one use. Each function is asked only while its power is held."""

from rules.affames.actions import PRODUCE
from rules.affames.box import CROPS, Place
from rules.affames.computer import weights
from rules.affames.computer.fast_state import FastState, OnTrack, damage
from rules.affames.computer.gathering import best_action
from rules.affames.computer.needs import Needs, lack_of
from rules.affames.computer.packed_foods import count
from rules.affames.computer.profiles import CreatureProfile
from rules.affames.computer.serving import choose_servings, unfed
from rules.affames.moves import Action
from rules.affames.state import GATE


def is_fatal(position: FastState, hungry: list[OnTrack]) -> bool:
    return damage(hungry) >= position.tiles_with_repair


def kiss(position: FastState) -> CreatureProfile | None:
    """Chooses the newcomer that would take the most work, if it is worth swapping."""
    stock, garden = position.barn + sum(position.hands), position.ripe + position.unripe

    def burden(creature: CreatureProfile) -> float:
        mask = creature.food_mask
        lack = lack_of(creature, creature.start, stock & mask, garden & mask, weights.FOCUS)
        return lack.effort

    worst = max(position.fresh, key=burden, default=None)
    return worst if worst and position.spare and burden(worst) > weights.KISS else None


def reroll(position: FastState, place: Place) -> bool:
    """Tells whether a 0 rolled at this place is worth a reroll."""
    needs = Needs(position)
    foods = [PRODUCE[place]] if place in PRODUCE else [c for c in CROPS if count(position.ripe, c)]
    return max(needs.fetching(food)[0] for food in foods) > weights.REROLL


def bonus(position: FastState) -> Action | None:
    """Chooses the extra action, once the pawns are done, if a creature is about to do harm."""
    if not any(step <= 1 for (step, _), _ in Needs(position).hungry):
        return None
    desperate = position.besieged and is_fatal(position, unfed(position, choose_servings(position)))
    return best_action(position, above=0 if desperate else weights.BONUS)


def gust(position: FastState, hungry: list[OnTrack]) -> OnTrack | None:
    """Chooses the besieger to send back, among the `hungry` that this round's feeding leaves."""
    besiegers = [creature for step, creature in hungry if step == GATE and creature.start != GATE]
    if not besiegers:
        return None
    if is_fatal(position, hungry):
        return GATE, max(besiegers, key=lambda creature: (creature.blow, creature.start))
    target = max(besiegers, key=_blows_spared)
    matters = _blows_spared(target) >= weights.GUST or not position.pile
    return (GATE, target) if matters else None


def _blows_spared(creature: CreatureProfile) -> int:
    """Counts the blows that a creature misses while it walks back to the gate."""
    return creature.blow * creature.start


def freeze(position: FastState, hungry: list[OnTrack]) -> CreatureProfile | None:
    """Chooses the next to reach the gate, if it is strong, joins a siege or closes the market."""
    arriving = [creature for step, creature in hungry if step == 1]
    if not arriving:
        return None
    closes_market = bool(position.market) and len(arriving) == 1
    matters = arriving[0].blow > 1 or damage(hungry) or closes_market or not position.pile
    return arriving[0] if matters else None
