"""What import-linter cannot see."""

import ast
from pathlib import Path

import pytest

from bot.play.routes import ROUTES
from rendering.verbs import Verb

ROOT = Path(__file__).parents[1]
SCREEN_PARTS = {"Screen", "Button", "Menu", "Choice", "say"}


def called_names(path):
    calls = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call))
    return {getattr(call.func, "id", None) or getattr(call.func, "attr", None) for call in calls}


@pytest.mark.parametrize("folder", ["bot/play", "bot/tables", "bot/store"])
def test_only_rendering_builds_screens(folder):
    found = {path.name: called_names(path) & SCREEN_PARTS for path in (ROOT / folder).rglob("*.py")}
    assert found and not {name: parts for name, parts in found.items() if parts}


def test_every_verb_has_a_route():
    assert set(Verb) - {Verb.ANYWAY} <= ROUTES.keys()
