"""`tablee serve` on a loopback port, noting its loop's lag and each move that the rules accept."""

import asyncio
import json
import sys
import time
from pathlib import Path

TICK = 0.02


def serve(port, notes):
    # Imported here, since each worker imports this module too.
    import discord
    import yarl

    from bot.cli import main
    from bot.tables import Visit

    discord.http.Route.BASE = f"http://127.0.0.1:{port}"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    play, login = Visit.play, discord.Client.login

    def note(*entry):
        notes.write(json.dumps(entry) + "\n")

    def noted_play(visit, *arguments):
        play(visit, *arguments)
        revision = visit.snapshot.recent[0]
        note("move", visit.table.id, revision.number, revision.person, revision.moves.hex())

    def tick(due):
        note("lag", time.time(), time.monotonic() - due)
        asyncio.get_running_loop().call_later(TICK, tick, time.monotonic() + TICK)

    async def noted_login(client, token):
        await login(client, token)
        tick(time.monotonic())

    Visit.play, discord.Client.login = noted_play, noted_login
    main(["serve"])


if __name__ == "__main__":
    with Path(sys.argv[2]).open("w", buffering=1) as file:
        serve(int(sys.argv[1]), file)
