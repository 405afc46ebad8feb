"""Open private panels are stored, so that they still follow their tables after a restart."""

from typing import NamedTuple

from bot.shards import Shards
from bot.store.database import SERVED, Database


class Token(NamedTuple):
    """An interaction's token gives the right to edit one message."""

    secret: str
    message: int
    is_answer: bool  # The message is the one pressed or the first answer, not a follow-up.
    until: float

    def __repr__(self) -> str:
        return f"<Token for message {self.message}>"


class OpenPanel(NamedTuple):
    table_id: str
    person: int
    locale: str
    payload: tuple[str, ...]  # This press opens it.
    live: bool
    token: Token


class OpenPanels:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def load(self, now: float, shards: Shards) -> list[OpenPanel]:
        rows = await self._db.query(
            f"""SELECT table_id, person, locale, payload, live, token, message, is_answer, until
            FROM panels JOIN tables ON id = table_id WHERE {SERVED} AND until > ?4
            ORDER BY until""",
            *shards,
            now,
        )
        panels = []
        for table_id, person, locale, payload, live, secret, message, is_answer, until in rows:
            token = Token(secret, message, bool(is_answer), until)
            words = tuple(payload.split("."))
            panels.append(OpenPanel(table_id, person, locale, words, bool(live), token))
        return panels

    async def save(self, panel: OpenPanel, now: float) -> None:
        """Save a panel, and drop those whose time is up."""
        token = panel.token
        await self._db.query("DELETE FROM panels WHERE until <= ?1", now)
        # It selects from `attendance`, so as not to bring back someone who was just forgotten.
        if not await self._db.commit(
            """INSERT INTO panels SELECT ?1, table_id, person, ?4, ?5, ?6, ?7, ?8, ?9
            FROM attendance WHERE table_id = ?2 AND person = ?3
            ON CONFLICT (message) DO UPDATE SET table_id = ?2, person = ?3, locale = ?4,
                payload = ?5, live = ?6, token = ?7, is_answer = ?8, until = ?9
            RETURNING message""",
            token.message,
            panel.table_id,
            panel.person,
            panel.locale,
            ".".join(panel.payload),
            int(panel.live),
            token.secret,
            int(token.is_answer),
            token.until,
        ):
            await self.drop(token.message)

    async def drop(self, message: int) -> None:
        await self._db.query("DELETE FROM panels WHERE message = ?1", message)
