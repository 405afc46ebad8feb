import asyncio
import os
import signal
import time
from concurrent.futures import BrokenExecutor
from functools import partial
from multiprocessing.connection import wait
from unittest.mock import Mock

import pytest

from bot.workers import Kind, Workers


@pytest.fixture
def workers():
    yield (workers := Workers())
    workers.close()


async def test_work_runs_in_another_process_which_is_replaced_if_it_dies(workers):
    run = partial(workers.run, kind=Kind.MOVE, owner=1)
    assert workers.pool is None
    first = await run(os.getpid)
    assert first != os.getpid()
    with pytest.raises(ValueError, match="many"):
        await run(int, "many")
    os.kill(first, signal.SIGKILL)
    assert await run(os.getpid) not in (first, os.getpid())


async def test_a_broken_pool_leaves_no_worker_to_hold_up_the_exit(workers):
    await workers.run(os.getpid, kind=Kind.MOVE, owner=1)
    [survivor] = workers.pool._processes.values()
    workers.pool.submit(time.sleep, 20)
    await asyncio.sleep(0.05)  # So that it is under way, and can no longer be cancelled.
    workers.pool.submit = Mock(side_effect=BrokenExecutor)
    await workers.run(os.getpid, kind=Kind.MOVE, owner=1)
    assert wait([survivor.sentinel], timeout=10)


class Workshop(Workers):
    """Each piece of work lasts until the test finishes it."""

    def __init__(self):
        super().__init__()
        self.at_work, self.tasks = {}, {}

    async def _run(self, name, _):
        self.at_work[name] = asyncio.Event()
        try:
            await self.at_work[name].wait()
        finally:
            del self.at_work[name]

    async def ask(self, kind, *names):
        """A name is its owner's initial, then anything."""
        for name in names:
            self.tasks[name] = asyncio.create_task(self.run(name, kind=kind, owner=name[0]))
        return await self.settled()

    async def finish(self, name):
        self.at_work[name].set()
        return await self.settled()

    async def settled(self):
        for _ in range(10):
            await asyncio.sleep(0)
        return set(self.at_work)


@pytest.fixture
async def shop(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 1)
    yield (shop := Workshop())
    for task in shop.tasks.values():
        task.cancel()


async def test_files_leave_a_worker_for_hints_and_both_leave_one_for_robots(shop):
    assert await shop.ask(Kind.FILE, "a", "b", "c") == {"a"}
    assert await shop.ask(Kind.HINT, "d", "e", "f") == {"a", "d"}
    assert await shop.ask(Kind.MOVE, "g", "h") == {"a", "d", "g"}


async def test_robots_go_before_hints_and_hints_before_files(shop):
    await shop.ask(Kind.MOVE, "a", "b", "c")
    await shop.ask(Kind.FILE, "file")
    await shop.ask(Kind.HINT, "hint")
    await shop.ask(Kind.MOVE, "move")
    assert await shop.finish("a") == {"b", "c", "move"}
    assert await shop.finish("b") == {"c", "move", "hint"}
    assert await shop.finish("c") == {"move", "hint", "file"}


async def test_people_take_turns(shop):
    assert await shop.ask(Kind.MOVE, "m1", "m2", "m3") == {"m1"}
    await shop.ask(Kind.FILE, "a1", "a2", "a3", "b1")
    assert await shop.finish("a1") == {"m1", "b1"}
    assert await shop.finish("b1") == {"m1", "a2"}


@pytest.mark.parametrize(("given_up", "then"), [("a", "b"), ("b", "a")])
async def test_work_that_is_given_up_frees_its_place(shop, given_up, then):
    await shop.ask(Kind.FILE, "a", "b", "c")
    shop.tasks[given_up].cancel()
    assert await shop.settled() == {then}
    assert await shop.finish(then) == {"c"}
