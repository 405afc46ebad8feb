"""Several games in one channel, in threads and in direct messages."""

import re

import pytest

from bot.tables.timing import DAY, HOUR, MINUTE
from rules import GAMES
from tests.cogs.scripts import SCRIPTS, play, play_to_the_end, start

pytestmark = pytest.mark.usefixtures("no_pictures")

NINE = ["Alice", "Bruno", "Chloé", "Denis", "Emma", "Farid", "Gaëlle", "Hugo", "Inès"]


def cards(world, channel=None):
    return [message for message in world.messages(channel) if message.text.startswith("🎲")]


async def start_in_a_thread(world, player, game, seats=2):
    await world.slash(player, f"{game} start", **SCRIPTS[game].options(seats))
    card = cards(world)[-1]
    return card, world.handle(card.id)


async def test_a_whole_evening(new_world, rng):
    async with new_world(names=NINE) as world:
        games, friends = world.channel, world.players
        await start(world, "affames", 4)
        whouaaa_card, whouaaa = await start_in_a_thread(world, friends[4], "whouaaa")
        tavernes_card, tavernes = await start_in_a_thread(world, friends[6], "tavernes", 3)
        assert "2 seats left" in tavernes_card.text and "Gaëlle" in tavernes_card.text
        await whouaaa_card.press(friends[5], "Join")
        for friend in friends[7:]:
            assert f"/{tavernes.id}/" in (await tavernes_card.press(friend, "Join")).said
        assert "under way" in tavernes_card.text and "Inès" in tavernes_card.text
        assert not tavernes_card.controls

        running, moves = [games, whouaaa, tavernes], 0
        while running:
            world.channel = rng.choice(running)
            await play(world, rng)
            if (await world.snapshot()).table.status != "running":
                running.remove(world.channel)
            if (moves := moves + 1) % 4 == 0:
                await rng.choice(friends).send(games, "chatter")
            if moves == 60:
                await world.restart()
                mine = (await world.slash(friends[8], "table mine", games)).said
                assert mine.count("discord.com") == 1 and f"/{tavernes.id}/" in mine

        await world.wait(MINUTE)
        assert [card.id for card in cards(world, games)] == [whouaaa.id, tavernes.id]
        assert all("over" in card.text for card in cards(world, games))
        for channel in (games, whouaaa, tavernes):
            assert not world.boards(channel)
            assert any(message.text.startswith("Game over") for message in world.messages(channel))
        for friend in friends:
            [tally] = await world.store.results.of(friend.id, world.guild.id)
            assert tally.played == 1
        assert not world.dropped


async def test_a_start_replaces_only_its_authors_own_untouched_table(new_world):
    async with new_world() as world:
        alice, bruno, *_ = world.players
        await start(world, "affames", seated=1)
        await start(world, "whouaaa", seated=1)
        assert (await world.snapshot()).table.game == "whouaaa" and not cards(world)
        await start_in_a_thread(world, bruno, "affames")
        await world.press(bruno, "join")
        await start_in_a_thread(world, alice, "affames")
        assert await world.holders() == ["Alice", "Bruno"] and len(cards(world)) == 2


async def test_a_game_that_was_left_or_is_idle_is_in_nobodys_way(new_world, in_process):
    async with new_world() as world:
        alice, bruno, *_ = world.players
        await start(world, "affames", seated=1, computers=1)
        await world.press(alice, "pass")
        await world.slash(alice, "table leave")
        await world.wait(8 * DAY)
        await start_in_a_thread(world, bruno, "whouaaa")
        await world.press(alice, "join")
        assert (await world.holders())[0] == "Alice"


async def test_without_the_permission_it_is_named_until_the_game_is_idle_for_a_week(new_world):
    async with new_world() as world:
        alice, bruno, chloe, _ = world.players
        world.deny(world.channel, create_public_threads=True)
        await start(world, "affames")
        await world.press(alice, "pass")
        await world.wait(7 * DAY - HOUR)
        assert "**Create Public Threads**" in (await world.slash(chloe, "whouaaa start")).said
        await world.wait(HOUR)
        question = (await world.slash(chloe, "whouaaa start")).private
        await world.restart()
        await question.press(chloe, "replace")
        await world.wait(10)
        assert await world.holders() == ["Chloé", ""]
        [told] = [message for message in world.messages() if "for a week" in message.text]
        assert f"<@{alice.id}> and <@{bruno.id}>" in told.text


async def test_two_rematches_in_a_busy_channel_open_one_thread(new_world):
    async with new_world() as world:
        alice, bruno, chloe, _ = world.players
        await start(world, "affames")
        await (await world.slash(alice, "table end")).private.press(alice, "end")
        [last] = [message for message in world.messages() if "rematch" in message.payloads("table")]
        await world.slash(chloe, "whouaaa start")
        async with world.at_once():
            answers = [await last.press(player, "rematch") for player in (alice, bruno)]
        [card] = cards(world)
        assert "already begun" in answers[1].said and "Bruno" in card.text
        assert world.board(world.handle(card.id))


async def test_a_card_follows_the_next_game_of_its_thread(new_world):
    async with new_world() as world:
        await start(world, "affames")
        chloe = world.players[2]
        card, thread = await start_in_a_thread(world, chloe, "whouaaa")
        await (await world.slash(chloe, "table end", thread)).private.press(chloe, "end")
        assert "over" in card.text
        await world.slash(chloe, "tavernes start", thread, players=4)
        await world.wait(MINUTE)
        assert "Tavernes" in card.text and "3 seats left" in card.text


async def test_a_servers_setup_gives_the_language_and_a_thread_for_every_game(new_world):
    async with new_world() as world:
        alice, admin = world.players[0], world.newcomer(manage_guild=True)
        assert "**Manage Server**" in (await world.slash(alice, "table setup")).said
        panel = (await world.slash(admin, "table setup")).private
        french = panel.tap(admin, "language.fr")
        assert "**Manage Server**" in (await world.send(french.by(alice))).said
        await world.send(french)
        await panel.press(admin, "threads.always")
        await world.restart()
        card, thread = await start_in_a_thread(world, alice, "affames")
        assert "1 place libre" in card.text and "On attend" in world.board(thread).text
        assert not world.boards()


async def test_mine_lists_what_waits_for_me_first_then_open_tables(new_world):
    async with new_world() as world:
        alice, _, chloe, _ = world.players
        rooms = [world.guild.create_text_channel(name) for name in ("a", "b", "c", "secret")]
        for room in rooms[:2]:
            await start(world, "affames", channel=room)
        await world.board(rooms[0]).press(alice, "pass")
        for room in rooms[2:]:
            await world.slash(chloe, "tavernes start", room, players=3)
        world.deny(rooms[3], alice, view_channel=True)
        await world.env.settle()

        def listed(answer):
            return [int(channel) for channel in re.findall(r"channels/\d+/(\d+)", answer.said)]

        answer = await world.slash(alice, "table mine")
        assert listed(answer) == [rooms[1].id, rooms[0].id, rooms[2].id]
        private = await world.slash(alice, "table mine", alice.user.dm_channel)
        assert listed(private) == [rooms[1].id, rooms[0].id] and "Bruno" not in private.said


async def test_coming_back_tells_what_happened_and_a_call_replaces_the_first_reminder(new_world):
    async with new_world() as world:
        alice, bruno, chloe, _ = world.players
        await start(world, "affames", 3)
        await world.press(alice, "pass")
        await world.wait(20 * MINUTE)
        for player in (bruno, chloe):
            await world.press(player, "pass")
        await world.wait(2 * HOUR)
        [call] = world.calls()
        [reminder] = [message for message in world.messages() if "⏰" in message.text]
        assert f"<@{alice.id}>" in call.text and f"<@{alice.id}>" not in reminder.text
        await world.slash(alice, "table board")
        told = world.seen(world.answers[-1].followups[0]).text
        assert told.startswith("### Since your last move") and "**Bruno** passes" in told
        assert "**Alice** passes" not in told and (await call.press(alice, "missed")).said == told


@pytest.mark.parametrize("game", GAMES)
async def test_a_game_in_a_direct_message_is_its_players_alone(new_world, game, rng, in_process):
    async with new_world() as world:
        alice, bruno, *_ = world.players
        server, world.channel = world.channel, alice.user.dm_channel
        await start(world, game, seated=1, computers=1)
        assert "join" not in world.board().payloads("table")
        assert "only works on a server" in (await world.slash(alice, "table setup")).said
        for _ in range(5):
            await world.wait(30)
            await play(world, rng)
        assert "already have a game" in (await world.slash(alice, "whouaaa start")).said
        assert "/@me/" in (await world.slash(alice, "table mine", server)).said
        assert "no table" in (await world.slash(bruno, "table mine", server)).said


async def test_results_of_a_direct_message_stay_there_and_go_when_forgotten(new_world, rng):
    async with new_world() as world:
        alice = world.players[0]
        server, world.channel = world.channel, alice.user.dm_channel
        await start(world, "whouaaa", seated=1, one_phone=True)
        await play_to_the_end(world, rng)
        assert "by Alice" in (await world.slash(alice, "table stats")).said
        assert "Alice" not in (await world.slash(alice, "table stats", server)).said
        await (await world.slash(alice, "table forget")).private.press(alice, "sure")
        for rows in ("tables", "results"):
            assert await world.store._db.query(f"SELECT count(*) FROM {rows}") == [(0,)]


async def test_a_closed_direct_message_stops_nothing_else(new_world):
    async with new_world() as world:
        alice, direct = world.players[0], world.players[0].user.dm_channel
        await start(world, "affames", 1, channel=direct)
        await start(world, "affames", 1)
        path = f"/channels/{direct.id}/*"
        world.env.inject_error("*", path, status=403, code=50007, times=None)
        await world.wait(DAY)
        assert len(world.wire.writes[str(direct.id)]) < 12 and "⏰" in world.messages()[-1].text
        await world.press(alice, "pass")
        assert await world.revision() == 1


async def test_a_corrected_start_keeps_its_thread_and_a_deleted_thread_loses_its_card(new_world):
    async with new_world() as world:
        chloe = world.players[2]
        await start(world, "affames")
        card, thread = await start_in_a_thread(world, chloe, "tavernes", 2)
        assert f"/{thread.id}" in (await world.slash(chloe, "tavernes start", players=4)).said
        await world.wait(10)
        assert len(cards(world)) == 1 and "3 seats left" in card.text and world.board(thread)
        world.env.backend.delete_channel(thread.id)
        await world.wait(1)
        assert not cards(world)
