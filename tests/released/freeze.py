"""Freezes what a release promises: its database, its posted messages and its commands.

python -m tests.released.freeze [--again]

It writes the folder of today's format, and no other. `--again` replaces that folder, until the
format has been released.
"""

import argparse
import asyncio
import dataclasses
import gzip
import json
import random
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

from bot.shards import EVERY_SERVER
from rendering.kit import Illustration
from rules.saving import FORMAT
from tests.harness import open_world
from tests.released import scenes
from tests.released.stored_names import stored_names

HERE = Path(__file__).parent
RELEASED = (1, 2, 3)  # Formats that hosts have. Their folders are never written again.
OF_A_MESSAGE = ("id", "channel_id", "content", "timestamp", "flags", "components")


async def discords_side(world, named):
    """What Discord keeps while the bot is upgraded, and that may still be pressed or edited."""
    backend, now = world.env.backend, world.env.now().timestamp()
    channels = list(backend.channels.values())
    public = [m for c in channels for m in world.messages(world.handle(c.id)) if m.controls]
    messages = {message.id: message.stored for message in (*public, *named.values())}
    panels = await world.store.panels.load(now, EVERY_SERVER)
    tokens = [panel.token.secret for panel in panels if panel.token.message in messages]
    return {
        "now": now,
        "threads": [(c.id, c.parent_id) for c in channels if c.thread_metadata],
        "messages": [
            {field: getattr(messages[key], field) for field in OF_A_MESSAGE}
            for key in sorted(messages)
        ],
        "names": {name: message.id for name, message in named.items()},
        "interactions": [dataclasses.asdict(backend.interaction_by_token(t)) for t in tokens],
    }


async def record(database):
    """The names of the folder's files, and their contents."""
    rng = random.Random(FORMAT)
    with (
        patch("bot.tables.opening.new_seed", lambda: rng.getrandbits(63)),
        patch("cogs.requests.BURST", 1000),  # simcord takes its queue for a hang.
        patch("bot.tables.opening.new_id", lambda: rng.randbytes(6).hex()),
        patch.object(Illustration, "png", lambda illustration: illustration.alt.encode()),
    ):
        async with open_world(database, prepare=scenes.furnish) as world:
            world.env.settle_timeout = 300  # The expert and the review think in earnest.
            promises, named = await scenes.play_all(world)
            posted = await discords_side(world, named)
    return {
        "promises.json": (json.dumps(promises, ensure_ascii=False, indent=1) + "\n").encode(),
        "discord.json.gz": gzip.compress(json.dumps(posted).encode(), mtime=0),
        "stored-names.txt.gz": gzip.compress("\n".join(sorted(stored_names())).encode(), mtime=0),
        "tablee.sqlite.gz": gzip.compress(database.read_bytes(), mtime=0),
    }


def freeze(*, again):
    folder = HERE / f"format-{FORMAT}"
    if FORMAT in RELEASED:
        sys.exit(f"{folder.name} has been released: raise rules.saving.FORMAT for a new one.")
    if folder.exists() and not again:
        sys.exit(f"{folder.name} exists: --again replaces it, if no host has it yet.")
    with tempfile.TemporaryDirectory() as scratch:
        files = asyncio.run(record(Path(scratch, "tablee.db")))
    folder.mkdir(exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
        print(f"{folder / name}: {len(content):,} bytes")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--again", action="store_true", help="replace an unreleased format")
    freeze(again=parser.parse_args().again)
