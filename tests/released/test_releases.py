"""What a release stored and posted keeps working in every later one."""

import contextlib
import gzip
import json
import random

import pytest

from rules import GAMES
from tests.cogs.scripts import play_to_the_end
from tests.harness import Tap
from tests.released.freeze import HERE, furnish, synced_commands

FORMATS = sorted(folder.name for folder in HERE.glob("format-*"))
# As the first release read its own database: each table's public revisions, out of how many.
FIRST_PUBLIC = {
    "affames-running": (12, 12),
    "affames-finished": (30, 30),
    "whouaaa-running": (11, 12),
    "whouaaa-finished": (30, 31),
    "tavernes-running": (9, 12),
    "tavernes-finished": (88, 142),
}
FIRST_BOX_MARK = "aa354edd"


@pytest.fixture(params=FORMATS)
def thaw(request, new_world, tmp_path, few_pictures):
    folder = HERE / request.param
    promises = json.loads((folder / "promises.json").read_text(encoding="utf-8"))
    (tmp_path / "tablee.db").write_bytes(
        gzip.decompress((folder / "tablee.sqlite.gz").read_bytes())
    )

    @contextlib.asynccontextmanager
    async def thawed():
        def prepare(world):
            world.channels, _ = furnish(world)

        async with new_world(prepare=prepare) as world:
            yield world, promises

    return thawed


async def press(world, button):
    """The message that carried the button is gone, so a new one stands in for it."""
    player = next(player for player in world.players if player.id == button["person"])
    if button["private"]:
        carrier = (await world.slash(player, "table help")).private
    else:
        await world.env.bot.get_channel(world.channel.id).send("…")
        carrier = world.messages()[-1]
        world.wire.writes.clear()
    return await world.send_overtaken(Tap(player, carrier, button["id"], tuple(button["values"])))


@pytest.mark.parametrize("game", GAMES)
async def test_a_running_game_plays_on_from_its_posted_buttons(thaw, game):
    async with thaw() as (world, promises):
        table, world.channel = (
            promises["tables"][f"{game}-running"],
            world.channels[f"{game}-running"],
        )
        assert "This table" in (await press(world, table["menu"])).said
        await press(world, table["move"])
        assert (await world.store.load(table["id"])).revision == table["revision"] + 1
        await world.slash(world.players[0], "table board")
        await play_to_the_end(world, random.Random(1))


@pytest.mark.parametrize("game", GAMES)
async def test_a_finished_game_keeps_its_history_its_result_and_its_rematch(thaw, game):
    async with thaw() as (world, promises):
        table, alice = promises["tables"][f"{game}-finished"], world.players[0]
        world.channel, over = (
            world.channels[f"{game}-finished"],
            await world.store.load(table["id"]),
        )
        assert list(over.game.outcome(over.state).scores) == table["scores"]
        for revision in await world.store.revisions(table["id"]):
            assert over.game.seats(over.state_at(revision)) == 2
            assert over.game.codec.load_moves(revision.moves) or not revision.number
        assert "**Alice**" in (await world.slash(alice, "table log")).said
        assert f"**{max(table['scores'])}** by" in (await world.slash(alice, "table stats")).said
        await press(world, table["rematch"])
        assert await world.holders() == ["Alice", "Bruno"]


async def test_settings_pages_and_lessons_still_work(thaw):
    async with thaw() as (world, promises):
        assert not await world.store.people.wants_reminders(world.players[0].id)
        for button in promises["pages"]:
            assert (await press(world, button)).private.controls
        await world.slash(world.players[0], "whouaaa start")
        assert (await world.state()).planet.name == "5x4"


@pytest.mark.parametrize("thaw", ["format-1"], indirect=True)
async def test_private_steps_stay_private(thaw):
    async with thaw() as (world, promises):
        for name, table in promises["tables"].items():
            history = await world.store.revisions(table["id"])
            public = [revision for revision in history if revision.is_public]
            assert (len(public), len(history)) == FIRST_PUBLIC[name]
            _, *loaded = (await world.store.load(table["id"])).recent
            assert loaded == [r for r in reversed(public) if r != history[-1]][: len(loaded)]


@pytest.mark.parametrize("thaw", ["format-1"], indirect=True)
async def test_a_box_keeps_its_mark_and_so_its_records(thaw):
    async with thaw() as (world, _):
        await world.slash(world.players[0], "whouaaa start")
        assert (await world.snapshot()).table.box_mark == FIRST_BOX_MARK
        await world.press(world.players[1], "join")
        await play_to_the_end(world, random.Random(1))
        tallies = await world.store.results.of(world.players[0].id, world.guild.id)
        assert [(t.box_mark, t.played) for t in tallies if t.game == "whouaaa"] == [
            (FIRST_BOX_MARK, 2)
        ]


def typed(commands, prefix=""):
    """All that someone can type, and whether they must."""
    for command in commands:
        path = f"{prefix} {command['name']}"
        yield path, command["type"], bool(command.get("required"))
        yield from ((path, choice["value"], False) for choice in command.get("choices", ()))
        yield from typed(command.get("options", ()), path)


async def test_every_command_is_still_there_and_asks_for_nothing_more(thaw):
    async with thaw() as (world, promises):
        old, new = set(typed(promises["commands"])), set(typed(synced_commands(world)))
        assert old <= new
        known = {path for path, _, _ in old}
        assert not [p for p, _, required in new - old if required and p.rpartition(" ")[0] in known]
