"""`tablee serve` as a real process, against a mock of Discord on loopback."""

import signal
import socket
from collections.abc import AsyncIterator, Iterator
from pathlib import Path

import pytest

from bot.health import WELL
from rules import GAMES
from tests.bot.mock_discord import TOKEN, MockDiscord, log_of
from tests.bot.test_cli import tablee


@pytest.fixture
async def mock(tmp_path: Path) -> AsyncIterator[MockDiscord]:
    async with MockDiscord(tmp_path).listening() as mock:
        yield mock


@pytest.fixture
def dead_address() -> Iterator[str]:
    """A port of our own, on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{held.getsockname()[1]}"


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
async def test_it_syncs_invites_and_stops_cleanly(mock: MockDiscord, stop: int) -> None:
    async with mock.serve() as process:
        mock.on_identify = lambda: process.send_signal(stop)
        log = await log_of(process)

    assert process.returncode == 0
    assert set(mock.commands) == {*GAMES, "table"}
    assert "client_id=42&scope=bot+applications.commands&permissions=274877942784" in log
    assert "WARNING" not in log
    # SQLite removes its write-ahead log on a clean close.
    assert [file.name for file in mock.folder.iterdir()] == ["tablee.db"]


async def test_it_shards_by_itself_when_discord_requires_it(mock: MockDiscord) -> None:
    mock.needs_shards = True

    async with mock.serve() as process:
        await mock.reports(WELL)
        assert set(mock.streams) == {(0, 3), (1, 3), (2, 3)}
        process.terminate()
        await log_of(process)

    assert process.returncode == 0


async def test_it_is_unwell_while_the_gateway_is_down(mock: MockDiscord) -> None:
    async with mock.serve():
        await mock.reports(WELL)
        mock.gateway_is_down = True
        await mock.streams[0, 1].close(code=4000)
        await mock.reports("Not connected")


async def test_too_few_shards(mock: MockDiscord) -> None:
    mock.close_code = 4011

    assert "change --shards" in (await mock.failure("--shards", "0/2"))[-1]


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


async def test_a_missing_token(mock: MockDiscord) -> None:
    [line] = await mock.failure(DISCORD_TOKEN="")

    assert f"write DISCORD_TOKEN=... in {mock.folder / '.env'}" in line


async def test_a_refused_token(mock: MockDiscord) -> None:
    [line] = await mock.failure(DISCORD_TOKEN=f"{TOKEN}.old")

    assert "Reset Token" in line


async def test_a_token_reset_after_login(mock: MockDiscord) -> None:
    mock.close_code = 4004

    assert "Reset Token" in (await mock.failure())[-1]


async def test_an_unwritable_database(mock: MockDiscord) -> None:
    (mock.folder / "file").touch()  # Unlike permissions, this also stops root.

    [line] = await mock.failure(TABLEE_DATABASE="file/games.db")

    assert "file/games.db" in line


async def test_an_unreachable_network(mock: MockDiscord, dead_address: str) -> None:
    mock.api = f"http://{dead_address}"

    [line] = await mock.failure()

    assert "check this machine's network" in line


async def test_an_unreachable_gateway(mock: MockDiscord, dead_address: str) -> None:
    mock.gateway = f"ws://{dead_address}"

    assert "check this machine's network" in (await mock.failure())[-1]


async def test_an_outage(mock: MockDiscord) -> None:
    mock.login_status = 503

    [line] = await mock.failure()

    assert "HTTP 503" in line
