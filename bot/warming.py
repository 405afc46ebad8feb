"""The painter's caches are filled ahead, since a cold board costs many times a warm one."""

import asyncio
import logging
import time
from itertools import product

from bot.painting import PainterPool
from bot.workers import LEAVE_AFTER
from rendering import PRESENTERS, illustrate
from rendering.words import LOCALES
from rules import GAMES
from rules.game import AnyGame

log = logging.getLogger(__name__)


async def warm_up(painters: PainterPool) -> None:
    began = time.monotonic()
    for name, game in GAMES.items():
        try:
            await _draw_openings(game, painters)
        except Exception as error:  # The other games can still be played.
            log.warning("Cannot draw %s (%r): run `tablee doctor`.", name, error)
    await painters.settle()
    log.info("Warmed up in %.1f s", time.monotonic() - began)


async def renew_when_idle(painters: PainterPool) -> None:
    """Once play has stopped, a new painter takes over, without the memory that play has taken.

    The painter does not simply leave, since the next press would wait for another to start.
    """
    when_new = painters.painted
    while True:
        before = painters.painted
        await asyncio.sleep(LEAVE_AFTER)
        if when_new < before == painters.painted and not painters.backlog:
            await painters.replace_worker()
            await warm_up(painters)
            when_new = painters.painted


async def _draw_openings(game: AnyGame, painters: PainterPool) -> None:
    """This loads the game's texts, fonts, art and palette, at each number of players."""
    for players, seed in product(game.seat_counts, PRESENTERS[game.name].warming_seeds):
        state = game.start(players, seed)
        for locale in LOCALES:
            await painters.png(illustrate(state, ["Zoé"], locale))
