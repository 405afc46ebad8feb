"""How fast one person may ask for things. Far above real use: these only stop scripts."""

from collections import OrderedDict
from collections.abc import Callable
from math import ceil

from rules import Refusal


class Allowance:
    """`burst` uses at once, earned back at one every `interval` seconds."""

    def __init__(self, clock: Callable[[], float], burst: int, interval: float) -> None:
        self._clock = clock
        self._burst = burst
        self._interval = interval
        self.whole_at: OrderedDict[int, float] = OrderedDict()  # Only for those who have spent.

    def spend(self, person: int) -> None:
        now = self._clock()
        while self.whole_at and next(iter(self.whole_at.values())) <= now:
            self.whole_at.popitem(last=False)
        whole_at = max(self.whole_at.get(person, now), now) + self._interval
        if (wait := whole_at - now - self._burst * self._interval) > 0:
            raise Refusal("too-fast", seconds=ceil(wait))
        self.whole_at[person] = whole_at
        self.whole_at.move_to_end(person)


class Limits:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.presses = Allowance(clock, burst=120, interval=0.5)
        self.heavy_commands = Allowance(clock, burst=10, interval=30)
