"""The memory of the bot over one family's evening, and once the family has gone to bed.

python -m tests.bench.evening

The real `serve` boots for the first time, so it also uploads its emojis and deals the dailies.
Each game is played out at its most seats, with expert robots, and then replayed. Two are reviewed.
To keep the run short, nobody stops to think, the limits on rates are lifted, and the bot's delays
are shortened: `IDLE` seconds stand for the ten minutes of rest.
"""

import asyncio
import random
import sys
import tempfile
from pathlib import Path

from bot.workers import LEAVE_AFTER
from rules import GAMES
from tests.bench import resident
from tests.loopback.party import Party
from tests.loopback.process import serving
from tests.loopback.server import TOKEN, MockDiscord
from tests.loopback.waiting import until

MOST_AT_THE_PEAK, MOST_AT_REST = 300, 200  # Megabytes, for all processes together.
REVIEWED = "affames", "tavernes"
IDLE = 50
HURRIED = {
    "bot.workers.LEAVE_AFTER": LEAVE_AFTER * IDLE / 600,
    "bot.warming.LEAVE_AFTER": LEAVE_AFTER * IDLE / 600,
    "bot.limits.PRESS_BURST": 10_000,
    "bot.emojis.UPLOAD_PAUSE": 0,
}


def has_new_replay(channel, earlier):
    new = (message for id, message in channel.messages.items() if id not in earlier)
    return any("replay.gif" in str(message.components) for message in new)


async def ask_for_file(party, command):
    """A review is pictured in private, and a replay is posted in the channel."""
    earlier = set(party.channel.messages)
    asked = await party.slash(command)
    while not (asked.pictured or has_new_replay(party.channel, earlier)):
        assert not asked.said or asked.said.startswith("⏳"), asked.said
        await asyncio.sleep(0.1)


def steps(mock):
    rng = random.Random(1)
    yield "boot", until(lambda: mock.gateway.streams)
    for number, (name, game) in enumerate(GAMES.items()):
        seats = game.seat_counts[-1]
        party = Party(
            mock, name, rng, seats=seats, computers=seats // 2, level="expert", french=number > 0
        )
        yield f"{name}: start", party.sit_down()
        yield f"{name}: game", party.play_to_the_end()
        if name in REVIEWED:
            yield f"{name}: review", ask_for_file(party, "table review")
        yield f"{name}: replay", ask_for_file(party, "table replay")
    yield "rest", asyncio.sleep(IDLE)


async def measure(folder):
    mock, peaks = MockDiscord(), []
    mock.rates.enforced = False
    (folder / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\n")  # Hosts have one, and it costs memory.
    async with (
        asyncio.timeout(900),
        mock.listening(),
        serving(mock, folder, constants=HURRIED, WARM_UP="1", EMOJIS="1") as bot,
    ):
        for name, step in steps(mock):
            async with resident.watching(bot.process.pid, every=0.1) as peak:
                await step
            print(f"{name:<18}{peak}", flush=True)
            peaks.append(peak.megabytes)
        at_rest, complaints = resident.Sizes.of(bot.process.pid), bot.complaints
    print(f"at the peak: {max(peaks):.0f} MB\nat rest: {at_rest}")
    print(f"lines of warning or error: {len(complaints)}", *complaints[:20], sep="\n")
    return max(peaks) < MOST_AT_THE_PEAK and at_rest.megabytes < MOST_AT_REST and not complaints


def main():
    with tempfile.TemporaryDirectory() as folder:
        return int(not asyncio.run(measure(Path(folder))))


if __name__ == "__main__":
    sys.exit(main())
