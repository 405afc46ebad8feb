"""A finger that taps twice lands on whatever its first tap has put there."""

import time
from collections import OrderedDict
from typing import Any

import discord

GLANCE = 0.4  # Seconds. Nobody is shown a new screen, reads it and answers it sooner.
ROUND_TRIP = 0.05  # Seconds. Presses that are closer than this were made on the same screen.


class Taps:
    def __init__(self) -> None:
        # By person and message, it holds when it changed, and when they had pressed.
        self._changes: OrderedDict[tuple[int, int], tuple[float, float]] = OrderedDict()

    def note_change(self, interaction: discord.Interaction, message: int) -> None:
        """Note that this message has just been shown in answer to an interaction."""
        if interaction.type is not discord.InteractionType.component:
            return
        key, now = (interaction.user.id, message), time.monotonic()
        self._changes[key] = now, interaction.created_at.timestamp()
        self._changes.move_to_end(key)
        while next(iter(self._changes.values()))[0] < now - GLANCE:
            self._changes.popitem(last=False)

    def is_second(self, interaction: discord.Interaction) -> bool:
        """A choice in a menu takes two taps of its own, so only a button is hit by accident."""
        data: Any = interaction.data
        if not (
            data.get("component_type") == discord.ComponentType.button.value and interaction.message
        ):
            return False
        if not (change := self._changes.get((interaction.user.id, interaction.message.id))):
            return False
        changed_at, pressed_at = change
        is_too_soon = time.monotonic() - changed_at < GLANCE
        return is_too_soon and interaction.created_at.timestamp() - pressed_at > ROUND_TRIP
