"""`tablee demo` as a process, made quick: seeded deals, threads for workers, short reviews."""

import contextlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
LAUNCH = """
import asyncio
from functools import partial
import bot.cli, bot.play.review.reviews, bot.tables.opening, bot.workers
bot.tables.opening.new_seed = lambda: 1
bot.workers.Workers.run = lambda _, *call, **__: asyncio.to_thread(*call)
bot.play.review.reviews.review = partial(bot.play.review.reviews.review, budget=100)
bot.cli.main()
"""


@contextlib.contextmanager
def demo_process(folder, *words):
    with subprocess.Popen(
        [sys.executable, "-c", LAUNCH, "demo", "--no-browser", *words],
        cwd=ROOT,
        env=os.environ | {"LC_ALL": "C.UTF-8", "PYTHONUTF8": "1", "TMPDIR": str(folder)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def address(process):
    url = next((line.strip() for line in process.stdout if line.startswith("http")), None)
    assert url, process.stderr.read()
    return url
