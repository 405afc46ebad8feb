"""One live board: when it is edited, when it is posted anew, and who is notified."""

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
        await world.press(world.players[0], "Plant 🥬")
        assert len(world.env.http_requests) == requests + 1
        assert board.png != before and "**Alice** plants 🥬🥬" in board.text
        assert not world.env.bot.persistent_views


async def test_a_brisk_round_stays_in_the_same_message(new_world):
    async with new_world() as world:
        await start(world, "affames")
        await finish_round(world)
        assert len(world.messages()) == 1 and "Round 2" in world.board().text
        assert not world.pinged()


async def test_the_round_after_a_pause_calls_the_others_back(new_world):
    async with new_world() as world:
        await start(world, "affames")
        first = world.board()
        await world.env.advance_time(600)
        await finish_round(world)
        assert len(world.messages()) == 2 and world.board().id != first.id
        assert not first.controls and str(world.board().id) in first.text
        assert world.pinged() == {world.players[1].id}


async def test_a_buried_board_comes_back_down_and_calls_only_who_is_due(new_world):
    async with new_world() as world:
        alice, bruno, chloe, _ = world.players
        await start(world, "affames", 3)
        await world.press(bruno, "pass")
        for _ in range(6):
            await bruno.send(world.channel, "chatter")
        await world.press(alice, "pass")
        assert world.channel.last_message.id == world.board().id
        assert world.pinged() == {chloe.id}


async def test_the_board_speaks_the_starters_language_and_refusals_the_readers(new_world):
    async with new_world() as world:
        alice, bruno, *_ = world.players
        world.locales[alice.id] = "fr"
        await start(world, "affames", 3)
        await world.press(bruno, "Passer")
        assert "already acted" in (await world.press(bruno, "Passer")).said
        assert "**Bruno** passe." in world.board().text


async def test_an_old_button_mends_a_board_whose_edit_was_lost(new_world):
    async with new_world() as world:
        alice, bruno, *_ = world.players
        await start(world, "affames")
        world.env.inject_error("POST", "/interactions/*/callback")
        world.env.inject_error("PATCH", "/channels/*/messages/*")
        assert "The game is saved" in (await world.press(alice, "pass")).said
        assert "passes" not in world.board().text
        assert "already played" in (await world.press(alice, "pass")).said
        assert "**Alice** passes" in world.board().text
        await world.press(bruno, "pass")
        assert await world.revision() == 2
