"""`python -m tests.rendering.tavernes_screenshot docs/images/tavernes.png`: the README's picture.

It is the last board of a game between three robots.
"""

from pathlib import Path

import click

from rendering import draw
from rules.tavernes import Tavernes, rounds

NAMES = ["Camille", "Noé", "Mamie Zoé"]
SEED = 7


@click.command(help=__doc__)
@click.argument("path", type=Path)
def main(path):
    game = Tavernes()
    state = game.start(len(NAMES), seed=SEED)
    while not game.outcome(state):
        for move in game.think(state, rounds.due(state)[0], "steady", SEED):
            state, _ = game.apply(state, move)
    path.write_bytes(draw(state, names=NAMES, locale="en").png)


if __name__ == "__main__":
    main()
