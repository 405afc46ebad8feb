"""Filling the caches before the first press: cold, a first board costs many times a later one."""

import logging
import time

from bot.painting import Studio
from rendering import illustrate
from rendering.words import LOCALES
from rules import GAMES
from rules.game import AnyGame

log = logging.getLogger(__name__)


async def warm_up(studio: Studio) -> None:
    began = time.monotonic()
    for name, game in GAMES.items():
        try:
            await _draw_openings(game, studio)
        except Exception as error:  # The other games can still be played.
            log.warning("Cannot draw %s (%r): run `tablee doctor`.", name, error)
    log.info("Warmed up in %.1f s", time.monotonic() - began)


async def _draw_openings(game: AnyGame, studio: Studio) -> None:
    """Loads its texts, fonts, art and palette, at the sizes of each number of players."""
    for players in game.seat_counts:
        state = game.start(players, seed=0)
        for locale in LOCALES:
            await studio.png(illustrate(state, ["Zoé"], locale))
