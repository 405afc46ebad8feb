"""`tablee demo` as a real process, played in headless Chromium."""

import contextlib
import os
import shutil
import signal
import socket
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import pytest
from playwright.sync_api import BrowserContext, Locator, Page, expect, sync_playwright

from rendering.words import Words

ROOT = Path(__file__).parents[2]
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
OFFLINE = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]
PATIENCE_MS = 30_000


@contextlib.contextmanager
def demo(folder: Path, *words: str, locale: str = "C.UTF-8") -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(
        [sys.executable, "-m", "bot", "demo", "--no-browser", *words],
        cwd=ROOT,
        env=os.environ | {"LC_ALL": locale, "PYTHONUTF8": "1", "TMPDIR": str(folder)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def address(process: subprocess.Popen[str]) -> str:
    assert process.stdout and process.stderr
    url = next((line.strip() for line in process.stdout if line.startswith("http")), None)
    assert url, process.stderr.read()
    return url


@pytest.fixture
def browser() -> Iterator[BrowserContext]:
    chromium = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    if chromium is None:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"the browser test needs one of {', '.join(CHROMIUM_NAMES)} on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(
            executable_path=chromium, args=["--disable-gpu", *OFFLINE]
        )
        yield launched.new_context()
        launched.close()


def picture(tab: Page) -> Locator:
    return tab.locator(".gallery-image").last


def pixels(tab: Page) -> int:
    """A checksum of the picture as the browser has decoded it."""
    tab.wait_for_function("() => window.simcordPreview?.ready")
    return picture(tab).evaluate("""async image => {
        await image.decode();
        const pen = new OffscreenCanvas(200, 200).getContext("2d");
        pen.drawImage(image, 0, 0, 200, 200);
        return pen.getImageData(0, 0, 200, 200).data.reduce((sum, v) => (sum * 31 + v) | 0);
    }""")


def switch_to(tab: Page, name: str) -> None:
    [viewer] = tab.get_by_label("Viewing as").select_option(label=name)
    tab.wait_for_function("id => simcordPreview.viewerId == id && simcordPreview.ready", arg=viewer)


def press(tab: Page, label: str) -> None:
    before = picture(tab).get_attribute("alt") or ""
    tab.locator(".component-button:enabled", has_text=label).first.click()
    expect(picture(tab)).not_to_have_attribute("alt", before)


def test_three_people_play_a_round_in_french(browser: BrowserContext, tmp_path: Path) -> None:
    say = Words("fr")
    with demo(tmp_path, locale="fr_FR.UTF-8") as process:
        url = address(process)
        tab = browser.new_page()
        tab.goto(url)
        expect(tab.get_by_role("log")).to_contain_text("Pour changer de joueur")
        pictures = {pixels(tab)}

        # No dice and no cards: these moves are legal whatever the deal.
        press(tab, say("affames-plant", crop="").strip())
        pictures.add(pixels(tab))
        for name in ("Bruno", "Chloé"):
            switch_to(tab, name)
            press(tab, say("affames-pass"))
            pictures.add(pixels(tab))
        onlooker = browser.new_page()
        onlooker.goto(url)
        assert pixels(onlooker) == pixels(tab)
        press(tab, "⏭")
        pictures.add(pixels(tab))

        assert len(pictures) == 5
        second_round = say("affames-round-began", round=2).replace("**", "")
        expect(onlooker.get_by_role("log")).to_contain_text(second_round)

        process.terminate()
        assert process.communicate(timeout=30) == ("", "")
        assert process.returncode == 0


def test_ctrl_c_stops_it_and_leaves_nothing_behind(tmp_path: Path) -> None:
    with demo(tmp_path) as process:
        assert address(process).startswith("http://127.0.0.1:")
        assert list(tmp_path.iterdir())

        process.send_signal(signal.SIGINT)

        assert process.communicate(timeout=30) == ("", "")
        assert process.returncode == 0
        assert not list(tmp_path.iterdir())


def test_a_busy_port_is_explained(tmp_path: Path) -> None:
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with demo(tmp_path, "--port", str(port)) as process:
            [line] = process.communicate(timeout=60)[1].splitlines()

    assert process.returncode == 1
    assert f"Cannot use port {port}" in line
