"""The log of the long-running commands. Hosts paste it in public, so it shows no token or name."""

import logging
import re
import sys
import traceback
from collections import deque
from copy import copy
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from bot.settings import TOKEN
from bot.store.sqlite.files import make_private

log = logging.getLogger(__name__)

HIDDEN = "[token]"
# Libraries quote a request's address and headers in their errors, and proxies in their pages.
SECRETS = re.compile(
    r"(?P<label>/(?:webhooks|interactions)/\d+/|Authorization\W+Bot )[\w.=%-]+"
    r"|aW50ZXJhY3Rpb246[\w=-]+"  # An interaction's token starts with "interaction:", in base 64.
    rf"|(?<![\w-]){TOKEN.pattern}",
    re.ASCII,
)
# These errors speak of code, files and connections. Any other may quote a value, such as a name.
IMPERSONAL = (AttributeError, ImportError, NameError, OSError, TypeError, ZeroDivisionError)
IMPERSONAL_PACKAGES = ("aiohttp", "bot.play.outlets", "bot.store.errors", "discord", "sqlite3")
FILE_BYTES, OLD_FILES = 1_000_000, 3
RECENT_FAILURES: deque[tuple[float, str]] = deque(maxlen=5)  # Each has its time and first line.


class DiscreetFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        record = copy(record)
        error, record.exc_info, record.exc_text = record.exc_info and record.exc_info[1], None, None
        if isinstance(record.args, tuple):
            args = (_discreet(a) if isinstance(a, BaseException) else a for a in record.args)
            record.args = tuple(args)
        told = [super().format(record), *(_trace(error, seen=()) if error else ())]
        return SECRETS.sub(rf"\g<label>{HIDDEN}", "\n".join(told))


def _discreet(error: BaseException) -> BaseException | str:
    kind = type(error)
    is_impersonal = isinstance(error, IMPERSONAL) or kind.__module__.startswith(IMPERSONAL_PACKAGES)
    return error if is_impersonal else kind.__name__


def _trace(error: BaseException, seen: tuple[BaseException, ...]) -> list[str]:
    cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    earlier = _trace(cause, (*seen, error)) if cause and cause not in seen else []
    frames = [frame.rstrip() for frame in traceback.format_tb(error.__traceback__)]
    told = _discreet(error)
    last = told if isinstance(told, str) else f"{type(error).__name__}: {error}"
    return [*earlier, "Traceback (most recent call last):", *frames, last]


class _FailureKeeper(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        RECENT_FAILURES.append((record.created, self.format(record).partition("\n")[0]))


class _LogFile(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        """A full disk costs lines of the file, which standard error still has."""


FORMATTER = DiscreetFormatter("%(asctime)s %(levelname)s %(name)s: %(message)s")


def log_to_stderr(level: int) -> None:
    handler, keeper = logging.StreamHandler(), _FailureKeeper(logging.ERROR)
    handler.setFormatter(FORMATTER)
    keeper.setFormatter(DiscreetFormatter())
    logging.basicConfig(level=level, handlers=[handler, keeper])
    logging.captureWarnings(True)
    sys.excepthook = _log_crash
    logging.getLogger("discord").setLevel(logging.WARNING)
    for name in ("discord.client", "discord.shard"):
        logging.getLogger(name).addFilter(_drop_noise)


def log_to_file_too(file: Path) -> None:
    if any(isinstance(handler, _LogFile) for handler in logging.getLogger().handlers):
        return  # `serve` starts again once it has been given a better token.
    try:
        handler = _LogFile(file, maxBytes=FILE_BYTES, backupCount=OLD_FILES, encoding="utf-8")
    except OSError as error:  # Games go on all the same.
        log.warning("Cannot write the log to %s (%s).", file, error.strerror)
        return
    make_private(file)
    handler.setFormatter(FORMATTER)
    logging.getLogger().addHandler(handler)


def _log_crash(_: type[BaseException], error: BaseException, __: TracebackType | None) -> None:
    log.critical("Tablée has crashed", exc_info=error)


def _drop_noise(record: logging.LogRecord) -> bool:
    """discord.py warns about voice, which we never use, and prints a traceback to reconnect."""
    if record.getMessage().startswith(("Attempting a reconnect", "Failed to connect for shard")):
        record.exc_info = None
    return "voice will NOT be supported" not in record.getMessage()
