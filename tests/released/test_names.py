"""Code written for a release, such as a fourth game, finds the names that it was promised."""

import inspect
import re
from importlib import import_module
from pathlib import Path

import pytest

TEXT = Path(__file__).with_name("names.txt").read_text(encoding="utf-8")
PROMISED = {
    module: lines.strip().splitlines()
    for module, lines in re.findall(r"^\[(.+)\]\n([^\[]+)", TEXT, re.MULTILINE)
}


def broken_promise(module, line):
    name, parameters = re.match(r"([\w.]+)(?:\((.*)\))?", line).groups()
    found = import_module(module)
    for part in name.split("."):
        if not hasattr(found, part):
            return "is gone"
        found = getattr(found, part)
    for method in getattr(found, "__abstractmethods__", ()):
        if not any(
            re.match(rf"{name}\.{method}\b.* abstract", other) for other in PROMISED[module]
        ):
            return f"has no default for {method}"
    return None if parameters is None else broken_call(found, re.findall(r"[\w*=]+", parameters))


def broken_call(function, promised):
    now = {n: p for n, p in inspect.signature(function).parameters.items() if n != "self"}
    names = [word.rstrip("=") for word in promised]
    by_place = names[: names.index("*")] if "*" in names else names
    if [n for n, p in now.items() if p.kind != p.KEYWORD_ONLY][: len(by_place)] != by_place:
        return f"now takes {list(now)}"
    if lost := set(names) - {"*", *now}:
        return f"no longer takes {lost}"
    single = [p for p in now.values() if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
    needed = [p.name for p in single if p.default is p.empty and p.name not in promised]
    return f"now needs {needed}" if needed else None


@pytest.mark.parametrize("module", PROMISED)
def test_a_promised_name_is_still_there_and_asks_for_nothing_more(module):
    faults = {line: broken_promise(module, line) for line in PROMISED[module]}
    assert {line: fault for line, fault in faults.items() if fault} == {}
