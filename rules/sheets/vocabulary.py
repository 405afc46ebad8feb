"""The words of a spreadsheet in French and English, matched as people really type them."""

import difflib
import re
import tomllib
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from itertools import permutations, product

from rules.sheets.limits import CELL_LENGTH

LONGEST_PHRASE = 60
CLOSE_ENOUGH = 0.7  # How alike, from 0 to 1, a text must be to a phrase for it to be suggested.
SIGN = "[←-⯿\U0001f300-\U0001faff]"  # This pattern matches an arrow or an emoji.
LITTLE_WORDS = {"de", "du", "des", "d", "l", "la", "le", "les", "en", "of", "the", "on"}


@cache
def _words() -> dict[str, dict[str, list[str]]]:
    return tomllib.loads(files("data").joinpath("components", "words.toml").read_text("utf-8"))


def fold(text: str) -> str:
    """The text without case, accents, ligatures or invisible characters."""
    if text.isascii():
        return text.lower()
    text = unicodedata.normalize("NFKD", text)[:CELL_LENGTH].casefold().replace("œ", "oe")
    return "".join(c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf"))


@lru_cache(1024)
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


@cache
def _keys(phrases: tuple[str, ...]) -> tuple[dict[str, str], dict[str, str]]:
    """The phrase for each spelling: with its words in our order, then in any."""
    ordered: dict[str, str] = {}
    shuffled: dict[str, str] = {}
    for phrase in phrases:
        words = [{w, *_spellings(w, "en"), *_spellings(w, "fr")} for w in phrase.split()]
        for spelt in product(*words):
            ordered[_key(" ".join(spelt))] = phrase
            shuffled |= {_key(" ".join(order)): phrase for order in permutations(spelt)}
    return ordered, shuffled | ordered


class Vocabulary:
    def __init__(self, phrases: Iterable[str]) -> None:
        self.phrases = tuple(phrases)

    def find(self, text: str) -> str | None:
        if len(text) > LONGEST_PHRASE:
            return None
        _, in_any_order = _keys(self.phrases)
        if phrase := in_any_order.get(_key(text)):
            return phrase
        # A button shows a sign beside its word, as in "🥛 Milk".
        by_sign = in_any_order.get(_key("".join(re.findall(SIGN, text))))
        return by_sign if by_sign == in_any_order.get(_key(re.sub(SIGN, " ", text))) else None

    def suggest(self, text: str, locale: str) -> str:
        """The phrase that was probably meant, or nothing."""
        known, _ = _keys(self.phrases)
        near = difflib.get_close_matches(
            _key(text[:LONGEST_PHRASE]), known, n=1, cutoff=CLOSE_ENOUGH
        )
        return spell(known[near[0]], locale) if near else ""

    def listed(self, locale: str) -> str:
        return ", ".join(spell(phrase, locale) for phrase in self.phrases)
