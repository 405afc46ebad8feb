"""The colours of the planet and of its two peoples."""

from typing import NamedTuple

GROUND = "#f7a6c6"
DUSK = "#4f3f98"
HAZE = "#8d82d0"
GO = "#248046"  # The green of Discord's buttons.
STARLIGHT = "#ffe9a0"


class Shades(NamedTuple):
    main: str
    pale: str
    deep: str


PEOPLES = (  # By seat.
    Shades(main="#ffd23f", pale=STARLIGHT, deep="#f59a2e"),
    Shades(main="#54b4ff", pale="#b8e2ff", deep="#2f74d0"),
)
