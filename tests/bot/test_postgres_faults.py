"""What the host and the players are told when PostgreSQL is wrong, down or cut off."""

import asyncio
import contextlib
import random
import signal
import traceback
from importlib import import_module

import asyncpg
import pytest

from bot.store import Store, StoreError, Unconfirmed
from bot.store.postgres.pool import CONNECTIONS
from tests.bot.samples import open_table, play
from tests.bot.test_cli import tablee
from tests.cogs import scripts
from tests.harness import open_world
from tests.postgres import PASSWORD, execute


@pytest.fixture(autouse=True)
def machine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(import_module("bot.cli.doctor"), "check_drawing", list)  # It is slow.


class Wire:
    """Stands between the bot and our server, and fails on cue."""

    def __init__(self, port):
        self.port = port
        self.cut_before = self.cut_after = None  # Once, as the bot sends these bytes.
        self.silent = False

    async def carry(self, from_bot, to_bot):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self.port)
        answering = asyncio.create_task(self._answer(from_server, to_bot))
        with contextlib.closing(to_bot), contextlib.closing(to_server):
            while data := await from_bot.read(2**16):
                if self.cut_before and self.cut_before in data:
                    self.cut_before = None
                    break
                to_server.write(b"" if self.silent else data)
                if self.cut_after and self.cut_after in data:
                    self.cut_after = None
                    answering.cancel()
                    await asyncio.wait([answering])
                    await from_server.read(1)
                    break
            answering.cancel()

    async def _answer(self, from_server, to_bot):
        while data := await from_server.read(2**16):
            to_bot.write(data)
        to_bot.close()


@pytest.fixture
async def wire(cluster, postgres_url):
    wire = Wire(cluster.port)
    server = await asyncio.start_server(wire.carry, "127.0.0.1")
    port = server.sockets[0].getsockname()[1]
    wire.url = postgres_url.replace(f":{cluster.port}/", f":{port}/")
    yield wire
    server.close()


async def command(words, url):
    result = await asyncio.to_thread(tablee, words, TABLEE_DATABASE=url)
    assert PASSWORD not in result.output
    return result.output


async def refused(url, words):
    with pytest.raises(StoreError, match=words) as refusal:
        await Store(url).open()
    assert PASSWORD not in "".join(traceback.format_exception(refusal.value))
    assert str(refusal.value) in await command("doctor", url)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (":{}", ":{}x", "refused the login"),
        (":{}", "", "refused the login"),
        ("/absent", "/absent?password={}", "createdb"),
        ("/absent", "/postgres?sslmode=require", "sslmode"),
        ("/absent", "/postgres?password=a&{}", "percent-encoded"),
        ("/absent", "/postgres?password=a&{}=b", "percent-encoded"),
        ("/absent", "/postgres?channel_binding=require", "cannot do channel_binding"),
        ("/absent", "/postgres?gssencmode=require", "parameter gssencmode"),
        ("/absent", "/postgres?application_name=a&pgbouncer=true", "parameter pgbouncer"),
        ("/absent", "/postgres?statement_timeout=soon", "parameter statement_timeout"),
        ("/absent", "/postgres?sslmode=yes", "check sslmode"),
        ("/absent", "/postgres?sslmode=verify-full&sslrootcert=lost.crt", "parameter sslrootcert"),
    ],
)
async def test_a_wrong_address(cluster, old, new, words):
    await refused(cluster.url("absent").replace(old.format(PASSWORD), new.format(PASSWORD)), words)


@pytest.mark.parametrize(
    "address",
    [
        *(f"postgresql://me:1{sign}{{}}@127.0.0.1/games" for sign in "/?#@["),
        "postgresql://me:{}/games",
        "postgresql:/me:{}@127.0.0.1/games",
        "postgresql+asyncpg://me:{}@127.0.0.1/games",
        "me:{}@127.0.0.1/games",
        "host=127.0.0.1 password={}",
    ],
)
async def test_a_mistyped_address_is_neither_tried_nor_shown(monkeypatch, address):
    monkeypatch.delattr(asyncpg, "create_pool")
    await refused(address.format(PASSWORD), "percent-encoded")


async def test_parameters_that_the_driver_can_do_without_are_accepted(postgres_url, open_store):
    ending = "connect_timeout=10&sslmode=disable&channel_binding=prefer&keepalives_idle=30"
    store = await open_store(f"{postgres_url}?{ending}")
    assert await store.load((await open_table(store)).id)


async def test_a_missing_driver(cluster, monkeypatch):
    monkeypatch.setattr("bot.store.address.find_spec", lambda name: None)
    await refused(cluster.url("absent"), r"\.\[postgres\]")


async def test_a_foreign_database_is_left_alone(postgres_url):
    await execute(postgres_url, "CREATE TABLE recipes (name TEXT)")
    await refused(postgres_url, "another program's")
    tables = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
    assert await execute(postgres_url, tables) == [("recipes",)]


async def test_a_newer_database(postgres_url, open_store):
    await open_store(postgres_url)
    await execute(postgres_url, "INSERT INTO tablee_migrations VALUES (999)")
    await refused(postgres_url, "newer version")


async def test_a_database_that_cannot_take_our_data(cluster, postgres_url):
    await refused(f"{postgres_url}?default_transaction_read_only=on", "read-only")
    await execute(postgres_url, "CREATE DATABASE latin ENCODING LATIN1 TEMPLATE template0")
    await refused(cluster.url("latin"), "UTF8")
    role = f"CREATE ROLE guest LOGIN PASSWORD '{PASSWORD}'"
    await execute(postgres_url, role, "GRANT USAGE ON SCHEMA public TO guest")
    await refused(postgres_url.replace("tablee:", "guest:"), "owner")


async def test_doctor_reads_every_table_and_backup_points_to_pg_dump(postgres_url, open_store):
    assert "It is empty" in await command("doctor", postgres_url)
    assert await execute(postgres_url, "SELECT to_regclass('tables')") == [(None,)]
    table = await open_table(await open_store(postgres_url))
    assert "Every table can be read (1)" in await command("doctor", postgres_url)
    await execute(postgres_url, "UPDATE revisions SET position = '{'")
    assert table.id in await command("doctor", postgres_url)
    assert "pg_dump" in tablee("backup copy.db", TABLEE_DATABASE=postgres_url).stderr


async def test_a_restart_between_two_presses_goes_unnoticed(cluster, postgres_url, open_store):
    store = await open_store(postgres_url)
    tables = await asyncio.gather(*(open_table(store, channel) for channel in range(8)))
    cluster.stop(signal.SIGINT)  # Blocking, so that the pool does not see its connections close.
    cluster.start()
    await asyncio.gather(*(play(store, table) for table in tables))


async def test_a_transaction_cut_short_of_its_commit_is_made_again(wire, open_store):
    store = await open_store(wire.url)
    table = await open_table(store)
    wire.cut_after = b"board 0"  # The move's origin.
    await play(store, table)
    assert wire.cut_after is None and (await store.load(table.id)).table.version == 1


async def test_a_silent_server_is_given_up_on(wire, open_store, monkeypatch):
    store = await open_store(wire.url)
    table = await open_table(store)
    with monkeypatch.context() as patch, pytest.raises(StoreError, match="does not answer"):
        patch.setattr("bot.store.postgres.pool.QUERY_TIMEOUT", 0.1)
        patch.setattr(wire, "silent", True)
        await play(store, table)
    await play(store, table)


@pytest.mark.usefixtures("few_pictures")
@pytest.mark.parametrize(("cut", "saved"), [("cut_before", 0), ("cut_after", 1)])
async def test_an_unconfirmed_move_is_not_denied_and_counts_once(wire, cut, saved):
    async with open_world(wire.url) as world:
        world.expect_errors = True
        await scripts.start(world, "affames", 1)
        tap = await scripts.next_move(world, random.Random(1))
        setattr(wire, cut, b"COMMIT\0")
        said = (await world.send(tap)).said
        assert "/table board:" in said and "not saved" not in said
        assert await world.revision() == saved and len(world.errors) == 1
        await world.send(tap)
        assert await world.revision() == 1 and await world.board_is_current()


async def test_a_choice_that_may_be_saved_is_not_denied(wire, open_store):
    store = await open_store(wire.url)
    for _ in range(CONNECTIONS + 1):  # Nor does each one cost the pool a connection.
        wire.cut_after = b"COMMIT\0"
        with pytest.raises(Unconfirmed):
            await store.people.set_reminders(1, wanted=False)
    assert not await store.people.wants_reminders(1)
