"""The private panel of a table: who sits where, and what the viewer can do about it."""

from collections.abc import Sequence
from typing import Any

from rendering.scene import Chair, Scene, plain
from rendering.screen import Screen, cut, in_rows, lines
from rendering.table.board import open_seat, switch_button
from rendering.table.log import log_button
from rendering.verbs import Verb
from rules.computer import Level

LONGEST_NAME = 20  # It keeps a button within 40 characters.


def panel(
    scene: Scene[Any],
    minutes_waited: dict[int, int],
    may_free: Sequence[int],
    levels: Sequence[Level],
    *,
    hints: bool,
    closed: bool | None,
    may_pause: bool,
) -> Screen:
    """`minutes_waited` has the seats that are due. `closed` is None where that is no choice."""
    say = scene.say
    told = [*_who_sits_where(scene, minutes_waited), say("seats-help")]
    buttons = [log_button(say)]
    if scene.mine:
        buttons.append(Verb.LEAVE.button(say("leave-button"), "🚪"))
        switch = "off" if hints else "on"
        buttons.append(Verb.HINTS.button(say(f"hints-button.{switch}"), "💡", switch))
    pausing = [Verb.PAUSE.button(say("pause-button"), "⏸️")] if may_pause and scene.mine else []
    may_switch = scene.has_a_family and sum(seat in minutes_waited for seat in scene.mine) > 1
    switching = [switch_button(say)] if may_switch else []
    if closed is not None:
        verb, emoji = (Verb.OPEN, "🔓") if closed else (Verb.CLOSE, "🔒")
        buttons.append(verb.button(say(f"{verb}-table"), emoji))
    computers = [
        Verb.COMPUTER.button(say(f"add-computer.{level}"), "🤖", level)
        for level in levels
        if scene.free_seats
    ]
    freeing = [
        Verb.FREE.button(
            say("free-button", name=_short(scene.chairs[seat])),
            "🪑",
            str(seat),
        )
        for seat in may_free
    ]
    return Screen(lines(told), [*in_rows(freeing, 2), computers, switching, pausing, buttons])


def fixed_panel(scene: Scene[Any], minutes_waited: dict[int, int]) -> Screen:
    """At a tournament's table, a player can only concede."""
    say = scene.say
    told = [*_who_sits_where(scene, minutes_waited), say("tournament-seats-help")]
    conceding = [Verb.ASK_TO_CONCEDE.button(say("concede-button"), "🏳️")] if scene.mine else []
    return Screen(lines(told), [[log_button(say), *conceding]])


def _who_sits_where(scene: Scene[Any], minutes_waited: dict[int, int]) -> list[str]:
    say = scene.say
    told = [say("seats-heading")]
    for seat, chair in enumerate(scene.chairs):
        notes = [open_seat(chair, say)] if chair.is_open else []
        if chair.nickname or (scene.nicknames and not (chair.is_open or scene.has_a_family)):
            notes.append(plain(chair.name))
        if seat in minutes_waited:
            count, unit = _duration(minutes_waited[seat])
            notes.append(say("waited-for", count=count, unit=unit))
        told.append(" · ".join([scene.name(seat), *notes]))
    return told


def _short(chair: Chair) -> str:
    return cut(chair.name or chair.held_for, LONGEST_NAME)


def _duration(minutes: int) -> tuple[int, str]:
    for size, unit in ((24 * 60, "days"), (60, "hours")):
        if minutes >= 2 * size:
            return minutes // size, unit
    return minutes, "minutes" if minutes else "none"
