"""The box that a server uses for each game, those proposed there, and each person's draft."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import json

from bot.store.database import Database, Query
from bot.store.places import Community
from bot.store.records import Named
from rules.saving import pack, unpack


class RefusedForm(NamedTuple):
    target: str  # It names a card or a setting.
    typed: Mapping[str, str]


_REFUSED = json.Decoder(RefusedForm)


class SavedDraft(NamedTuple):
    box: bytes | None = None  # There is none until a change has been accepted.
    refused: RefusedForm | None = None


class Proposal(NamedTuple):
    mark: str
    box: bytes | None  # None stands for our own box.
    author: str = ""  # Only one that was sent to the managers has a name.


class Boxes:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def in_use(self, community: Community, game: str) -> bytes | None:
        """None stands for our own box."""
        sql = "SELECT in_use FROM server_boxes WHERE guild = ?1 AND game = ?2"
        rows = await self._db.query(sql, community, game)
        return rows[0][0] if rows else None

    async def adopt(self, community: Community, game: str, proposal: Proposal) -> None:
        async def work(query: Query) -> None:
            sql = """INSERT INTO server_boxes VALUES (?1, ?2, ?3)
                ON CONFLICT (guild, game) DO UPDATE SET in_use = ?3"""
            await query(sql, community, game, proposal.box)
            await _withdraw(query, community, game, proposal.mark)

        await self._db.transaction(work)

    async def propose(
        self, community: Community, game: str, by: Named, proposal: Proposal, *, is_sent: bool
    ) -> None:
        await self._db.commit(
            """INSERT INTO box_proposals VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
            ON CONFLICT (guild, game, person, is_sent)
            DO UPDATE SET name = ?5, mark = ?6, box = ?7""",
            community,
            game,
            by.person,
            int(is_sent),
            by.name if is_sent else "",
            proposal.mark,
            proposal.box,
        )

    async def decline(self, community: Community, game: str, mark: str) -> None:
        await _withdraw(self._db.commit, community, game, mark)

    async def proposal(self, community: Community, game: str, mark: str) -> Proposal | None:
        sql = """SELECT mark, box, name FROM box_proposals
            WHERE guild = ?1 AND game = ?2 AND mark = ?3 ORDER BY is_sent DESC LIMIT 1"""
        rows = await self._db.query(sql, community, game, mark)
        return Proposal(*rows[0]) if rows else None

    async def awaiting(self, community: Community, game: str, most: int) -> dict[str, str]:
        """Give, by its mark, the author of each box that was sent to the managers."""
        sql = """SELECT mark, name FROM box_proposals
            WHERE guild = ?1 AND game = ?2 AND is_sent = 1 ORDER BY person LIMIT ?3"""
        return {row[0]: row[1] for row in await self._db.query(sql, community, game, most)}

    async def draft(self, person: int, game: str) -> SavedDraft:
        sql = "SELECT box, refused FROM box_drafts WHERE person = ?1 AND game = ?2"
        [[box, refused]] = await self._db.query(sql, person, game) or [[None, None]]
        return SavedDraft(box, unpack(refused, _REFUSED) if refused else None)

    async def save_draft(self, person: int, game: str, draft: SavedDraft) -> None:
        sql = """INSERT INTO box_drafts VALUES (?1, ?2, ?3, ?4)
            ON CONFLICT (person, game) DO UPDATE SET box = ?3, refused = ?4"""
        await self._db.commit(sql, person, game, draft.box, draft.refused and pack(draft.refused))

    async def discard_draft(self, person: int, game: str) -> None:
        sql = "DELETE FROM box_drafts WHERE person = ?1 AND game = ?2"
        await self._db.commit(sql, person, game)


async def _withdraw(query: Query, community: Community, game: str, mark: str) -> None:
    sql = "DELETE FROM box_proposals WHERE guild = ?1 AND game = ?2 AND mark = ?3 AND is_sent = 1"
    await query(sql, community, game, mark)
