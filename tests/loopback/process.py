"""The real bot in a process of its own. Another in the same folder finds the same database."""

import asyncio
import contextlib
import json
import os
import sys
import tempfile
from pathlib import Path

from bot.health import WELL, HealthFile
from tests.loopback.server import TOKEN
from tests.loopback.waiting import PATIENCE, until
from tests.postgres import PASSWORD

ROOT = Path(__file__).parents[2]
QUICK = "tests.loopback.quick"  # A launcher.
QUICK_HEALTH = {"bot.serve.PULSE": 0.1}


class BotProcess:
    def __init__(self, process, folder, log):
        self.process = process
        self.database = folder / "tablee.db"
        self._health, self._log = HealthFile(folder / "tablee.health"), log

    @property
    def log(self):
        return self._log.read_text("utf-8", "replace")

    @property
    def complaints(self):
        return [line for line in self.log.splitlines() if " INFO " not in line]

    async def reports(self, words):
        await until(lambda: words in self._health.read() or self.process.returncode is not None)
        assert self.process.returncode is None

    async def ready(self):
        await self.reports(WELL)

    async def exit_code(self):
        """However it ends, its log holds no secret and no traceback."""
        code = await asyncio.wait_for(self.process.wait(), PATIENCE)
        assert TOKEN not in self.log and PASSWORD not in self.log
        assert "Traceback" not in self.log
        return code


@contextlib.asynccontextmanager
async def serving(
    mock, folder, *options, constants=QUICK_HEALTH, launcher="tests.loopback.launcher", **settings
):
    """`constants` replaces some of the bot's, by dotted name; `settings` is its environment.

    The bot is killed at the end, so the database holds only what was really committed.
    """
    defaults = {"DISCORD_TOKEN": TOKEN, "TABLEE_DATABASE": "", "TABLEE_HEALTH": ""}
    (folder / "tablee.health").unlink(missing_ok=True)  # A killed bot leaves its last word.
    with tempfile.TemporaryDirectory() as logs, (Path(logs) / "log").open("w") as log:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", launcher, mock.api, mock.gateway.url, json.dumps(constants)),
            *options,
            cwd=folder,
            env=os.environ | {"PYTHONPATH": str(ROOT)} | defaults | settings,
            stdout=log,
            stderr=log,
        )
        bot = BotProcess(process, folder, Path(log.name))
        try:
            yield bot
        except BaseException:
            print(*bot.log.splitlines()[-60:], sep="\n")
            raise
        finally:
            if process.returncode is None:
                process.kill()
            await process.wait()
