"""`./run`, with a stand-in for Python, so that nothing is really installed."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
PARTS = {
    part: {re.split("[<>=]", need)[0] for need in needs}
    for part, needs in {"base": PROJECT["dependencies"], **PROJECT["optional-dependencies"]}.items()
}
SERVING = PARTS["base"] | PARTS["postgres"] | {"hatchling", "editables"}
# Fails when its arguments contain $BREAK. Its pip prints its arguments, one a line, and its
# `tablee` its process id and its arguments.
FAKE_PYTHON = f"""#!/bin/sh
case "$*" in
*"${{BREAK:-nothing}}"*) exit 1 ;;
"-m venv"*)
    mkdir -p "$4/bin" && rm -f "$4"/installed* && cp "$0" "$4/bin/python"
    printf '#!/bin/sh\\nprintf "%%s|" $PPID "$PWD" "$@"' >"$4/bin/tablee"
    chmod +x "$4/bin/tablee"
    for tool in ruff mypy lint-imports pytest; do cp "$4/bin/tablee" "$4/bin/$tool"; done ;;
"-m pip"*"--constraint "*/requirements.lock*) printf '%s\\n' "$@" ;;
"-m pip"*) exit 1 ;;
*cache_tag*) echo "$TAG" ;;
*tomllib*) exec "{sys.executable}" -S "$@" ;;
esac
"""


@dataclass
class Clone:
    folder: Path
    tools: Path

    def run(
        self, *words: str, broken: str = "", **settings: str
    ) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [self.folder / "run", *words],
            cwd=self.tools,
            env={"PATH": str(self.tools), "BREAK": broken, **settings},
            capture_output=True,
            text=True,
        )

    def installs(self, *words: str, **settings: str) -> set[str]:
        result = self.run(*words, **settings)
        assert result.returncode == 0
        return set(result.stderr.splitlines()) & set().union(*PARTS.values())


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


def test_each_command_adds_only_what_it_needs(clone: Clone) -> None:
    assert clone.installs("serve") == SERVING
    assert clone.installs("demo") == PARTS["demo"]
    assert clone.installs("fit") == set()
    assert clone.installs("test") == PARTS["test"]
    assert clone.installs("serve") == clone.installs("bench") == set()


def test_a_fresh_clone_gets_everything_for_its_tests(clone: Clone) -> None:
    assert clone.installs("test") == set().union(*PARTS.values())


@pytest.mark.parametrize("package", ["hatchling", "pillow", "simcord"])
def test_a_package_that_fails_is_named_and_tried_again(clone: Clone, package: str) -> None:
    result = clone.run("demo", broken=package)

    assert (result.returncode, result.stdout) == (1, "")
    assert f"Cannot install {package}," in result.stderr.splitlines()[-1]
    assert package in clone.installs("demo")


def test_it_installs_again_once_moved(clone: Clone) -> None:
    clone.run()
    clone.folder = clone.folder.rename(clone.folder.with_name("elsewhere"))

    assert clone.installs()


def test_it_installs_again_once_the_system_has_another_python(clone: Clone) -> None:
    clone.run(TAG="cpython-311")

    assert clone.installs(TAG="cpython-313")


def test_the_readme_and_run_name_the_pythons_that_the_package_accepts() -> None:
    oldest, beyond = map(int, re.findall(r"3\.(\d+)", PROJECT["requires-python"]))
    script = (ROOT / "run").read_text("utf-8")

    assert f"(3, {oldest}) <= sys.version_info < (3, {beyond})" in script
    for text in (script, (ROOT / "README.md").read_text("utf-8")):
        assert f"Python 3.{oldest} to 3.{beyond - 1}" in text


@pytest.mark.parametrize(
    ("broken", "advice"),
    [
        ("version_info", "Python 3.11 to 3.15"),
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
    wanted = {name.replace(".", "-") for names in PARTS.values() for name in names}
    lock = (ROOT / "requirements.lock").read_text("utf-8")

    assert wanted <= set(re.findall(r"(?m)^(\S+)==", lock))
    assert "://" not in lock
