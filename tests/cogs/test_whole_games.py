"""Whole games by their buttons, with every board and panel measured as a phone would show it."""

import pickle
import random

import pytest

from bot.play.messages import Painter
from rendering import draw
from rendering.screen import Menu
from tests import phone
from tests.cogs.scripts import SCRIPTS, play_to_the_end, start

GAME_OVER = {"en-GB": "Game over", "fr": "Partie terminée"}
# Every size of table, and each game in both languages.
TABLES = sorted(
    {(game, script.SEATS[-1], "fr") for game, script in SCRIPTS.items()}
    | {
        (game, seats, "en-GB")
        for game, script in SCRIPTS.items()
        for seats in script.SEATS[:-1] or script.SEATS
    }
)
UNUSUAL = 0.1  # The share that may need scrolling: a crowded road, or a long story.


@pytest.fixture
def shown(monkeypatch, few_pictures):
    """Every screen that the bot sends."""
    screens, draw = [], Painter.draw

    async def noting(painter, screen, document=None):
        screens.append(screen)
        return await draw(painter, screen, document)

    monkeypatch.setattr(Painter, "draw", noting)
    return screens


@pytest.mark.parametrize(("game", "seats", "locale"), TABLES)
async def test_a_whole_game_by_its_buttons(new_world, shown, game, seats, locale):
    async with new_world() as world:
        world.locale = locale
        await start(world, game, seats)
        shown.clear()  # Those of a table that was still filling up.
        await play_to_the_end(world, random.Random(seats))

        last, snapshot = world.messages()[-1], await world.snapshot()
        assert last.text.startswith(GAME_OVER[locale])
        is_lost = not snapshot.game.outcome(snapshot.state).won
        offers = ["carry"] * is_lost + ["rematch", "again", "replay"]
        assert last.payloads("table")[: len(offers)] == offers and not world.boards()
        names = [player.name for player in world.players[:seats]]
        assert (last.png, last.alt) == draw(snapshot.state, names, locale)
        check_history(snapshot, await world.store.revisions(snapshot.table.id))

    assert [row for screen in shown for row in screen.rows if is_dead(row)] == []
    check_fit(shown)
    for screen in shown:  # Or `serve` would have to paint them beside its event loop.
        pickle.dumps(screen.picture)


def check_history(snapshot, history):
    rules, state = snapshot.game, snapshot.state_at(history[0])
    for revision in history:
        for move in rules.codec.load_moves(revision.moves):
            state, _ = rules.apply(state, move)
    assert state == snapshot.state and rules.outcome(state)


def check_fit(shown):
    boards = [screen for screen in shown if is_board(screen)]
    panels = [screen for screen in shown if is_played_from(screen) and not is_board(screen)]
    assert boards
    for screen in boards:
        assert phone.row_lines(screen.rows[-1]) == 1
        assert all(button.scope == "play" for button in buttons(screen)[: -len(screen.rows[-1])])
    for kind, screens in [("boards", boards), ("panels", panels)]:
        too_tall = sorted(height for height in map(phone.height, screens) if height > phone.HEIGHT)
        assert len(too_tall) <= UNUSUAL * len(screens), f"of {len(screens)} {kind}: {too_tall}"


def buttons(screen):
    return [button for row in screen.rows if not isinstance(row, Menu) for button in row]


def is_board(screen):
    return any(button.payload == ("menu",) for button in buttons(screen))


def is_played_from(screen):
    return any(button.scope == "play" for button in buttons(screen))


def is_dead(row):
    if isinstance(row, Menu):
        return not row.choices
    return bool(row) and not any(button.enabled for button in row)
