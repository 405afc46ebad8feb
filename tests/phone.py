"""A message laid out on a phone, after Discord's mobile client. The sizes are our estimates.

    assert phone.height(screen) <= phone.HEIGHT        # A few milliseconds, with no browser.
    phone.screenshot([screen, world.board()], "a.png")  # Side by side; `dark=False` for light.

Both take a `Screen`, or a `Seen` from the harness. A red line marks the bottom of the phone.
`python -m tests.phone GAME FILE.png [--locale fr] [--light]` shows a game's lessons.
"""

import base64
import io
import os
import re
import shutil
import subprocess
import tempfile
from functools import cache
from html import escape
from math import ceil
from pathlib import Path

import click
import emoji
import fontpkg
from markdown_it import MarkdownIt
from PIL import Image, ImageFont

from rendering.kit.frames import paint_rows
from rendering.screen import MENU_LENGTH, Button, Choice, Menu, Screen
from rendering.teaching import lessons
from rendering.words import Words
from rules import GAMES
from tests import limits

WIDTH, HEIGHT = 390, 750  # What the phone's own bars leave to the chat.
INNER = 350
AUTHOR, PADDING, GAP = 22, 10, 8
BUTTON, NARROWEST_BUTTON, BUTTON_PADDING, BUTTON_TEXT, EMOJI_GAP = 32, 48, 12, 14, 4
SELECT = 40
EMOJI_WIDTH = 1.25  # Of the font's size.
INDENT = 18
REGULAR, MEDIUM, BOLD = 400, 600, 700
# By what a line starts with: the size of its font, its height and its weight.
LINES = {
    "# ": (24, 32, BOLD),
    "## ": (20, 28, BOLD),
    "### ": (16, 24, BOLD),
    "-# ": (13, 18, REGULAR),
    "- ": (16, 22, REGULAR),
    "> ": (16, 22, REGULAR),
    "": (16, 22, REGULAR),
}
INDENTED = ("- ", "> ")
STYLES = {1: "main", 2: "plain", 3: "go", 4: "danger"}
FONT = fontpkg.path("Nunito")  # About as wide as Discord's own.
MARKDOWN = MarkdownIt()


def height(message):
    """In pixels, from the bot's name to the last button."""
    blocks = [_block_height(block) for block in _blocks(message)]
    return AUTHOR + 2 * PADDING + sum(blocks) + GAP * (len(blocks) - 1)


def row_lines(row):
    """How many lines a row of buttons wraps into."""
    return _wrapped(map(_button_width, row), INNER, GAP)


def _blocks(message, *, drawn=False):
    """Texts, a picture and rows of controls, from top to bottom."""
    if not isinstance(message, Screen):
        return list(_blocks_seen(message))
    picture = message.picture
    if picture:
        picture = Image.open(io.BytesIO(picture.png())) if drawn else _blank_like(picture)
    blocks = [message.heading, picture, message.text]
    for row in message.rows:
        parts = max(ceil(len(row.choices) / MENU_LENGTH), 1) if isinstance(row, Menu) else 1
        blocks += [row] * parts
    return [block for block in blocks if block]


def _blank_like(picture):
    height, stride = paint_rows(picture.paint, picture.palette).shape
    return Image.new("1", (stride - 1, height))


def _blocks_seen(seen):
    if seen.stored.content:
        yield seen.stored.content
    for part in limits.walk(seen.stored.components):
        if part["type"] == limits.TEXT:
            yield part["content"]
        elif part["type"] == limits.GALLERY:
            yield Image.open(io.BytesIO(seen.png))
        elif part["type"] == limits.SELECT:
            choices = [] if part.get("disabled") else [Choice("", "")]
            yield Menu((), part["placeholder"], choices)
        elif buttons := [c for c in part.get("components", ()) if c["type"] == limits.BUTTON]:
            yield [button_seen(button) for button in buttons]


def button_seen(part):
    sign = (part.get("emoji") or {}).get("name", "")
    return Button((), part.get("label", ""), sign, STYLES[part["style"]], not part.get("disabled"))


def _lines(text):
    """Each line's prefix, and the rest of it."""
    for line in text.split("\n"):
        prefix = next(prefix for prefix in LINES if line.startswith(prefix))
        # A link to a command shows as its name.
        yield prefix, re.sub(r"<(/[^:>]+):\d+>", r"\1", line.removeprefix(prefix))


# The estimate


def _block_height(block):
    if isinstance(block, str):
        return sum(_line_height(prefix, line) for prefix, line in _lines(block))
    if isinstance(block, Image.Image):
        return round(block.height * INNER / block.width)
    if isinstance(block, Menu):
        return SELECT
    return row_lines(block) * (BUTTON + GAP) - GAP


def _line_height(prefix, line):
    size, line_height, usual_weight = LINES[prefix]
    words, weight = [0], usual_weight
    for token in MARKDOWN.parseInline(line)[0].children:
        weight = {"strong_open": BOLD, "strong_close": usual_weight}.get(token.type, weight)
        first, *others = (_width(word, size, weight) for word in token.content.split(" "))
        words[-1] += first
        words += others
    room = INNER - INDENT * (prefix in INDENTED)
    return line_height * _wrapped(words, room, _width(" ", size, usual_weight))


def _wrapped(widths, room, gap):
    lines, used = 1, -gap
    for width in widths:
        if used > 0 and used + gap + width > room:
            lines, used = lines + 1, -gap
        used += gap + width
    return lines


def _button_width(button):
    content = _width(button.emoji + button.label, BUTTON_TEXT, MEDIUM)
    gap = EMOJI_GAP if button.emoji and button.label else 0
    return max(content + gap + 2 * BUTTON_PADDING, NARROWEST_BUTTON)


@cache
def _width(text, size, weight):
    letters = _font(weight).getlength(emoji.replace_emoji(text)) / _font(weight).size
    return size * (letters + EMOJI_WIDTH * emoji.emoji_count(text))


@cache
def _font(weight):
    font = ImageFont.truetype(FONT, 200)  # Large, so that rounding to pixels does not count.
    font.set_variation_by_axes([weight])
    return font


# The screenshot

CSS = f"""
@font-face {{ font-family: Chat; src: url("{Path(FONT).as_uri()}"); font-weight: 200 1000 }}
* {{ box-sizing: border-box; text-rendering: geometricPrecision }}
body {{ margin: 0; display: flex; align-items: start; font-family: Chat, "Noto Color Emoji" }}
.dark {{ background: #1c1d22; color: #dfe0e2; --card: #27282f; --plain: #3a3c44; --dim: #9a9ca5 }}
.light {{ background: #fff; color: #2f3035; --card: #f4f4f6; --plain: #e1e2e6; --dim: #62646c }}
body::after {{ content: ""; position: absolute; top: {HEIGHT}px; left: 0; right: 0;
  border-top: 1px dashed red }}
article {{ flex: none; width: {WIDTH}px; padding: 0 {(WIDTH - INNER) // 2 - PADDING}px }}
header {{ height: {AUTHOR}px; font-weight: {BOLD} }}
main {{ display: grid; grid-template-columns: {INNER}px; gap: {GAP}px; padding: {PADDING}px;
  background: var(--card); border-radius: 8px }}
img {{ width: {INNER}px; border-radius: 8px }}
code {{ font: inherit; background: var(--plain) }}
nav {{ display: flex; flex-wrap: wrap; gap: {GAP}px }}
nav span {{ display: flex; gap: {EMOJI_GAP}px; align-items: center; justify-content: safe center;
  max-width: 100%; overflow: hidden;
  height: {BUTTON}px; min-width: {NARROWEST_BUTTON}px; padding: 0 {BUTTON_PADDING}px;
  border-radius: 8px; font-size: {BUTTON_TEXT}px; font-weight: {MEDIUM}; white-space: nowrap }}
i {{ font: normal 1em "Noto Color Emoji" }}
.plain {{ background: var(--plain) }}
.main {{ background: #5865f2; color: #fff }}
.go {{ background: #248046; color: #fff }}
.danger {{ background: #da373c; color: #fff }}
.dead {{ opacity: .45 }}
.select {{ height: {SELECT}px; line-height: {SELECT - 2}px; padding: 0 12px; border-radius: 8px;
  border: 1px solid var(--dim); white-space: nowrap; overflow: hidden; text-overflow: ellipsis }}
"""


def page(messages, dark=True):
    articles = (
        f"<article><header>Tablée</header><main>{''.join(map(_html, blocks))}</main></article>"
        for blocks in (_blocks(message, drawn=True) for message in messages)
    )
    body = f"<body class={'dark' if dark else 'light'}>{''.join(articles)}"
    return f"<!doctype html><meta charset=utf-8><style>{CSS}</style>{body}"


def screenshot(messages, path, *, dark=True):
    messages = messages if isinstance(messages, list) else [messages]
    tallest = max(HEIGHT, *map(height, messages))
    size = f"--window-size={WIDTH * len(messages)},{tallest + 120}"
    chromium(page(messages, dark), size, f"--screenshot={Path(path).resolve()}")


def chromium(html, *flags):
    """Open a page, and return what the browser prints."""
    if not (browser := shutil.which("chromium")):
        raise FileNotFoundError("Screenshots need `chromium` on the PATH.")
    offline = ["background-networking", "component-update", "sync", "quic", "gpu"]
    command = [browser, "--headless", "--no-first-run", "--hide-scrollbars", *flags]
    command += [f"--disable-{feature}" for feature in offline]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--no-sandbox")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "page.html")
        file.write_text(html, encoding="utf-8")
        command += [f"--user-data-dir={folder}/profile", file.as_uri()]
        return subprocess.run(command, check=True, capture_output=True, timeout=90).stdout.decode()


def _html(block):
    if isinstance(block, str):
        return f"<div>{''.join(_line_html(prefix, line) for prefix, line in _lines(block))}</div>"
    if isinstance(block, Image.Image):
        file = io.BytesIO()
        block.save(file, "PNG", compress_level=1)
        return f'<img src="data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}">'
    if isinstance(block, Menu):
        return f'<div class="select {"" if block.choices else "dead"}">{escape(block.prompt)}</div>'
    return f"<nav>{''.join(map(_button_html, block))}</nav>"


def _line_html(prefix, line):
    size, line_height, weight = LINES[prefix]
    style = f"font-size: {size}px; line-height: {line_height}px; font-weight: {weight};"
    if prefix in INDENTED:
        style += f"margin-left: {INDENT}px;" + "display: list-item;" * (prefix == "- ")
    if prefix == "-# ":
        style += "color: var(--dim)"
    return f'<div style="{style}">{MARKDOWN.renderInline(line) or "&nbsp;"}</div>'


def _button_html(button):
    sign = f"<i>{button.emoji}</i>" if button.emoji else ""
    classes = button.style if button.enabled else f"{button.style} dead"
    return f'<span class="{classes}">{sign}{escape(button.label)}</span>'


@click.command(help="Draw every step of a game's lessons, as on a phone.")
@click.argument("game", type=click.Choice(list(GAMES)))
@click.argument("path")
@click.option("--locale", default="en")
@click.option("--light", is_flag=True)
def main(game, path, locale, light):
    screens = [lessons.opening(game, Words(locale), "Alice")]
    screens += [
        lessons.screen(lessons.Progress(game, number, done), Words(locale), "Alice")
        for number, lesson in enumerate(lessons.lessons_of(game), 1)
        for done in range(len(lesson.steps) + 1)
    ]
    screenshot(screens, path, dark=not light)
    click.echo(f"Heights, of {HEIGHT}: {[height(screen) for screen in screens]}")


if __name__ == "__main__":
    main()
