import os
from functools import partial
from itertools import count

import pytest

from bot.process import spare_the_collector
from bot.store import Store
from rendering.kit import Illustration
from rules.review import review
from tests import postgres
from tests.harness import open_world


def pytest_collection_finish():
    """Going through the modules and the tests again and again took a fifth of a test's time."""
    spare_the_collector()


@pytest.fixture
def new_world(tmp_path, monkeypatch):
    """Entered inside each test, so that simcord starts and stops in the test's own task."""
    monkeypatch.setattr("bot.tables.opening.new_seed", count(1).__next__)
    monkeypatch.setattr("bot.tables.opening.new_id", map("{:012x}".format, count(1)).__next__)
    return lambda **options: open_world(tmp_path / "tablee.db", **options)


@pytest.fixture
def usual_umask():
    """Under it, anyone may read a new file."""
    before = os.umask(0o022)
    yield
    os.umask(before)


@pytest.fixture
def few_pictures(monkeypatch):
    """For long games: one picture in twenty is really drawn, and alt texts stand in for all."""
    png, calls = Illustration.png, count()

    def sometimes(illustration):
        if next(calls) % 20 == 0:
            assert len(png(illustration)) < 200_000
        return illustration.alt.encode()

    monkeypatch.setattr(Illustration, "png", sometimes)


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


@pytest.fixture
def quick_reviews(monkeypatch):
    """Enough playouts to find a gross blunder."""
    monkeypatch.setattr("bot.play.review.reviews.review", partial(review, budget=2000))
