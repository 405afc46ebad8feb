"""What the bot's own process does without, since it would keep that memory for good."""

import asyncio
import sys
from pathlib import Path

import pytest

from tests.loopback.process import serving
from tests.loopback.server import TOKEN, MockDiscord


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
async def test_the_bot_leaves_chardet_and_numpy_to_its_workers(tmp_path):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\r\nTABLEE_DATABASE=été.db", "utf-16")
    async with (
        (mock := MockDiscord()).listening(),
        serving(mock, tmp_path, DISCORD_TOKEN="", WARM_UP="1") as bot,
    ):
        await bot.ready()
        libraries = await asyncio.to_thread(Path(f"/proc/{bot.process.pid}/maps").read_text)

    assert (tmp_path / "été.db").exists()
    assert [name for name in ("PIL", "chardet", "numpy") if f"/{name}/" in libraries] == ["PIL"]
