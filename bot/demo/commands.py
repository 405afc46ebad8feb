"""The commands that the bot synced, read as they are typed, in English or in French."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from simcord.enums import OptionType

from bot.demo.outside import USER_INSTALL
from rendering.words import LOCALES, Words
from rules import Refusal
from rules.boxes.vocabulary import fold

Spec = dict[str, Any]  # A group, a command, an option or a choice, as it was sent to Discord.
Value = str | int | bool

_NAMED = re.compile(r"(?:^|\s)([-\w]+)\s?:\s*")


class File(NamedTuple):
    name: str
    content: bytes


class Command(NamedTuple):
    group: Spec
    leaf: Spec

    def name(self, locale: str) -> str:
        return f"{localised(self.group, locale)} {localised(self.leaf, locale)}"

    @property
    def needs_the_bot(self) -> bool:
        return "guild_id" in self.group or USER_INSTALL not in self.group["integration_types"]

    @property
    def options(self) -> list[Spec]:
        return list(self.leaf.get("options", ()))


class Invocation(NamedTuple):
    command: Command
    values: list[tuple[Spec, Value | File]]


def localised(spec: Spec, locale: str, field: str = "name") -> str:
    return str((spec.get(f"{field}_localizations") or {}).get(locale, spec[field]))


class Commands:
    def __init__(self, groups: Sequence[Spec], people: Mapping[int, str]) -> None:
        self.all: list[Command] = []
        self._people = people
        self.add(groups)

    def add(self, groups: Sequence[Spec]) -> None:
        self.all += [Command(group, leaf) for group in groups for leaf in group["options"]]

    def choices(self, option: Spec, say: Words) -> dict[Value, str]:
        """Maps an option's values to their labels. Free text and files have none."""
        if option.get("choices"):
            return {choice["value"]: localised(choice, say.locale) for choice in option["choices"]}
        if option["type"] == OptionType.BOOLEAN:
            return {True: say("demo-yes"), False: say("demo-no")}
        if option["type"] == OptionType.USER:
            return {str(person): name for person, name in self._people.items()}
        if {"min_value", "max_value"} <= option.keys():
            return {n: str(n) for n in range(option["min_value"], option["max_value"] + 1)}
        return {}

    def read(self, line: str, say: Words, filled: Mapping[str, str | File]) -> Invocation:
        """Parses a line like `/game start 3 level:easy`. `filled` adds a form's options."""
        group, leaf, rest = [*line.removeprefix("/").split(maxsplit=2), "", "", ""][:3]
        known = (c for c in self.all if _is_called(c.group, group) and _is_called(c.leaf, leaf))
        if not (command := next(known, None)):
            raise Refusal("demo-unknown-command", command=f"/{group} {leaf}".strip())

        unnamed, *named = _NAMED.split(rest)
        given: dict[str, str | File] = {}
        for name, typed in [*zip(named[::2], named[1::2], strict=True), *filled.items()]:
            if not (option := next((o for o in command.options if _is_called(o, name)), None)):
                raise Refusal("demo-unknown-option", option=name)
            given[option["name"]] = typed
        free = [option["name"] for option in command.options if option["name"] not in given]
        if extra := unnamed.split()[len(free) :]:
            raise Refusal("demo-unknown-option", option=extra[0])
        given |= dict(zip(free, unnamed.split(), strict=False))

        values = []
        for option in command.options:
            if option["name"] in given:
                values.append((option, self._value(option, given[option["name"]], say)))
            elif option.get("required"):
                raise self._refusal(option, say)
        return Invocation(command, values)

    def _value(self, option: Spec, typed: str | File, say: Words) -> Value | File:
        if isinstance(typed, File) != (option["type"] == OptionType.ATTACHMENT):
            raise self._refusal(option, say)
        if isinstance(typed, File):
            return typed
        if option["type"] == OptionType.STRING and not option.get("choices"):
            return typed.strip()
        for locale in LOCALES:
            for value, label in self.choices(option, Words(locale)).items():
                if fold(typed.strip()).removeprefix("@") in (fold(str(value)), fold(label)):
                    return value
        raise self._refusal(option, say)

    def _refusal(self, option: Spec, say: Words) -> Refusal:
        name = localised(option, say.locale)
        if option["type"] == OptionType.ATTACHMENT:
            return Refusal("demo-needs-file", option=name)
        choices = " · ".join(self.choices(option, say).values())
        return Refusal("demo-needs-choice", option=name, choices=choices)


def _is_called(spec: Spec, typed: str) -> bool:
    return any(fold(localised(spec, locale)) == fold(typed.strip()) for locale in LOCALES)
