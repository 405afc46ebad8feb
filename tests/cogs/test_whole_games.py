import random

import pytest

from rendering import draw
from tests.cogs.scripts import SCRIPTS, play_to_the_end, start

TABLES = [(game, seats) for game, script in SCRIPTS.items() for seats in script.SEATS]


@pytest.mark.parametrize(("locale", "over"), [("en-GB", "Game over"), ("fr", "Partie terminée")])
@pytest.mark.parametrize(("game", "seats"), TABLES)
async def test_a_whole_game_by_its_buttons(new_world, few_pictures, game, seats, locale, over):
    async with new_world() as world:
        world.locale = locale
        await start(world, game, seats)
        await play_to_the_end(world, random.Random(seats))

        last, snapshot = world.messages()[-1], await world.snapshot()
        assert last.text.startswith(over)
        assert last.payloads("table")[:3] == ["rematch", "again", "replay"] and not world.boards()
        names = [player.name for player in world.players[:seats]]
        assert (last.png, last.alt) == draw(snapshot.state, names, locale)

        history, rules = await world.store.revisions(snapshot.table.id), snapshot.game
        state = snapshot.state_at(history[0])
        for revision in history:
            for move in rules.codec.load_moves(revision.moves):
                state, _ = rules.apply(state, move)
        assert state == snapshot.state and rules.outcome(state)
