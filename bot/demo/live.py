"""simcord is made for tests: its clock stands still, its users speak English and its pages change
only on request. This brings it to life, through internals that hold for the pinned version."""

import asyncio
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

import discord
import simcord
from simcord.preview import Preview

TICK_SECONDS = 0.5
LONG_TIMER_SECONDS = 2


def speak(env: simcord.Env, locale: str) -> None:
    """Give every user's Discord this language."""

    def set_locale(event: str, payload: Any) -> None:
        if event == "INTERACTION_CREATE":
            payload["locale"] = locale

    env.backend.subscribers.insert(0, set_locale)  # Ahead of the bot's own gateway.


def start_clock_now(env: simcord.Env) -> None:
    env.backend.clock._epoch = datetime.now(UTC)


class LiveEnv(simcord.Env):
    """Leaves long timers to the ticking clock.

    simcord would hold the page until they fire, as when a robot waits for someone to reroll.
    """

    def _schedule_timer(self, record: Any, *details: Any, **named: Any) -> None:
        if record.when - self._virtual_time <= LONG_TIMER_SECONDS:
            super()._schedule_timer(record, *details, **named)


def run_live(bot: discord.Client) -> simcord.run:
    # The bot logs its own errors, and a slow machine is not a hung one.
    running = simcord.run(bot)
    running._env = LiveEnv(bot, check_errors=False, settle_timeout=60)
    return running


class LivePreview:
    """Keeps the simulated clock on time, and every tab up to date."""

    def __init__(self, preview: Preview) -> None:
        self._preview = preview
        self._env: simcord.Env = preview.env
        self._shown = self._happened()
        # simcord does one thing at a time, and would drop a click that came during a tick.
        self._turn = asyncio.Lock()
        self._act = preview._action
        preview._action = self._act_in_turn  # type: ignore[method-assign]

    async def run(self) -> None:
        """Return once the session has been ended from the page."""
        while self._preview._active:
            await self.tick()
            await asyncio.sleep(TICK_SECONDS)

    async def tick(self) -> None:
        async with self._turn:
            late = datetime.now(UTC) - self._env.now()
            await self._env.advance_time(max(0, late.total_seconds()))
            await self._show_changes()

    async def _act_in_turn(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._turn:
            receipt = await self._act(context_id, body)
            await self._show_changes()
            return receipt

    async def _show_changes(self) -> None:
        # Only after a change: a tab's clicks are refused until it has fetched the latest refresh.
        if self._preview._active and self._shown != self._happened():
            await self._preview.refresh()
            self._shown = self._happened()

    def _happened(self) -> int:
        return len(self._env.backend.transcript)
