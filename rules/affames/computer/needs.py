"""What the village lacks: its food is shared out, nearest creature first, and the rest priced."""

from functools import lru_cache
from typing import NamedTuple

from rules.affames.box import CROPS, Food
from rules.affames.computer import weights
from rules.affames.computer.fast_state import FastState, OnTrack
from rules.affames.computer.packed_foods import PackedFoods, common, count, mask_of, size, unpack
from rules.affames.computer.profiles import ACTIONS_PER_CROP_SOWN, CreatureProfile
from rules.affames.state import GATE

Prices = tuple[tuple[Food, float], ...]
_MILK = mask_of(["milk"])


class Lack(NamedTuple):
    """A lack is what stands between one creature and its meal."""

    effort: float  # In actions.
    stocked: PackedFoods  # The part of the meal that is at hand,
    short: PackedFoods  # the rest of it,
    growing: PackedFoods  # and how much of the rest is in the garden.
    to_fetch: Prices
    to_sow: Prices


@lru_cache(maxsize=1 << 15)
def lack_of(
    creature: CreatureProfile,
    step: int,
    stock: PackedFoods,
    garden: PackedFoods,
    focus: float,
) -> Lack:
    """Works out what this creature lacks, and what each missing food is worth.

    Mask `stock` and `garden` with its `food_mask` first, so that the answer is mostly cached.
    """

    def effort(meal: PackedFoods) -> float:
        missing = meal - common(meal, stock)
        sown = size(common(missing, garden))
        actions = sum(creature.efforts[food] for food in unpack(missing))
        return actions - ACTIONS_PER_CROP_SOWN * sown

    easiest = min(creature.meals, key=effort)
    stocked = common(easiest, stock)
    if stocked == easiest:
        return Lack(effort=0, stocked=stocked, short=0, growing=0, to_fetch=(), to_sow=())
    step = min(step, len(weights.TO_FETCH) - 1)
    to_fetch: list[tuple[Food, float]] = []
    to_sow: list[tuple[Food, float]] = []
    for meal in creature.meals:
        missing = meal - common(meal, stock)
        share = weights.STRONG if creature.blow > 1 else 1
        if meal != easiest:
            share *= weights.OTHER_MEAL
        share /= 1 + effort(meal) * focus
        to_fetch += [(food, share * weights.TO_FETCH[step]) for food in unpack(missing)]
        unsown = unpack(missing - common(missing, garden))
        to_sow += [(food, share * weights.TO_SOW[step]) for food in unsown if food in CROPS]
    missing = easiest - stocked
    return Lack(
        effort=effort(easiest),
        stocked=stocked,
        short=missing,
        growing=common(missing, garden),
        to_fetch=tuple(to_fetch),
        to_sow=tuple(to_sow),
    )


class Needs:
    def __init__(self, position: FastState) -> None:
        self.hungry: list[tuple[OnTrack, Lack]] = []  # Whose meal is not at hand, nearest first.
        self.blows = 0  # What they would break this round.
        self.milk_claim = 0.0  # How much the last creature given a milk token needs it.
        self._to_fetch: dict[Food, list[float]] = {}
        self._to_sow: dict[Food, list[float]] = {}
        self._to_churn: list[float] = []
        self._demand = position.profile.demand
        self._newcomers = bool(position.pile)
        self._share_out(position)
        if milks := self._to_churn[self.spare_milk :]:
            self._to_fetch.setdefault("milk", []).extend(milks)

    def _share_out(self, position: FastState) -> None:
        barn, garden = position.barn, position.ripe + position.unripe
        hands = [hand for hand in position.hands if hand]
        focus = weights.FOCUS if position.pile else weights.FINAL_FOCUS
        for on_track in position.track:
            step, creature = on_track
            mask = creature.food_mask
            growing = garden & mask
            lack = lack_of(creature, step, barn & mask, growing, focus)
            payer = None
            for index, hand in enumerate(hands):
                if hand & mask:
                    helped = lack_of(creature, step, (barn + hand) & mask, growing, focus)
                    if helped.effort <= lack.effort:
                        lack, payer = helped, index
            tokens = lack.stocked
            if payer is not None:
                cards = common(tokens, hands[payer])
                hands[payer] -= cards
                tokens -= cards
            barn -= tokens
            if tokens & _MILK:
                self.milk_claim = weights.TO_FETCH[min(step, len(weights.TO_FETCH) - 1)]
            if lack.to_fetch:
                garden -= lack.growing
                self._add_hungry(position, on_track, lack)
        self.spare_milk = count(barn, "milk")
        self.spare = barn + sum(hands)  # What no creature on the track has a claim to.
        self.spare_growing = garden

    def _add_hungry(self, position: FastState, on_track: OnTrack, lack: Lack) -> None:
        self.hungry.append((on_track, lack))
        step, creature = on_track
        urgency = weights.CLOSES_MARKET if step <= 1 and position.market else 1
        if step == GATE:
            self.blows += creature.blow
            if size(lack.short) > 1 and len(position.waiting) <= 1:
                urgency *= weights.TOO_LATE
        for food, worth in lack.to_fetch:
            self._to_fetch.setdefault(food, []).append(urgency * worth)
            if food == "cheese":
                share = weights.MILK_FOR_CHEESE if step > 1 else weights.LATE_MILK_FOR_CHEESE
                self._to_churn += [share * urgency * worth] * position.milk_per_cheese
        for food, worth in lack.to_sow:
            self._to_sow.setdefault(food, []).append(worth)

    def fetching(self, food: Food) -> list[float]:
        """Prices the next two or more of this food in the barn, best first."""
        return self._worths(self._to_fetch.get(food), food, weights.SPARE, self.spare)

    def sowing(self, crop: Food) -> list[float]:
        """Prices the next two or more of this crop in the garden, best first."""
        spare = self.spare + self.spare_growing
        return self._worths(self._to_sow.get(crop), crop, weights.SPARE_SOWN, spare)

    def _worths(
        self, wanted: list[float] | None, food: Food, rate: float, spare: PackedFoods
    ) -> list[float]:
        extra, glut = 0.0, weights.GLUT
        if self._newcomers:
            extra = rate * self._demand[food] * glut ** count(spare, food)
        if not wanted:
            return [extra, extra * glut]
        return sorted([*wanted, extra], reverse=True)
