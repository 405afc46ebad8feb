import os
from pathlib import Path

import pytest

from bot.health import WELL, HealthFile
from tests.bot.test_cli import tablee


@pytest.mark.parametrize(
    ("state", "stale", "status", "words"),
    [
        (WELL, False, 0, WELL),
        ("Not connected to Discord.", False, 1, "Not connected"),
        (WELL, True, 1, "no sign of life"),
        (None, False, 1, "not running"),
    ],
)
def test_only_fresh_good_news_is_healthy(tmp_path, monkeypatch, state, stale, status, words):
    monkeypatch.chdir(tmp_path)
    if state:
        HealthFile(Path("word")).write(state)
    if stale:
        os.utime("word", (0, 0))
    result = tablee("health", TABLEE_HEALTH="word")
    assert result.exit_code == status and words in result.stdout


def test_an_unwritable_file_is_mentioned_once(tmp_path, caplog):
    file = HealthFile(tmp_path / "missing" / "word")
    file.write(WELL)
    file.write(WELL)
    file.remove()
    [warning] = caplog.messages
    assert "TABLEE_HEALTH" in warning
