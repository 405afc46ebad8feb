"""Computer players and hints at a table."""

import asyncio

import pytest

from bot.tables import computers
from rules import GAMES
from rules.computer import LEVELS
from tests.cogs.scripts import play, play_to_the_end, start
from tests.rules.affames.positions import position

pytestmark = pytest.mark.usefixtures("no_pictures")


async def levels(world):
    return [seat.computer for seat in (await world.snapshot()).table.seats]


@pytest.mark.parametrize("game", GAMES)
async def test_someone_alone_plays_a_whole_game_and_the_record_says_with_whom(
    new_world, game, rng, in_process
):
    async with new_world() as world:
        alice = world.players[0]
        await start(world, game, seated=1, computers=1)
        assert (await world.press(alice, "hint")).said.startswith("💡")
        while (snapshot := await world.snapshot()).table.status == "running":
            await (world.wait(20) if computers.next_turn(snapshot) else play(world, rng))
        assert "Robot" in world.messages()[-1].text + world.messages()[-1].alt
        records = (await world.slash(alice, "table stats")).said
        is_a_record = snapshot.game.may_set_a_record(snapshot.state)
        assert ("by Alice, with hints and a robot" in records) == is_a_record


async def test_computers_act_after_people_and_leave_them_the_feeding(new_world, in_process):
    async with new_world() as world:
        await start(world, "affames", 3, seated=1, computers=2)
        await world.arrange(position(3, track="Slurp@1 Omelor@2", barn="milk"))
        assert (await world.state()).waiting == (0, 1, 2)
        await world.press(world.players[0], "Pass")
        await world.wait(1800)
        state = await world.state()
        assert (state.round, state.waiting, state.fed) == (1, (), ())
        assert "Robot 2" in world.board().text and "Who gets fed?" in world.board().text


async def test_a_computer_takes_an_abandoned_seat_and_gives_it_back(new_world, in_process):
    async with new_world() as world:
        alice, bruno, chloe, _ = world.players
        await start(world, "affames")
        await world.press(alice, "Pass")
        await world.wait(600)
        await (await world.press(alice, "menu")).private.press(alice, "free.1")
        await (await world.press(alice, "menu")).private.press(alice, "computer.expert")
        assert await levels(world) == [None, "expert"] and not (await world.state()).waiting

        feeding = world.board().payloads()[0]
        assert "**Join** asks for" in (await world.press(chloe, feeding)).said
        await world.press(bruno, feeding)
        assert await world.holders() == ["Alice", "Bruno"]


async def test_join_takes_over_from_a_computer_once_a_player_says_yes(new_world, in_process):
    async with new_world() as world:
        await start(world, "tavernes", 3, seated=1, computers=2)
        assert "join" not in world.board().payloads("table")
        menu = (await world.press(world.players[1], "menu")).private
        await menu.press(world.players[1], "join")
        assert await levels(world) == [None, "steady", "steady"]
        await world.messages()[-1].press(world.players[0], "Let them in")
        assert await levels(world) == [None, None, "steady"]


@pytest.mark.parametrize("level", LEVELS)
async def test_a_robot_plays_at_the_level_that_was_asked(new_world, monkeypatch, in_process, level):
    computer, asked = GAMES["tavernes"].computer, set()
    choose = computer.choose

    def quickly(view, seat, level, seed, *, led):
        asked.add(level)
        return choose(view, seat, "steady", seed, led=led)

    monkeypatch.setattr(computer, "choose", quickly)
    async with new_world() as world:
        await start(world, "tavernes", seated=1, computers=1, level=level)
        assert asked == {level}


@pytest.mark.parametrize(("game", "offered"), [("whouaaa", 1), ("tavernes", 3)])
async def test_only_levels_that_play_differently_are_offered(new_world, game, offered):
    async with new_world() as world:
        await start(world, game, seated=1)
        panel = (await world.slash(world.players[0], "table seats")).private
        assert sum("robot" in label for label in panel.labels) == offered


async def test_whouaaa_accepts_a_level_and_never_names_it(new_world, rng, in_process):
    async with new_world() as world:
        await start(world, "whouaaa", seated=1, computers=1, level="expert")
        while (snapshot := await world.snapshot()).table.status == "running":
            await (world.wait(20) if computers.next_turn(snapshot) else play(world, rng))
        board, records = world.messages()[-1], await world.slash(world.players[0], "table stats")
        assert "Robot" in board.text + board.alt and "with a robot" in records.said
        assert "expert" not in (board.text + board.alt + records.said).lower()


async def test_the_starter_keeps_a_seat(new_world):
    async with new_world() as world:
        answer = await world.slash(world.players[0], "affames start", players=2, computers=2)
        assert "seats is yours" in answer.said and not world.messages()


async def test_a_game_in_which_only_computers_have_moved_can_be_replaced(new_world, in_process):
    async with new_world() as world:
        await start(world, "tavernes", seated=1, computers=1)
        assert await world.revision() > 0
        await start(world, "whouaaa")
        assert (await world.snapshot()).table.game == "whouaaa"


async def test_thinking_holds_no_lock_and_a_thought_that_comes_too_late_is_dropped(
    new_world, monkeypatch, in_process
):
    think, thoughts = computers.think, []

    async def slowly(*arguments):
        thoughts.append(arguments)
        await asyncio.sleep(30)
        return await think(*arguments)

    monkeypatch.setattr(computers, "think", slowly)
    async with new_world() as world:
        alice = world.players[0]
        await start(world, "affames", seated=1, computers=1)
        await world.press(alice, "Pass")
        undone = await world.press(alice, "undo")
        assert len(thoughts) == 1 and not undone.result.deferred
        await world.wait(120)
        assert (await world.state()).waiting == (0, 1)

        await world.press(alice, "Pass")
        await world.restart()
        await world.wait(120)
        assert not (await world.state()).waiting


async def test_a_thought_is_dropped_if_the_position_changed_and_the_robot_is_due_again(
    new_world, monkeypatch, in_process
):
    think, seen = computers.think, []

    async def slowly(workers, snapshot, turn):
        seen.append(snapshot.revision)
        await asyncio.sleep(30)
        return await think(workers, snapshot, turn)

    monkeypatch.setattr(computers, "think", slowly)
    async with new_world() as world:
        alice = world.players[0]
        await start(world, "affames", seated=1, computers=1)
        for press in "Pass", "undo", "Pass":
            await world.press(alice, press)
            await world.wait(2)
        changed = await world.revision()
        await world.wait(120)
        assert seen[0] < changed and changed in seen
        assert not (await world.state()).waiting


async def test_a_hint_is_private_with_the_chance_and_can_be_switched_off(new_world, in_process):
    async with new_world() as world:
        alice, bruno, *_ = world.players
        await start(world, "affames")
        hint = world.board().tap(alice, "hint")
        assert "Chance of winning" in (await world.send_overtaken(hint)).said
        assert "Only this table's" in (await world.send_overtaken(hint.by(world.players[3]))).said
        await (await world.press(bruno, "menu")).private.press(bruno, "hints.off")
        assert "hint" not in world.board().payloads("table")
        assert "without hints" in (await world.send_overtaken(hint)).said


async def test_a_game_without_help_sets_a_plain_record(new_world, rng):
    async with new_world() as world:
        await start(world, "whouaaa", hints=False)
        assert "hint" not in world.board().payloads("table")
        await play_to_the_end(world, rng)
        assert "by Alice and Bruno\n" in (await world.slash(world.players[0], "table stats")).said


async def test_no_confirmation_is_asked_over_a_power_that_a_robot_chose_to_keep(
    new_world, in_process, monkeypatch
):
    monkeypatch.setattr(GAMES["affames"].computer, "cue", lambda *_: None)
    async with new_world() as world:
        await start(world, "affames", seated=1, computers=1)
        await world.arrange(position(phase="feeding", track="Slurp@0", powers=[None, "gust"]))
        assert not (await world.press(world.players[0], "End the round")).private


async def test_no_alarm_is_left_set_for_a_job_that_is_done(new_world, in_process):
    async with new_world() as world:
        await start(world, "tavernes", seated=1, computers=1)
        await world.wait(60)
        assert world.env.bot.tables.scheduler._alarm_at == await world.store.next_wake()
