from itertools import count

import pytest

from tests.harness import open_world


@pytest.fixture
def new_world(tmp_path, monkeypatch):
    """Entered inside each test, so that simcord starts and stops in the test's own task."""
    monkeypatch.setattr("bot.tables.new_seed", count(1).__next__)
    return lambda **options: open_world(tmp_path / "tablee.db", **options)
