"""Each game's own box is two tables here, beside the words that a box may be typed in."""

import csv
import tomllib
from functools import cache
from importlib.resources import files


def table(name: str) -> list[dict[str, str]]:
    text = files(__name__).joinpath(f"{name}.csv").read_text("utf-8")
    return list(csv.DictReader(text.splitlines()))


@cache
def words() -> dict[str, dict[str, list[str]]]:
    """Return the spellings of each word, by language."""
    return tomllib.loads(files(__name__).joinpath("words.toml").read_text("utf-8"))
