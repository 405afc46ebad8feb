"""Tuples used as bags of tokens or cards, and as rows with one entry for each seat."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")
Name = TypeVar("Name", bound=str)


def plus(bag: tuple[Name, ...], items: Iterable[Name]) -> tuple[Name, ...]:
    """The bag with these items added. It is sorted, so that equal bags are equal tuples."""
    return tuple(sorted((*bag, *items)))


def minus(bag: tuple[T, ...], items: Iterable[T]) -> tuple[T, ...]:
    rest = list(bag)
    for item in items:
        rest.remove(item)
    return tuple(rest)


def holds(bag: tuple[T, ...], items: tuple[T, ...]) -> bool:
    for item in items:  # noqa: SIM110 (a generator doubles the cost of this hot loop)
        if bag.count(item) < items.count(item):
            return False
    return True


def put(row: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*row[:index], item, *row[index + 1 :])
