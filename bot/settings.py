"""The host's settings, from the environment or else from `.env`."""

import codecs
import io
import locale
import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from dotenv import dotenv_values

from bot.process import CannotRun
from bot.store import StoreError
from bot.store.address import Address, locate

PORTAL = "https://discord.com/developers/applications (your application, Bot, Reset Token)"
# `docker --env-file` keeps quotes, and word processors curl them.
WRAPPING = " \t\r\n\N{NO-BREAK SPACE}\"'“”‘’"


@dataclass(frozen=True)
class Settings:
    token: str = field(repr=False)
    database: Address
    health: Path


def read_settings() -> Settings:
    return Settings(read_token(), database_address(), health_file())


def read_token() -> str:
    token = re.sub(r"(?i)^bot\s+", "", _setting("DISCORD_TOKEN"))
    if not token:
        raise CannotRun(
            f"No DISCORD_TOKEN: get one at {PORTAL}, then write DISCORD_TOKEN=... in {env_file()}"
        )
    if not re.fullmatch(r"[!-~]+", token):
        raise CannotRun(
            f"DISCORD_TOKEN has a space or a stray character: copy it again from {PORTAL}."
        )
    return token


def database_address() -> Address:
    try:
        return locate(_setting("TABLEE_DATABASE") or "tablee.db")
    except StoreError as error:
        raise CannotRun(str(error)) from None


def health_file() -> Path:
    return Path(_setting("TABLEE_HEALTH") or "tablee.health").expanduser().absolute()


def env_file() -> Path:
    return Path(".env").absolute()


def open_env_file() -> io.StringIO:
    return io.StringIO(_read(env_file()), newline=None)


def _setting(name: str) -> str:
    saved = dotenv_values(stream=open_env_file(), interpolate=False)
    return (os.environ.get(name) or saved.get(name) or "").strip(WRAPPING)


def _read(file: Path) -> str:
    """The file's text, in whichever encoding Notepad or PowerShell chose."""
    try:
        saved = file.read_bytes() if file.is_file() else b""
    except OSError as error:
        raise CannotRun(f"Cannot read {file} ({error.strerror}): check its permissions.") from None
    if saved.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return saved.decode("utf-16", errors="replace")
    try:
        return saved.decode("utf-8-sig")
    except UnicodeDecodeError:
        return saved.decode("cp1252", errors="replace")


def machine_locale() -> str:
    """Such as `fr_FR.UTF-8`. The variables count even when that locale is not installed."""
    named = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return next(filter(None, named), None) or locale.getlocale()[0] or "en"
