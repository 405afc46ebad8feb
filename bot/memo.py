"""A memo keeps the latest results of slow work. Losing them at a restart only costs time."""

from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar

from bot.locks import Locks

T = TypeVar("T")


class Memo(Generic[T]):
    def __init__(self, size: int) -> None:
        self._size = size
        self._results: OrderedDict[Hashable, T] = OrderedDict()
        self._locks = Locks()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._results

    async def get(self, key: Hashable, work: Callable[[], Awaitable[T]]) -> T:
        """Those who ask for the same thing at once share one piece of work."""
        async with self._locks[key]:
            if key not in self._results:
                self._results[key] = await work()
            self._results.move_to_end(key)
            if len(self._results) > self._size:
                self._results.popitem(last=False)
            return self._results[key]
