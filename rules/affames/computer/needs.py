"""What the village lacks: its food is shared out, nearest creature first, and the rest priced."""

from functools import lru_cache
from typing import NamedTuple

from rules.affames.box import CROPS, Food
from rules.affames.computer import weights as w
from rules.affames.computer.kit import SOWING, Guest
from rules.affames.computer.pouch import Pouch, common, count, sieve, size, unpack
from rules.affames.computer.sketch import Sketch, Walker
from rules.affames.state import GATE

Prices = tuple[tuple[Food, float], ...]
_MILK = sieve(["milk"])


class Lack(NamedTuple):
    """What stands between one creature and its meal."""

    effort: float  # In actions.
    missing: int  # In foods.
    stocked: Pouch  # The part of the meal that is at hand...
    growing: Pouch  # ...and the part that is in the garden.
    to_fetch: Prices
    to_sow: Prices


@lru_cache(maxsize=1 << 15)
def lack_of(guest: Guest, step: int, stock: Pouch, garden: Pouch, focus: float) -> Lack:
    """Sift the pouches by the guest's tastes first, and the answer is nearly always known."""

    def effort(meal: Pouch) -> float:
        missing = meal - common(meal, stock)
        sown = size(common(missing, garden))
        return sum(guest.efforts[food] for food in unpack(missing)) - SOWING * sown

    easiest = min(guest.meals, key=effort)
    stocked = common(easiest, stock)
    if stocked == easiest:
        return Lack(0, 0, stocked, 0, (), ())
    step = min(step, len(w.TO_FETCH) - 1)
    to_fetch: list[tuple[Food, float]] = []
    to_sow: list[tuple[Food, float]] = []
    for meal in guest.meals:
        missing = meal - common(meal, stock)
        share = (w.STRONG if guest.blow > 1 else 1) * (1 if meal == easiest else w.OTHER_MEAL)
        share /= 1 + effort(meal) * focus
        to_fetch += [(food, share * w.TO_FETCH[step]) for food in unpack(missing)]
        unsown = unpack(missing - common(missing, garden))
        to_sow += [(food, share * w.TO_SOW[step]) for food in unsown if food in CROPS]
    missing = easiest - stocked
    growing = common(missing, garden)
    return Lack(effort(easiest), size(missing), stocked, growing, tuple(to_fetch), tuple(to_sow))


class Needs:
    def __init__(self, sketch: Sketch) -> None:
        self.hungry: list[tuple[Walker, Lack]] = []  # Whose meal is not at hand, nearest first.
        self.blows = 0  # What they would break this round.
        self.milk_claim = 0.0  # How much the last creature given a milk token needs it.
        self._to_fetch: dict[Food, list[float]] = {}
        self._to_sow: dict[Food, list[float]] = {}
        self._to_churn: list[float] = []
        self._demand = sketch.kit.demand
        self._newcomers = bool(sketch.pile)
        self._share_out(sketch)
        if milks := self._to_churn[self.spare_milk :]:
            self._to_fetch.setdefault("milk", []).extend(milks)

    def _share_out(self, sketch: Sketch) -> None:
        barn, garden = sketch.barn, sketch.ripe + sketch.unripe
        hands = [hand for hand in sketch.hands if hand]
        focus = w.FOCUS if sketch.pile else w.FINAL_FOCUS
        for walker in sketch.track:
            step, guest = walker
            tastes = guest.tastes
            lack, payer = lack_of(guest, step, barn & tastes, garden & tastes, focus), None
            for index, hand in enumerate(hands):
                if hand & tastes:
                    helped = lack_of(guest, step, barn + hand & tastes, garden & tastes, focus)
                    if helped.effort <= lack.effort:
                        lack, payer = helped, index
            tokens = lack.stocked
            if payer is not None:
                cards = common(tokens, hands[payer])
                hands[payer] -= cards
                tokens -= cards
            barn -= tokens
            if tokens & _MILK:
                self.milk_claim = w.TO_FETCH[min(step, len(w.TO_FETCH) - 1)]
            if lack.to_fetch:
                garden -= lack.growing
                self._note(sketch, walker, lack)
        self.spare_milk = count(barn, "milk")
        self._spare, self._spare_growing = barn + sum(hands), garden

    def _note(self, sketch: Sketch, walker: Walker, lack: Lack) -> None:
        self.hungry.append((walker, lack))
        step, guest = walker
        urgency = w.CLOSES_MARKET if step <= 1 and sketch.market else 1
        if step == GATE:
            self.blows += guest.blow
            if lack.missing > 1 and len(sketch.waiting) <= 1:
                urgency *= w.TOO_LATE
        for food, worth in lack.to_fetch:
            self._to_fetch.setdefault(food, []).append(urgency * worth)
            if food == "cheese":
                share = w.MILK_FOR_CHEESE if step > 1 else w.LATE_MILK_FOR_CHEESE
                self._to_churn += [share * urgency * worth] * sketch.milk_per_cheese
        for food, worth in lack.to_sow:
            self._to_sow.setdefault(food, []).append(worth)

    def fetching(self, food: Food) -> list[float]:
        """What the next ones of this food would be worth in the barn: two or more, best first."""
        return self._worths(self._to_fetch.get(food), food, w.SPARE, self._spare)

    def sowing(self, crop: Food) -> list[float]:
        """The same, in the garden."""
        spare = self._spare + self._spare_growing
        return self._worths(self._to_sow.get(crop), crop, w.SPARE_SOWN, spare)

    def _worths(
        self, wanted: list[float] | None, food: Food, rate: float, spare: Pouch
    ) -> list[float]:
        extra = rate * self._demand[food] * w.GLUT ** count(spare, food) if self._newcomers else 0
        if not wanted:
            return [extra, extra * w.GLUT]
        return sorted([*wanted, extra], reverse=True)
