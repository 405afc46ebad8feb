"""The log of the long-running commands. Hosts paste it in public, so it never shows a token."""

import logging
import re
import sys
from types import TracebackType

from bot.settings import TOKEN

HIDDEN = "[token]"
# Libraries quote a request's address and headers in their errors, and proxies in their pages.
SECRETS = re.compile(
    r"(?P<label>/(?:webhooks|interactions)/\d+/|Authorization\W+Bot )[\w.=%-]+"
    r"|aW50ZXJhY3Rpb246[\w=-]+"  # An interaction's token starts with "interaction:", in base 64.
    rf"|(?<![\w-]){TOKEN.pattern}",
    re.ASCII,
)


class TokenHidingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return SECRETS.sub(rf"\g<label>{HIDDEN}", super().format(record))


def log_to_stderr(level: int) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(TokenHidingFormatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=level, handlers=[handler])
    logging.captureWarnings(True)
    sys.excepthook = _log_crash
    logging.getLogger("discord").setLevel(logging.WARNING)
    for name in ("discord.client", "discord.shard"):
        logging.getLogger(name).addFilter(_drop_noise)


def _log_crash(_: type[BaseException], error: BaseException, __: TracebackType | None) -> None:
    logging.getLogger(__name__).critical("Tablée has crashed", exc_info=error)


def _drop_noise(record: logging.LogRecord) -> bool:
    """discord.py warns about voice, which we never use, and prints a traceback to reconnect."""
    if record.getMessage().startswith(("Attempting a reconnect", "Failed to connect for shard")):
        record.exc_info = None
    return "voice will NOT be supported" not in record.getMessage()
