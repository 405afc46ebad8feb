"""The parameters that end an address. Providers write them for libpq, which asyncpg is not."""

import re
from pathlib import Path
from urllib.parse import parse_qsl

from bot.store.address import Server
from bot.store.errors import StoreError

# asyncpg would pass these on to the server, which refuses them. Doing without them loses nothing:
# we have time limits of our own, and replace a connection that has died.
NEEDLESS = re.compile(
    r"(connect_timeout|keepalives\w*|fallback_application_name)=.*"
    r"|(channel_binding|gssencmode)=(prefer|disable)"
)
FILES = ("sslrootcert", "sslcert", "sslkey", "sslcrl")

NO_BINDING = (
    "Tablée's PostgreSQL driver cannot do channel_binding: remove that parameter from "
    "TABLEE_DATABASE. To be sure of the server, use sslmode=verify-full "
    "(see docs/hosts/scaling.md)."
)
NO_FILE = "The parameter {} of TABLEE_DATABASE names no file: give the file's full path."


def driver_url(server: Server) -> str:
    """Rewrite the address for asyncpg. A safeguard that it lacks is refused, never dropped."""
    address, _, query = server.url.partition("?")
    kept = "&".join(pair for pair in query.split("&") if not NEEDLESS.fullmatch(pair))
    for name, value in parse_qsl(kept):
        if name == "channel_binding":
            raise StoreError(NO_BINDING)
        if name in FILES and not Path(value).is_file():
            raise StoreError(NO_FILE.format(name))
    return f"{address}?{kept}" if kept else address


def blamed_by(error: Exception, server: Server) -> str | None:
    """Name the parameter that an error speaks of, if it is safe to show."""
    for name, _ in parse_qsl(server.url.partition("?")[2]):
        if name.endswith("password"):  # What follows may be the rest of it, after a stray &.
            break
        if re.search(rf"\b{re.escape(name)}\b", str(error)):
            return name
    return None
