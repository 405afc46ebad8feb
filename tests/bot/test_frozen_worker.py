"""The real `serve`, when the process in which a robot thinks is killed or frozen."""

import os
import random
import signal
import sys

import pytest

from bot.workers import THINKING_DEADLINE
from tests.bench import resident
from tests.loopback.party import Party
from tests.loopback.process import QUICK, QUICK_HEALTH, serving
from tests.loopback.server import MockDiscord
from tests.loopback.waiting import PATIENCE, answered, until


@pytest.mark.skipif(sys.platform != "linux", reason="It finds the worker in /proc.")
@pytest.mark.parametrize("fate", [signal.SIGKILL, signal.SIGSTOP])
async def test_the_worker_is_replaced_within_a_minute_and_the_table_goes_on(fate, tmp_path):
    assert THINKING_DEADLINE < 60
    constants = QUICK_HEALTH | {"bot.workers.THINKING_DEADLINE": 4}
    async with (
        MockDiscord().listening() as mock,
        serving(mock, tmp_path, constants=constants, launcher=QUICK) as bot,
    ):
        mock.interactions.answer_within = PATIENCE
        await bot.ready()
        party = Party(mock, "affames", random.Random(1), seats=2, computers=1)
        await party.sit_down()
        [person] = party.people
        hint = await party.interactions.press(party.board.tap(person, "hint"))
        await until(lambda: hint.said)
        struck = resident.workers(bot.process.pid)
        for worker in struck:
            os.kill(worker, fate)

        await answered(party.interactions.press(party.board.tap(person, "pass")))
        await until(lambda: "Another takes over" in bot.log)
        # The feeding's buttons only come once the robot has played too.
        await until(lambda: any(p.startswith("plan") for p in party.board.payloads()))
        await until(lambda: not set(struck) & set(resident.workers(bot.process.pid)))
        bot.process.terminate()
        assert await bot.exit_code() == 0
