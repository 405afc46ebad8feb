import os
import signal

import pytest

from bot.workers import Workers


@pytest.fixture
def workers():
    yield (workers := Workers())
    workers.close()


async def test_work_runs_in_another_process_which_is_replaced_if_it_dies(workers):
    assert workers.pool is None
    first = await workers.run(os.getpid)
    assert first != os.getpid()
    with pytest.raises(ValueError, match="many"):
        await workers.run(int, "many")
    os.kill(first, signal.SIGKILL)
    assert await workers.run(os.getpid) not in (first, os.getpid())
