"""What, where, which way: the click flow of Le village Whouaaa."""

import contextlib
import random

import pytest

from rendering import draw
from tests.cogs.scripts import play_to_the_end, start
from tests.rules.whouaaa.positions import at, cell, position, tile


@pytest.fixture
def table(new_world):
    @contextlib.asynccontextmanager
    async def arranged(state, seated=2):
        async with new_world() as world:
            await start(world, "whouaaa", seated=seated, planet=state.planet.name)
            await world.arrange(state)
            yield world, *world.players[:2]

    return arranged


def faces(board):
    """What the game's buttons show."""
    buttons = [board.control(payload) for payload in board.payloads()]
    return [b.get("emoji", {}).get("name", "") + b.get("label", "") for b in buttons]


async def tap(world, player, face):
    return await world.press(player, world.board().payloads()[faces(world.board()).index(face)])


async def test_a_turn_asks_what_where_and_which_way_in_symbols(table):
    async with table(position(pile="NE NS")) as (world, yellow, _):
        assert faces(world.board()) == ["🎲"]
        await tap(world, yellow, "🎲")
        assert faces(world.board()) == ["1", "2"]
        where = world.board().png
        await tap(world, yellow, "2")
        assert faces(world.board()) == ["🐸", "🐷", "↩️"] and world.board().png != where
        await tap(world, yellow, "↩️")
        assert faces(world.board()) == ["1", "2"] and world.board().png == where
        await tap(world, yellow, "1")
        await tap(world, yellow, "🐷")
        assert at(await world.state(), "B5") == tile("SW")


async def test_the_way_is_not_asked_when_a_house_covers_the_tile_at_once(table):
    async with table(position(drawn="NEy")) as (world, yellow, _):
        await tap(world, yellow, "1 🏠")
        assert at(await world.state(), "B5").kind == "house"
        assert "lays a bend and builds a house!" in world.board().text


async def test_on_one_phone_every_message_calls_the_seats_by_their_colours(new_world):
    async with new_world() as world:
        await start(world, "whouaaa", seated=1, one_phone=True)
        await world.arrange(position(drawn="NS", one_phone=True))
        await tap(world, world.players[0], "1")
        board = world.board()
        assert "**Yellow** lays" in board.text and "**Blue**" in board.text
        assert "Alice" not in board.text + board.alt
        seats = await board.press(world.players[0], "menu")
        assert "**Blue** · Alice" in seats.said and "Alice 2" not in seats.said


async def test_a_cell_with_one_rotation_needs_no_third_press(table):
    async with table(position(drawn="NS")) as (world, yellow, _):
        await tap(world, yellow, "1")
        assert at(await world.state(), "B5") == tile("NS")


async def test_taking_from_the_pool_can_be_gone_back_on_step_by_step(table):
    async with table(position("B5=NS", pool="NE NE mountain")) as (world, yellow, _):
        before = await world.revision()
        assert faces(world.board()) == ["🎲", "A", "B", "C", "🌈"]
        for face in ("B", "1", "↩️", "↩️", "C"):
            await tap(world, yellow, face)
        assert faces(world.board()) == ["1", "😋", "↩️"] and await world.revision() == before
        await tap(world, yellow, "😋")
        assert (await world.state()).pool == (tile("NE"), tile("NE"))


async def test_a_shortcut_over_a_settler_is_red_and_marked(table):
    async with table(position("B5=NSb D5=NS")) as (world, yellow, _):
        await tap(world, yellow, "🌈")
        assert faces(world.board()) == ["⚠️1", "↩️", "2"]
        assert world.board().control(f"shortcut.{cell('B5')}")["style"] == 4


async def test_a_restart_between_drawing_and_laying_keeps_the_tile(table):
    async with table(position(pile="NE NS NS")) as (world, yellow, _):
        again = world.board().tap(yellow, "draw")
        await world.send_overtaken(again)
        await tap(world, yellow, "1")
        await world.restart()
        await tap(world, yellow, "🐸")
        await world.send_overtaken(again)
        state = await world.state()
        assert at(state, "B5") == tile("ES") and len(state.pile) == 2


async def test_only_the_active_players_presses_count(table):
    async with table(position(pool="NE")) as (world, _, blue):
        before = world.board().png
        assert (await tap(world, blue, "A")).said == "It is 🟡 **Alice**'s turn."
        assert world.board().png == before


async def test_the_most_crowded_planet_keeps_every_choice_within_the_limits(table):
    laid = " ".join(f"{column}{row}=house-b" for column in "BE" for row in range(1, 7))
    laid = laid.replace("house-b", "NESW")
    async with table(position(laid, planet="6x6", pool="mountain"), seated=1) as (world, yellow, _):
        await tap(world, yellow, "A")
        assert faces(world.board()) == [*map(str, range(1, 25)), "😋", "↩️"]
        assert all(len(row["components"]) <= 5 for row in world.board().parts(1))
        await tap(world, yellow, "24")
        assert at(await world.state(), "F6").kind == "mountain"


@pytest.mark.parametrize("planet", ["4x4", "5x5", "6x6"])
async def test_one_phone_plays_both_colours_to_the_title(new_world, planet):
    async with new_world() as world:
        await start(world, "whouaaa", seated=1, planet=planet, one_phone=True)
        await play_to_the_end(world, random.Random(3))
        last, state = world.messages()[-1], await world.state()
        assert state.planet.name == planet and "# 🎉 WHOU" in last.text
        assert last.png == draw(state, ["Yellow", "Blue"]).png
        assert not any(answer.ephemeral for answer in world.answers)


@pytest.mark.parametrize(
    ("pile", "pool", "slot"),
    [("NS", "", 1), ("", "NE", 1), ("NS", "NE", 2), ("NS", "NE NS lake", 0)],
)
async def test_back_takes_the_slot_of_the_shortcut_or_else_the_first(table, pile, pool, slot):
    async with table(position("B5=NS D5=NS", pile=pile, pool=pool)) as (world, yellow, _):
        plus = faces(world.board()).index("🌈")
        await tap(world, yellow, "🌈")
        assert faces(world.board()).index("↩️") == slot
        assert faces(world.board())[plus : plus + 1] in ([], ["↩️"])


async def test_the_prompt_and_the_picture_follow_the_pools_letters(table):
    async with table(position(pool="NE NE")) as (world, yellow, _):
        assert "**A-B** take" in world.board().text
        await tap(world, yellow, "A")
        first = world.board().png
        for face in ("↩️", "B"):
            await tap(world, yellow, face)
        assert world.board().png != first  # The gap in the pool is under the letter pressed.


@pytest.mark.parametrize(("one_phone", "name"), [(False, "Alice"), (True, "Yellow")])
async def test_the_recap_spends_one_line_on_a_tile_and_names_no_cell(table, one_phone, name):
    async with table(position(one_phone=one_phone)) as (world, yellow, _):
        for face in ("🎲", "1"):
            await tap(world, yellow, face)
        text = world.board().text
        assert f"**{name}** lays a straight path." in text and "draws" not in text


async def test_a_game_out_of_tiles_and_without_a_house_ends_kindly_and_says_why(table):
    async with table(position(drawn="NS", pile="")) as (world, yellow, _):
        await tap(world, yellow, "1")
        text = world.messages()[-1].text
        assert "WHOU !!\nThe saucers have landed" in text and "There are no tiles left" in text


async def test_a_hint_takes_the_board_back_to_the_buttons_that_it_names(table, in_process):
    async with table(position(pool="NE")) as (world, yellow, _):
        await tap(world, yellow, "A")
        hint = await world.press(yellow, "Hint")
        assert faces(world.board()) == ["🎲", "A"] and hint.said[2] in "🎲A"
