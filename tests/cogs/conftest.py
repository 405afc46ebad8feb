import asyncio
import random

import pytest

from bot.workers import Workers
from rendering.kit import Illustration


@pytest.fixture
def rng():
    return random.Random(5)


@pytest.fixture
def no_pictures(monkeypatch):
    """For tests of the table rather than of its game: alt texts stand in for all pictures."""
    monkeypatch.setattr(Illustration, "png", lambda illustration: illustration.alt.encode())


@pytest.fixture
def in_process(monkeypatch):
    """Spares a test the second that a worker takes to start."""

    async def run(_, work, *arguments, **__):
        return await asyncio.to_thread(work, *arguments)

    monkeypatch.setattr(Workers, "run", run)
