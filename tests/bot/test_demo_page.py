"""The demo's page in headless Chromium: on a laptop in English, and on a phone in French.

Starting a demo and opening a tab are slow, so the tests of a size share one demo and two tabs.
"""

import os
import re
from typing import NamedTuple

import pytest
from playwright.sync_api import Error, Page, expect

from cogs.taps import GLANCE
from rendering.words import Words
from tests.bot.demo_browser import (
    CHROMIUM,
    LAPTOP,
    NO_CHROMIUM,
    PHONE,
    chromium,
    control,
    moves,
    press,
    type_in,
    wait_until_replaced,
)
from tests.bot.demo_process import address, demo_process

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
    tabs: list[Page]
    say: Words

    def visit(self, player, channel, tab=0):
        page, name = self.tabs[tab], self.say(f"demo-channel.{channel}")
        switch_to(page, player)
        menu(page).get_by_role("button", name=name).click()
        expect(page.locator("#title")).to_contain_text(name)
        return page


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(NO_CHROMIUM)
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module", params=[LAPTOP, PHONE], ids=["laptop", "phone"])
def demo(request, browser, tmp_path_factory):
    """No script fails, nothing is fetched from elsewhere, and the bot logs no error."""
    device, faults = request.param, []
    with demo_process(tmp_path_factory.mktemp("demo")) as process:
        with browser.new_context(**device) as context:
            tabs, url = two_windows(context), address(process)
            context.on("weberror", lambda error: faults.append(error.error))
            context.on("request", lambda sent: sent.url.startswith(url) or faults.append(sent.url))
            for tab in tabs:
                tab.goto(url)
            yield Demo(tabs, Words(device["locale"]))
        process.terminate()
        assert "ERROR" not in process.communicate(timeout=30)[1]
        assert process.returncode == 0
    assert faults == []


def two_windows(context):
    """A tab that is behind another gets one frame a second, and each click waits for two."""
    first = context.new_page()
    with context.expect_page() as second:
        first.evaluate("open('about:blank', '', 'popup,noopener')")
    assert second.value.evaluate("screen.width") == first.evaluate("screen.width")
    return [first, second.value]


def menu(tab):
    if tab.locator("#open-menu").is_visible():
        tab.locator("#open-menu").click()
    return tab.get_by_role("navigation")


def shortcut(tab, say, command, game):
    name = f"{say(f'demo-shortcut.{command}')}, {say(f'{game}-title')}"
    return menu(tab).get_by_role("button", name=name)


def player_button(tab, name):
    return tab.locator("#players").get_by_role("button", name=name)


def switch_to(tab, name):
    player_button(tab, name).click()
    expect(player_button(tab, name)).to_have_attribute("aria-pressed", "true")


def test_someone_alone_plays_the_opening_game_to_its_end(demo):
    demo.visit("Chloé", "lounge", tab=1)  # Out of the way: it would draw each move too.
    tab = demo.tabs[0]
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

    # The review is written over a message that says to wait.
    control(tab, "review").click()
    expect(tab.locator(".private .picture img")).to_be_in_viewport(**WHOLLY)


def test_two_tabs_share_a_second_table_in_a_thread(demo):
    say = demo.say
    bruno, chloe = demo.visit("Bruno", "lounge"), demo.visit("Chloé", "lounge", tab=1)
    type_in(bruno, "/affames start 1" if say.locale == "en" else "/affamés lancer 1")
    expect(moves(chloe).first).to_be_visible()
    press(bruno, control(bruno, "pass"))  # A game that nobody has begun would be replaced.

    shortcut(bruno, say, "start", "affames").click()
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
    chloe.keyboard.press("Tab")  # The messages come first, though the menu is above them.
    expect(chloe.locator("article button").first).to_be_focused()

    type_in(chloe, "/table mine")
    expect(chloe.locator(".private")).to_contain_text(f"# {chloe.inner_text('#title')[2:]}")
    type_in(chloe, "At <t:43200:t>")
    expect(chloe.locator("article .text").last).to_contain_text(re.compile(r"At \d+:\d\d"))


def test_a_private_panel_and_its_menu_are_played_from_the_keyboard(demo):
    tab = demo.visit("David", "direct")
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

    shortcut(tab, demo.say, "learn", "tavernes").press("Enter")
    expect(button).to_be_focused()


def test_the_manager_downloads_a_box_and_uploads_another(demo, tmp_path):
    tab = demo.visit("Alice", "lounge")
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

    switch_to(tab, "David")  # He has no private message of his own in this channel.
    expect(panels).to_have_count(0)
    switch_to(tab, "Bruno")


def test_the_language_and_the_theme_are_switched(demo):
    tab = demo.visit("Chloé", "direct")
    other = Words("fr" if demo.say.locale == "en" else "en")
    background = "getComputedStyle(document.body).backgroundColor"
    light = tab.evaluate(background)

    menu(tab).locator("#theme").click()
    tab.locator("#language").click()

    expect(tab.locator("#tip")).to_have_text(other("demo-page.tip"))
    assert tab.evaluate(background) != light
    tab.locator("#notice .mention").click()
    expect(tab.locator("dialog [name=language]")).to_be_visible()

    tab.keyboard.press("Escape")
    menu(tab).locator("#language").click()
    expect(tab.locator("#tip")).to_have_text(demo.say("demo-page.tip"))


def test_a_game_is_started_from_its_form(demo):
    tab = demo.visit("Bruno", "direct")
    type_in(tab, "/table help")
    for button in ("new", "open.affames"):
        tab.wait_for_timeout(1000 * GLANCE)
        control(tab, button).click()
    form = tab.get_by_role("dialog")
    expect(form.locator("[name=difficulty]")).to_have_value("easy")
    form.locator("[name=players]").select_option("1")
    form.locator("[value=hints]").uncheck()
    form.locator(".main").click()
    expect(control(tab, "pass")).to_be_visible()
    expect(control(tab, "hint")).to_have_count(0)


def test_friends_play_in_a_group_that_the_bot_is_not_in(demo):
    bruno, chloe = demo.visit("Bruno", "group"), demo.visit("Chloé", "group", tab=1)
    type_in(bruno, "/affames start 2")
    expect(chloe.locator("article").last).to_contain_text("🔕")
    press(chloe, control(chloe, "join"))
    press(bruno, control(bruno, "pass"))
    expect(chloe.locator("article").last).not_to_contain_text("🔕")

    bruno.locator("#line").fill("/table se")
    expect(bruno.get_by_role("option")).to_have_count(1)  # It is `seats`, without `setup`.
    bruno.locator("#line").clear()
