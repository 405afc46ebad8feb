"""People leave, fall silent and come back, and no channel is locked for good."""

import pytest

from bot.tables.timing import DAY, HOUR, MINUTE
from rules import GAMES
from tests.cogs.scripts import play, start

pytestmark = pytest.mark.usefixtures("no_pictures")


def reminders(world):
    return [message for message in world.messages() if message.text.startswith("⏰")]


async def waiting_for_bruno(world):
    await start(world, "affames")
    await world.press(world.players[0], "pass")


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("game", GAMES)
async def test_a_silent_players_seat_is_handed_over(new_world, game, rng, seat):
    async with new_world() as world:
        other, chloe = world.players[1 - seat], world.players[2]
        await start(world, game)
        while seat not in (await world.snapshot()).due:
            await play(world, rng)
        before = await world.snapshot()
        await world.wait(9 * MINUTE)
        assert f"free.{seat}" not in (await world.press(other, "menu")).private.payloads("table")
        await world.wait(MINUTE)
        answer = await (await world.press(other, "menu")).private.press(other, f"free.{seat}")
        if not before.game.cooperative:
            await answer.private.press(other, f"anyway.free.{seat}")
        await world.press(chloe, "join")
        after = await world.snapshot()
        assert after.table.seats[seat].person == chloe.id
        assert (after.state, after.due) == (before.state, before.due)
        await play(world, rng, 4)


async def test_only_players_and_moderators_open_a_seat(new_world):
    async with new_world() as world:
        onlooker, moderator = world.players[3], world.newcomer("Mod", manage_messages=True)
        await waiting_for_bruno(world)
        await world.wait(3 * DAY)
        assert (await world.slash(onlooker, "table seats")).private.payloads("table") == ["log"]
        panel = (await world.slash(moderator, "table seats")).private
        assert "**Bruno** · to play, for the last 3 days" in panel.text
        free = panel.tap(moderator, "Free Bruno's seat")
        assert "Only this table's" in (await world.send_overtaken(free.by(onlooker))).said
        await world.send_overtaken(free)
        assert "moved on" in (await world.send_overtaken(free)).said
        await world.press(world.players[1], "join")
        assert "10 minutes" in (await world.send_overtaken(free)).said
        assert await world.holders() == ["Alice", "Bruno"]


async def test_whoever_leaves_gets_their_own_seat_back_until_it_is_taken(new_world):
    async with new_world() as world:
        alice, bruno, chloe, denis = world.players
        await start(world, "affames", 3)
        assert "Only this table's" in (await world.slash(denis, "table leave")).said
        for player in (alice, chloe):
            assert "You have left" in (await world.slash(player, "table leave")).said
        await world.press(chloe, "join")
        assert await world.holders() == ["", "Bruno", "Chloé"]
        await world.press(denis, "join")
        assert "Every seat is taken" in (await world.press(alice, "pass")).said
        await (await world.press(bruno, "menu")).private.press(bruno, "leave")
        assert await world.holders() == ["Denis", "", "Chloé"] and await world.board_is_current()


async def test_a_seat_that_was_only_borrowed_goes_back_to_its_owner(new_world):
    async with new_world() as world:
        alice, bruno, chloe, _ = world.players
        await start(world, "affames", 3)
        for player in (bruno, chloe):
            await world.slash(player, "table leave")
        await world.press(alice, "pass")
        await world.press(alice, "borrow.all")
        await world.press(chloe, "join")
        assert await world.holders() == ["Alice", "Alice", "Chloé"]
        await world.env.bot.tables.forget(bruno.id)
        assert await world.holders() == ["Alice", "Alice", "Chloé"]
        assert bruno.id not in (await world.snapshot()).table.people


async def test_a_move_saves_an_idle_table_from_being_replaced(new_world):
    async with new_world() as world:
        _, bruno, chloe, _ = world.players
        world.deny(world.channel, create_public_threads=True)
        await waiting_for_bruno(world)
        await world.wait(7 * DAY)
        question = (await world.slash(chloe, "whouaaa start")).private
        await world.press(bruno, "pass")
        assert "have changed" in (await question.press(chloe, "replace")).said
        assert await world.holders() == ["Alice", "Bruno"]


async def test_reminders_call_only_who_is_due_grow_rarer_and_stop(new_world):
    async with new_world() as world:
        await waiting_for_bruno(world)
        moved = world.env.now()
        for count, due in enumerate((HOUR, 8 * HOUR, 2 * DAY, 7 * DAY)):
            await world.wait(due - 5 - (world.env.now() - moved).total_seconds())
            assert len(reminders(world)) == count
            await world.restart()
            await world.wait(10)
            assert len(reminders(world)) == count + 1
        await world.wait(80 * DAY)
        assert len(reminders(world)) == 4 and world.pinged() == {world.players[1].id}
        assert f"/{world.board().id})" in reminders(world)[-1].text
        assert not any("/users/" in request.path for request in world.env.http_requests)


async def test_reminders_missed_while_the_bot_was_down_come_as_one(new_world):
    async with new_world() as world:
        await waiting_for_bruno(world)
        await world.restart(after=3 * DAY)
        await world.wait(DAY)
        assert len(reminders(world)) == 1


async def test_a_move_starts_the_wait_again(new_world):
    async with new_world() as world:
        await start(world, "affames")
        await world.wait(50 * MINUTE)
        await world.press(world.players[0], "pass")
        await world.wait(50 * MINUTE)
        assert not reminders(world)
        await world.wait(11 * MINUTE)
        assert len(reminders(world)) == 1


async def test_each_person_switches_their_own_reminders(new_world):
    async with new_world() as world:
        alice, bruno, *_ = world.players
        await start(world, "affames")
        await world.wait(HOUR + 1)
        assert "No more calls or reminders" in (await reminders(world)[0].press(alice, "mute")).said
        await world.restart()
        await world.wait(8 * HOUR)
        assert reminders(world)[1].text.startswith(f"⏰ <@{bruno.id}>, it is your move")
        await world.slash(bruno, "table reminders", on=False)
        await world.wait(2 * DAY)
        assert len(reminders(world)) == 2
        await world.slash(alice, "table reminders", on=True)
        await world.wait(5 * DAY)
        assert reminders(world)[2].text.startswith(f"⏰ <@{alice.id}>, it is your move")


async def test_an_abandoned_game_ends_by_itself_and_says_why(new_world):
    async with new_world() as world:
        await waiting_for_bruno(world)
        await world.wait(90 * DAY + 1)
        assert world.messages()[-1].text == "Game over · Affamés\nNobody had moved for 90 days."
        assert not world.boards() and not await world.store.results.records(world.guild.id)
