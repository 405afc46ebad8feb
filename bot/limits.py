"""How fast one person may ask for things, and how much the bot takes on at once."""

from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from math import ceil, inf

from rules import Refusal

PRESS_BURST = 120  # One person may make this many presses at once.
MOST_AT_ONCE = 160  # Requests and pictures: about two seconds' work for a small machine.
MOST_A_CHANNEL = 12  # So that one channel cannot take all the room.
# Past this load, whoever has made this many requests beyond the steady pace is turned away first.
CROWDED, HASTY = 16, 16
MOST_SLOW, MOST_SLOW_A_PERSON = 96, 2  # Requests that wait for a worker.


class RateLimit:
    """Allows each person `burst` uses at once, earned back at one every `interval` seconds."""

    def __init__(self, clock: Callable[[], float], burst: int, interval: float) -> None:
        self._clock = clock
        self._burst = burst
        self._interval = interval
        self._last_read = -inf
        # When each person will have earned everything back. Only those who have spent are kept.
        self.refilled_at: OrderedDict[int, float] = OrderedDict()

    def spend(self, person: int) -> None:
        now = self._now()
        while self.refilled_at and next(iter(self.refilled_at.values())) <= now:
            self.refilled_at.popitem(last=False)
        refilled_at = max(self.refilled_at.get(person, now), now) + self._interval
        if (wait := refilled_at - now - self._burst * self._interval) > 0:
            raise Refusal("too-fast", seconds=ceil(wait))
        self.refilled_at[person] = refilled_at
        self.refilled_at.move_to_end(person)

    def spent(self, person: int) -> float:
        """Counts the uses that this person has yet to earn back."""
        now = self._now()
        return max(self.refilled_at.get(person, now) - now, 0) / self._interval

    def _now(self) -> float:
        now = self._clock()
        if (set_back := self._last_read - now) > 0:
            for person in self.refilled_at:
                self.refilled_at[person] -= set_back
        self._last_read = now
        return now


class Capacity:
    """Turns work away while too much is under way, since a queue would only grow."""

    def __init__(self, pictures: Callable[[], int], presses: RateLimit) -> None:
        self._pictures = pictures  # How many are waiting to be drawn.
        self._presses = presses
        self.under_way: Counter[int] = Counter()  # By channel.
        self.slow: Counter[int] = Counter()  # By person.

    def admit(self, person: int, channel: int) -> AbstractContextManager[None]:
        load = self.under_way.total() + self._pictures()
        most = CROWDED if self._presses.spent(person) > HASTY else MOST_AT_ONCE
        if load >= most or self.under_way[channel] >= MOST_A_CHANNEL:
            raise Refusal("too-busy")
        return _counted(self.under_way, channel)

    def admit_slow(self, person: int) -> AbstractContextManager[None]:
        """Requests that wait for a worker are counted apart, so that they block no press."""
        if self.slow[person] >= MOST_SLOW_A_PERSON:
            raise Refusal("still-working")
        if self.slow.total() >= MOST_SLOW:
            raise Refusal("too-busy")
        return _counted(self.slow, person)


@contextmanager
def _counted(counter: Counter[int], key: int) -> Iterator[None]:
    counter[key] += 1
    try:
        yield
    finally:
        counter[key] -= 1
        if not counter[key]:
            del counter[key]


class Limits:
    def __init__(self, clock: Callable[[], float], pictures: Callable[[], int]) -> None:
        # Far above real use: these only stop scripts.
        self.presses = RateLimit(clock, burst=PRESS_BURST, interval=0.5)
        self.heavy_commands = RateLimit(clock, burst=10, interval=30)
        self.capacity = Capacity(pictures, self.presses)
