import contextlib
import json

import pytest

from tests.released.freeze import HERE
from tests.released.scenes import furnish
from tests.released.thaw import restore_database, restore_discord


@pytest.fixture(params=sorted(folder.name for folder in HERE.glob("format-*")))
def release(request):
    return request.param


@pytest.fixture
def promises(release):
    return json.loads((HERE / release / "promises.json").read_text(encoding="utf-8"))


@pytest.fixture
def upgraded(release, new_world, either_database, tmp_path):
    """Today's bot, started on what that release left. `world.posted` has its messages by name."""

    @contextlib.asynccontextmanager
    async def start():
        async with new_world(prepare=furnish) as world:
            await world.env.bot.close()
            await restore_database(HERE / release, either_database, tmp_path)
            world.database, world.posted = either_database, restore_discord(HERE / release, world)
            await world.restart()
            yield world

    return start
