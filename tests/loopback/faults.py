"""Trouble on the way to Discord and back. For a global 429, see `Rates.shut_out`."""

import asyncio
import contextlib
from math import inf

from tests.loopback.errors import Refused


class Fault:
    """Strikes the requests that `on` accepts, `times` times or until it is lifted."""

    def __init__(self, on, times, *, seconds=0, status=None):
        self.struck = []
        self._on, self._times = on, times
        self._seconds, self._status = seconds, status
        self._lifted = asyncio.Event()

    def lift(self):
        """Which also lets go of the requests that it is delaying."""
        self._lifted.set()

    async def strike(self, request):
        if self._lifted.is_set() or len(self.struck) >= self._times or not self._on(request):
            return
        self.struck.append(request)
        if self._status:
            raise Refused(self._status)
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._lifted.wait(), self._seconds)


def everything(request):
    return True


class Faults:
    """A delay of None lasts until the fault is lifted."""

    def __init__(self):
        self.inbound = []  # Before Discord takes a request.
        self.outbound = []  # Once it has.

    def outage(self, status, *, on=everything, times=inf):
        return _add(self.inbound, Fault(on, times, status=status))

    def slow_uploads(self, seconds=None, *, on=everything, times=inf):
        """A request with a file only counts once it has all arrived, if the bot still waits."""
        fault = Fault(lambda request: request.is_upload and on(request), times, seconds=seconds)
        return _add(self.inbound, fault)

    def slow_replies(self, seconds=None, *, on=everything, times=inf):
        return _add(self.outbound, Fault(on, times, seconds=seconds))

    def lost_reply(self, status=502, *, on=everything, times=1):
        """Discord does what was asked, and yet replies with an error."""
        return _add(self.outbound, Fault(on, times, status=status))


def _add(faults, fault):
    faults.append(fault)
    return fault
