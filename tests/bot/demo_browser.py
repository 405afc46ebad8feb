"""The demo's page in headless Chromium. Controls are found by payload, never by label."""

import contextlib
import shutil

from playwright.sync_api import expect, sync_playwright

from cogs.taps import GLANCE

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
CHROMIUM = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
NO_CHROMIUM = f"This needs one of {', '.join(CHROMIUM_NAMES)} on the PATH."
OFFLINE = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]
LAPTOP = {"viewport": {"width": 1280, "height": 800}, "locale": "en-GB"}
PHONE = {"viewport": {"width": 390, "height": 750}, "locale": "fr-FR", "is_mobile": True}


@contextlib.contextmanager
def chromium():
    expect.set_options(timeout=30_000)  # As for every other wait.
    with sync_playwright() as playwright:
        flags = ["--disable-gpu", *OFFLINE]
        with playwright.chromium.launch(executable_path=CHROMIUM, args=flags) as browser:
            yield browser


def control(within, payload):
    return within.locator(f'[data-control$=":{payload}"]:enabled')


def moves(within):
    return within.locator('[data-control^="play:"]:enabled')


def type_in(tab, line):
    tab.locator("#line").fill(line)
    tab.keyboard.press("Enter")


def press(tab, button):
    """Returns once its message has been drawn again."""
    pressed = button.element_handle()
    pressed.click()
    wait_until_replaced(tab, pressed)


def wait_until_replaced(tab, element):
    tab.wait_for_function("element => !element.isConnected", arg=element)
    tab.wait_for_timeout(1000 * GLANCE)  # Any sooner, the next press would be a double tap.
