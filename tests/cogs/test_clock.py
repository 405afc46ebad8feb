"""The clock of a competitive game, through Discord."""

import pytest

from bot.tables import Person
from bot.tables.timing import DAY, HOUR, MINUTE
from rules.tavernes.moves import KeepDraws

pytestmark = pytest.mark.usefixtures("no_pictures")


async def move(world, moves=None):
    """As the holder of the first seat that is due."""
    snapshot = await world.snapshot()
    seat = snapshot.due[0]
    holder = snapshot.table.seats[seat]
    person = Person(holder.person, holder.name)
    async with world.env.bot.tables.visit(None, world.channel.id, person) as visit:
        visit.play(moves or snapshot.game.think(snapshot.state, seat, "steady", 1), "test")
    await world.slash(world.players[3], "table seats")  # Any request has the board catch up.


async def serving(world, **options):
    """Returns the player whose turn has just begun, and their rival."""
    alice, bruno, *_ = world.players
    await world.slash(alice, "tavernes start", players=2, **options)
    await world.press(bruno, "join")
    while (await world.state()).phase != "service":
        await move(world)
    return (bruno, alice) if (await world.state()).active else (alice, bruno)


async def time_left(world):
    deadline = max(time.deadline for time in (await world.snapshot()).table.clock.seats)
    assert f"<t:{deadline}:R>" in world.board().text
    return pytest.approx(deadline - world.env.now().timestamp(), abs=15)


def warnings(world):
    return [message for message in world.messages() if message.text.startswith("⏳")]


async def test_a_player_is_called_and_then_a_rival_may_claim(new_world):
    async with new_world() as world:
        due, rival = await serving(world)
        assert await time_left(world) == 3 * DAY
        await world.wait(3 * DAY - HOUR)
        [warning] = warnings(world)
        assert f"<@{due.id}>" in warning.text and "claim" not in world.board().payloads("table")

        await world.wait(2 * HOUR)
        assert "time is up**" in world.board().text
        assert "Your own time is up" in (await world.press(due, "claim")).said
        assert "Only this table's" in (await world.press(world.players[2], "claim")).said
        await world.press(rival, "claim")
        last = next(m for m in world.messages() if m.text.startswith("Game over"))
        assert f"**{rival.name}** wins." in last.text and "(forfeited)" in last.text


async def test_the_clock_ends_nothing_and_a_late_move_stands(new_world):
    async with new_world() as world:
        _, rival = await serving(world, clock="1d")
        await world.wait(2 * DAY)
        claim, active = world.board().tap(rival, "claim"), (await world.state()).active
        while (await world.state()).active == active:
            await move(world)
        assert "Nobody's time is up" in (await world.send_overtaken(claim)).said


async def test_steps_undo_orders_and_coming_back_never_restart_it(new_world):
    async with new_world() as world:
        due, _ = await serving(world, clock="1d")
        seat = (await world.state()).active
        await world.wait(10 * HOUR)
        await move(world, [KeepDraws(seat, on=True)])
        snapshot = await world.snapshot()
        await move(
            world, [next(m for m in snapshot.game.legal_moves(snapshot.state) if m.seat == seat)]
        )
        await world.slash(due, "table undo")
        await (await world.slash(due, "table leave")).private.press(due, "anyway.leave")
        await world.press(due, "join")
        assert await time_left(world) == 14 * HOUR


async def test_time_when_the_bot_is_off_or_cannot_write_is_nobodys(new_world):
    async with new_world() as world:
        _, rival = await serving(world, clock="1d")
        await world.wait(2 * HOUR)
        await world.restart(after=5 * DAY)
        await world.wait(5)
        assert await time_left(world) == 22 * HOUR

        world.deny(world.channel, view_channel=True)
        await world.slash(rival, "table language", language="fr")
        await world.wait(2 * DAY)
        world.deny(world.channel)
        await world.wait(5)
        assert await time_left(world) == 22 * HOUR


async def test_a_quick_game_left_for_half_an_hour_becomes_a_days(new_world):
    async with new_world() as world:
        _, rival = await serving(world, clock="5m")
        await world.wait(29 * MINUTE)
        claim = world.board().tap(rival, "claim")
        await world.wait(2 * MINUTE)
        assert "1 day a turn" in world.board().text
        assert await time_left(world) == DAY - 31 * MINUTE
        assert "Nobody's time is up" in (await world.send_overtaken(claim)).said


async def test_a_pause_takes_everyone_and_nobody_can_be_surprised_after_it(new_world):
    async with new_world() as world:
        due, rival = await serving(world, clock="5m")
        await world.slash(due, "table pause")
        await world.wait(MINUTE)
        assert await time_left(world) == 4 * MINUTE
        await world.messages()[-1].press(rival, "pause")
        await world.wait(2 * DAY)
        assert "clock paused" in world.board().text and not warnings(world)

        await world.press(rival, "unpause")
        assert await time_left(world) == DAY + 4 * MINUTE
        await world.messages()[-1].press(due, "unpause")
        assert await time_left(world) == 4 * MINUTE and "5 minutes a turn" in world.board().text


async def test_no_clock_runs_before_the_table_is_full_nor_when_it_is_off(new_world):
    async with new_world() as world:
        alice, bruno, *_ = world.players
        await world.slash(alice, "tavernes start", players=2, clock="5m")
        await world.wait(HOUR)
        await world.press(bruno, "join")
        assert await time_left(world) == 5 * MINUTE

        world.channel = world.guild.create_text_channel("slow")
        _, rival = await serving(world, clock="off")
        await world.wait(10 * DAY)
        assert "<t:" not in world.board().text
        assert "Nobody's time is up" in (await world.slash(rival, "table claim")).said


async def test_a_ruling_is_public_and_redraws_the_last_board(new_world):
    async with new_world() as world:
        due, rival = await serving(world)
        await (await world.slash(due, "table concede")).private.press(due, "concede")
        await world.wait(MINUTE)
        moderator = world.newcomer("Maud", manage_messages=True)
        question = (await world.slash(moderator, "table ruling", winner=due)).private
        await question.press(moderator, f"rule.{due.id}")
        [last] = [m for m in world.messages() if m.text.startswith("Game over")]
        assert f"**{due.name}** wins." in last.text and f"**{rival.name}** wins" not in last.text
        assert f"<@{rival.id}>" in world.messages()[-1].text


async def test_a_ruling_in_a_thread_reaches_the_card_and_the_players(new_world):
    async with new_world() as world:
        alice, bruno, *_ = world.players
        moderator = world.newcomer(manage_messages=True)
        await world.slash(alice, "tavernes start", players=2)
        await world.slash(bruno, "tavernes start", players=2)
        [card] = [message for message in world.messages() if message.text.startswith("🎲 **")]
        thread = world.handle(card.id)
        await world.board(thread).press(alice, "join")
        tavern = (await world.board(thread).press(bruno, "My tavern")).private
        await tavern.press(bruno, "0.keep")
        await (await world.slash(bruno, "table concede", thread)).private.press(bruno, "concede")
        assert "**Alice** wins." in card.text

        await world.wait(HOUR)
        question = await world.slash(moderator, "table ruling", thread, winner=bruno)
        await question.private.press(moderator, "Award the game")
        assert "**Bruno** wins." in card.text
        assert f"<@{alice.id}>" in world.messages(thread)[-1].text
