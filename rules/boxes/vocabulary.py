"""A box's words, in French and in English, are matched as people really type them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import permutations, product

from data import components

LONGEST_PHRASE = 60
LONGEST_FOLDED = 200  # One ligature can unfold into 18 characters.
CLOSE_ENOUGH = 0.7  # A phrase is suggested for a text that is this much like it, from 0 to 1.
SIGN = "[←-⯿\U0001f300-\U0001faff]"  # This pattern matches an arrow or an emoji.
LITTLE_WORDS = {"de", "du", "des", "d", "l", "la", "le", "les", "en", "of", "the", "on"}


def fold(text: str) -> str:
    """Return the text without case, accents, ligatures or invisible characters."""
    if text.isascii():
        return text.lower()
    text = unicodedata.normalize("NFKD", text)[:LONGEST_FOLDED].casefold().replace("œ", "oe")
    return "".join(c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf"))


@lru_cache(1024)
def _key(text: str) -> str:
    """All spellings of a phrase share one key: spaces, punctuation and plurals do not count."""
    parts = re.findall(r"[^\W_]+|[^\w\s\x00-\x7f’«»“”–—]", fold(text))
    kept = [part for part in parts if part not in LITTLE_WORDS] or parts
    return "".join(part.removesuffix("s") if len(part) > 3 else part for part in kept)


def spell(phrase: str, locale: str) -> str:
    """A phrase is one or more keys of words.toml; other words stay as they are."""
    return " ".join(_spellings(word, locale)[0] for word in phrase.split())


def _spellings(word: str, locale: str) -> list[str]:
    return components.words().get(word, {}).get(locale, [word])


@cache
def _keys(phrases: tuple[str, ...]) -> tuple[dict[str, str], dict[str, str]]:
    """Map each spelling to its phrase: first with its words in our order, then in any."""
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
        """Return the phrase that was probably meant, or nothing."""
        known, _ = _keys(self.phrases)
        near = difflib.get_close_matches(
            _key(text[:LONGEST_PHRASE]), known, n=1, cutoff=CLOSE_ENOUGH
        )
        return spell(known[near[0]], locale) if near else ""

    def listed(self, locale: str) -> str:
        return ", ".join(spell(phrase, locale) for phrase in self.phrases)
