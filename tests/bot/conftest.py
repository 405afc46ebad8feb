import os

import pytest

from bot.store import Store
from tests import postgres


@pytest.fixture(scope="session")
def cluster():
    """One for each of xdist's workers, so that a test may stop it."""
    if not (programs := postgres.find_programs()):
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("PostgreSQL is not installed: no initdb on the PATH or in /usr/lib/postgresql")
    with postgres.running_cluster(programs) as cluster:
        yield cluster


@pytest.fixture
async def postgres_url(cluster):
    return await cluster.empty_database()


@pytest.fixture(params=["sqlite", "postgres"])
def either_database(request, tmp_path):
    if request.param == "sqlite":
        return tmp_path / "tablee.db"
    return request.getfixturevalue("postgres_url")


@pytest.fixture
async def open_store():
    stores = []

    async def open_one(database):
        stores.append(store := Store(database))
        await store.open()
        return store

    yield open_one
    for store in stores:
        await store.close()
