"""How to play each game by its buttons, so that the same scenarios run on all of them.

A game's module gives `SEATS` (the seat counts), `options(seats)` for its start command, and
`next_move(world, rng, player)`: a due player's press that plays a move, prepared but not made.
"""

from importlib import import_module

from rules import GAMES

SCRIPTS = {name: import_module(f"{__name__}.{name}") for name in GAMES}


async def start(world, game, seats=2, *, seated=None, channel=None, **options):
    """Start a game, and seat that many people: by default, one a seat."""
    options = SCRIPTS[game].options(seats) | options
    await world.slash(world.players[0], f"{game} start", channel, **options)
    for player in world.players[1 : seated or seats]:
        await world.board(channel).press(player, "join")


async def next_move(world, rng):
    return await SCRIPTS[(await world.snapshot()).table.game].next_move(world, rng)


async def play(world, rng, moves=1):
    for _ in range(moves):
        tap = await next_move(world, rng)
        before = await world.revision()
        answer = await world.send(tap)
        for doubt in answer.private.payloads() if answer.private else ():
            if doubt.startswith("sure."):
                answer = await answer.private.press(tap.player, doubt)
        assert await world.revision() > before, answer.said


async def play_to_the_end(world, rng):
    while (await world.snapshot()).table.status == "running":
        await play(world, rng)
