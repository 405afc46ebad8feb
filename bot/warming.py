"""Filling the caches before the first press: cold, a first board costs many times a later one."""

import logging
import time

from rendering import draw
from rendering.words import LOCALES
from rules import GAMES
from rules.game import AnyGame

log = logging.getLogger(__name__)


def warm_up() -> None:
    began = time.monotonic()
    for name, game in GAMES.items():
        try:
            _draw_openings(game)
        except Exception as error:  # The other games can still be played.
            log.warning("Cannot draw %s (%r): run `tablee doctor`.", name, error)
    log.info("Warmed up in %.1f s", time.monotonic() - began)


def _draw_openings(game: AnyGame) -> None:
    """Loads its texts, fonts, art and palette, at the sizes of each number of players."""
    for players in game.seat_counts:
        state = game.start(players, seed=0)
        for locale in LOCALES:
            draw(state, ["Zoé"], locale)
