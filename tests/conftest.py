from itertools import count

import pytest

from rendering.kit import Illustration
from tests.harness import open_world


@pytest.fixture
def new_world(tmp_path, monkeypatch):
    """Entered inside each test, so that simcord starts and stops in the test's own task."""
    monkeypatch.setattr("bot.tables.opening.new_seed", count(1).__next__)
    monkeypatch.setattr("bot.tables.opening.new_id", map("{:012x}".format, count(1)).__next__)
    return lambda **options: open_world(tmp_path / "tablee.db", **options)


@pytest.fixture
def few_pictures(monkeypatch):
    """For long games: one picture in twenty is really drawn, and alt texts stand in for all."""
    png, calls = Illustration.png, count()

    def sometimes(illustration):
        if next(calls) % 20 == 0:
            assert len(png(illustration)) < 200_000
        return illustration.alt.encode()

    monkeypatch.setattr(Illustration, "png", sometimes)
