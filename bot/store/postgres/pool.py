"""A pool of PostgreSQL connections, to a database that several processes may share."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial

import asyncpg

from bot.store.address import Server
from bot.store.database import Database, Query, Rows, T
from bot.store.errors import StoreError, Unconfirmed
from bot.store.postgres import dialect, faults, migrations, parameters

CONNECTIONS = 8
QUERY_TIMEOUT = 10.0  # A query or a transaction has this many seconds, connecting included.
SETTINGS = {
    "application_name": "tablee",
    # A process that is cut off must not keep a table locked.
    "idle_in_transaction_session_timeout": "30s",
    # Every query has an index made for it. Left to its statistics, which describe the average
    # table, the planner would read and sort the whole history of a long game.
    "enable_seqscan": "off",
    "enable_bitmapscan": "off",
    "plan_cache_mode": "force_generic_plan",
    "jit": "off",
}


class Postgres(Database):
    """A fault of the server or of the network lasts no longer than its cause."""

    def __init__(self, server: Server) -> None:
        self.server = server
        self._pool: asyncpg.Pool | None = None

    async def open(self) -> None:
        await self.open_to_read()
        try:
            async with self.long_transaction() as connection:
                await migrations.migrate(connection, self.server)
        except BaseException:
            await self.close()
            raise

    async def open_to_read(self) -> None:
        # Idle, the pool has no task and no timer, which a simulator would take for a hang.
        self._pool = await asyncpg.create_pool(
            min_size=0,
            max_size=CONNECTIONS,
            max_inactive_connection_lifetime=0,
            connect=self._connect,
            reset=_keep_as_is,
        )

    async def close(self) -> None:
        if pool := self._pool:
            self._pool = None
            try:
                await asyncio.wait_for(pool.close(), QUERY_TIMEOUT)
            except faults.ERRORS:
                pool.terminate()

    async def query(self, sql: str, *values: object) -> Rows:
        return await self._attempt(lambda connection: _fetch(connection, sql, *values))

    async def transaction(self, work: Callable[[Query], Awaitable[T]]) -> T:
        async def transact(connection: asyncpg.Connection) -> T:
            async with self._committing(connection):
                return await work(partial(_fetch, connection))

        return await asyncio.shield(self._attempt(transact))

    @asynccontextmanager
    async def long_transaction(self) -> AsyncIterator[asyncpg.Connection]:
        """This transaction has no time limit, and hands over the driver's own connection."""
        with faults.explained(self.server):
            async with self._connection() as connection, self._committing(connection):
                await connection.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
                yield connection

    async def scrub(self, *, force: bool) -> bool:
        """The server's autovacuum does this."""
        return True

    async def _attempt(self, work: Callable[[asyncpg.Connection], Awaitable[T]]) -> T:
        """Try twice if need be, since a pooled connection may have died or lost a race."""
        with faults.explained(self.server):
            async with asyncio.timeout(QUERY_TIMEOUT):
                try:
                    async with self._connection() as connection:
                        return await work(connection)
                except faults.ERRORS as error:
                    if not (faults.is_cut_off(error) or faults.is_race(error)):
                        raise
                async with self._connection() as connection:
                    return await work(connection)

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[asyncpg.Connection]:
        if not (pool := self._pool):
            raise StoreError("The database is closed.")
        async with pool.acquire() as connection:
            try:
                yield connection
            except BaseException as error:
                if isinstance(error, asyncio.CancelledError) or faults.is_cut_off(error):
                    _hang_up(connection)  # Or else releasing it would wait for a silent server.
                    await pool.expire_connections()  # The others have probably gone the same way.
                raise

    @asynccontextmanager
    async def _committing(self, connection: asyncpg.Connection) -> AsyncIterator[None]:
        await connection.execute("BEGIN ISOLATION LEVEL READ COMMITTED")
        try:
            yield
        except Exception as error:
            if not faults.is_cut_off(error):
                await connection.execute("ROLLBACK")
            raise
        try:
            await connection.execute("COMMIT")
        except (*faults.ERRORS, asyncio.CancelledError) as error:  # A timeout cancels.
            _hang_up(connection)
            raise Unconfirmed(faults.unconfirmed(self.server)) from error

    async def _connect(self, *_: object, **options: object) -> asyncpg.Connection:
        with faults.connecting(self.server):
            url = parameters.driver_url(self.server)
            return await asyncpg.connect(
                url, timeout=QUERY_TIMEOUT, server_settings=SETTINGS, **options
            )


@asynccontextmanager
async def one_transaction(server: Server) -> AsyncIterator[asyncpg.Connection]:
    """Open a transaction for a command that has no store. The schema is left as it is."""
    database = Postgres(server)
    await database.open_to_read()
    try:
        async with database.long_transaction() as connection:
            yield connection
    finally:
        await database.close()


async def _fetch(connection: asyncpg.Connection, sql: str, *values: object) -> Rows:
    rows = await connection.fetch(dialect.query(sql), *dialect.row(values))
    return [tuple(row) for row in rows]


async def _keep_as_is(connection: asyncpg.Connection) -> None:
    """We leave nothing on a connection, and the usual reset costs each query a round trip."""


def _hang_up(connection: asyncpg.Connection) -> None:
    with suppress(asyncpg.InterfaceError):  # The pool takes a dead one back by itself.
        connection.terminate()
