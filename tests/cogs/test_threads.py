"""A table's thread, with its card, title and members, whatever Discord or the process does."""

import discord
import pytest
from msgspec.structs import replace

from bot.store import Start
from bot.store.places import Channel
from bot.tables import NOBODY, Visit, opening
from bot.tables.saving import change_of
from bot.tables.timing import DAY, HOUR, MINUTE
from rules import GAMES
from tests.cogs.scripts import start
from tests.cogs.test_game_night import cards, start_in_a_thread

pytestmark = pytest.mark.usefixtures("no_pictures")

OPENING = "POST", "/channels/*/threads"


def threads(world):
    return [channel for channel in world.env.backend.channels.values() if channel.is_thread]


def members(world):
    [thread] = threads(world)
    return set(thread.thread_members) - {world.env.backend.bot_user.id}


def requests(world, method, ending=""):
    return [r for r in world.env.http_requests if r.method == method and r.path.endswith(ending)]


async def end(world, player, channel=None):
    await (await world.slash(player, "table end", channel)).private.press(player, "end")


async def save_tables(world, count):
    """Save tables that nobody has asked for, with no interaction to answer."""
    alice, now = world.players[0], world.env.now().timestamp()
    wish = Start(alice.id, "Alice", "en", "whouaaa", 2, {})
    for seed in range(count):
        fresh = opening.new_table(
            Channel(world.guild.id, world.channel.id), wish, GAMES["whouaaa"].start(2, seed), now
        )
        fresh = fresh.with_table(replace(fresh.table, starter=None))
        fresh = opening.in_new_thread(fresh, world.guild.id, world.channel.id)
        await world.store.save(await change_of(Visit(world.store, fresh, NOBODY, now, is_new=True)))


@pytest.mark.parametrize("requests_sent", [0, 1, 1.5, 2, 2.5, 3, 4, 5])
async def test_a_kill_at_any_instant_leaves_one_card_one_thread_and_one_board(
    new_world, requests_sent
):
    async with new_world() as world:
        chloe = world.players[2]
        await start(world, "affames")
        world.waits_for_the_board = False
        async with world.killed_after(requests_sent):
            await world.slash(chloe, "whouaaa start")
            world.env.backend.advance_clock(HOUR)  # Discord has forgotten every nonce by then.
        await world.wait(MINUTE)
        [card], [thread] = cards(world), threads(world)
        assert thread.id == card.id and "1 seat left" in card.text
        assert world.board(world.handle(card.id)) and members(world) == {chloe.id}


async def test_the_starter_is_told_of_a_wait_then_led_to_the_table(new_world):
    async with new_world() as world:
        await start(world, "affames")
        world.env.inject_error(*OPENING, status=503, times=6)
        told = (await world.slash(world.players[2], "whouaaa start")).private
        [card] = cards(world)
        assert "a few minutes" in told.text and "waiting for its thread" in card.text
        await world.wait(3 * MINUTE)
        assert f"/{card.id}" in told.text and "1 seat left" in card.text
        assert world.board(world.handle(card.id))


async def test_a_start_corrected_during_the_wait_keeps_its_card(new_world):
    async with new_world() as world:
        chloe = world.players[2]
        await start(world, "affames")
        world.env.inject_error(*OPENING, status=503, times=4)
        first = (await world.slash(chloe, "whouaaa start")).private
        await world.slash(chloe, "tavernes start", players=3)
        await world.wait(2 * MINUTE)
        [card], [thread] = cards(world), threads(world)
        assert "Tavernes" in card.text and "Tavernes" in thread.name
        assert "was replaced" in first.text


async def test_a_card_deleted_during_the_wait_is_posted_again(new_world):
    async with new_world() as world:
        await start(world, "affames")
        world.env.inject_error(*OPENING, status=503)
        await world.slash(world.players[2], "whouaaa start")
        world.env.backend.delete_message(world.channel.id, cards(world)[0].id)
        await world.wait(MINUTE)
        [card] = cards(world)
        assert world.board(world.handle(card.id))


@pytest.mark.parametrize(
    ("code", "cause"), [(160006, "as many active threads"), (50013, "would not open")]
)
async def test_a_thread_that_discord_refuses_leaves_nothing_behind(new_world, code, cause):
    async with new_world() as world:
        await start(world, "affames")
        world.env.inject_error(*OPENING, status=400, code=code)
        assert cause in (await world.slash(world.players[2], "whouaaa start")).said
        await world.wait(HOUR)
        assert not cards(world) and not threads(world)
        assert len(await world.store.busy_channels(world.guild.id)) == 1


async def test_many_tables_that_nobody_awaits_get_their_threads_even_after_a_refusal(
    new_world, monkeypatch
):
    monkeypatch.setattr("cogs.requests.BURST", 1000)  # simcord takes its queue for a hang.
    async with new_world() as world:
        await save_tables(world, 32)
        await start(world, "affames")
        world.env.inject_error(*OPENING, status=400, code=160006, times=2)
        await world.wait(15 * MINUTE)
        assert len(cards(world)) == len(threads(world)) == 32
        for card in cards(world):
            assert "1 seat left" in card.text and world.board(world.handle(card.id))


async def test_each_player_is_added_to_the_thread_once(new_world):
    async with new_world() as world:
        _, bruno, chloe, denis = world.players
        await start(world, "affames")
        card, thread = await start_in_a_thread(world, chloe, "tavernes", 3)
        await card.press(denis, "Join")
        await world.restart()
        await world.board(thread).press(bruno, "join")
        await world.wait(HOUR)
        assert members(world) == {bruno.id, chloe.id, denis.id}
        assert len([r for r in requests(world, "PUT") if "thread-members" in r.path]) == 3


async def test_the_title_follows_the_game_and_forgets_a_name_even_once_archived(new_world):
    async with new_world() as world:
        chloe = world.players[2]
        await start(world, "affames")
        card, handle = await start_in_a_thread(world, chloe, "whouaaa")
        await world.slash(chloe, "tavernes start", players=2)
        [thread] = threads(world)
        assert "Tavernes" in thread.name and thread.name.endswith(" · Chloé")
        await end(world, chloe, handle)
        await world.wait(8 * DAY)
        await world.set_thread(handle, archived=True)
        await (await world.slash(chloe, "table forget")).private.press(chloe, "sure")
        await world.wait(MINUTE)
        assert "Chloé" not in thread.name + card.text and thread.thread_metadata.archived
        table = (await world.snapshot(handle)).table
        assert str(chloe.id) not in repr(table)


async def test_a_locked_thread_takes_no_start_and_no_join_but_its_card_follows(new_world):
    async with new_world() as world:
        *_, chloe, denis = world.players
        await start(world, "affames")
        card, locked = await start_in_a_thread(world, chloe, "whouaaa")
        await world.set_thread(locked, locked=True)
        assert "locked" in (await card.press(denis, "Join")).said
        _, second = await start_in_a_thread(world, chloe, "tavernes")
        assert second.id != locked.id and world.board(second)
        await (await world.slash(chloe, "table forget")).private.press(chloe, "sure")
        await world.wait(MINUTE)
        assert "Chloé" not in card.text
        await world.set_thread(locked, locked=False)
        assert all("Chloé" not in thread.name for thread in threads(world))


async def test_a_card_catches_up_after_a_refusal_and_stops_no_clock(new_world):
    async with new_world() as world:
        *_, chloe, denis = world.players
        await start(world, "affames")
        card, thread = await start_in_a_thread(world, chloe, "tavernes")
        world.env.inject_error("PATCH", f"/channels/*/messages/{card.id}", status=403, code=50013)
        await world.board(thread).press(denis, "join")
        assert "Denis" not in card.text
        assert (await world.snapshot(thread)).table.delivery.failing_since is None
        await world.restart()
        await world.wait(11 * MINUTE)
        assert "Denis" in card.text


async def test_nobody_is_seated_in_a_thread_where_they_cannot_write(new_world):
    async with new_world() as world:
        *_, chloe, denis = world.players
        await start(world, "affames")
        card, _ = await start_in_a_thread(world, chloe, "whouaaa")
        world.deny(world.channel, denis, send_messages_in_threads=True)
        for answer in await card.press(denis, "Join"), await world.slash(denis, "whouaaa start"):
            assert "**Send Messages in Threads**" in answer.said
        assert "Denis" not in card.text and len(cards(world)) == 1


async def test_robots_and_extra_seats_leave_a_held_seat_alone(new_world):
    async with new_world() as world:
        alice, bruno, *_ = world.players
        await start(world, "affames", 3, seated=1)
        await world.press(alice, "pass")
        await world.slash(alice, "table invite", friend=bruno)
        robot, borrow = (world.board().tap(alice, n) for n in ("computer.steady", "borrow.one"))
        await world.send(borrow)
        await world.press(alice, "pass")
        assert not {"computer.steady", "borrow.one"} & set(world.board().payloads("table"))
        for tap in (robot, borrow):
            assert "held for people" in (await world.send_overtaken(tap)).said
        held = (await world.snapshot()).table.seats[1]
        assert held.owner == bruno.id and held.held_until and held.is_open


async def test_after_a_restored_backup_a_press_on_the_newer_board_leaves_one(new_world):
    async with new_world() as world:
        alice = world.players[0]
        await start(world, "affames")
        await world.wait(MINUTE)
        [row] = await world.store._db.query("SELECT record, version, board_message FROM tables")
        await world.slash(alice, "table board")
        await world.wait(MINUTE)
        sql = "UPDATE tables SET record = ?1, version = ?2, board_message = ?3"
        await world.store._db.commit(sql, *row)
        await world.restart()
        await world.press(alice, "menu")
        await world.wait(MINUTE)
        assert len(world.boards()) == 1


async def test_a_rematch_speaks_the_servers_language(new_world):
    async with new_world() as world:
        alice, admin = world.players[0], world.newcomer(manage_guild=True)
        await start(world, "affames")
        await end(world, alice)
        await (await world.slash(admin, "table setup")).private.press(admin, "language.fr")
        await world.messages()[-1].press(alice, "rematch")
        assert "On attend" in world.board().text


async def test_private_replies_do_not_bury_a_board_in_a_direct_message(new_world):
    async with new_world() as world:
        alice = world.players[0]
        world.channel = alice.user.dm_channel
        await start(world, "affames", 1)
        board = world.board()
        for _ in range(7):
            await world.slash(alice, "table help")
        await world.press(alice, "pass")
        assert world.board().id == board.id


async def test_only_a_tables_first_board_notifies(new_world):
    def is_silent(board):
        return discord.MessageFlags._from_value(board.stored.flags).suppress_notifications

    async with new_world() as world:
        await start(world, "affames")
        assert not is_silent(world.board())
        await world.slash(world.players[0], "table board")
        assert is_silent(world.board())


async def test_someone_who_muted_reminders_is_only_warned_by_the_clock(new_world):
    async with new_world() as world:
        alice, bruno, *_ = world.players
        await world.slash(alice, "table reminders", on=False)
        await start(world, "affames")
        await world.press(alice, "pass")
        await world.wait(5 * MINUTE)
        await world.press(bruno, "pass")
        await world.wait(DAY)
        assert bruno.id in world.pinged() and alice.id not in world.pinged()
        await end(world, alice)
        await start(world, "tavernes", clock="1d")
        await world.wait(DAY)
        assert alice.id in world.pinged()
