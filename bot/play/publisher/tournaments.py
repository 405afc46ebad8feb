"""Keeps each tournament's one message in line with the store, and sends its notifications."""

import dataclasses
import logging
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace

from bot.play.messages import Message, Painter
from bot.play.outlets import (
    Blocked,
    ChannelGone,
    Channels,
    MessageGone,
    MessageUnusable,
    Undelivered,
    nonce_of,
)
from bot.play.publisher.pacing import Pacer, SlowLanes, TooSoon
from bot.play.publisher.refresher import Refresher, retry_delay
from bot.play.views.tournaments import message_screen, notifications
from bot.store import StoreError, Unconfirmed
from bot.store.records import Delivery
from bot.store.tournaments import Tournament
from bot.tables import Tables, timing
from bot.tables.tournaments import entries, keeping
from rendering.screen import Screen

log = logging.getLogger(__name__)

SLOW_RETRIES = timing.MINUTE, timing.HOUR  # Any news of the tournament retries at once.


class TournamentPublisher:
    def __init__(self, tables: Tables, channels: Channels, painter: Painter, pacer: Pacer) -> None:
        self._tables = tables
        self._channels = channels
        self._painter = painter
        self._pacer = pacer
        self._lanes = SlowLanes()  # An edit that lands late must not undo a later one.
        self.refresher = Refresher(self._catch_up)

    async def _catch_up(self, tournament_id: str) -> float | None:
        tournament = await self._tables.store.tournaments.load(tournament_id)
        if not (tournament and tournament.delivery.owed):
            return None
        if tournament.delivery.retry_at > self._tables.clock() + timing.EARLY:
            return None
        try:
            async with self._lanes.enter(tournament_id):
                await self._announce(await self._show(tournament))
        except TooSoon as too_soon:
            return too_soon.delay
        except ChannelGone:
            await self._amend(tournament, lambda t: replace(entries.stop(t), delivery=Delivery()))
        except (StoreError, Unconfirmed):
            raise
        except Exception as error:
            await self._amend(tournament, partial(self._after_failure, error=error))
        else:
            if (await self._amend(tournament, _settled)).delivery.owed:
                self.refresher.request(tournament_id)
        return None

    async def _show(self, tournament: Tournament) -> Tournament:
        if tournament.delivery.posting:
            found = await self._channels.find_cards(tournament.channel, tournament.id)
            if found and found[-1] > tournament.message:
                tournament = await self._note_message(tournament, found[-1], shown="")
        screen = message_screen(tournament)
        if tournament.shown == _digest(screen):
            return tournament
        self._pacer.require_room(tournament.channel)  # Before drawing for nothing.
        # Until Discord has answered, what the message says is not known.
        tournament = await self._note(tournament, shown="")
        try:
            message = await self._send(tournament, await self._painter.draw(screen))
        except Blocked:  # The bot may no longer attach files.
            if not screen.picture:
                raise
            message = await self._send(tournament, Message(screen))
        # After a lost post, the nonce may have brought that earlier message back.
        shown = "" if tournament.delivery.posting else _digest(screen)
        return await self._note_message(tournament, message, shown)

    async def _send(self, tournament: Tournament, message: Message) -> int:
        channel, old = tournament.channel, tournament.message
        if old:
            try:
                with self._pacer.write(channel):
                    await self._channels.edit(channel, old, message)
                return old
            except MessageGone:
                pass
            except MessageUnusable:
                with suppress(MessageUnusable), self._pacer.write(channel):
                    await self._channels.delete(channel, old)
        with self._pacer.write(channel):
            # The try is saved first, so that a message whose reply is lost is looked for.
            await self._amend(tournament, partial(_with_posting, posting=True))
            message = dataclasses.replace(message, is_silent=bool(old))
            return await self._channels.post(channel, message, nonce_of(tournament.id, old))

    async def _announce(self, tournament: Tournament) -> None:
        for key, screen in notifications(tournament).items():
            with self._pacer.write(tournament.channel):
                nonce = nonce_of(tournament.id, key)
                await self._channels.post(tournament.channel, Message(screen), nonce)
            tournament = await self._note(tournament, announced=(*tournament.announced, key))

    def _after_failure(self, tournament: Tournament, error: Exception) -> Tournament:
        delivery, now = tournament.delivery, self._tables.clock()
        if delivery.failing_since is None and isinstance(error, Undelivered):
            log.warning("Cannot write in the channel of tournament %s: %r", tournament.id, error)
        elif delivery.failing_since is None:
            log.error("Could not show tournament %s", tournament.id, exc_info=error)
        since = delivery.failing_since or now
        will_pass = isinstance(error, Undelivered) and not isinstance(error, Blocked)
        retry_at = now + retry_delay(now - since, *(() if will_pass else SLOW_RETRIES))
        failing = replace(delivery, failing_since=since, retry_at=retry_at)
        return replace(tournament, delivery=failing)

    async def _note_message(self, tournament: Tournament, message: int, shown: str) -> Tournament:
        return await self._amend(
            tournament, lambda t: replace(_with_posting(t, False), message=message, shown=shown)
        )

    async def _note(self, tournament: Tournament, **changes: Any) -> Tournament:
        return await self._amend(tournament, lambda t: replace(t, **changes))

    async def _amend(self, tournament: Tournament, amendment: keeping.Amendment) -> Tournament:
        return await keeping.amend(self._tables, tournament.id, amendment, is_news=False)


def _with_posting(tournament: Tournament, posting: bool) -> Tournament:
    return replace(tournament, delivery=replace(tournament.delivery, posting=posting))


def _settled(tournament: Tournament) -> Tournament:
    is_shown = tournament.shown == _digest(message_screen(tournament))
    return replace(tournament, delivery=Delivery(not is_shown or bool(notifications(tournament))))


def _digest(screen: Screen) -> str:
    return nonce_of(screen.heading, screen.text, screen.rows, bool(screen.picture))
