import random

from tests.cogs.scripts import play, start
from tests.rules.affames.positions import position


async def test_a_family_carries_on_in_a_thread_and_is_then_forgotten(new_world, no_pictures):
    async with new_world() as world:
        alice, bruno = world.players[:2]
        await world.slash(bruno, "affames start", players=2)
        await start(world, "affames", 3, seated=1, names="Capucine; Noé", one_phone=True)
        [card] = (message for message in world.messages() if "**Affamés** ·" in message.text)
        world.channel = world.handle(card.id)
        await world.arrange(position(seats=3, phase="feeding", tiles=1, track="Slurp@0"))
        await play(world, random.Random(1))
        assert "· over" in card.text
        await world.restart()
        await world.messages()[-1].press(alice, "Carry on")
        assert "The village mends the gate" in world.board().text
        assert "· over" not in card.text
        await world.press(alice, "pass")
        assert "Waiting for 🔵 **Capucine**" in world.board().text
        assert "Capucine" not in card.text + world.channel.name
        await (await world.slash(alice, "table forget")).private.press(alice, "sure")
        log = (await world.slash(bruno, "table log")).said
        assert "passes" in log and "Capucine" not in log + world.board().text
