import json

import pytest
from click.testing import CliRunner

from bot.cli import main
from rules import GAMES
from tests.bot.boxes.files import edited, saved, settings, text


def tablee(*words, language="en_GB.UTF-8"):
    runner = CliRunner(env={"LC_ALL": language})
    return runner.invoke(main, [*map(str, words)], catch_exceptions=False)


@pytest.mark.parametrize("game", GAMES)
def test_what_is_exported_checks_as_the_same_list(game, tmp_path):
    listed, workbook = tmp_path / "cards.csv", tmp_path / "boîte.xlsx"
    listed.write_bytes(exported := tablee("box", "export", game).stdout_bytes)

    assert tablee("box", "export", game, "--to", workbook, language="fr_FR").exit_code == 0
    for file in (listed, workbook):
        assert tablee("box", "check", game, file).stdout_bytes == exported


@pytest.mark.parametrize("name", ["mine.xlsx", "mine.csv"])
def test_export_overwrites_nothing(name, tmp_path):
    (file := tmp_path / name).write_text("an evening's typing")

    assert tablee("box", "export", "affames", "--to", file).exit_code != 0
    assert file.read_text() == "an evening's typing"


@pytest.mark.parametrize(
    ("name", "printed"), [("=1+1", "'=1+1,1,"), ("@a", "'@a,1,"), ("a;=1+1", '"a;=1+1",1,')]
)
def test_no_name_is_printed_as_a_formula(name, printed, tmp_path):
    (file := tmp_path / "cards.csv").write_text(text(edited("affames", "name", name)), "utf-8")

    assert tablee("box", "check", "affames", file).stdout.splitlines()[1].startswith(printed)


@pytest.mark.parametrize("command", ["box check affames", "simulate affames --box"])
def test_problems_go_to_standard_error_in_the_readers_language(command, tmp_path):
    (file := tmp_path / "cards.csv").write_text(text(edited("affames", "start", 9)), "utf-8")

    result = tablee(*command.split(), file, language="fr_FR.UTF-8")

    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith("Ligne 2, colonne B (start)")


def test_simulate_plays_with_the_box(tmp_path):
    file = tmp_path / "values.csv"
    file.write_text(text(settings({"planet columns": 4, "planet rows": 3})))
    command = ["simulate", "whouaaa", "--games", 3, "--level", "random", "--json"]

    ours, own = (json.loads(tablee(*command, *more).stdout) for more in ([], ["--box", file]))

    assert own["steps"] != ours["steps"]


def test_rows_left_out_are_named_apart_from_the_list(tmp_path):
    listed = tablee("box", "export", "whouaaa").stdout
    (file := tmp_path / "cards.csv").write_text(listed + ",,,20\n")

    result = tablee("box", "check", "whouaaa", file)

    assert (result.exit_code, result.stdout) == (0, listed)
    assert result.stderr == "Left out: row 11 (“20”).\n"


@pytest.mark.parametrize("name", ["affames-edited.ods", "affames-edited.xls"])
def test_each_library_fits_in_a_workers_memory(name, tmp_path):
    (file := tmp_path / name).write_bytes(saved(name))

    assert "Slurp,1,milk,yes,no" in tablee("box", "check", "affames", file).stdout


@pytest.mark.parametrize(
    ("limit", "value", "told"),
    [("MOST_SECONDS", 0.001, "too long to read"), ("MOST_MEMORY", 1, "too much memory")],
)
def test_a_reading_is_stopped_at_its_workers_limits(limit, value, told, tmp_path, monkeypatch):
    monkeypatch.setattr(f"bot.boxes.limits.{limit}", value)
    (file := tmp_path / "box.xlsx").write_bytes(saved("affames-footnote.xlsx"))

    result = tablee("box", "check", "affames", file)

    assert (result.exit_code, result.stdout) == (1, "") and told in result.stderr
