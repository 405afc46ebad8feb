"""What the third release was first to store or post. Presses are on the messages it left."""

import random

import pytest

from bot.store.standings import ALL_TIME
from bot.tables.timing import MINUTE
from tests.cogs import test_daily as daily
from tests.cogs.conftest import in_process, no_pictures  # noqa: F401
from tests.cogs.scripts import play

pytestmark = [
    pytest.mark.parametrize("release", ["format-3"]),
    pytest.mark.usefixtures("in_process", "no_pictures"),
]


async def test_a_familys_game_goes_on_with_its_names_and_house_rules(upgraded):
    async with upgraded() as world:
        world.channel = world.channels["family"]
        await play(world, random.Random(1))
        assert "**Capucine**" in world.board().text
        assert "stronger gate, gate rebuilt" in world.board().text


async def test_a_group_plays_on_without_the_bot(upgraded):
    async with upgraded() as world:
        world.channel, rng = world.channels["group"], random.Random(1)
        before = await world.revision()
        await play(world, rng, 2)
        assert await world.revision() == before + 2

        panel = world.posted["group-daily"]
        shown = panel.text
        await daily.step(panel, world.players[0], rng)
        assert panel.text != shown


async def test_a_thread_that_was_awaited_is_opened(upgraded):
    async with upgraded() as world:
        await world.wait(2 * MINUTE)
        world.channel = world.channels["solo"]
        card = next(m for m in world.messages() if "Whouaaa" in m.text and m.controls)
        await card.press(world.players[0], "sit")
        world.channel = world.handle(card.id)
        assert await world.holders() == ["Denis", "Alice"]


async def test_tournaments_sign_up_and_go_on_to_their_next_round(upgraded):
    async with upgraded() as world:
        sign_up, standings = (
            world.posted["tournament-sign-up"],
            world.posted["tournament-standings"],
        )
        await sign_up.press(world.players[1], "Leave")
        await world.wait(MINUTE)
        assert "**3 players:** Alice, Chloé, Denis" in sign_up.text

        assert "round 2 of 3" in standings.text
        world.channel = world.handle(int(standings.text.split("<#")[1].split(">")[0]))
        for player in world.players[1:]:
            await (await world.slash(player, "table concede")).private.press(player, "concede")
        await world.wait(MINUTE)
        page = await world.slash(world.players[0], "tournament standings", world.channels["robot"])
        assert "round 3 of 3" in page.said


async def test_drafts_forms_skies_and_ratings_are_kept(upgraded, promises):
    async with upgraded() as world:
        alice = world.players[0]
        box = (await world.slash(alice, "affames box")).private
        assert "garden plots 6 → **4**" in (await box.press(alice, "draft")).said

        page = (await world.slash(alice, "table help")).private
        form = await (await page.press(alice, "new")).private.press(alice, "open.affames")
        players = form.result.modal["components"][0]["component"]["options"]
        assert [option["value"] for option in players if option["default"]] == ["1"]

        assert "1 planet" in (await world.slash(alice, "whouaaa sky")).said
        rated = await world.store.standings.rated(world.guild.id, ALL_TIME, "tavernes")
        assert {name: points for _, name, points in rated} == promises["ratings"]
