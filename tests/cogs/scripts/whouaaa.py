from rendering.presenter import Play
from rendering.whouaaa import presses
from tests.harness import due_player

SEATS = (2,)


def options(seats):
    return {}


async def next_move(world, rng, player=None):
    """Presses through the steps that play nothing, and keeps the shortcut for when it is stuck."""
    player = player or await due_player(world, rng)
    while True:
        board = world.board()
        forward = [
            p for p in board.payloads() if board.control(p).get("emoji", {}).get("name") != "↩️"
        ]
        payload = rng.choice([p for p in forward if p != "shortcut"] or forward)
        if plays(await world.state(), payload):
            return board.tap(player, payload)
        await board.press(player, payload)


def plays(state, payload):
    return isinstance(presses.react(state, tuple(payload.split("."))), Play)
