"""Keeps open private panels up to date, for as long as Discord lets the bot edit them."""

from collections import OrderedDict
from collections.abc import Hashable
from dataclasses import dataclass
from itertools import islice

from bot.locks import Locks
from bot.store import Snapshot
from bot.tables import Tables
from bot.tables.seating import seats_of
from cogs.messages import Message
from cogs.reply import Edit, Reply, attempt
from cogs.scenes import panel_after, scene_of, screen_of
from rendering.screen import Payload, Screen
from rendering.words import Words

EDITABLE = 14 * 60  # Seconds. An interaction's token lasts 15 minutes.
WATCHED_TABLES = 2000


@dataclass
class Watch:
    edit: Edit
    say: Words
    payload: Payload  # The press that showed it.
    shows: Hashable
    until: float


class Panels:
    """Only a convenience: after a restart, a panel's next press brings it up to date."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self.locks = Locks()
        self.watches: OrderedDict[str, dict[int, Watch]] = OrderedDict()  # By table, then person.

    async def show(
        self, screen: Screen, snapshot: Snapshot, reply: Reply, follow: Payload | None
    ) -> None:
        """Answer a press privately, in the order of the presses. With `follow`, keep it live."""
        table_id, person = snapshot.table.id, reply.person.id
        async with self.locks[table_id, person]:
            if reply.in_panel:
                self.forget(table_id, person)
            await reply.show_privately(screen)
            if follow:
                self._watch(snapshot, reply, follow)

    def _watch(self, snapshot: Snapshot, reply: Reply, payload: Payload) -> None:
        if not reply.edit_private:
            return
        now, person = self._tables.clock(), reply.person.id
        watch = Watch(
            reply.edit_private, reply.say, payload, _shows(snapshot, person), now + EDITABLE
        )
        self.watches.setdefault(snapshot.table.id, {})[person] = watch
        self.watches.move_to_end(snapshot.table.id)
        for table_id, watches in list(islice(self.watches.items(), 2)):
            if len(self.watches) > WATCHED_TABLES or all(w.until < now for w in watches.values()):
                del self.watches[table_id]

    def forget(self, table_id: str, person: int) -> None:
        self.watches.get(table_id, {}).pop(person, None)

    async def refresh(self, table_id: str) -> None:
        if not self.watches.get(table_id):
            return
        async with self.locks[table_id]:
            snapshot, watches = (
                await self._tables.store.load(table_id),
                self.watches.get(table_id, {}),
            )
            if not snapshot:
                return
            for person, watch in list(watches.items()):
                shows = _shows(snapshot, person)
                if shows == watch.shows or watch.until < self._tables.clock():
                    continue
                message = await Message.draw(_screen(snapshot, person, watch))
                async with self.locks[table_id, person]:
                    if watches.get(person) is watch:  # Or its owner has pressed it meanwhile.
                        await attempt(watch.edit(**message.to_edit()))
                        watch.shows = shows
            if snapshot.table.status != "running":
                self.watches.pop(table_id, None)


def _shows(snapshot: Snapshot, person: int) -> Hashable:
    """Changes when the person's panel has something new to offer, and not under their fingers."""
    if snapshot.table.status != "running":
        return None
    game, state = snapshot.game, snapshot.state
    undo = next((r.number for r in snapshot.recent if r.restores is not None), None)
    return (
        undo,
        game.chapter(state),
        *(game.moment(state, s) for s in seats_of(snapshot.table, person)),
    )


def _screen(snapshot: Snapshot, person: int, watch: Watch) -> Screen:
    if snapshot.table.status not in ("running", "finished"):
        return Screen(watch.say("game-over"))
    scene = scene_of(snapshot, watch.say, person)
    panel = panel_after(snapshot, scene, watch.payload) if scene.mine else None
    return screen_of(panel, snapshot, watch.say) if panel else Screen(watch.say("not-seated"))
