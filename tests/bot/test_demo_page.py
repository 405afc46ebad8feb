"""The demo's page in headless Chromium: on a laptop in English, and on a phone in French.

The tests of a size share one demo, each in a channel of its own. They find the games' controls by
payload, never by label.
"""

import os
import re
import shutil
from typing import NamedTuple

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from rendering.words import Words
from tests.bot.demo_process import address, demo_process

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
OFFLINE = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]
PATIENCE_MS = 30_000
DEVICES = {
    "laptop": {"viewport": {"width": 1280, "height": 800}, "locale": "en-GB"},
    "phone": {"viewport": {"width": 390, "height": 750}, "locale": "fr-FR", "is_mobile": True},
}
WHOLLY = {"ratio": 0.99}
MOST_PRESSES = 100
# Passing loses the game soonest.
NEXT_BUTTON = """() => ['$=":rematch"', '$=":pass"', '^="play:"']
    .map(id => document.querySelector(`article:not(.private) [data-control${id}]:enabled`))
    .find(Boolean)"""
# Notes any picture that enters the page before it has loaded.
WATCH_PICTURES = """() => {
    window.unloaded = [];
    const look = () => unloaded.push(...[...log.querySelectorAll("img")].filter(i => !i.complete));
    new MutationObserver(look).observe(log, { childList: true, subtree: true });
}"""


class Demo(NamedTuple):
    context: object
    url: str
    say: Words

    def open(self, player="Alice", channel=None):
        tab = self.context.new_page()
        tab.goto(self.url)
        switch_to(tab, player)
        if channel:
            name = self.say(f"demo-channel.{channel}")
            menu(tab).get_by_role("button", name=name).click()
            expect(tab.locator("#title")).to_contain_text(name)
        return tab


@pytest.fixture(scope="module", params=DEVICES)
def running(request, tmp_path_factory):
    chromium = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    if chromium is None:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"the browser test needs one of {', '.join(CHROMIUM_NAMES)} on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    device = DEVICES[request.param]
    with demo_process(tmp_path_factory.mktemp("demo")) as process, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium, args=["--disable-gpu", *OFFLINE]
        )
        context = browser.new_context(**device)
        context.set_default_timeout(PATIENCE_MS)
        yield Demo(context, address(process), Words(device["locale"]))
        browser.close()
        process.terminate()
        assert "ERROR" not in process.communicate(timeout=30)[1]
        assert process.returncode == 0


@pytest.fixture
def demo(running):
    """No script fails, and nothing is fetched from elsewhere."""
    faults = []
    listeners = {
        "weberror": lambda error: faults.append(error.error),
        "request": lambda sent: sent.url.startswith(running.url) or faults.append(sent.url),
    }
    for event, listener in listeners.items():
        running.context.on(event, listener)
    yield running
    for event, listener in listeners.items():
        running.context.remove_listener(event, listener)
    for tab in running.context.pages:
        tab.close()
    assert faults == []


def menu(tab):
    if tab.locator("#open-menu").is_visible():
        tab.locator("#open-menu").click()
    return tab.get_by_role("navigation")


def player_button(tab, name):
    return tab.locator("#players").get_by_role("button", name=name)


def switch_to(tab, name):
    player_button(tab, name).click()
    expect(player_button(tab, name)).to_have_attribute("aria-pressed", "true")


def type_in(tab, line):
    tab.locator("#line").fill(line)
    tab.keyboard.press("Enter")


def control(within, payload):
    return within.locator(f'[data-control$=":{payload}"]:enabled')


def moves(within):
    return within.locator('[data-control^="play:"]:enabled')


def press(tab, button):
    """Returns once its message has been drawn again."""
    pressed = button.element_handle()
    pressed.click()
    wait_until_replaced(tab, pressed)


def wait_until_replaced(tab, element):
    tab.wait_for_function("element => !element.isConnected", arg=element)


def test_someone_alone_plays_the_opening_game_to_its_end(demo):
    tab = demo.open()
    picture = tab.locator(".picture img").last
    expect(moves(tab).first).to_be_visible()
    for part in (picture, tab.locator("#tip"), *tab.locator("[data-control]").all()):
        expect(part).to_be_in_viewport(**WHOLLY)
    tab.evaluate(WATCH_PICTURES)

    alts = set()
    rematch = control(tab, "rematch")
    for _ in range(MOST_PRESSES):
        alts.add(picture.get_attribute("alt"))
        button = tab.wait_for_function(NEXT_BUTTON).as_element()
        if rematch.count():
            break
        try:
            button.click()
        except Error:  # The robot may have moved meanwhile.
            assert not button.is_visible()
        wait_until_replaced(tab, button)

    assert len(alts) > 3
    assert tab.evaluate("unloaded.length") == 0
    expect(rematch).to_be_in_viewport(**WHOLLY)


def test_two_tabs_share_a_second_table_in_a_thread(demo):
    say = demo.say
    bruno, chloe = demo.open("Bruno", "lounge"), demo.open("Chloé", "lounge")
    type_in(bruno, "/affames start 1" if say.locale == "en" else "/affamés lancer 1")
    expect(moves(chloe).first).to_be_visible()
    press(bruno, control(bruno, "pass"))  # A game that nobody has begun would be replaced.

    shortcut = f"{say('demo-shortcut.start')}: {say('affames-title')}"
    menu(bruno).get_by_role("button", name=shortcut).click()
    bruno.locator("dialog [name=players]").select_option("3")
    bruno.get_by_role("dialog").get_by_role("button", name=say("demo-page.send")).click()
    expect(bruno.locator("#title")).to_contain_text("Bruno")
    expect(chloe.locator(".thread-channel .dot")).to_have_count(1)
    chloe.locator("article").last.locator(".mention").click()
    expect(chloe.locator("#title")).to_contain_text("Bruno")

    # She is still holding her button down when his press changes the board.
    control(chloe, "join").hover()
    chloe.mouse.down()
    passing = control(bruno, "pass")
    passing.hover()
    top = passing.bounding_box()["y"]
    press(bruno, passing)
    chloe.mouse.up()
    expect(bruno.locator(".picture img").last).to_have_attribute("alt", re.compile("Chloé"))

    chat = '<img src="icon.svg"> <b>hello</b>'
    type_in(chloe, chat)
    expect(bruno.get_by_role("log")).to_contain_text(chat)
    assert passing.bounding_box()["y"] == pytest.approx(top, abs=1)

    chloe.reload()
    expect(player_button(chloe, "Chloé")).to_have_attribute("aria-pressed", "true")
    expect(chloe.locator("#title")).to_contain_text("Bruno")


def test_a_private_panel_and_its_menu_are_played_from_the_keyboard(demo):
    tab = demo.open("David", "direct")
    tab.keyboard.type("/tavernes lear")
    tab.keyboard.press("Enter")
    panel = tab.locator("article.private")
    button = panel.locator("[data-control]:enabled").first
    expect(button).to_be_in_viewport(**WHOLLY)

    # A lesson's next button is green, until the step that needs a menu.
    while panel.locator(".go").count():
        green = panel.locator(".go").element_handle()
        green.press("Enter")
        wait_until_replaced(tab, green)
        expect(panel.locator("[data-control]:focus")).to_have_count(1)
    chooser = panel.locator(".select:enabled").first.element_handle()
    chooser.press("Enter")
    expect(tab.locator("dialog .choice").first).to_be_focused()
    tab.keyboard.press("Enter")
    wait_until_replaced(tab, chooser)

    panel.get_by_role("button", name=demo.say("demo-page.dismiss"), exact=True).press("Enter")
    expect(panel).to_have_count(0)


def test_the_manager_downloads_a_box_and_uploads_another(demo, tmp_path):
    tab = demo.open("Alice", "lounge")
    panels = tab.locator("article.private")
    type_in(tab, "/whouaaa box")
    tab.locator("dialog .main").click()
    with tab.expect_download() as download:
        tab.locator("a.file").click()
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    assert file.read_bytes().startswith(b"PK")

    own_box = tmp_path / "box.csv"
    own_box.write_text("setting;value\nplanet rows;4")
    type_in(tab, "/whouaaa boîte")
    tab.locator("dialog [type=file]").set_input_files(own_box)
    tab.locator("dialog .main").click()
    expect(panels.last.locator(".picture img")).to_be_visible()
    expect(panels.last.locator("[data-control]").first).to_be_in_viewport(**WHOLLY)

    switch_to(tab, "Bruno")
    expect(panels).to_have_count(0)


def test_the_language_and_the_theme_are_switched(demo):
    tab = demo.open("Chloé", "direct")
    other = Words("fr" if demo.say.locale == "en" else "en")
    background = "getComputedStyle(document.body).backgroundColor"
    light = tab.evaluate(background)

    menu(tab).locator("#theme").click()
    tab.locator("#language").click()

    expect(tab.locator("#tip")).to_have_text(other("demo-page.tip"))
    assert tab.evaluate(background) != light
    tab.locator("#notice .mention").click()
    expect(tab.locator("dialog [name=language]")).to_be_visible()
