import pytest

from rendering.teaching.lessons import lessons_of
from rules import GAMES
from tests.cogs.scripts import start
from tests.harness import Tap


async def begin(world, player, game):
    panel = (await world.slash(player, f"{game} learn")).private
    await panel.press(player, "begin")
    return panel


async def follow(panel, player, press):
    if press in panel.payloads("learn"):
        return await panel.press(player, press)
    menu = max((m for m in panel.payloads("learn") if press.startswith(f"{m}.")), key=len)
    return await panel.press(player, menu, *press.removeprefix(f"{menu}.").split("."))


@pytest.mark.parametrize("locale", ["en-US", "fr"])
@pytest.mark.parametrize("game", GAMES)
async def test_a_lesson_is_private_survives_a_restart_and_ends_on_a_real_game(
    new_world, few_pictures, game, locale
):
    async with new_world() as world:
        world.locale, alice = locale, world.players[0]
        panel = await begin(world, alice, game)
        for lesson in lessons_of(game):
            if lesson is not lessons_of(game)[0]:
                await panel.press(alice, "next-lesson")
            for number, step in enumerate(lesson.steps):
                assert f"· {number + 1}/" in panel.text and panel.alt
                if number == 2:
                    await world.restart()
                await follow(panel, alice, step.press)
        assert panel.payloads("learn") == ["start"] and not world.messages()
        await panel.press(alice, "start")
        assert (await world.snapshot()).table.game == game


async def test_a_lesson_leaves_the_channels_game_alone(new_world):
    async with new_world() as world:
        await start(world, "affames")
        before, learner = await world.snapshot(), world.players[3]
        panel = await begin(world, learner, "affames")
        await follow(panel, learner, lessons_of("affames")[0].steps[0].press)
        assert "· 2/" in panel.text and await world.snapshot() == before


@pytest.mark.parametrize("old", ["0:gone", "3:plan", "99:plan", "l1s99:plan", "l1s1:gone"])
async def test_a_button_of_an_older_lesson_starts_todays(new_world, no_pictures, old):
    async with new_world() as world:
        alice = world.players[0]
        panel = (await world.slash(alice, "affames learn")).private
        await world.send_overtaken(Tap(alice, panel, f"learn:affames:{old}"))
        assert "starts again" in panel.text and "· 1/" in panel.text


async def test_a_lessons_last_button_does_not_replace_other_peoples_table(new_world, no_pictures):
    async with new_world() as world:
        await start(world, "tavernes")
        before, learner = await world.snapshot(), world.players[3]
        panel = await begin(world, learner, "affames")
        for step in lessons_of("affames")[0].steps:
            await follow(panel, learner, step.press)
        assert "Your game is ready" in (await panel.press(learner, "start")).said
        assert await world.snapshot() == before


async def test_a_lessons_last_button_leads_to_the_thread_that_it_opens(new_world, no_pictures):
    async with new_world() as world:
        await start(world, "tavernes")
        learner = world.players[3]
        panel = (await world.slash(learner, "affames learn")).private
        await world.send_overtaken(Tap(learner, panel, "learn:affames:start"))
        [thread] = map(world.handle, world.env.backend.guilds[world.guild.id].thread_ids)
        assert world.board(thread) and f"/{thread.id})" in panel.text
