"""`tablee serve` on the mock, noting its loop's lag and each move that the rules accept."""

import asyncio
import json
import time
from pathlib import Path

from tests.loopback import launcher

NOTES = "notes"  # A file in the bot's folder.
TICK = 0.02


def read_notes(folder, kind):
    entries = map(json.loads, (folder / NOTES).read_text().splitlines())
    return [entry for noted, *entry in entries if noted == kind]


def serve(notes):
    # Imported here, since each worker imports this module too.
    import discord

    from bot.tables import Visit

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
    launcher.main()


if __name__ == "__main__":
    with Path(NOTES).open("w", buffering=1) as file:
        serve(file)
