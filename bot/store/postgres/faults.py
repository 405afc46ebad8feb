"""Each fault of PostgreSQL has one sentence that tells the host what to do.

The driver's and the server's own words are left out, since they may quote the password.
"""

import ssl
from collections.abc import Iterator
from contextlib import contextmanager

import asyncpg

from bot.store.address import BAD_URL, Server
from bot.store.errors import StoreError
from bot.store.postgres import parameters

ERRORS = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)

UNREACHABLE = "Cannot reach {}: check that PostgreSQL is running, then the host, port and sslmode."
SILENT = "{} does not answer in time: check the network, and the server's load and locks."
NO_TLS = "Cannot secure the connection to {}: check sslmode and the certificates."
BAD_PARAMETER = "The parameter {} of TABLEE_DATABASE is refused: correct it, or remove it."
READ_ONLY = "{} is read-only: point TABLEE_DATABASE at the primary server."
NOT_ALLOWED = "The user of {} may not write there: make that user the owner of the database."
FAILING = "{} has failed: see PostgreSQL's log."
# A key starts an SQLSTATE. Any other state is a mistake in a query, which no host can mend.
SENTENCES = {
    "08": UNREACHABLE,
    "25006": READ_ONLY,
    "25P03": SILENT,
    "28": "{} refused the login: check the user and the password, then pg_hba.conf.",
    "3D": "There is no database at {}: create it, with `createdb --owner USER NAME`.",
    "3F": NOT_ALLOWED,
    "40": SILENT,
    "42501": NOT_ALLOWED,
    "53100": "The disk that holds {} is full: free some space on it.",
    "53300": "{} has no connection to spare: raise max_connections, or stop other clients.",
    "53": FAILING,
    "55P03": SILENT,
    "57014": SILENT,
    "57": UNREACHABLE,
    "58": FAILING,
    "XX": FAILING,
}


@contextmanager
def explained(server: Server) -> Iterator[None]:
    try:
        yield
    except ERRORS as error:
        if sentence := _sentence(error):
            raise StoreError(sentence.format(server)) from None
        raise


@contextmanager
def connecting(server: Server) -> Iterator[None]:
    """No query has been made yet, so whatever else fails is the address's fault."""
    try:
        with explained(server):
            yield
    except StoreError:
        raise
    except Exception as error:
        match parameters.blamed_by(error, server):
            case None:
                sentence = BAD_URL
            case "sslmode":  # It is also blamed when it calls for a missing certificate.
                sentence = NO_TLS.format(server)
            case name:
                sentence = BAD_PARAMETER.format(name)
        raise StoreError(sentence) from None


def is_cut_off(error: BaseException) -> bool:
    return _sentence(error) is UNREACHABLE


def is_race(error: BaseException) -> bool:
    """A race is a deadlock, or a box pruned at the instant that a new table takes it."""
    return isinstance(error, asyncpg.DeadlockDetectedError | asyncpg.ForeignKeyViolationError)


def unconfirmed(server: Server) -> str:
    return f"{server} was lost during a commit, which may have been saved: see PostgreSQL's log."


def _sentence(error: BaseException) -> str | None:
    match error:
        case asyncpg.PostgresError(sqlstate=state):
            return next((text for code, text in SENTENCES.items() if state.startswith(code)), None)
        case TimeoutError():
            return SILENT
        case ssl.SSLError():
            return NO_TLS
        case ValueError():
            return None
    return UNREACHABLE if isinstance(error, ERRORS) else None
