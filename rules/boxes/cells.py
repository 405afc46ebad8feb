"""Each kind of cell reads its text, says what it expected, and writes its value back."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from rules.boxes.problems import BadBox, refuse
from rules.boxes.vocabulary import Vocabulary, fold, spell

Written = str | int | float

NAME_LENGTH = 32
TOLERANCE = 1e-6  # A formula may leave a number this far off.
# Three decimals are left out: "1,000" could be one or a thousand.
_NUMBER = re.compile(r"'?([+-]?[0-9]{1,9})(?:[.,]([0-9]{0,2}|[0-9]{4,}))?(e[+-][0-9]{1,2})?")
_ERROR = re.compile(r"#(?:n/a|(?:ref|value|valeur|div/0|num|nombre|null?|error)!|(?:name|nom) ?\?)")
_JOINERS = "\u200c\u200d"  # These are invisible, but some emoji and some scripts need them.
_MONTH = r"(?:jan|fe[bv]|mar|a[pv]r|ma[iy]|jui?[nl]|aug|aou|sep|oct|nov|dec)[a-z]*\.?"
_DATE = re.compile(
    rf"\d{{1,4}}[-/.]\d{{1,2}}[-/.]\d{{1,4}}(?:[ t][\d:]+)?|\d{{1,2}}/\d{{1,2}}"
    rf"|\d{{1,2}}[- /]{_MONTH}(?:[- /]\d+)?|{_MONTH}[- /]\d+"
)
# Text that was read in the wrong encoding has these where its accented letters were.
_STRAY_SIGN = "[¢£¤¥¦§¨¬¯±³¶¸¹¼½¾‚†‡ˆ‰˜√∫≈∂∑∏░-▓─-╬]"
_LETTER = r"[^\W\d_]"
_GARBLED = re.compile(
    rf"[\x80-\x9f\ufffd]|{_LETTER}{_STRAY_SIGN}|{_STRAY_SIGN}{_LETTER}"
    rf"|{_LETTER}[¡¿ÇÈÄÚŽŠ][a-z]|[ÂÃ][\xa0-\xbf]|Ã[€‰]|Å[“’]|â€"
)


class Date(str):
    """A spreadsheet has turned this cell's text into a date or a time."""


class FailedFormula(str):
    """This cell's formula gave an error, or was saved without its result."""


class Cell(ABC):
    """Bad text raises BadBox with one problem, to which the caller adds a spot."""

    def read(self, text: str, locale: str) -> Any:
        if isinstance(text, Date):
            raise refuse("box-date", value=text)
        if _GARBLED.search(text):
            raise refuse("box-garbled", value=text)
        visible = "".join(c for c in text if c.isprintable() or c.isspace() or c in _JOINERS)
        tidy = " ".join(unicodedata.normalize("NFC", visible).split())
        tidy = tidy.strip(_JOINERS + " ")
        if is_failed_formula(text):
            raise refuse("box-formula", value=tidy)
        try:
            return self.parse(tidy, locale)
        except BadBox:
            if _DATE.fullmatch(fold(tidy)):
                raise refuse("box-date", value=tidy) from None
            raise

    def accepts(self, text: str) -> bool:
        try:
            self.read(text, "en")
        except BadBox:
            return False
        return True

    def nearly_accepts(self, text: str) -> bool:
        """Say whether the text is right, or looks like a slip for something that is."""
        try:
            self.read(text, "en")
        except BadBox as bad:
            return any(problem.suggestion for problem in bad.problems)
        return True

    @abstractmethod
    def parse(self, text: str, locale: str) -> Any: ...

    def write(self, value: Any, locale: str) -> Written:
        written: Written = value
        return written


class Name(Cell):
    def parse(self, text: str, locale: str) -> str:
        if not 0 < len(text) <= NAME_LENGTH:
            raise refuse("box-expected-name", value=text, most=NAME_LENGTH)
        return text


def number(text: str) -> float | None:
    """Read a number of two decimals at most. A formula's 2.9999999999999996 is 3."""
    if not (found := _NUMBER.fullmatch(fold(text))):
        return None
    whole, decimals, exponent = found.groups(default="")
    value = float(f"{whole}.{decimals or 0}{exponent}")
    return round(value, 2) if abs(value - round(value, 2)) < TOLERANCE else None


def is_failed_formula(text: str) -> bool:
    return isinstance(text, FailedFormula) or bool(_ERROR.fullmatch(" ".join(fold(text).split())))


@dataclass(frozen=True)
class Whole(Cell):
    least: int
    most: int

    def parse(self, text: str, locale: str) -> int:
        value = number(text)
        if value is None or not value.is_integer() or not self.least <= value <= self.most:
            raise refuse("box-expected-whole", value=text, least=self.least, most=self.most)
        return int(value)


@dataclass(frozen=True)
class Decimal(Cell):
    most: int

    def parse(self, text: str, locale: str) -> float:
        if (value := number(text)) is None or not 0 <= value <= self.most:
            raise refuse("box-expected-number", value=text, most=self.most)
        return abs(value)  # A -0 would change the box's mark.


class Word(Cell):
    def __init__(self, words: Iterable[str]) -> None:
        self.vocabulary = Vocabulary(words)

    def parse(self, text: str, locale: str) -> Any:
        if word := self.vocabulary.find(text):
            return word
        known, near = self.vocabulary.listed(locale), self.vocabulary.suggest(text, locale)
        raise refuse("box-expected-word", near, value=text, words=known)

    def write(self, value: Any, locale: str) -> Written:
        return spell(value, locale)


class YesNo(Word):
    def __init__(self) -> None:
        super().__init__(("yes", "no"))

    def parse(self, text: str, locale: str) -> bool:
        if number(text) in (0, 1):
            return number(text) == 1
        return not is_nothing(text) and super().parse(text, locale) == "yes"

    def write(self, value: Any, locale: str) -> Written:
        return spell("yes" if value else "no", locale)


_NOTHING = Vocabulary(("none", "no"))


def is_nothing(text: str) -> bool:
    return not text.strip("-–— ") or _NOTHING.find(text) is not None
