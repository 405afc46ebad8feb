"""The real emojis, drawn once for the whole suite."""

from functools import cache

from rendering.emojis import draw_emojis

drawn_once = cache(draw_emojis)
