"""`tablee serve` uploads its emojis through discord.py's own HTTP code."""

from rendering import PRESENTERS
from tests.emojis import drawn_once
from tests.loopback.process import QUICK_HEALTH, serving
from tests.loopback.server import MockDiscord
from tests.loopback.waiting import until

CONSTANTS = QUICK_HEALTH | {"bot.emojis.UPLOAD_PAUSE": 0.021}  # Just under the global rate.


async def test_each_emoji_is_uploaded_once_under_the_name_that_any_process_gives_it(tmp_path):
    names = {file.name for game in PRESENTERS for file in drawn_once(game).values()}
    async with (
        MockDiscord().listening() as mock,
        serving(mock, tmp_path, constants=CONSTANTS, EMOJIS="1") as bot,
    ):
        await bot.ready()
        await until(lambda: len(mock.emojis.names) == len(names))
        assert set(mock.emojis.names.values()) == names and not bot.complaints
