import pytest

from tests.cogs.scripts import start

pytestmark = pytest.mark.usefixtures("no_pictures")


@pytest.mark.parametrize(("seconds", "moves"), [(0.25, 1), (0.45, 2)])
async def test_a_tap_on_a_board_that_has_just_changed_plays_nothing(new_world, seconds, moves):
    async with new_world() as world:
        alice = world.players[0]
        await start(world, "affames", 3, seated=1, solo_psycho=True)
        await world.press(alice, "pass")
        world.pace = seconds
        await world.press(alice, "pass")
        assert await world.revision() == moves


async def test_one_person_s_tap_holds_nobody_else_up(new_world):
    async with new_world() as world:
        alice, bruno = world.players[:2]
        await start(world, "affames", 3)
        await world.press(alice, "pass")
        world.pace = 0.1
        await world.press(bruno, "pass")
        assert await world.revision() == 2


async def test_a_double_tap_turns_one_page(new_world):
    async with new_world() as world:
        alice = world.players[0]
        page = (await world.slash(alice, "tavernes rules")).private
        await page.press(alice, "2")
        second_page, world.pace = page.text, 0.25
        await page.press(alice, "3")
        assert page.text == second_page
        await page.press(alice, "3")
        assert page.text != second_page
