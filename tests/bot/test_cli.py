import json
import sys

import pytest
from click.testing import CliRunner, Result

from bot.cli import main
from rules import GAMES


def tablee(words: str, **env: str) -> Result:
    return CliRunner(env=env).invoke(main, words.split(), catch_exceptions=False)


@pytest.mark.parametrize("name", GAMES)
def test_simulate_needs_only_the_game(name: str) -> None:
    result = tablee(f"simulate {name} --games 3")

    assert result.exit_code == 0
    assert "Mean score" in result.stdout


def test_simulate_prints_one_json_object_and_its_progress_elsewhere() -> None:
    result = tablee("simulate affames --games 4 --level random --json", TTY_COMPATIBLE="1")

    figures = json.loads(result.stdout)
    assert {"games", "win_rate", "mean_score", "steps", "win_rate_interval"} <= set(figures)
    assert figures["games"] == 4
    assert "Playing" in result.stderr


def test_simulate_compares_two_levels_on_the_same_deals() -> None:
    steady = "simulate whouaaa --games 3 --level steady"
    figures = json.loads(tablee(f"{steady} --versus random --json").stdout)
    alone = json.loads(tablee("simulate whouaaa --games 3 --level random --json").stdout)
    gain = figures["mean_score"] - alone["mean_score"]

    assert figures["versus"] == alone and "difference" not in alone
    assert figures["difference"]["mean_score"] == pytest.approx(gain)
    assert f"Mean score     +{gain:.2f} (" in tablee(f"{steady} --versus random").stdout


@pytest.mark.parametrize("change", ["--seed 1", "--players 2", "--set face=B"])
def test_each_option_changes_the_games(change: str) -> None:
    plain = "simulate affames --games 10 --json"

    assert tablee(plain).stdout == tablee(plain).stdout != tablee(f"{plain} {change}").stdout


@pytest.mark.parametrize(
    ("mistake", "hint"),
    [
        ("chess", "affames"),
        ("affames --players 9", "4"),
        ("affames --games 0", "--games"),
        ("affames --level genius", "random"),
        ("affames --versus genius", "--versus takes"),
        ("affames --set face", "KEY=VALUE"),
        ("affames --set face=Z", "Z"),
        ("affames --set colour=red", "face"),
        ("affames --set seed=3", "--seed 3"),
    ],
)
def test_a_mistake_is_explained(mistake: str, hint: str) -> None:
    result = tablee(f"simulate {mistake}")

    assert (result.exit_code, result.stdout) == (2, "")
    assert hint in result.stderr.splitlines()[-1]


def test_the_demo_says_how_to_install_its_extra(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setitem(sys.modules, "simcord", None)

    result = tablee("demo --no-browser")

    assert result.exit_code == 1
    assert 'pip install ".[demo]"' in result.stderr
