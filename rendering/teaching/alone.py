"""What can be played where Discord lets no answer be public."""

from rendering.screen import lines
from rendering.teaching.lessons import lessons_of
from rendering.words import Words
from rules import GAMES


def played_alone(say: Words) -> str:
    offered = [(name, "daily") for name, game in GAMES.items() if game.daily]
    offered += [(name, "learn") for name in GAMES if lessons_of(name)]
    return lines(f"- `/{say.command(name)} {say.command(verb)}`" for name, verb in offered)
