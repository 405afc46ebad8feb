"""Where people have brought the app. Every test also fails on a request to such a channel."""

import contextlib

import pytest
from simcord.backend.errors import SetupError

from bot.demo.outside import EXTERNAL_APPS, GUILD_INSTALL, USER_INSTALL
from bot.store.places import Conversation, StrangersMessage
from bot.tables.timing import DAY, HOUR, KEPT, MINUTE
from rules import GAMES
from tests.cogs import test_daily as daily
from tests.cogs.scripts import next_move, play, play_to_the_end, start, tavernes

pytestmark = pytest.mark.usefixtures("no_pictures", "in_process")

ONE_LINE = "Nobody is called or reminded here"


@pytest.fixture
def outside(new_world):
    @contextlib.asynccontextmanager
    async def outside(kind="group"):
        async with new_world() as world:
            await world.go_outside(kind)
            yield world

    return outside


async def confirm(world, player, command, button):
    return await (await world.slash(player, command)).private.press(player, button)


def offered(world, guild=None):
    table = world.env.backend.commands.get(guild, {}).get(("table", 1), {"options": []})
    return {option["name"] for option in table["options"]}


def syncs_to_servers(world):
    return [r for r in world.env.http_requests if r.method == "PUT" and "/guilds/" in r.path]


@pytest.mark.parametrize("game", GAMES)
async def test_a_whole_game_then_its_rematch(outside, rng, game):
    async with outside("server" if game == "whouaaa" else "group") as world:
        await start(world, game)
        assert world.board().text.count(ONE_LINE) == 1
        await play(world, rng, 8)
        assert ONE_LINE not in world.board().text
        await play_to_the_end(world, rng)

        last, over = world.messages()[-1], await world.snapshot()
        assert last.text.startswith("Game over") and not world.boards()
        assert not any(placing.points for placing in over.table.verdict.placings)
        await world.wait(HOUR)
        await last.press(world.players[1], "rematch")
        rematch = (await world.snapshot()).table
        assert rematch.status == "running" and rematch.place == over.table.place
        assert rematch.clock.setting == "off" and last.text.startswith("Game over")


async def test_nobody_is_called_and_no_job_runs_while_a_table_waits(outside, rng):
    async with outside() as world:
        await start(world, "tavernes", clock="5m")
        await play(world, rng, 3)
        assert "Not rated: no clock" in world.board().text
        assert await world.store.next_wake() > world.env.now().timestamp() + 80 * DAY
        made = len(world.env.http_requests)
        await world.wait(8 * DAY)
        assert len(world.env.http_requests) == made


async def test_a_panel_outlives_the_boards_token(outside, rng):
    async with outside() as world:
        await start(world, "tavernes")
        tap, old = await next_move(world, rng), world.board()
        await world.wait(20 * MINUTE)
        await world.send(tap)
        assert [board.id for board in world.boards()][:-1] == [old.id]
        new = world.boards()[-1]

        panel = (await old.press(world.players[0], "tavern")).private
        assert panel.payloads() and str(new.id) in old.text and world.board().id == new.id
        await play(world, rng, 4)
        assert world.board().id == new.id and await world.board_is_current()


async def test_opening_a_panel_renews_the_boards_token(outside, rng):
    async with outside() as world:
        await start(world, "tavernes")
        board = world.board()
        await world.wait(20 * MINUTE)
        await play(world, rng, 4)
        assert world.board().id == board.id and await world.board_is_current()


async def test_a_board_that_a_long_pause_has_buried_comes_back_down(outside):
    async with outside() as world:
        await start(world, "affames")
        old = world.board()
        await world.wait(DAY)
        await world.press(world.players[0], "pass")
        assert "**Alice** passes" in world.board().text and str(world.board().id) in old.text


async def test_robots_hints_and_undo(outside):
    async with outside() as world:
        alice = world.players[0]
        await start(world, "affames", seated=1, computers=1)
        await world.wait(10)
        await world.press(alice, "pass")
        await world.wait(10)
        assert not (await world.snapshot()).recent[0].person, "the robot has moved"
        assert await world.board_is_current()
        assert (await world.press(alice, "hint")).private.payloads("table")

        await confirm(world, alice, "table end", "end")
        await start(world, "affames")
        before = await world.state()
        await world.press(alice, "pass")
        await world.slash(alice, "table undo")
        assert await world.state() == before and await world.board_is_current()


@pytest.mark.parametrize("asks", ["menu", "log", "board"])
async def test_any_press_catches_up_after_a_restart(outside, asks):
    async with outside() as world:
        alice, bruno, *_ = world.players
        await start(world, "affames")
        menu = (await world.press(alice, "menu")).private
        await world.restart()
        await confirm(world, bruno, "table forget", "sure")
        assert "Bruno" in world.board().text

        if asks == "board":
            await world.slash(alice, "table board")
        else:
            await (menu if asks == "log" else world.board()).press(alice, asks)
        assert "Bruno" not in world.boards()[-1].text


async def test_an_end_that_nobody_saw_is_shown_once(outside, rng):
    async with outside() as world:
        alice, bruno, *_ = world.players
        await start(world, "tavernes")
        await play(world, rng, 2)
        await world.wait(HOUR)
        await confirm(world, bruno, "table forget", "sure")
        await world.slash(alice, "table board")
        assert "rematch" in world.messages()[-1].payloads("table")
        assert "No game is running" in (await world.slash(alice, "table board")).said


async def test_results_are_the_conversations_and_can_be_forgotten(outside, rng, quick_reviews):
    async with outside() as world:
        alice, bruno, *_ = world.players
        await start(world, "tavernes")
        await play(world, rng, 12)
        await world.wait(HOUR)
        await confirm(world, bruno, "table concede", "concede")
        last, place = world.messages()[-1], (await world.snapshot()).table.place
        assert (await last.press(alice, "review")).private.alt

        results = world.store.results
        assert place == Conversation(world.channel.id)
        assert [tally.won for tally in await results.of(alice.id, place.community)] == [1]
        assert "Tavernes" in (await world.slash(bruno, "table stats", member=alice)).said
        await confirm(world, alice, "table forget", "sure")
        assert not await results.of(alice.id, place.community)
        await world.go_outside()
        assert "Tavernes" not in (await world.slash(world.players[1], "table stats")).said


async def test_leaving_and_a_request_to_end(outside, rng):
    async with outside() as world:
        alice, bruno, chloe, _ = world.players
        await start(world, "affames")
        await play(world, rng, 3)
        await world.wait(HOUR)
        await world.slash(bruno, "table leave")
        await world.boards()[-1].press(chloe, "join")
        assert await world.holders() == ["Alice", "Chloé"]
        await confirm(world, chloe, "table end", "end")
        await world.messages()[-1].press(alice, "agree")
        assert not await world.store.running_in(world.channel.id)


async def test_new_game_from_a_form(outside):
    async with outside() as world:
        alice = world.players[0]
        page = (await world.slash(alice, "table help")).private
        assert "Here I can only answer" in page.text
        games = (await page.press(alice, "new")).private
        await world.store.people.remember_choices(alice.id, "tavernes", {"clock": "5m"})
        form = await games.press(alice, "open.tavernes")
        assert "clock" not in form.form
        assert [box["value"] for box in form.form["all-switches"]["options"]] == ["hints"]
        await form.submit(alice, {"players": ["2"]})
        assert ONE_LINE in world.board().text and world.board().text.count("clock") == 1
        assert (await world.store.people.last_choices(alice.id, "tavernes"))["clock"] == "5m"


@pytest.mark.parametrize("locale", ["en-US", "fr"])
async def test_nothing_is_promised_that_needs_the_bot(outside, locale):
    async with outside() as world:
        alice, world.locale = world.players[0], locale
        told = (await world.slash(alice, "table help")).said
        assert "`/" not in told and "</tournament" not in told, "it names a command that is absent"
        for command, options in (("reminders", {"on": True}), ("ruling", {})):
            assert "serve" in (await world.slash(alice, f"table {command}", **options)).said


async def test_a_friend_without_the_app_concedes_and_is_forgotten_by_buttons_alone(outside, rng):
    async def follow(message, *buttons):
        for button in buttons:
            message = (await message.press(bruno, button)).private
        return message

    async with outside() as world:
        bruno = world.players[1]
        await start(world, "tavernes")
        await play(world, rng, 12)
        await world.restart(after=HOUR)
        await follow(world.board(), "Table", "Concede", "Concede")
        last, community = world.messages()[-1], (await world.snapshot()).table.place.community
        assert "**Bruno** concedes" in last.text
        assert await world.store.results.of(bruno.id, community)

        await follow(last, "New game", "Help", "Privacy policy", "Forget me…", "Forget me")
        assert not await world.store.results.of(bruno.id, community)
        await start(world, "affames")
        await follow(world.board(), "Table", "End the game", "end")
        assert not await world.store.running_in(world.channel.id)


async def test_a_deferred_start_is_still_public(outside, monkeypatch):
    monkeypatch.setattr("cogs.reply.LinkSpeed.is_slow", True)
    async with outside() as world:
        await start(world, "affames", 1)
        posts = [r for r in world.env.http_requests if r.method == "POST" and "webhooks" in r.path]
        assert len(posts) == 1, "no board went into the private placeholder"
        await world.slash(world.players[0], "table language", language="fr")
        assert "On attend" in world.board().text and len(world.messages()) == 1


async def test_a_deleted_board_and_a_lost_reply_are_made_good(outside):
    async with outside() as world:
        alice = world.players[0]
        await start(world, "affames")
        world.env.backend.delete_message(world.channel.id, world.board().id)
        world.wire.lost_replies.append(("POST", "/webhooks/*"))
        answer = await world.slash(alice, "table language", language="fr")
        assert "could not show the board" in answer.said

        found = world.board()
        await world.press(alice, "pass")
        assert world.board().id == found.id and "**Alice** passe" in found.text


async def test_the_daily_is_shared_with_the_group(outside, monkeypatch):
    monkeypatch.setattr("bot.tables.dailies.Dealer.complete_soon", lambda *_: None)
    async with outside() as world:
        alice, bruno, *_ = world.players
        for command in ("rules", "learn"):
            assert (await world.slash(alice, f"affames {command}")).private.controls
        panel = await daily.finish(await daily.open_daily(world, alice), alice)
        await panel.press(alice, "share")
        [shared] = world.messages()
        assert "Alice" in shared.text
        panel = await daily.finish(await daily.open_daily(world, bruno), bruno)
        assert "of 2 here" in panel.text
        await world.slash(alice, "table leaderboard")
        assert "Alice" in world.messages()[1].alt


async def test_where_answers_are_forced_private_what_is_played_alone_is_offered(outside):
    async with outside("server") as world:
        alice, bruno, *_ = world.players
        world.deny(world.channel, bruno, use_external_apps=True)
        said = (await world.slash(bruno, "affames start", players=2)).said
        assert "Use External Apps" in said and "</affames daily:" in said and "learn:" in said
        assert not await world.store.running_in(world.channel.id)
        assert (await world.slash(bruno, "table leaderboard")).private

        await start(world, "affames")
        await world.wait(DAY)
        assert "to you alone" in (await world.slash(bruno, "table language", language="fr")).said
        await world.press(alice, "pass")
        assert "On attend" in world.board().text


async def test_a_server_that_removed_the_bot_keeps_only_its_guests_games(new_world):
    async with new_world() as world:
        alice = world.players[0]
        await start(world, "affames")
        roles = world.env.backend.get_guild(world.guild.id).roles
        roles[world.guild.id].permissions |= EXTERNAL_APPS
        world.wire.outside.remove_bot_from(world.guild.id)
        await world.wait(HOUR)
        assert "invited again" in (await world.slash(alice, "table language", language="en")).said
        await confirm(world, alice, "table end", "end")
        await start(world, "whouaaa", seated=1)
        await world.wait(KEPT + 2 * DAY)
        assert await world.store.running_in(world.channel.id)


async def test_someone_who_shares_no_server_plays_in_the_bots_conversation(new_world, monkeypatch):
    async with new_world() as world:
        alice, emit = world.players[0], world._emit
        owners = {"authorizing_integration_owners": {"1": str(alice.id)}}
        world._emit = lambda event, payload: emit(event, {**payload, **owners})
        world.channel = alice.user.dm_channel
        await start(world, "affames", 1)
        await world.wait(2 * DAY)
        assert isinstance((await world.snapshot()).table.place, StrangersMessage)
        assert not [r for r in world.env.http_requests if r.path.startswith("/channels/")]


async def test_commands_that_need_the_bot_are_offered_on_its_servers_alone(new_world):
    async with new_world() as world:
        home, channel, alice = world.guild.id, world.channel, world.players[0]
        everything = offered(world)
        assert not syncs_to_servers(world)

        await world.go_outside()
        assert offered(world, home) == {"setup", "invite", "claim", "pause"}
        assert offered(world) == everything - offered(world, home)
        for group in world.env.backend.commands[None].values():
            where = ([0], [0]) if group["name"] == "tournament" else ([0, 1, 2], [0, 1])
            assert (group["contexts"], group["integration_types"]) == where
        assert "Manage Server" in (await world.slash(alice, "table setup", channel)).said
        with pytest.raises(SetupError):
            await world.slash(world.players[0], "table setup")

        await world.restart()
        assert len(syncs_to_servers(world)) == 1
        world.wire.outside.installs = {GUILD_INSTALL}
        await world.restart()
        assert (offered(world), offered(world, home)) == (everything, set())


async def test_commands_sync_for_an_app_that_only_people_can_install(new_world):
    async with new_world() as world:
        world.wire.outside.installs = {USER_INSTALL}
        await world.restart()
        groups = world.env.backend.commands[None].values()
        assert all(group["integration_types"] == [USER_INSTALL] for group in groups)
        assert "board" in offered(world)


async def test_servers_keep_their_commands_while_discord_refuses_the_others(new_world):
    async with new_world() as world:
        await world.go_outside()
        [home] = filter(None, world.env.backend.commands)
        world.wire.outside.installs, world.expect_errors = {GUILD_INSTALL}, True
        world.env.inject_error("PUT", f"/applications/{world.env.bot.application_id}/commands")
        await world.restart()
        assert "setup" not in offered(world) and "setup" in offered(world, home)


async def test_a_start_that_discord_made_private_is_no_board(outside, monkeypatch):
    """The permissions promised a public answer, and discord.py's retry hid Discord's reply."""
    monkeypatch.setattr("cogs.venues._lacking_for_answers", lambda _: "")
    async with outside("server") as world:
        alice, adapter = world.players[0], world.env._webhook_adapter
        world.deny(world.channel, alice, use_external_apps=True)
        request = adapter.request

        async def retried(route, *args, **kwargs):
            if route.url.endswith("/callback"):
                await request(route, *args, **kwargs)
            return await request(route, *args, **kwargs)

        adapter.request = retried
        assert "to you alone" in (await world.slash(alice, "affames start", players=2)).said
        table_id = await world.store.running_in(world.channel.id)
        assert not (await world.store.load(table_id)).board


async def test_a_robot_follows_on_the_board_that_a_panel_has_posted(outside, rng):
    async with outside() as world:
        alice = world.players[0]
        await start(world, "tavernes", seated=1, computers=1)
        await world.wait(10)
        tap, old = await tavernes.next_move(world, rng, alice), world.board()
        await world.restart(after=20 * MINUTE)
        await world.send(tap)
        await world.wait(10)
        await old.press(alice, "menu")
        assert not (await world.snapshot()).recent[0].person, "the robot has moved"
        assert world.board().id != old.id and await world.board_is_current()
