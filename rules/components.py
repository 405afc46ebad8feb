"""Reads a game's components from `data/components`: a list of cards, and the other values."""

import csv
import tomllib
from importlib.resources import files
from typing import Any


def _text(name: str) -> str:
    return files("data").joinpath("components", name).read_text(encoding="utf-8")


def read_cards(game: str) -> list[dict[str, str]]:
    return list(csv.DictReader(_text(f"{game}.csv").splitlines()))


def read_values(game: str) -> dict[str, Any]:
    return tomllib.loads(_text(f"{game}.toml"))
