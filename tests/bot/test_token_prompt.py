"""`tablee serve` on a terminal of our own, against a mock of Discord on loopback."""

import asyncio
import contextlib
import os
import pty
import signal
import sys

import pytest

from tests.loopback.process import ROOT
from tests.loopback.server import MockDiscord
from tests.loopback.waiting import PATIENCE, until

TOKEN = f"{'made-up' * 4}.not_it.{'secret' * 6}"
PROMPT = "(nothing will show): "


class Terminal:
    def __init__(self, process, keyboard):
        self.process, self._keyboard = process, keyboard
        self._shown = b""

    @property
    def screen(self):
        with contextlib.suppress(OSError):  # Nothing new, or the bot has gone.
            self._shown += os.read(self._keyboard, 2**16)
        return self._shown.decode(errors="replace")

    async def shows(self, words, times=1):
        await until(lambda: self.screen.count(words) >= times)

    def type(self, line):
        os.write(self._keyboard, f"{line}\n".encode())

    async def exit_code(self):
        return await asyncio.wait_for(self.process.wait(), PATIENCE)


@pytest.fixture
async def start(tmp_path, monkeypatch):
    monkeypatch.setattr("tests.loopback.server.TOKEN", TOKEN)
    keyboard, device = pty.openpty()
    os.set_blocking(keyboard, False)
    processes = []

    async def start(**settings):
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.loopback.launcher", mock.api, mock.gateway.url, "{}"),
            cwd=tmp_path,
            env={"PYTHONPATH": str(ROOT), "LANG": "C.UTF-8", **settings},
            stdin=device,
            stdout=device,
            stderr=device,
            start_new_session=True,  # Away from the terminal of whoever runs the tests.
        )
        processes.append(process)
        return Terminal(process, keyboard)

    async with MockDiscord().listening() as mock:
        yield start
        for process in processes:
            with contextlib.suppress(ProcessLookupError):
                process.kill()
            await process.wait()
    os.close(keyboard)
    os.close(device)


async def test_it_asks_unechoed_until_discord_takes_the_token(start, tmp_path):
    terminal = await start()

    for asked, pasted in enumerate(["a-client-secret", f"{TOKEN}old", f' "{TOKEN}" '], 1):
        await terminal.shows(PROMPT, asked)
        terminal.type(pasted)
    await terminal.shows("Invite the bot")

    for words in ("developers/applications", "three parts", "saved token does not work"):
        assert words in terminal.screen
    assert "secret" not in terminal.screen
    assert (tmp_path / ".env").read_text() == f"DISCORD_TOKEN={TOKEN}\n"
    assert (tmp_path / ".env").stat().st_mode & 0o777 == 0o600


async def test_ctrl_c_at_the_question_changes_nothing(start, tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=reset")
    terminal = await start(LANG="fr_FR.UTF-8")
    await terminal.shows("Collez le jeton")

    terminal.process.send_signal(signal.SIGINT)

    assert await terminal.exit_code() == 1 and "Traceback" not in terminal.screen
    assert (tmp_path / ".env").read_text() == "DISCORD_TOKEN=reset"


async def test_it_does_not_ask_for_what_the_environment_would_override(start):
    terminal = await start(DISCORD_TOKEN="reset")

    assert await terminal.exit_code() == 1 and "Discord refused" in terminal.screen
