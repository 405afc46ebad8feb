"""Freezes what a release has promised: its database, its posted buttons and its commands.

python -m tests.released.freeze

Run it once for each new format, and never again for one that has been released.
"""

import asyncio
import gzip
import json
import random
import tempfile
from pathlib import Path

from rules import GAMES
from rules.saving import FORMAT
from tests.cogs.scripts import next_move, play, play_to_the_end, start
from tests.harness import open_world

HERE = Path(__file__).parent
OWN_BOX = ("box.csv", b"setting,value\nplanet rows,4\n")


def furnish(world):
    """simcord numbers things as they are made, so the same steps give the same ids."""
    manager = world.newcomer("Manager", manage_guild=True)
    names = [f"{game}-{stage}" for game in GAMES for stage in ("running", "finished")]
    return {name: world.guild.create_text_channel(name) for name in names}, manager


def synced_commands(world):
    [synced] = [request.json for request in world.env.http_requests if request.method == "PUT"]
    return synced


def noted(tap):
    return {
        "person": tap.player.id,
        "id": tap.custom_id,
        "values": tap.values,
        "private": tap.message.private,
    }


async def record(world):
    rng, alice = random.Random(1), world.players[0]
    channels, manager = furnish(world)
    frozen = {"commands": synced_commands(world), "tables": {}, "pages": []}
    for game in GAMES:
        for command in ("rules", "learn"):
            page = (await world.slash(alice, f"{game} {command}")).private
            frozen["pages"].append(noted(page.tap(alice, page.payloads(command)[0])))

        world.channel = channels[f"{game}-finished"]
        await start(world, game)
        await play_to_the_end(world, rng)
        over = await world.snapshot()
        frozen["tables"][world.channel.name] = {
            "id": over.table.id,
            "scores": over.game.outcome(over.state).scores,
            "rematch": noted(world.messages()[-1].tap(alice, "rematch")),
        }

        preview = await world.slash(manager, "whouaaa box", file=OWN_BOX)
        if preview.private.controls:
            await preview.private.press(manager, "Use this box")
        world.channel = channels[f"{game}-running"]
        await start(world, game)
        await play(world, rng, 11)
        move, running = await next_move(world, rng), await world.snapshot()
        frozen["tables"][world.channel.name] = {
            "id": running.table.id,
            "revision": running.revision,
            "menu": noted(world.board().tap(alice, "menu")),
            "move": noted(move),
        }
    await world.slash(alice, "table reminders", on=False)
    return frozen


async def play_on(database):
    async with open_world(database) as world:
        return await record(world)


def freeze(folder):
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        database = Path(scratch, "tablee.db")
        frozen = asyncio.run(play_on(database))
        (folder / "tablee.sqlite.gz").write_bytes(gzip.compress(database.read_bytes(), mtime=0))
    text = json.dumps(frozen, ensure_ascii=False, indent=1)
    (folder / "promises.json").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    freeze(HERE / f"format-{FORMAT}")
