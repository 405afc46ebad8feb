"""`tablee fit` and its learner."""

import random
from math import exp

import pytest
from click.testing import CliRunner
from msgspec import json
from msgspec.structs import replace

from bot import learning
from bot.boxes.writing import as_workbook
from bot.cli import main
from data import weights
from rules import GAMES
from rules.affames.computer import outlook
from rules.network import Network
from rules.training import Example

BRIEF = "--examples 20"
TRAINED = [name for name, game in GAMES.items() if game.computer.training]


def fit(words, folder, **env):
    words = ["fit", *words.split(), "--to", str(folder)]
    return CliRunner(env=env).invoke(main, words, catch_exceptions=False)


def test_the_network_learns_a_chance_from_later_positions_and_not_from_strays(monkeypatch):
    monkeypatch.setattr(learning, "BATCH", 64)
    dice, examples = random.Random(0), []
    for _ in range(3000):
        weather, strays = dice.choice(["sun", "rain"]), dice.random() < 0.3
        later = "storm" if strays else weather
        won = dice.random() < {"sun": 0.9, "rain": 0.4, "storm": 0.05}[later]
        examples.append(Example([[f"{weather} ahead"], [later]], won, [0] if strays else []))
    network = Network(learning.learn(learning.Positions(examples), 0, lambda: None))
    chances = [network.chance([fact]) for fact in ("sun ahead", "rain ahead", "storm")]
    assert chances == pytest.approx([0.9, 0.4, 0.05], abs=0.04)


def test_packed_sums_are_the_plain_ones():
    layers = weights.read_network("affames", "")
    for seed in range(20):
        facts = random.Random(seed).choices(list(layers.facts), k=40)
        units = [max(sum(unit), 0) for unit in zip(*map(layers.facts.get, facts), strict=True)]
        log_odds = sum(u * w for u, w in zip(units, layers.output, strict=True)) / 1e6
        assert Network(layers).chance([*facts, "new"]) == pytest.approx(1 / (1 + exp(-log_odds)))


def test_a_seed_gives_one_file_in_any_number_of_processes(tmp_path):
    def written(words):
        result = fit(f"affames {BRIEF} {words}", tmp_path, TTY_COMPATIBLE="1")
        assert "Playing" in result.stderr and "affames.json. Move it to" in result.stdout
        return json.decode((tmp_path / "affames.json").read_bytes(), type=weights.NetworkFile)

    first = written("--jobs 1")
    assert first.command == f"tablee fit affames --seed 0 {BRIEF}"
    assert first == written("--jobs 2")
    assert first.network != written("--jobs 1 --seed 1").network


def test_what_is_fitted_for_a_box_serves_that_box(tmp_path, monkeypatch):
    game = GAMES["affames"]
    box = replace(game.form.standard, plots=8)
    (tmp_path / "mine.xlsx").write_bytes(as_workbook(game.form, box, "en"))
    result = fit(f"affames {BRIEF} --jobs 1 --box {tmp_path / 'mine.xlsx'}", tmp_path)

    assert result.exit_code == 0, result.stderr
    assert not (tmp_path / "affames.json").exists()
    monkeypatch.setattr(weights, "FOLDER", tmp_path)
    [file] = tmp_path.glob("affames-*.json")
    assert json.decode(file.read_bytes())["command"].endswith("--box mine.xlsx")
    assert outlook.network_for(game.start(2, 1, box=box))


@pytest.mark.parametrize("name", TRAINED)
def test_the_manual_gives_the_command_that_made_the_shipped_network(name, request):
    shipped = json.decode((weights.FOLDER / f"{name}.json").read_bytes(), type=weights.NetworkFile)
    manual = (request.config.rootpath / "docs/contributors/computers.md").read_text("utf-8")
    assert shipped.command.removeprefix("tablee ") in manual


@pytest.mark.parametrize(
    ("mistake", "hint"),
    [
        ("tavernes", "no network"),
        ("affames --examples 0", "0"),
    ],
)
def test_a_mistake_is_named_and_writes_nothing(mistake, hint, tmp_path):
    result = fit(mistake, tmp_path)
    assert result.exit_code == 2 and hint in result.stderr
    assert not list(tmp_path.iterdir())
