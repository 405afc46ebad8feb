"""`tablee serve` as a real process, against a mock of Discord on loopback."""

import asyncio
import random
import signal
import socket
import ssl
import subprocess
from collections.abc import AsyncIterator, Iterator
from pathlib import Path

import pytest

from bot.doctor import check_database
from bot.shards import Shards
from bot.store import StoreError
from bot.store.sqlite.serving import sole_bot_on
from rules import GAMES
from tests.bot.test_cli import tablee
from tests.loopback.errors import Refused
from tests.loopback.party import Party
from tests.loopback.process import QUICK_HEALTH, serving
from tests.loopback.server import TOKEN, MockDiscord


@pytest.fixture
async def mock() -> AsyncIterator[MockDiscord]:
    async with MockDiscord().listening() as mock:
        yield mock


@pytest.fixture
def failure(mock: MockDiscord, tmp_path: Path):
    async def lines_printed(*options: str, **settings: str) -> list[str]:
        async with serving(mock, tmp_path, *options, **settings) as bot:
            assert await bot.exit_code() == 1
            first, *others = bot.log.splitlines()
            assert "Starting" in first
            return others

    return lines_printed


@pytest.fixture
def dead_address() -> Iterator[str]:
    """A port of our own, on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{held.getsockname()[1]}"


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
async def test_it_syncs_invites_and_stops_cleanly(mock, tmp_path, stop) -> None:
    async with serving(mock, tmp_path) as bot:
        mock.gateway.on_identify = lambda: bot.process.send_signal(stop)
        assert await bot.exit_code() == 0
        log = bot.log

    assert set(mock.commands) == {*GAMES, "table", "tournament"}
    assert "client_id=42&scope=bot+applications.commands&permissions=309237746688" in log
    assert "WARNING" not in log
    # SQLite removes its write-ahead log on a clean close.
    left = {file.name for file in tmp_path.iterdir()}
    assert left == {"tablee.db", "tablee.db.lock", "tablee.log"}


@pytest.mark.usefixtures("usual_umask")
async def test_every_file_is_its_owners_alone_even_those_of_an_earlier_release(mock, tmp_path):
    def modes():
        return {file.name: file.stat().st_mode & 0o777 for file in tmp_path.iterdir()}

    (tmp_path / ".env").write_text("# Made by hand.")
    for _ in ("new files", "files that a killed bot left open to all"):
        async with serving(mock, tmp_path, constants={}) as bot:
            await bot.reports("onnected to Discord")
        assert {"tablee.db-wal", "tablee.db.lock", "tablee.health"} < set(modes())
        assert set(modes().values()) == {0o600}
        for file in tmp_path.iterdir():
            file.chmod(0o644)


async def test_it_shards_by_itself_when_discord_requires_it(mock, tmp_path) -> None:
    mock.gateway.needs_shards = True

    async with serving(mock, tmp_path) as bot:
        await bot.ready()
        assert set(mock.gateway.streams) == {(0, 3), (1, 3), (2, 3)}
        bot.process.terminate()
        assert await bot.exit_code() == 0


async def test_it_is_unwell_while_the_gateway_is_down(mock, tmp_path) -> None:
    async with serving(mock, tmp_path) as bot:
        await bot.ready()
        mock.gateway.is_down = True
        await mock.gateway.streams[0, 1].close(code=4000)
        await bot.reports("Not connected")


async def test_too_few_shards(mock, failure) -> None:
    mock.gateway.close_code = 4011

    assert "change --shards" in (await failure("--shards", "0/2"))[-1]


@pytest.mark.parametrize(
    ("shards", "words"),
    [
        ("2", "0-1/4"),
        ("0,2/4", "0-1/4"),
        ("1-4/4", "the last of 4 is 3"),
        ("3-1/4", "1-3/4"),
        ("0/0", "from 1 to"),
    ],
)
def test_mistaken_shards(monkeypatch: pytest.MonkeyPatch, shards: str, words: str) -> None:
    monkeypatch.delattr("bot.serve.serve")  # Whatever happens, nothing connects.

    result = tablee(f"serve --shards {shards}")

    assert result.exit_code == 2 and words in result.stderr


async def test_a_missing_token(failure, tmp_path) -> None:
    [line] = await failure(DISCORD_TOKEN="")

    assert f"write DISCORD_TOKEN=... in {tmp_path / '.env'}" in line


async def test_a_refused_token(failure) -> None:
    [line] = await failure(DISCORD_TOKEN=f"{TOKEN}.old")

    assert "Reset Token" in line


async def test_a_token_reset_after_login(mock, failure) -> None:
    mock.gateway.close_code = 4004

    assert "Reset Token" in (await failure())[-1]


async def test_an_unwritable_database(failure, tmp_path) -> None:
    (tmp_path / "file").touch()  # Unlike permissions, this also stops root.

    [line] = await failure(TABLEE_DATABASE="file/games.db")

    assert "file/games.db" in line


async def test_an_unreachable_network(mock, failure, dead_address) -> None:
    mock.api = f"http://{dead_address}"

    [line] = await failure()

    assert "check this machine's network" in line


async def test_an_unreachable_gateway(mock, failure, dead_address) -> None:
    mock.gateway.url = f"ws://{dead_address}"

    assert "check this machine's network" in (await failure())[-1]


@pytest.fixture
async def untrusted_address(tmp_path: Path) -> AsyncIterator[str]:
    """A server of our own, whose certificate nobody vouches for."""
    pem = tmp_path / "server.pem"
    make = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=mock"
    command = [*make.split(), "-keyout", pem, "-out", pem]
    await asyncio.to_thread(subprocess.run, command, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)
    server = await asyncio.start_server(lambda _, peer: peer.close(), "127.0.0.1", ssl=context)
    yield f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
    server.close()


@pytest.mark.parametrize("part", ["api", "gateway"])
async def test_a_certificate_that_cannot_be_checked(mock, failure, untrusted_address, part) -> None:
    if part == "api":
        mock.api = f"https://{untrusted_address}"
    else:
        mock.gateway.url = f"wss://{untrusted_address}"

    line = (await failure())[-1]

    assert "signed certificate" in line and "Install Certificates.command" in line


async def test_a_second_bot_on_the_same_file_is_refused_until_the_first_dies(mock, tmp_path):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    (elsewhere / "tablee.db").symlink_to(tmp_path / "tablee.db")

    async with serving(mock, tmp_path) as first:
        await first.ready()
        requests = len(mock.requests)
        async with serving(mock, elsewhere) as second:
            assert await second.exit_code() == 1
            assert "Another Tablée is already running" in second.log
        assert len(mock.requests) == requests
        await first.ready()

    with sole_bot_on(tmp_path / "tablee.db", None):
        pass


async def test_bots_may_share_a_file_but_not_a_shard(mock, tmp_path, monkeypatch) -> None:
    def refusal(version, share):
        monkeypatch.setattr("sqlite3.sqlite_version_info", version)
        try:
            with sole_bot_on(bot.database, share):
                return ""
        except StoreError as error:
            return str(error)

    mended = QUICK_HEALTH | {"sqlite3.sqlite_version_info": (3, 51, 3)}
    async with serving(mock, tmp_path, "--shards", "1-2/4", constants=mended) as bot:
        await bot.ready()
        for share in (Shards(2, 3, 4), Shards(0, 0, 1), None):
            assert "stop it first" in refusal((3, 51, 3), share)
        for version in ((3, 44, 6), (3, 50, 7), (3, 51, 3), (3, 53, 0)):
            assert refusal(version, Shards(0, 0, 4)) == refusal(version, Shards(3, 3, 4)) == ""
        for version in ((3, 40, 1), (3, 44, 5), (3, 45, 1), (3, 50, 6), (3, 51, 0), (3, 51, 2)):
            assert "from one process, move to PostgreSQL" in refusal(version, Shards(0, 0, 4))


async def test_a_bot_on_an_older_sqlite_keeps_out_other_bots_but_not_the_hosts_tools(
    mock, tmp_path, monkeypatch
) -> None:
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 51, 3))
    older = QUICK_HEALTH | {"sqlite3.sqlite_version_info": (3, 40, 1)}
    async with serving(mock, tmp_path, "--shards", "1-2/4", constants=older) as bot:
        await bot.ready()
        with pytest.raises(StoreError, match="already"), sole_bot_on(bot.database, Shards(0, 0, 4)):
            pass

        monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 40, 1))
        assert tablee("backup copy.db").exit_code == tablee("health").exit_code == 0
        findings = await asyncio.to_thread(list, check_database(bot.database))
        assert {finding.level for finding in findings} == {"ok"}


async def test_it_warms_up_before_it_connects(mock, tmp_path) -> None:
    async with serving(mock, tmp_path, WARM_UP="yes") as bot:
        logs = []
        mock.gateway.on_identify = lambda: logs.append(bot.log)
        await bot.ready()

        assert "Warmed up" in logs[0] and not bot.complaints


async def test_refused_commands_are_explained_and_stop_no_game(tmp_path, monkeypatch) -> None:
    async def refuse(self, body):
        raise Refused(400, 30034, "Max number of daily application command creates")

    monkeypatch.setattr(MockDiscord, "_sync", refuse)
    async with MockDiscord().listening() as mock, serving(mock, tmp_path) as bot:
        await bot.ready()
        party = Party(mock, "whouaaa", random.Random(1))
        await party.sit_down()

        assert party.board.payloads()
        assert "daily application command creates" in bot.complaints[0]


async def test_an_outage(mock, failure) -> None:
    mock.faults.outage(503)

    [line] = await failure()

    assert "HTTP 503" in line
