"""What `tablee doctor` checks. Each fault comes with the way to mend it."""

import asyncio
import os
import random
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Literal, NamedTuple

from dotenv.parser import parse_stream

from bot.health import WELL, HealthFile, backup_note, disk_fault
from bot.process import CannotRun
from bot.settings import (
    PORTAL,
    TOKEN,
    database_address,
    env_file,
    health_file,
    open_env_file,
    read_contact,
    read_token,
)
from bot.store import StoreError
from bot.store.address import Address, Server
from bot.store.checks import read_every_table
from bot.store.schema import MIGRATIONS
from bot.store.sqlite import checks, faults, files
from rendering import draw
from rendering.completeness import leave_out_incomplete_games
from rendering.kit.lettering import SMALLEST_TEXT, lettering, name_tag
from rendering.kit.sprites import sprite
from rendering.words import LOCALES
from rules import GAMES
from rules.game import AnyGame
from rules.registry import data_folders

SETTINGS = ("DISCORD_TOKEN", "TABLEE_DATABASE", "TABLEE_HEALTH", "TABLEE_CONTACT")
REINSTALL = "reinstall Tablée (with ./run: restore any changed file, then delete .venv)."


class Finding(NamedTuple):
    level: Literal["ok", "note", "fault"]
    text: str


def check_settings() -> Iterator[Finding]:
    try:
        yield from _check_dotenv(env_file())
        read_contact()
        token = read_token()
    except CannotRun as error:
        yield Finding("fault", str(error))
        return
    if TOKEN.fullmatch(token):
        yield Finding("ok", "DISCORD_TOKEN looks like a token. Only `serve` tries it on Discord.")
    else:
        yield Finding(
            "fault",
            "DISCORD_TOKEN does not look like a bot's token, which has three parts joined by dots: "
            f"copy it again from {PORTAL}.",
        )


def _check_dotenv(file: Path) -> Iterator[Finding]:
    """Lines are given by number, since any of them may hold the token."""
    if not file.is_file():
        if (misnamed := file.with_name(".env.txt")).exists():
            yield Finding("fault", f"{misnamed} is not read: rename it to .env.")
        return
    for line in parse_stream(open_env_file()):
        text, name = line.original.string, line.key or ""
        blanks = text.removesuffix(text.lstrip()).count("\n")
        where = f"Line {line.original.line + blanks} of {file}"
        if line.error or (name and line.value is None):
            yield Finding("fault", f"{where} cannot be read: write it as NAME=value.")
        elif name not in SETTINGS and name.upper().startswith(("DISCORD", "TABLEE")):
            yield Finding("fault", f"{where} sets nothing: use {' or '.join(SETTINGS)}.")
        elif name in SETTINGS and line.value and os.environ.get(name) not in (None, "", line.value):
            yield Finding("note", f"{where} is overridden by the environment's {name}.")
    if os.name == "posix" and file.stat().st_mode & 0o004:
        yield Finding("note", f"Other users may be able to read {file}: `chmod 600` it.")


def check_database(address: Address) -> Iterator[Finding]:
    try:
        yield from _check_file(address) if isinstance(address, Path) else _check_server(address)
    except StoreError as error:
        yield Finding("fault", str(error))


def _check_file(path: Path) -> Iterator[Finding]:
    version = files.require_usable(path)
    yield _check_room(path)
    if not version:
        yield Finding("note", f"There is no database at {path} yet: `serve` will create it.")
        return
    checks.require_unlocked(path)
    checks.require_intact(path)
    yield Finding("ok", f"{path} is intact.")
    yield _check_tables(path, version)
    if note := backup_note(path):
        yield Finding("note", note)


def _check_server(server: Server) -> Iterator[Finding]:
    from bot.store.postgres.checks import require_usable  # asyncpg is an extra.

    version = asyncio.run(require_usable(server))
    yield Finding("ok", f"{server} answers and is writable.")
    if version:
        yield _check_tables(server, version)
    else:
        yield Finding("note", "It is empty: `serve` will set it up, or `move` will fill it.")


def _check_room(path: Path) -> Finding:
    if fault := disk_fault(path):
        return Finding("fault", fault)
    return Finding("ok", f"The disk has {faults.free_bytes(path) / 1e9:.1f} GB free.")


def check_running_bot() -> Iterator[Finding]:
    with suppress(CannotRun, StoreError):  # The settings have their own findings.
        if not (file := HealthFile(health_file())).exists():
            yield Finding("note", "The bot is not running.")
        else:
            state = file.state(database_address())
            yield Finding("ok" if state == WELL else "fault", state)


def _check_tables(address: Address, version: int) -> Finding:
    if version < len(MIGRATIONS):
        return Finding("note", "Its tables can be checked once `serve` has upgraded it.")
    readable = asyncio.run(read_every_table(address))
    if broken := [table for table in readable if not readable[table]]:
        return Finding(
            "fault",
            f"These tables cannot be read, though the others play on: {', '.join(broken)}. "
            "Install their game again if it was removed, update Tablée if a newer version saved "
            "them, or else restore a backup.",
        )
    return Finding("ok", f"Every table can be read ({len(readable)}).")


def check_games() -> Iterator[Finding]:
    for name, fault in leave_out_incomplete_games().items():
        yield Finding("fault", f"The game {name} is left out: {fault}. Update or uninstall it.")


def check_drawing() -> Iterator[Finding]:
    yield from check_games()
    yield _attempt("The fonts", _draw_text)
    yield _attempt("The art", _draw_art)
    for name, game in GAMES.items():
        yield _attempt(f"The pictures of {name} ({', '.join(LOCALES)})", partial(_draw_game, game))


def _attempt(subject: str, work: Callable[[], None]) -> Finding:
    try:
        work()
    except Exception as error:
        details = ", ".join([repr(error), *getattr(error, "__notes__", ())])
        return Finding("fault", f"{subject} cannot be drawn ({details}): {REINSTALL}")
    return Finding("ok", f"{subject} can be drawn.")


def _draw_text() -> None:
    lettering("Tablée", SMALLEST_TEXT)
    name_tag("Zoé", "", width=200)


def _draw_art() -> None:
    for art in (data.joinpath("art") for data in data_folders()):
        for folder in _entries(art):
            for file in _entries(folder):
                try:
                    if file.name.endswith(".svg"):
                        sprite(f"{folder.name}/{file.name.removesuffix('.svg')}", width=16)
                except Exception as error:
                    error.add_note(f"in {file}")
                    raise


def _entries(folder: Traversable) -> Iterable[Traversable]:
    return folder.iterdir() if folder.is_dir() else ()


def _draw_game(game: AnyGame) -> None:
    """Draw a game's first and last pictures."""
    dice = random.Random(0)
    first = last = game.start(game.seat_counts[-1], seed=0)
    while game.outcome(last) is None:
        last, _ = game.apply(last, dice.choice(game.legal_moves(last)))
    for locale in LOCALES:
        draw(first, ["Zoé"], locale)
        draw(last, ["Zoé"], locale)
