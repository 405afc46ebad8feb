import pytest

from rendering.lessons import lesson_of
from rules import GAMES
from tests.cogs.scripts import start

ENDINGS = {"affames": "🎉", "whouaaa": "WHOUA !!", "tavernes": "🏆 🔴 **Alice**"}


async def follow(panel, player, press):
    menu, _, value = press.rpartition(".")
    if press in panel.payloads("learn"):
        return await panel.press(player, press)
    return await panel.press(player, menu, value)


@pytest.mark.parametrize("locale", ["en-US", "fr"])
@pytest.mark.parametrize("game", GAMES)
async def test_a_lesson_is_private_survives_a_restart_and_ends_on_a_real_game(
    new_world, few_pictures, game, locale
):
    async with new_world() as world:
        world.locale, alice = locale, world.players[0]
        panel = (await world.slash(alice, f"{game} learn")).private
        for number, step in enumerate(lesson_of(game).steps):
            assert f"· {number + 1}/" in panel.text and panel.alt
            if number == 2:
                await world.restart()
            await follow(panel, alice, step.press)
        assert ENDINGS[game] in panel.text and not world.messages()
        await panel.press(alice, "start")
        assert (await world.snapshot()).table.game == game


async def test_a_lesson_leaves_the_channels_game_alone(new_world):
    async with new_world() as world:
        await start(world, "affames")
        before, learner = await world.snapshot(), world.players[3]
        panel = (await world.slash(learner, "affames learn")).private
        await panel.press(learner, "Henhouse")
        assert "The place to go for milk" in panel.text and "1/9" in panel.text
        await panel.press(learner, "Cowshed")
        assert "2/9" in panel.text and await world.snapshot() == before


async def test_a_lessons_last_button_does_not_replace_other_peoples_table(new_world, no_pictures):
    async with new_world() as world:
        await start(world, "tavernes")
        before, learner = await world.snapshot(), world.players[3]
        panel = (await world.slash(learner, "affames learn")).private
        for step in lesson_of("affames").steps:
            await follow(panel, learner, step.press)
        assert "already running" in (await panel.press(learner, "start")).said
        assert await world.snapshot() == before
