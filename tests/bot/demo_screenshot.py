"""`python -m tests.bot.demo_screenshot docs/images/demo.png`: the README's picture.

Chromium takes its emojis from the system: on Debian, install fonts-noto-color-emoji.
"""

import tempfile

import click

from cogs.taps import GLANCE
from tests.bot.demo_browser import CHROMIUM, LAPTOP, NO_CHROMIUM, chromium, control, press
from tests.bot.demo_process import address, demo_process

MOVES = 6


@click.command(help="Follow a few hints in the demo's opening game, then take a screenshot.")
@click.argument("path")
def main(path):
    if not CHROMIUM:
        raise click.ClickException(NO_CHROMIUM)
    with (
        tempfile.TemporaryDirectory() as folder,
        demo_process(folder) as process,
        chromium() as browser,
    ):
        tab = browser.new_page(**LAPTOP, color_scheme="dark")
        tab.goto(address(process))
        for _ in range(MOVES):
            follow_hint(tab)
        tab.mouse.move(0, 0)
        tab.reload()
        control(tab, "hint").wait_for()
        tab.screenshot(path=path)


def follow_hint(tab):
    control(tab, "hint").click()
    hint = tab.locator("article.private")
    hint.locator("[data-control]").wait_for()
    tab.wait_for_timeout(1000 * GLANCE)  # A quicker press counts as a second tap.
    press(tab, hint.locator("[data-control]"))
    press(tab, hint.locator("header button"))
    tab.wait_for_timeout(3000)  # For the robot.


if __name__ == "__main__":
    main()
