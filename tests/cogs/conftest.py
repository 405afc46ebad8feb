import random

import pytest

from rendering.kit import Illustration


@pytest.fixture
def rng():
    return random.Random(5)


@pytest.fixture
def no_pictures(monkeypatch):
    """For tests of the table rather than of its game: alt texts stand in for all pictures."""
    monkeypatch.setattr(Illustration, "png", lambda illustration: illustration.alt.encode())
