"""What each game's signs were last drawn as, so that no other start or process draws them."""

from typing import NamedTuple

from msgspec import json

from bot.store.database import Database


class EmojiSet(NamedTuple):
    source: str  # This is a digest of the files that it was drawn from.
    names: dict[str, str]  # Each sign's name gives its emoji's.


class EmojiSets:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def of(self, game: str) -> EmojiSet:
        rows = await self._db.query("SELECT source, names FROM emoji_sets WHERE game = ?1", game)
        return EmojiSet(rows[0][0], json.decode(rows[0][1])) if rows else EmojiSet("", {})

    async def save(self, game: str, drawn: EmojiSet) -> None:
        await self._db.commit(
            """INSERT INTO emoji_sets (game, source, names) VALUES (?1, ?2, ?3)
            ON CONFLICT (game) DO UPDATE SET source = ?2, names = ?3""",
            game,
            drawn.source,
            json.encode(drawn.names).decode(),
        )
