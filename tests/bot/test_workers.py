import asyncio
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from functools import partial

import pebble
import pytest

from bot.process import CannotRun
from bot.workers import Priority, WorkerDied, Workers
from bot.workers.batches import map_in_workers
from bot.workers.worker import Worker
from tests.loopback.waiting import PATIENCE, until

MEGABYTE = 1_000_000


@pytest.fixture
async def workers():
    yield (workers := Workers())
    await workers.close()


def is_running(pid):
    return pid in [child.pid for child in multiprocessing.active_children()]


async def test_a_worker_is_kept_for_the_next_move_and_replaced_if_it_dies(workers):
    run = partial(workers.run, priority=Priority.MOVE, owner=1)
    first = await run(os.getpid)
    assert first == await run(os.getpid) != os.getpid()
    os.kill(first, signal.SIGKILL)
    assert await run(os.getpid) not in (first, os.getpid())
    with pytest.raises(ValueError, match="many"):
        await run(int, "many")


async def test_a_worker_leaves_when_idle_and_a_files_worker_at_once(workers, monkeypatch):
    filing = await workers.run(os.getpid, priority=Priority.FILE, owner=1)
    await until(lambda: not is_running(filing))
    monkeypatch.setattr("bot.workers.LEAVE_AFTER", 0.01)
    thinking = await workers.run(os.getpid, priority=Priority.HINT, owner=1)
    await until(lambda: not is_running(thinking))


async def test_an_idle_worker_makes_room_for_a_file(workers):
    thinking = await workers.run(os.getpid, priority=Priority.MOVE, owner=1)
    await workers.run(os.getpid, priority=Priority.FILE, owner=1)
    await until(lambda: not is_running(thinking))


async def test_a_worker_that_is_stopped_as_it_starts_says_nothing(capfd, monkeypatch):
    stop_process = pebble.pool.process.stop_process

    def stop_late(process):
        process.join(PATIENCE)
        stop_process(process)

    monkeypatch.setattr("pebble.pool.process.stop_process", stop_late)
    monkeypatch.setattr(pebble.CONSTS, "sleep_unit", 0.001)
    worker = Worker()
    with pytest.raises(TimeoutError):
        await worker.run(os.getpid, seconds=0)
    await worker.stop()
    assert not capfd.readouterr().err


async def test_a_file_is_held_to_its_deadline_and_its_memory(workers):
    run = partial(workers.run, priority=Priority.FILE, owner=1)
    with pytest.raises(TimeoutError):
        await run(time.sleep, 60, seconds=0.1)
    assert await run(bytes, 5 * MEGABYTE, memory=20 * MEGABYTE)
    with pytest.raises((MemoryError, WorkerDied)):
        await run(os.urandom, 40 * MEGABYTE, memory=20 * MEGABYTE)
    with pytest.raises(WorkerDied):
        await run(os._exit, 1)


def test_a_busy_worker_dies_with_the_bot():
    program = """
import asyncio, os, time
from bot.workers.worker import Worker
async def main():
    await (worker := Worker()).run(os.getpid, seconds=60)
    asyncio.get_running_loop().call_later(0.2, os._exit, 7)
    await worker.run(time.sleep, 600, seconds=600)
asyncio.run(main())
"""
    # The output stays open for as long as the worker lives.
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=PATIENCE)
    assert done.returncode == 7


def test_batches_come_back_in_order_and_a_death_is_explained():
    assert list(map_in_workers(abs, range(0, -7, -1), processes=2, batch=2)) == list(range(7))
    with pytest.raises(CannotRun, match="froze or died"):
        list(map_in_workers(os._exit, [1], processes=1, batch=1))


class Workshop(Workers):
    """Each piece of work lasts until the test finishes it."""

    def __init__(self):
        super().__init__()
        self.at_work, self.tasks = {}, {}

    async def _think(self, name, *_):
        self.at_work[name] = asyncio.Event()
        try:
            await self.at_work[name].wait()
        finally:
            del self.at_work[name]

    _run_once = _think

    async def ask(self, priority, *names):
        """A name is its owner's initial, then anything."""
        for name in names:
            self.tasks[name] = asyncio.create_task(self.run(name, priority=priority, owner=name[0]))
        return await self.settled()

    async def finish(self, name):
        self.at_work[name].set()
        return await self.settled()

    async def settled(self):
        for _ in range(10):
            await asyncio.sleep(0)
        return set(self.at_work)


@pytest.fixture
async def shop():
    yield (shop := Workshop())
    for task in shop.tasks.values():
        task.cancel()


async def test_files_leave_a_worker_for_hints_and_both_leave_one_for_robots(shop):
    assert await shop.ask(Priority.FILE, "a", "b", "c") == {"a"}
    assert await shop.ask(Priority.HINT, "d", "e", "f") == {"a", "d"}
    assert await shop.ask(Priority.MOVE, "g", "h") == {"a", "d", "g"}


async def test_robots_go_before_hints_and_hints_before_files(shop):
    await shop.ask(Priority.MOVE, "a", "b", "c")
    await shop.ask(Priority.FILE, "file")
    await shop.ask(Priority.HINT, "hint")
    await shop.ask(Priority.MOVE, "move")
    assert await shop.finish("a") == {"b", "c", "move"}
    assert await shop.finish("b") == {"c", "move", "hint"}
    assert await shop.finish("c") == {"move", "hint", "file"}


async def test_people_take_turns(shop):
    assert await shop.ask(Priority.MOVE, "m1", "m2", "m3") == {"m1"}
    await shop.ask(Priority.FILE, "a1", "a2", "a3", "b1")
    assert await shop.finish("a1") == {"m1", "b1"}
    assert await shop.finish("b1") == {"m1", "a2"}


@pytest.mark.parametrize(("given_up", "then"), [("a", "b"), ("b", "a")])
async def test_work_that_is_given_up_frees_its_place(shop, given_up, then):
    await shop.ask(Priority.FILE, "a", "b", "c")
    shop.tasks[given_up].cancel()
    assert await shop.settled() == {then}
    assert await shop.finish(then) == {"c"}
