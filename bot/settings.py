"""The host's settings come from the environment, or else from `.env`."""

import io
import locale
import os
import re
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from dotenv import dotenv_values
from dotenv.parser import parse_stream

from bot.process import CannotRun
from bot.store.address import Address, locate

PORTAL_URL = "https://discord.com/developers/applications"
PORTAL = f"{PORTAL_URL} (your application, Bot, Reset Token)"
# `docker --env-file` keeps quotes, and word processors curl them.
WRAPPING = " \t\r\n\N{NO-BREAK SPACE}\"'“”‘’"
NOTEPAD_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1252")
LONGEST_CONTACT = 200
TOKEN = re.compile(r"[\w-]{18,}\.[\w-]{5,}\.[\w-]{20,}", re.ASCII)  # Id, date, signature.


class BadToken(CannotRun):
    """The token is missing, mangled or refused, so another would mend it."""


@dataclass(frozen=True)
class Settings:
    token: str = field(repr=False)
    database: Address
    health: Path
    contact: str


def read_settings() -> Settings:
    return Settings(read_token(), database_address(), health_file(), read_contact())


def read_token() -> str:
    token = saved_token()
    if not token:
        raise BadToken(
            f"No DISCORD_TOKEN: get one at {PORTAL}, then write DISCORD_TOKEN=... in {env_file()}"
        )
    if not re.fullmatch(r"[!-~]+", token):
        raise BadToken(
            f"DISCORD_TOKEN has a space or a stray character: copy it again from {PORTAL}."
        )
    return token


def saved_token() -> str:
    return bare_token(_setting("DISCORD_TOKEN"))


def bare_token(pasted: str) -> str:
    return re.sub(r"(?i)^bot\s+", "", pasted.strip(WRAPPING))


def save_token(token: str) -> None:
    """Write it in a `.env` that only its owner can read, and keep the file's other lines."""
    lines = (line for line in parse_stream(open_env_file()) if line.key != "DISCORD_TOKEN")
    others = "".join(line.original.string for line in lines).rstrip()
    file = env_file().resolve()
    try:
        # A new file, private from its first instant, takes the place of the old one.
        with tempfile.TemporaryDirectory(prefix=".env-", dir=file.parent) as folder:
            draft = Path(folder, file.name)
            draft.touch(0o600)
            draft.write_text(f"{others}\nDISCORD_TOKEN={token}\n".lstrip(), "utf-8")
            draft.replace(file)
    except OSError as error:
        raise CannotRun(
            f"Cannot write {file} ({error.strerror}): start from a folder where you may write, "
            "or set DISCORD_TOKEN in the environment."
        ) from None


def read_contact() -> str:
    if len(contact := _setting("TABLEE_CONTACT")) > LONGEST_CONTACT:
        raise CannotRun(f"TABLEE_CONTACT is over {LONGEST_CONTACT} characters: shorten it.")
    return contact


def database_address() -> Address:
    return locate(_setting("TABLEE_DATABASE") or "tablee.db")


def health_file() -> Path:
    return Path(_setting("TABLEE_HEALTH") or "tablee.health").expanduser().absolute()


def log_file(address: Address, first_shard: int = 0) -> Path:
    """It stands beside a SQLite file, or else here. Each process rotates its own."""
    folder = address.parent if isinstance(address, Path) else Path.cwd()
    return folder / (f"tablee-{first_shard}.log" if first_shard else "tablee.log")


def env_file() -> Path:
    return Path(".env").absolute()


def open_env_file() -> io.StringIO:
    import chardet  # It loads late, so that commands without settings do not pay for it.

    file = env_file()
    try:
        saved = file.read_bytes() if file.is_file() else b""
    except OSError as error:
        raise CannotRun(f"Cannot read {file} ({error.strerror}): check its permissions.") from None
    if not (encoding := chardet.detect(saved, include_encodings=NOTEPAD_ENCODINGS)["encoding"]):
        raise CannotRun(f"{file} is not plain text: save it again as UTF-8.")
    return io.StringIO(saved.decode(encoding, errors="replace"), newline=None)


def _setting(name: str) -> str:
    saved = dotenv_values(stream=open_env_file(), interpolate=False)
    return (os.environ.get(name) or saved.get(name) or "").strip(WRAPPING)


def machine_locale() -> str:
    """Give a name such as `fr_FR.UTF-8`, even if that locale is not installed."""
    named = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return next(filter(None, named), None) or locale.getlocale()[0] or "en"
