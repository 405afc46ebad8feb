from tests.harness import due_player

SEATS = (1, 2, 3, 4)


def options(seats):
    return {"players": seats}


async def next_move(world, rng, player=None):
    board, player = world.board(), player or await due_player(world, rng)
    payloads = board.payloads()
    useful = [p for p in payloads if p.startswith(("act.", "pick.", "lose."))]
    plans = [p for p in payloads if p.startswith("plan")]
    return board.tap(player, rng.choice(useful or plans[:1] or ["pass"]))
