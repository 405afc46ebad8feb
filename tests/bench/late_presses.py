"""People who each press 0.2 to 2 seconds after seeing the screen: how many presses Discord drops.

python -m tests.bench.late_presses
"""

import asyncio
import random
import sys
import tempfile
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from unittest.mock import patch

from bot.play.views.scenes import scene_of
from rendering import PRESENTERS
from rendering.kit import Illustration
from rendering.presenter import Play
from rendering.words import Words
from rules import GAMES, Refusal
from tests.cogs.scripts import SCRIPTS, start
from tests.harness import open_world, payload_of

GAMES_EACH = 5
QUICKEST, SLOWEST = 0.2, 2


@dataclass
class Tally:
    presses: int = 0
    played: int = 0
    dropped: int = 0
    dropped_though_legal: int = 0


def moves_meant(snapshot, tap):
    """What this press would play now, if that is legal."""
    scene = scene_of(snapshot, Words("en"), tap.player.id)
    payload = (*payload_of(tap.custom_id).split("."), *tap.values)
    try:
        reaction = PRESENTERS[snapshot.table.game].react(scene, payload)
        state = snapshot.state
        for move in reaction.moves if isinstance(reaction, Play) else ():
            state, _ = snapshot.game.apply(state, move)
    except Refusal:
        return None
    return reaction if isinstance(reaction, Play) else None


async def play_with_lag(world, game, rng, tally, most_presses=10**6):
    script, waiting = SCRIPTS[game], {}  # By person: when they press, what, and what they saw.
    await start(world, game, max(script.SEATS))
    world.pace = 0
    while (snapshot := await world.snapshot()).table.status == "running":
        now = world.env.now().timestamp()
        due = {snapshot.table.seats[seat].person for seat in snapshot.due}
        for player in world.players:
            if player.id in due and player.id not in waiting:
                tap = await script.next_move(world, rng, player)
                waiting[player.id] = now + rng.uniform(QUICKEST, SLOWEST), tap, snapshot
        at, tap, seen = waiting.pop(min(waiting, key=lambda person: waiting[person][0]))
        await world.wait(max(at - world.env.now().timestamp(), 0))
        answer = await world.send(tap)
        tally.presses += 1
        if answer.dropped:
            tally.dropped += 1
            meant, chapter = moves_meant(seen, tap), snapshot.game.chapter
            # The same words in another round are another move.
            if meant and chapter(seen.state) == chapter(snapshot.state):
                tally.dropped_though_legal += meant == moves_meant(snapshot, tap)
            continue
        for sure in answer.private.payloads() if answer.private else ():
            if sure.startswith("sure."):
                await answer.private.press(tap.player, sure)
        tally.played += await world.revision() > snapshot.revision
        if tally.presses >= most_presses:
            return


async def measure(game, database):
    tally, rng = Tally(), random.Random(1)
    async with open_world(database) as world:
        for _ in range(GAMES_EACH):
            await play_with_lag(world, game, rng, tally)
    return tally


def main():
    failed = False
    print("game      presses  played  dropped  of which still legal")
    with (
        patch("bot.tables.opening.new_seed", count(1).__next__),
        patch.object(Illustration, "png", lambda picture: picture.alt.encode()),
    ):
        for game in GAMES:
            with tempfile.TemporaryDirectory() as folder:
                tally = asyncio.run(measure(game, Path(folder, "db")))
            print(
                f"{game:<9} {tally.presses:>7} {tally.played:>7} {tally.dropped:>8} "
                f"{tally.dropped_though_legal:>21}"
            )
            failed |= bool(tally.dropped_though_legal)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
