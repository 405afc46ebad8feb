"""A process's share of Discord's shards, and so of the servers."""

import re
from typing import NamedTuple, Self

MOST_SHARDS = 4096  # Discord asks for one per 2,500 servers.


class Shards(NamedTuple):
    """It runs from `first` to `last` included. A server is on shard `(guild >> 22) % total`.

    >>> Shards.read("0-1/4"), Shards.read("3/4").ids
    (Shards(first=0, last=1, total=4), [3])
    """

    first: int
    last: int
    total: int

    @classmethod
    def read(cls, text: str) -> Self:
        if not (match := re.fullmatch(r"(\d{1,9})(?:-(\d{1,9}))?/(\d{1,9})", text.strip())):
            raise ValueError("write one shard or a range, then how many there are: 2/4, or 0-1/4.")
        first, last, total = int(match[1]), int(match[2] or match[1]), int(match[3])
        if not 1 <= total <= MOST_SHARDS:
            raise ValueError(f"the number after the slash must be from 1 to {MOST_SHARDS}.")
        if first > last:
            raise ValueError(f"write the lower shard first: {last}-{first}/{total}.")
        if last >= total:
            raise ValueError(f"shards count from 0, so the last of {total} is {total - 1}.")
        return cls(first, last, total)

    def serves(self, guild: int) -> bool:
        return self.first <= (guild >> 22) % self.total <= self.last

    @property
    def ids(self) -> list[int]:
        return list(range(self.first, self.last + 1))


EVERY_SERVER = Shards(0, 0, 1)
