import json
import re
import shutil

import pytest

from rendering.screen import Button, Screen
from rendering.teaching import lessons
from rendering.words import Words
from rules import GAMES
from tests import phone

MEASURE = """<script>onload = () => document.fonts.ready.then(() => document.title =
  JSON.stringify([...document.querySelectorAll("article")].map(a => a.offsetHeight)))</script>"""


def test_buttons_wrap_by_the_width_of_their_labels():
    short, long = ([Button((), label)] * 3 for label in ("Keep", "Draw all my cards again"))
    assert (phone.row_lines(short), phone.row_lines(long)) == (1, 3)
    assert phone.height(Screen(rows=[long])) - phone.height(Screen(rows=[short])) == 80


async def test_a_message_that_was_sent_measures_as_its_screen(new_world):
    async with new_world() as world:
        panel = (await world.slash(world.players[0], "affames learn")).private
        screen = lessons.opening("affames", Words("en"), "Alice")
        assert phone.height(panel) == phone.height(screen)


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_the_estimate_is_within_a_line_of_a_browsers_layout():
    screens = [
        lessons.screen(lessons.Progress(game, 1, done), Words(locale), "Alice")
        for game in GAMES
        for locale, done in [("en", 0), ("fr", 1), ("en", 3), ("fr", 4)]
    ]
    shown = phone.chromium(phone.page(screens) + MEASURE, "--dump-dom", "--virtual-time-budget=900")
    measured = json.loads(re.search(r"<title>(.*?)</title>", shown)[1])
    assert [phone.height(screen) for screen in screens] == pytest.approx(measured, abs=23)
