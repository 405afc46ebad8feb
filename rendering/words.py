"""The texts of Tablée and of each game, in French and English."""

import logging
import unicodedata
from functools import cache, lru_cache
from typing import Any

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from rules.registry import data_folders

log = logging.getLogger(__name__)

LOCALES = ("en", "fr")


class Words:
    """One language. `say("round", number=3)`; `say("affames-food.milk")` reads an attribute."""

    def __init__(self, locale: str) -> None:
        """`locale` may be any of Discord's: what is not French is English."""
        self.locale = "fr" if locale.lower().startswith("fr") else "en"

    def __call__(self, key: str, /, **details: str | int) -> str:
        return _format(self.locale, key, tuple(details.items()))

    def knows(self, key: str) -> bool:
        bundle, (name, _, attribute) = _bundle(self.locale), key.partition(".")
        if not bundle.has_message(name):
            return False
        return not attribute or attribute in bundle.get_message(name).attributes

    def seat(self, seat: int) -> str:
        """Names a seat that has no name of its own."""
        return self("seat-name", number=seat + 1)

    def command(self, name: str) -> str:
        """Names a command or an option in this language."""
        return self(f"name-{name}") if self.knows(f"name-{name}") else name

    def series(self, items: list[str]) -> str:
        """Joins the items as in "a, b and c"."""
        if len(items) < 2:
            return "".join(items)
        return self("series", most=", ".join(items[:-1]), last=items[-1])


def _de(name: str) -> str:
    """`Carte { DE($name) }` gives "Carte de Bruno" and "Carte d’Alice".

    "De" is never wrong before a name in H or Y, nor before a seat's mark.
    """
    first = unicodedata.normalize("NFD", name.lstrip("*"))[:1].lower()
    return f"d’{name}" if first and first in "aeiouæœ" else f"de {name}"


@cache
def _bundle(locale: str) -> FluentBundle:
    functions: dict[str, Any] = {"DE": _de}
    # The fonts would draw Fluent's isolation marks as boxes.
    bundle = FluentBundle([locale], functions=functions, use_isolating=False)
    # The first text with an id is kept, so a game cannot replace one of Tablée's.
    for folder in (data.joinpath("texts", locale) for data in data_folders()):
        for file in folder.iterdir() if folder.is_dir() else ():
            if file.name.endswith(".ftl"):
                try:
                    source = file.read_text(encoding="utf-8-sig")
                except UnicodeDecodeError:
                    log.error("%s is left out: save it as UTF-8.", file)
                else:
                    bundle.add_resource(FluentParser(with_spans=False).parse(source))
    return bundle


@lru_cache(maxsize=4096)
def _format(locale: str, key: str, details: tuple[tuple[str, str | int], ...]) -> str:
    bundle = _bundle(locale)
    name, _, attribute = key.partition(".")
    pattern = None
    if bundle.has_message(name):
        message = bundle.get_message(name)
        pattern = message.attributes.get(attribute) if attribute else message.value
    if pattern is None:
        raise KeyError(f"texts/{locale} lacks {key}")
    text, errors = bundle.format_pattern(pattern, dict(details))
    if errors:
        raise ValueError(f"{locale}: {key}: {errors}")
    return str(text)
