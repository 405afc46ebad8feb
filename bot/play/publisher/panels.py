"""Keeps open private panels in line with their tables, for as long as their tokens last."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.locks import Locks
from bot.play.answers import FollowingPanel, Private
from bot.play.messages import Message, Painter
from bot.play.outlets import Channels, MessageUnusable, Reply, TimedOut, Token, Undelivered
from bot.play.publisher.refresher import Refresher, retry_delay, wait_for_computer
from bot.play.views.daily import current_panel
from bot.play.views.panels import left_panel, panel_now
from bot.shards import Shards
from bot.store import Snapshot, StoreError, Unconfirmed
from bot.store.panels import OpenPanel
from bot.tables import Person, Tables, seating, timing
from rendering.screen import Screen
from rendering.words import Words

log = logging.getLogger(__name__)

MOST_A_PERSON = 2  # At one table: a phone's and a computer's. Older ones have scrolled away.
RENEWAL = 2 * timing.MINUTE  # A stored token is replaced by one that outlasts it by this much.


@dataclass
class Followed:
    panel: OpenPanel
    stored: OpenPanel | None = None
    shows: Hashable = None  # None if that is not known.
    checked_at: Hashable = None  # The state of the table when it was last found up to date.
    failing_since: float | None = None
    is_left: bool = False  # Its owner now plays from another panel.


class Panels:
    def __init__(self, tables: Tables, channels: Channels, painter: Painter) -> None:
        self._tables = tables
        self._channels = channels
        self._painter = painter
        self.locks = Locks()  # By person, so that their answers keep the order of their presses.
        self.followed: OrderedDict[str, dict[int, Followed]] = OrderedDict()  # By table, message.
        self.refresher = Refresher(self._catch_up)

    async def resume(self, shards: Shards) -> None:
        """Follow the panels that were open when the bot stopped."""
        for panel in await self._tables.store.panels.load(self._tables.clock(), shards):
            self._follow(Followed(panel, stored=panel))
        for table_id in self.followed:
            self.refresh(table_id)

    def refresh(self, table_id: str) -> None:
        if table_id in self.followed:
            self.refresher.request(table_id)

    # Answering

    async def show(
        self, answer: Private, reply: Reply, person: Person, snapshot: Snapshot | None = None
    ) -> Token | None:
        """Send a private answer, and return its token if Discord took it."""
        table_id = snapshot.table.id if snapshot else ""
        async with self.locks[table_id, person.id]:
            screen = replace(answer.screen, game=snapshot.table.game) if snapshot else answer.screen
            message = await self._painter.draw(screen, answer.document)
            pressed = None if answer.keeps_panel else reply.pressed_panel
            earlier = self.followed.get(table_id, {}).get(pressed or 0)
            if earlier:
                earlier.shows = earlier.checked_at = None  # If this fails, it catches up later.
            if not (token := await self._send(message, reply, earlier, in_place=bool(pressed))):
                return None
            if snapshot and isinstance(answer, FollowingPanel):
                followed = _followed(snapshot, answer, person, token)
                followed.stored = earlier.stored if earlier else None
                self._follow(followed)
                if pressed and answer.live:
                    self._leave_others(followed.panel)
                await self._store(followed)
            elif earlier and token.message == pressed:
                await self._drop(earlier)
            return token

    async def _send(
        self, message: Message, reply: Reply, earlier: Followed | None, *, in_place: bool
    ) -> Token | None:
        if in_place:
            try:
                return await reply.update(message)
            except Undelivered as error:
                self._doubt_when_done(error, earlier)
        for _ in range(2):  # What Discord drops has no other way to its reader.
            with suppress(Undelivered):
                return await reply.whisper(message)
        return None

    # Following

    def _follow(self, followed: Followed) -> None:
        panel, now = followed.panel, self._tables.clock()
        panels = self.followed.setdefault(panel.table_id, {})
        panels.pop(panel.token.message, None)
        panels[panel.token.message] = followed
        own = [message for message, f in panels.items() if f.panel.person == panel.person]
        for message in own[:-MOST_A_PERSON]:
            del panels[message]
        self.followed.move_to_end(panel.table_id)
        while self.followed:
            oldest = next(iter(self.followed.values()))
            if any(other.panel.token.until > now for other in oldest.values()):
                break
            self.followed.popitem(last=False)

    def _leave_others(self, panel: OpenPanel) -> None:
        """Only a press shows which panel someone plays from. The other would double each edit."""
        for other in self.followed.get(panel.table_id, {}).values():
            if other.panel is not panel and other.panel.person == panel.person and other.panel.live:
                other.is_left, other.checked_at = True, None

    async def _store(self, followed: Followed) -> None:
        """It is not saved at every press: an earlier token still edits the same message."""
        panel, stored = followed.panel, followed.stored
        if (
            stored
            and (stored.payload, stored.token.message) == (panel.payload, panel.token.message)
            and stored.token.until + RENEWAL > panel.token.until
        ):
            return
        try:
            await self._tables.store.panels.save(panel, self._tables.clock())
            followed.stored = panel
        except (StoreError, Unconfirmed) as error:  # It follows all the same, until a restart.
            log.error("%s", error)

    async def _drop(self, followed: Followed) -> None:
        table_id, message = followed.panel.table_id, followed.panel.token.message
        self.followed.get(table_id, {}).pop(message, None)
        if not self.followed.get(table_id):
            self.followed.pop(table_id, None)
        with suppress(StoreError):  # Its row goes anyway when its time is up.
            await self._tables.store.panels.drop(message)

    async def _catch_up(self, table_id: str) -> float | None:
        if not (snapshot := await self._tables.latest(table_id)):
            self.followed.pop(table_id, None)
            return None
        if delay := wait_for_computer(snapshot, self._tables.clock()):
            return delay
        panels = list(self.followed.get(table_id, {}).values())
        await asyncio.gather(*(self._bring_up_to_date(followed, snapshot) for followed in panels))
        panels = list(self.followed.get(table_id, {}).values())
        failing = [f.failing_since for f in panels if f.failing_since is not None]
        return retry_delay(self._tables.clock() - max(failing)) if failing else None

    async def _bring_up_to_date(self, followed: Followed, snapshot: Snapshot) -> None:
        panel = followed.panel
        async with self.locks[panel.table_id, panel.person]:
            if self.followed.get(panel.table_id, {}).get(panel.token.message) is not followed:
                return  # Its owner has pressed it meanwhile.
            if panel.token.until <= self._tables.clock():
                await self._drop(followed)
            elif followed.checked_at != _state_for(snapshot, panel.person):
                await self._redraw(followed, snapshot)

    async def _redraw(self, followed: Followed, snapshot: Snapshot) -> None:
        panel = followed.panel
        say = Words(panel.locale)
        if snapshot.table.place.board == "panel":
            now = await current_panel(self._tables, snapshot, say, panel.payload, live=panel.live)
        elif followed.is_left:
            now = left_panel(snapshot, say, panel.person, panel.payload), ()
        else:
            now = panel_now(snapshot, say, panel.person, panel.payload, live=panel.live)
        screen, payload = now
        followed.checked_at = _state_for(snapshot, panel.person)
        if screen and _appearance(screen) != followed.shows:
            followed.shows = _appearance(screen)
            try:
                await self._channels.edit_by_token(panel.token, await self._painter.draw(screen))
            except MessageUnusable:
                payload = ()
            except Undelivered as error:
                followed.shows = followed.checked_at = None
                followed.failing_since = followed.failing_since or self._tables.clock()
                self._doubt_when_done(error, followed)
                return
        followed.failing_since = None
        if payload:
            followed.panel = panel._replace(payload=payload)
            await self._store(followed)
        else:
            await self._drop(followed)

    def _doubt_when_done(self, error: Undelivered, followed: Followed | None) -> None:
        """An edit that was given up may still land on top of a later one."""
        if not (followed and isinstance(error, TimedOut)):
            return
        table_id, message = followed.panel.table_id, followed.panel.token.message

        def doubt(_: object) -> None:
            if current := self.followed.get(table_id, {}).get(message):
                current.shows = current.checked_at = None
                self.refresh(table_id)

        error.request.add_done_callback(doubt)


def _followed(snapshot: Snapshot, shown: FollowingPanel, person: Person, token: Token) -> Followed:
    panel = OpenPanel(
        table_id=snapshot.table.id,
        person=person.id,
        locale=person.locale,
        payload=shown.opened_by,
        live=shown.live,
        token=token,
    )
    shows, state = _appearance(shown.without_note), _state_for(snapshot, person.id)
    return Followed(panel, shows=shows, checked_at=state)


def _state_for(snapshot: Snapshot, person: int) -> Hashable:
    """A person's panel depends on this alone, and not on other people's private steps."""
    if snapshot.table.status != "running":
        return snapshot.public
    seats = seating.seats_of(snapshot.table, person)
    moments = tuple(snapshot.game.moment(snapshot.state, seat) for seat in seats)
    return snapshot.public, snapshot.due, moments


def _appearance(screen: Screen) -> int:
    alt = screen.picture and screen.picture.alt
    return hash((screen.heading, screen.text, alt, repr(screen.rows)))
