"""The ways in which game bots fail, played on every game."""

import asyncio

import pytest

from rendering.kit import Illustration
from rules import GAMES
from tests.cogs.scripts import SCRIPTS, next_move, play, play_to_the_end, start

pytestmark = pytest.mark.parametrize("game", GAMES)


async def test_a_button_works_after_a_restart_and_the_draws_are_unchanged(new_world, game, rng):
    async with new_world() as world:
        await start(world, game)
        await play(world, rng, 3)
        tap, before = await next_move(world, rng), await world.snapshot()
        await world.restart()
        assert (await world.snapshot()).recent == before.recent
        await world.send(tap)
        after, expected = await world.snapshot(), before.state
        for move in after.game.codec.load_moves(after.recent[0].moves):
            expected, _ = after.game.apply(expected, move)
        assert (after.revision, after.state) == (before.revision + 1, expected)
        assert await world.board_is_current()


async def test_a_button_from_an_earlier_turn_plays_nothing(new_world, game, rng):
    async with new_world() as world:
        await start(world, game)
        old, first = await next_move(world, rng), await world.snapshot()
        chapters = set()
        while len(chapters) < 3:
            await play(world, rng)
            chapters.add(first.game.chapter(await world.state()))
        before = await world.revision()
        answer = await world.send_overtaken(old)
        assert await world.revision() == before
        assert "moved on" in answer.said or "already played" in answer.said
        assert f"/{world.channel.id}/{world.board().id})" in answer.said


@pytest.mark.parametrize("seated", [1, 2])
async def test_a_double_click_counts_once(new_world, game, rng, seated):
    async with new_world() as world:
        await start(world, game, seated=seated)
        if seated == 1:
            await world.send_overtaken(forged(world, world.players[0], "table", "borrow.one"))
        tap, before = await next_move(world, rng), await world.revision()
        async with world.at_once():
            answers = [await world.send(tap), await world.send(tap)]
        assert await world.revision() == before + 1
        assert "already played" in answers[1].said
        assert await world.board_is_current()


def forged(world, player, scope, payload):
    tap = world.board().tap(player, world.board().payloads()[0])
    _, table, stamp, _ = tap.custom_id.split(":")
    stamp = stamp if scope == "play" else "t"
    return tap._replace(custom_id=f"{scope}:{table}:{stamp}:{payload}", values=())


async def test_the_last_seat_goes_to_one_person(new_world, game):
    async with new_world() as world:
        alice, bruno, chloe, _ = world.players
        await start(world, game, seated=1)
        world.lag(0.5, 0)
        async with world.at_once():
            answers = [await world.press(player, "join") for player in (bruno, chloe)]
        seats = (await world.snapshot()).table.seats
        assert [seat.person for seat in seats] == [alice.id, bruno.id]
        assert "Every seat is taken" in answers[1].said
        assert await world.board_is_current()


async def test_two_starts_at_once_make_one_game_here_and_one_in_a_thread(new_world, game):
    async with new_world() as world:
        world.lag(0.5, 0)
        async with world.at_once():
            for player in world.players[:2]:
                await world.slash(player, f"{game} start", **SCRIPTS[game].options(2))
        running = await world.store.running_in(world.channel.id)
        assert running in world.board().controls[0]["custom_id"]
        [card] = [message for message in world.messages() if message.text.startswith("🎲")]
        assert world.board(world.handle(card.id))


async def test_slow_drawing_is_acknowledged_in_time(new_world, game, rng, monkeypatch):
    async with new_world() as world:
        await start(world, game)
        tap, png = await next_move(world, rng), Illustration.png
        with monkeypatch.context() as patch:
            patch.setattr(Illustration, "png", lambda self: world.stall(2) or png(self))
            answer = await world.send(tap)
        assert answer.result.deferred
        assert await world.revision() == 1
        assert await world.board_is_current()


async def test_a_slow_database_still_starts_a_public_game(new_world, game, monkeypatch):
    async with new_world() as world:
        save = world.store.save

        async def slow(*args):
            for _ in range(3):
                await asyncio.to_thread(world.stall, 2)
            await save(*args)

        monkeypatch.setattr(world.store, "save", slow)
        answer = await world.slash(world.players[0], f"{game} start", **SCRIPTS[game].options(2))
        assert answer.result.acknowledged and answer.private is None
        assert world.board().png


async def test_a_rejected_acknowledgement_loses_no_move(new_world, game, rng):
    async with new_world() as world:
        world.expect_unanswered = True
        await start(world, game)
        tap = await next_move(world, rng)
        world.lag(3.1)
        answer = await world.send(tap)
        assert not answer.result.acknowledged
        assert await world.revision() == 1
        assert await world.board_is_current()
        await play(world, rng)


async def test_awkward_names_stay_text(new_world, game, rng):
    names = ["@everyone", "<@&12345678901234567>", "```**__[a](http://b.c)", "Ｗ" * 32]
    seats = max(SCRIPTS[game].SEATS)
    async with new_world(names=names) as world:
        await start(world, game, seats)
        await play(world, rng, 12)
        await world.slash(world.players[0], "table board")
        texts = "\n".join(
            part["content"]
            for body in world.sent()
            for top in body["components"]
            for part in top.get("components", [top])
            if "content" in part
        )
        assert "@\u200beveryone" in texts
        assert not any(raw in texts for raw in ("@everyone", "<@&", "``", "http://", "__"))
        assert world.pinged() <= {player.id for player in world.players[:seats]}


async def test_an_onlooker_changes_nothing(new_world, game, rng):
    async with new_world() as world:
        await start(world, game)
        tap, before = await next_move(world, rng), await world.snapshot()
        answer = await world.send(tap.by(world.players[2]))
        assert answer.said == "Every seat is taken, but you are welcome to watch."
        assert not answer.private.alt and not answer.private.controls
        assert await world.snapshot() == before
        await world.send(tap)
        assert await world.revision() == before.revision + 1


@pytest.mark.parametrize("payload", ["nonsense", "sure", "act.9", "plan.9-999-zz-", "0.0.0.0"])
async def test_a_made_up_control_is_refused_without_an_error(new_world, game, payload):
    async with new_world() as world:
        await start(world, game)
        for scope in ("play", "table", "other"):
            answer = await world.send_overtaken(forged(world, world.players[0], scope, payload))
            assert "don't know this button" in answer.said or "moved on" in answer.said
        assert await world.revision() == 0


async def test_a_button_works_only_in_its_own_channel(new_world, game, rng):
    async with new_world() as world:
        elsewhere = world.guild.create_text_channel("elsewhere")
        await start(world, game, channel=elsewhere)
        await start(world, game)
        tap = await next_move(world, rng)
        answer = await world.send_overtaken(tap._replace(message=world.board(elsewhere)))
        assert answer.said == "This game no longer exists."


async def test_an_error_in_the_rules_saves_nothing_and_the_game_can_be_ended(
    new_world, game, rng, monkeypatch
):
    async with new_world() as world:
        world.expect_errors = True
        await start(world, game)
        tap, before = await next_move(world, rng), await world.snapshot()
        for method in ("apply", "due", "outcome", "legal_moves"):
            monkeypatch.setattr(GAMES[game], method, None)
        monkeypatch.setattr(GAMES[game].codec, "load_position", None)
        answer = await world.send(tap)
        assert answer.said.startswith("Sorry")
        assert len(world.errors) == 1 and await world.snapshot() == before

        question = (await world.slash(tap.player, "table end")).private
        await question.press(tap.player, "end")
        assert world.messages()[-1].text.startswith("Game over")
        assert not world.boards() and len(world.errors) == 1


@pytest.mark.parametrize("locale", ["en-US", "fr"])
async def test_the_rules_can_be_read_page_by_page(new_world, game, locale):
    async with new_world() as world:
        world.locale, reader = locale, world.players[0]
        panel = (await world.slash(reader, f"{game} rules")).private
        pages = [panel.text]
        while str(len(pages) + 1) in panel.payloads("rules"):
            await panel.press(reader, str(len(pages) + 1))
            pages.append(panel.text)
        assert len(set(pages)) == len(pages) > 1 and max(map(len, pages)) < 1100
        assert ("Stand-ins" if locale == "en-US" else "remplacement") in pages[-1]
        assert not world.messages()


async def test_a_rematch_keeps_the_options_and_the_seats(new_world, few_pictures, game, rng):
    async with new_world() as world:
        await start(world, game)
        await play_to_the_end(world, rng)
        last, old = world.messages()[-1], await world.snapshot()
        assert "Only this table's players" in (await last.press(world.players[3], "rematch")).said
        async with world.at_once():
            for player in world.players[:2]:
                await last.press(player, "rematch")
        new = await world.snapshot()
        assert (new.table.options, new.table.seats) == (old.table.options, old.table.seats)
        assert new.revision == 0 and new.state != old.state_at(old.recent[-1])
        assert last.png and world.board().id > last.id
