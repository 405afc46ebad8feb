"""The games are kept in a SQLite file, or in a database on a PostgreSQL server."""

import re
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

from bot.store.errors import StoreError

# Taken for a file's name, a mistyped address would be shown with its password.
NOT_A_FILE = re.compile(r"://|^postgres\w*:|:.+@[^/\\]+/|password\s*=", re.IGNORECASE)
BAD_URL = (
    "TABLEE_DATABASE is neither a file nor an address that can be used: write it as "
    "postgresql://USER:PASSWORD@HOST:5432/DATABASE, with any @ / ? # [ ] or % in the password "
    "percent-encoded."
)
NO_DRIVER = (
    "PostgreSQL needs the asyncpg package: in Tablée's folder, run "
    '`pip install --constraint requirements.lock ".[postgres]"`.'
)


@dataclass(frozen=True)
class Server:
    """A server's address prints without its password."""

    url: str = field(repr=False)

    def __str__(self) -> str:
        parts = urlsplit(self.url)
        user = f"{parts.username}@" if parts.username else ""
        return f"postgresql://{user}{parts.netloc.rpartition('@')[2]}{parts.path}"


Address = Path | Server


def locate(database: Address | str) -> Address:
    if not isinstance(database, str):
        return database
    if not NOT_A_FILE.search(database):
        return Path(database).expanduser().absolute()
    if not _is_sound(database):
        raise StoreError(BAD_URL)
    if not find_spec("asyncpg"):
        raise StoreError(NO_DRIVER)
    return Server(database)


def _is_sound(url: str) -> bool:
    """After a stray sign in the password, the rest of it would be read as the host or the path."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return (
        url.startswith(("postgresql://", "postgres://"))
        and url.count("@") == parts.netloc.count("@") <= 1
        and not re.search(r":(?!\d+(,|$))", re.sub(r".*@|\[.*?]", "", parts.netloc))
    )
