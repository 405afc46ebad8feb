"""SQLite and PostgreSQL share this interface. Queries number their parameters: ?1, ?2."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, TypeVar

T = TypeVar("T")
Rows = Sequence[Sequence[Any]]
Query = Callable[..., Awaitable[Rows]]

SERVED = "(guild >> 22) % ?3 BETWEEN ?1 AND ?2"  # Its parameters are a `Shards`.


class Database(ABC):
    @abstractmethod
    async def open(self) -> None:
        """Connect, and bring the schema up to date."""

    @abstractmethod
    async def open_to_read(self) -> None:
        """Connect, and change nothing."""

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    async def query(self, sql: str, *values: object) -> Rows:
        """Run one statement, which must be harmless to run twice."""

    @abstractmethod
    async def transaction(self, work: Callable[[Query], Awaitable[T]]) -> T:
        """Commit all of `work` or none, even if the caller is cancelled.

        `work` may be started over. It must await nothing but the query that it is given, since
        other tables wait for it.
        """

    @abstractmethod
    async def scrub(self, *, force: bool) -> bool:
        """Clear the copies that deleted data leaves on disk, and say whether all are gone.

        Without `force`, it leaves those whose clearing would hold games up.
        """

    async def commit(self, sql: str, *values: object) -> Rows:
        """Run one statement as a transaction, so a StoreError means that it was not saved."""
        return await self.transaction(lambda query: query(sql, *values))


def placeholders(count: int, first: int = 1) -> str:
    return ", ".join(f"?{number}" for number in range(first, first + count))
