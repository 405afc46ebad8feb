"""Whatever takes a while says that it is working, and leaves no trace of that afterwards."""

import asyncio
from random import Random

import pytest

from bot.workers import Workers
from rules.daily import DailyScore
from tests.cogs.scripts import play, start

pytestmark = pytest.mark.usefixtures("no_pictures")


def notices(world):
    stored = world.env.backend.messages[world.channel.id].values()
    return [seen for seen in map(world.seen, stored) if seen.text.startswith("⏳")]


@pytest.fixture
def slow_workers(monkeypatch):
    """Return a list that gets the notices which stood half a second into each piece of work."""

    def slow_down(world):
        shown = []

        async def run(_, work, *arguments, **__):
            await asyncio.to_thread(world.stall, 0.5)
            shown.append([(notice.id, notice.private, notice.text) for notice in notices(world)])
            return await asyncio.to_thread(work, *arguments)

        monkeypatch.setattr(Workers, "run", run)
        return shown

    return slow_down


async def end_early(world):
    await start(world, "affames", seated=1, one_phone=True)
    await play(world, Random(0))
    question = (await world.slash(world.players[0], "table end")).private
    await question.press(world.players[0], "end")


@pytest.mark.parametrize("is_outside", [False, True])
async def test_a_replay_is_announced_in_private_and_posted_for_all(
    new_world, slow_workers, is_outside
):
    async with new_world() as world:
        if is_outside:
            await world.go_outside()
        await end_early(world)
        shown = slow_workers(world)
        await world.slash(world.players[0], "table replay")
        [[(_, is_private, _)]] = shown
        assert is_private and not notices(world)
        assert world.messages()[-1].png.startswith(b"GIF")


async def test_a_daily_that_is_not_dealt_yet_is_written_over_its_notice(
    new_world, slow_workers, monkeypatch
):
    monkeypatch.setattr("rules.daily.expert_showing", lambda *_: DailyScore(True, 9, (1, 9)))
    async with new_world() as world:
        world.locale, alice, shown = "fr", world.players[0], slow_workers(world)
        panel = (await world.slash(alice, "affames daily")).private
        assert shown[0] == [(panel.id, True, "⏳ Un instant, je m’en occupe…")]
        assert panel.alt and panel.payloads()


async def test_a_hint_is_written_over_its_notice(new_world, slow_workers):
    async with new_world() as world:
        await start(world, "whouaaa", one_phone=True, seated=1)
        shown, board = slow_workers(world), world.board().text
        hint = (await world.press(world.players[0], "hint")).private
        [[(notice, is_private, _)]] = shown
        assert notice == hint.id and is_private and hint.text.startswith("💡")
        assert world.board().text == board


async def test_a_hint_in_a_panel_stays_there_and_its_notice_is_deleted(new_world, slow_workers):
    async with new_world() as world:
        await start(world, "tavernes")
        alice, shown = world.players[0], slow_workers(world)
        panel = (await world.press(alice, "tavern")).private
        panel = (await panel.press(alice, "Hint")).private
        await panel.press(alice, panel.payloads("table")[0])  # She goes past the warning.
        assert [len(standing) for standing in shown] == [1]
        assert "💡" in panel.text and not notices(world)


async def test_a_failure_is_written_over_the_notice(new_world, slow_workers, monkeypatch):
    monkeypatch.setattr("bot.play.review.replays.animate_game", lambda **_: 1 / 0)
    async with new_world() as world:
        world.expect_errors = True
        await end_early(world)
        shown = slow_workers(world)
        answer = await world.slash(world.players[0], "table replay")
        assert shown[0][0][0] == answer.private.id and answer.said and not notices(world)


async def test_a_quick_answer_comes_alone(new_world, in_process):
    async with new_world() as world:
        await start(world, "whouaaa", one_phone=True, seated=1)
        answer = await world.press(world.players[0], "hint")
        assert answer.said.startswith("💡") and not answer.result.deferred
