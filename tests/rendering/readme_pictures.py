"""`python -m tests.rendering.readme_pictures`: the README's picture of each game."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from rendering import PRESENTERS, draw
from rendering.scene import Chair, Scene
from rendering.whouaaa.questions import Where, first_question
from rendering.words import Words
from rules import GAMES
from tests.bench.drawing import NAMES, positions

FOLDER = Path(__file__).parents[2] / "docs" / "images"


def has_a_busy_road(state):
    steps = [visitor.step for visitor in state.track]
    is_spread = len(set(steps)) >= 4 and max(map(steps.count, steps)) == 3
    return is_spread and len(state.pawns) == 2 and state.score > 2 and state.ripe and state.barn


def offers_a_house(state):
    asked = first_question(state)
    return (
        isinstance(asked, Where) and 0 < len(asked.building) < len(asked.cells) and state.score > 3
    )


def scenes(game: str, players: int) -> Iterator[Scene]:
    chairs = [Chair(seat + 1, name) for seat, name in enumerate(NAMES[:players])]
    for seed in range(1000):
        for before, state in pairwise(positions(GAMES[game], players, seed)):
            yield Scene(state, Words("en"), chairs, PRESENTERS[game].marks, before=before)


def first_board(game, players, is_telling):
    scene = next(scene for scene in scenes(game, players) if is_telling(scene.state))
    return PRESENTERS[game].board(scene).picture.png()


def last_board_of_tavernes(seed=7):
    """Robots play, since random moves build poor taverns."""
    game, names = GAMES["tavernes"], ["Camille", "Noé", "Mamie Zoé"]
    state = game.start(len(names), seed=seed)
    while not game.outcome(state):
        for move in game.think(state, game.due(state)[0], "steady", seed):
            state, _ = game.apply(state, move)
    return draw(state, names=names, locale="en").png


if __name__ == "__main__":
    (FOLDER / "affames.png").write_bytes(first_board("affames", 3, has_a_busy_road))
    (FOLDER / "whouaaa.png").write_bytes(first_board("whouaaa", 2, offers_a_house))
    (FOLDER / "tavernes.png").write_bytes(last_board_of_tavernes())
