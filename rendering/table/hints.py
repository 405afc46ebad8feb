"""A hint, and the button that plays it."""

from collections.abc import Sequence
from dataclasses import replace

from rendering.screen import Button, Payload, Screen, fits, lines
from rendering.verbs import Verb
from rendering.words import Words


def hint(say: Words, sentence: str, chance: float | None, warnings: Sequence[str]) -> Screen:
    told = [f"💡 {sentence}", *warnings]
    if chance is not None:
        told.append(_chance_of_winning(say, chance))
    return Screen(lines(told))


def _chance_of_winning(say: Words, chance: float) -> str:
    if chance in (0, 1):
        return say("certain-victory" if chance else "certain-defeat")
    tenths = round(chance * 10)  # The estimate is often a few points off, so percents would lie.
    if tenths in (0, 10):
        return say("near-victory" if tenths else "near-defeat")
    return say("chance-of-winning", tenths=tenths)


def renewed(say: Words, told: Screen) -> Screen:
    """Say that the hint has changed since its button was shown."""
    return told.under(say("hint-renewed"))


def play_button(say: Words, digest: str, opened_by: Payload) -> Button:
    return Verb.PLAY_HINT.button(say("play-hint"), "▶️", digest, *opened_by, style="go")


def alone(told: Screen, button: Button, table_id: str) -> Screen:
    return replace(told, rows=[[button]], address=table_id)


def in_panel(told: Screen, button: Button, panel: Screen) -> Screen | None:
    """Add the hint to the panel, or return None if that has no room for the button."""
    rows = [[button], *panel.rows]
    return replace(panel, text=lines([panel.text, told.text]), rows=rows) if fits(rows) else None
