"""`./run`, with a stand-in for Python, so that nothing is really installed."""

import os
import re
import shutil
import subprocess
import tomllib
from dataclasses import dataclass
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
# Fails when its arguments contain $BREAK. Its `tablee` prints its process id and its arguments.
FAKE_PYTHON = """#!/bin/sh
case "$*" in
*"${BREAK:-nothing}"*) exit 1 ;;
"-m venv"*)
    mkdir -p "$4/bin" && cp "$0" "$4/bin/python"
    printf '#!/bin/sh\\nprintf "%%s|" $PPID "$PWD" "$@"' >"$4/bin/tablee"
    chmod +x "$4/bin/tablee" ;;
"-m pip"*) echo "pip chatter" ;;
esac
"""


@dataclass
class Clone:
    folder: Path
    tools: Path

    def run(self, *words: str, broken: str = "") -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [self.folder / "run", *words],
            cwd=self.tools,
            env={"PATH": str(self.tools), "BREAK": broken},
            capture_output=True,
            text=True,
        )

    def installs(self) -> bool:
        result = self.run()
        assert result.returncode == 0
        return "pip chatter" in result.stderr


@pytest.fixture
def clone(tmp_path: Path) -> Clone:
    clone = Clone(tmp_path / "my tablée", tmp_path / "tools")
    clone.folder.mkdir()
    clone.tools.mkdir()
    for name in ("run", "requirements.lock", "pyproject.toml"):
        shutil.copy(ROOT / name, clone.folder)
    for tool in ("cat", "chmod", "cmp", "cp", "dirname", "mkdir", "rm"):
        (clone.tools / tool).symlink_to(shutil.which(tool) or tool)
    (clone.tools / "python3").write_text(FAKE_PYTHON)
    (clone.tools / "python3").chmod(0o755)
    return clone


def test_it_becomes_tablee_in_the_callers_directory_and_leaves_it_stdout(clone: Clone) -> None:
    result = clone.run("simulate", "two words")

    assert result.stdout == f"{os.getpid()}|{clone.tools}|simulate|two words|"


def test_it_installs_once_and_again_when_the_lock_changes(clone: Clone) -> None:
    assert clone.installs()
    assert not clone.installs()
    (clone.folder / "requirements.lock").write_text("click==9\n")
    assert clone.installs()


def test_it_installs_again_once_moved(clone: Clone) -> None:
    clone.run()
    clone.folder = clone.folder.rename(clone.folder.with_name("elsewhere"))

    assert clone.installs()


@pytest.mark.parametrize(
    ("broken", "advice"),
    [
        ("version_info", "Python 3.11 or newer"),
        ("ensurepip", "apt install python3-venv"),
        ("--editable", "try again"),
    ],
)
def test_a_failed_installation_says_what_to_do_and_starts_over(
    clone: Clone, broken: str, advice: str
) -> None:
    result = clone.run("demo", broken=broken)

    assert (result.returncode, result.stdout) == (1, "")
    assert advice in result.stderr
    assert clone.installs()


def test_the_lock_pins_every_dependency_and_names_no_host() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    groups = [project["dependencies"], *project["optional-dependencies"].values()]
    wanted = {re.split("[<>=]", need)[0].replace(".", "-") for group in groups for need in group}
    lock = (ROOT / "requirements.lock").read_text("utf-8")

    assert wanted <= set(re.findall(r"(?m)^(\S+)==", lock))
    assert "://" not in lock
