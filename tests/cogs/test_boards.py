"""One live board: when it is edited, and when it is posted anew."""

from tests.cogs.scripts import start


async def finish_round(world):
    for player in world.players[:2]:
        await world.press(player, "pass")
    await world.press(world.players[0], world.board().payloads()[0])


async def test_an_ordinary_press_is_one_request(new_world):
    async with new_world() as world:
        await start(world, "affames")
        board, requests = world.board(), len(world.env.http_requests)
        before = board.png
        await world.press(world.players[0], "act.salad")
        assert len(world.env.http_requests) == requests + 1
        assert board.png != before and "**Alice** plants 🥬🥬" in board.text
        assert not world.env.bot.persistent_views


async def test_a_brisk_round_stays_in_the_same_message(new_world):
    async with new_world() as world:
        await start(world, "affames")
        await finish_round(world)
        assert len(world.messages()) == 1 and "Round 2" in world.board().text
        assert not world.pinged()


async def test_a_buried_board_comes_back_down_and_calls_nobody(new_world):
    async with new_world() as world:
        alice, bruno, *_ = world.players
        await start(world, "affames", 3)
        await world.press(bruno, "pass")
        first = world.board()
        for _ in range(6):
            await bruno.send(world.channel, "chatter")
        await world.press(alice, "pass")
        assert world.channel.last_message.id == world.board().id
        assert not first.controls and str(world.board().id) in first.text
        assert not world.pinged()


async def test_the_board_speaks_the_starters_language_and_refusals_the_readers(new_world):
    async with new_world() as world:
        alice, bruno, *_ = world.players
        world.locales[alice.id] = "fr"
        await start(world, "affames", 3)
        await world.press(bruno, "Passer")
        await world.wait(2)
        assert "already acted" in (await world.press(bruno, "Passer")).said
        assert "**Bruno** passe." in world.board().text
