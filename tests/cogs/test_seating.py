"""No lobby: who gets which seat, on a game of Affamés."""

from tests.cogs.scripts import start


async def test_a_newcomer_sits_down_by_playing(new_world):
    async with new_world() as world:
        await start(world, "affames", 3, seated=1)
        await world.press(world.players[2], "Cowshed")
        assert await world.holders() == ["Alice", "Chloé", ""]
        assert (await world.state()).waiting == (0, 2)


async def test_join_takes_a_seat_without_moving(new_world):
    async with new_world() as world:
        await start(world, "affames", 3, seated=2)
        assert await world.holders() == ["Alice", "Bruno", ""]
        assert await world.revision() == 0
        assert "already have a seat" in (await world.press(world.players[1], "join")).said


async def test_open_seats_are_offered_to_someone_with_nothing_to_do(new_world):
    async with new_world() as world:
        alice = world.players[0]
        await start(world, "affames", 3, seated=1)
        assert world.board().payloads("table") == ["join", "computer.steady", "hint", "menu"]
        await world.press(alice, "Pass")
        assert world.board().payloads("table") == [
            "join",
            "borrow.one",
            "borrow.all",
            "computer.steady",
            "undo",
            "hint",
            "menu",
        ]
        refusal = (await world.press(alice, "Cowshed")).private
        assert "already acted" in refusal.text
        await refusal.press(alice, "borrow.one")
        assert await world.holders() == ["Alice", "Alice", ""]
        assert "**Alice 2**" in world.board().text


async def from_menu(world, player, name):
    return await (await world.press(player, "menu")).private.press(player, name)


async def test_a_newcomer_takes_a_borrowed_seat_over_unless_the_table_is_closed(new_world):
    async with new_world() as world:
        alice, bruno, chloe, _ = world.players
        await start(world, "affames", 3, seated=1)
        await world.press(alice, "Pass")
        await world.press(alice, "borrow.all")
        await world.press(bruno, "Pass")
        assert await world.holders() == ["Alice", "Bruno", "Alice"]
        assert "Only the person who started" in (await from_menu(world, bruno, "close")).said
        await from_menu(world, alice, "close")
        assert "closed to newcomers" in (await world.press(chloe, "Pass")).said
        await from_menu(world, alice, "open")
        await world.press(chloe, "Pass")
        assert await world.holders() == ["Alice", "Bruno", "Chloé"]


async def test_solo_psycho_starts_closed_and_seats_can_be_switched(new_world):
    async with new_world() as world:
        alice, bruno, *_ = world.players
        await start(world, "affames", 3, seated=1, solo_psycho=True)
        assert "closed to newcomers" in (await world.press(bruno, "Pass")).said
        await world.press(alice, "switch")
        assert "for 🔵 **Alice 2**, then 🔴 🟡" in world.board().text
        await world.press(alice, "Pass")
        assert (await world.state()).waiting == (0, 2)


async def test_impossible_options_are_refused_privately(new_world):
    async with new_world() as world:
        answer = await world.slash(world.players[0], "affames start", players=4, solo_psycho=True)
        assert "2 or 3" in answer.said
        assert not world.messages()


async def test_ending_asks_once_and_is_open_to_players_and_moderators(new_world):
    async with new_world() as world:
        moderator = world.newcomer("Mod", manage_messages=True)
        assert "No game is running" in (await world.slash(moderator, "table end")).said
        await start(world, "affames")
        assert "Only this table's" in (await world.slash(world.players[3], "table end")).said
        question = (await world.slash(moderator, "table end")).private
        assert [button["style"] for button in question.controls] == [4]
        assert world.board()
        await question.press(moderator, "end")
        assert world.messages()[-1].text.startswith("Game over") and world.messages()[-1].png
        assert await world.store.running_in(world.channel.id) is None
