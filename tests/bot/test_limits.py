import pytest

from bot.limits import Limits
from rules import Refusal


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.mark.parametrize("pace", [1, 0.5])
def test_a_steady_pace_is_never_refused(pace):
    limits = Limits(clock := Clock(), pictures=int)
    while clock.now < 6 * 3600:
        limits.presses.spend(1)
        clock.now += pace


@pytest.mark.parametrize(
    ("kind", "burst", "wait"), [("presses", 120, 1), ("heavy_commands", 10, 30)]
)
def test_a_refusal_costs_nothing_and_says_how_long_to_wait(kind, burst, wait):
    allowance = getattr(Limits(clock := Clock(), pictures=int), kind)
    for _ in range(burst):
        allowance.spend(1)
    for _ in range(3):
        with pytest.raises(Refusal) as refusal:
            allowance.spend(1)
        assert refusal.value.details == {"seconds": wait}
    allowance.spend(2)
    clock.now += wait
    allowance.spend(1)


def test_only_recent_spenders_are_remembered():
    limits = Limits(clock := Clock(), pictures=int)
    for person in range(1000):
        limits.presses.spend(person)
        clock.now += 0.1
    assert len(limits.presses.refilled_at) < 10


def test_a_clock_that_is_set_back_neither_lengthens_a_wait_nor_ends_it():
    allowance = Limits(clock := Clock(), pictures=int).heavy_commands
    for _ in range(10):
        allowance.spend(1)
    clock.now -= 3600
    with pytest.raises(Refusal) as refusal:
        allowance.spend(1)
    assert refusal.value.details == {"seconds": 30}
    clock.now += 30
    allowance.spend(1)
