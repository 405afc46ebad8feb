"""The words of a spreadsheet in French and English, matched as people really type them."""

import difflib
import re
import tomllib
import unicodedata
from collections.abc import Iterable
from functools import cache, cached_property
from importlib.resources import files
from itertools import product

LITTLE_WORDS = {"de", "du", "des", "d", "l", "la", "le", "les", "en", "of", "the", "on"}


@cache
def _words() -> dict[str, dict[str, list[str]]]:
    return tomllib.loads(files("data").joinpath("components", "words.toml").read_text("utf-8"))


def fold(text: str) -> str:
    """No case, accent, ligature or invisible character."""
    text = unicodedata.normalize("NFKD", text).casefold().replace("œ", "oe")
    return "".join(c for c in text if unicodedata.category(c) not in ("Mn", "Cf"))


def _key(text: str) -> str:
    """What spellings of one phrase share: spaces, punctuation and plurals do not count."""
    parts = re.findall(r"[^\W_]+|[^\w\s\x00-\x7f’«»“”–—]", fold(text))
    kept = [part for part in parts if part not in LITTLE_WORDS] or parts
    return "".join(part.removesuffix("s") if len(part) > 3 else part for part in kept)


def spell(phrase: str, locale: str) -> str:
    """A phrase is one or more keys of words.toml; other words stay as they are."""
    return " ".join(_spellings(word, locale)[0] for word in phrase.split())


def _spellings(word: str, locale: str) -> list[str]:
    return _words().get(word, {}).get(locale, [word])


class Vocabulary:
    def __init__(self, phrases: Iterable[str]) -> None:
        self.phrases = tuple(phrases)

    @cached_property
    def _by_key(self) -> dict[str, str]:
        found: dict[str, str] = {}
        for phrase in self.phrases:
            words = [{w, *_spellings(w, "en"), *_spellings(w, "fr")} for w in phrase.split()]
            found |= {_key(" ".join(spelt)): phrase for spelt in product(*words)}
        return found

    def find(self, text: str) -> str | None:
        return self._by_key.get(_key(text[:100]))

    def suggest(self, text: str, locale: str) -> str:
        """The phrase that was probably meant, or nothing."""
        near = difflib.get_close_matches(_key(text[:100]), sorted(self._by_key), 1, 0.7)
        return spell(self._by_key[near[0]], locale) if near else ""

    def listed(self, locale: str) -> str:
        return ", ".join(spell(phrase, locale) for phrase in self.phrases)
