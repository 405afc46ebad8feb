"""The panel of a server's settings."""

from rendering.screen import Button, Screen, Style
from rendering.words import Words


def panel(say: Words, locale: str, *, always_threads: bool, lacking: str) -> Screen:
    """`lacking` names a permission that keeps the bot from opening threads here, if any."""

    def choice(setting: str, value: str, chosen: str) -> Button:
        label, is_chosen = say(f"setup-choice.{value}"), value == chosen
        style: Style = "main" if is_chosen else "plain"
        return Button((setting, value), label, "✅" if is_chosen else "", style, scope="setup")

    threads = "always" if always_threads else "busy"
    rows = [
        [choice("language", value, locale) for value in ("auto", "en", "fr")],
        [choice("threads", value, threads) for value in ("busy", "always")],
    ]
    screen = Screen(say("setup-panel"), rows, address="server")
    return screen.under(say(f"cannot-open-thread.{lacking}")) if lacking else screen
