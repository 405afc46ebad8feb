"""The presses that surely lose the game, and what would save it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

import msgspec

from rendering.affames.codes import read_moves
from rendering.scene import Scene, plain
from rendering.screen import Button
from rules.affames.box import CROPS, Power
from rules.affames.computer.safety import Safety, safeties
from rules.affames.moves import AffamesMove
from rules.affames.rounds import is_threatened
from rules.affames.state import State

Rows = list[list[Button]]

CHOICES = ("act", "pass", "pick", "reroll", "keep", "bonus", "help")
SAVING_POWERS: tuple[Power, ...] = ("gust", "bonus", "reroll")  # Repair plays itself.


def throws_the_game(state: State, moves: Sequence[AffamesMove]) -> bool:
    """Tells whether these moves lose a game that could still be saved."""
    before, after = safeties(state, [(), moves])
    return after == Safety.LOST < before


def marked(scene: Scene[State], rows: Rows) -> tuple[Rows, str]:
    """Turns red each choice that throws the game, and gives a line that names the others."""
    state = scene.state
    if not is_threatened(state):
        return rows, ""
    mover = replace(scene, mine=state.waiting or (0,))
    choices = [b for row in rows for b in row if b.enabled and b.payload[0] in CHOICES]
    now, *after = safeties(state, [(), *(read_moves(mover, b.payload) for b in choices)])
    fatal = [b for b, safety in zip(choices, after, strict=True) if safety == Safety.LOST < now]
    if not fatal:
        return rows, ""
    rows = [[replace(b, style="danger") if b in fatal else b for b in row] for row in rows]
    safe = [_name(b) for b in choices if b not in fatal]
    if not safe:
        return rows, scene.say("affames-all-red")
    return rows, scene.say("affames-red-loses", choices=" / ".join(safe))


def rescue(scene: Scene[State]) -> str:
    """Names the fewest powers and bonuses that save a game which no feeding does, if any can."""
    state, say = scene.state, scene.say
    aids = dict(_aids(scene))
    sets = [kept for size in range(len(aids)) for kept in combinations(aids, size + 1)]
    rated = {kept: safeties(_with_only(state, kept), [()])[0] for kept in sets}
    best = max(rated, key=rated.__getitem__, default=())
    if not best or rated[best] == Safety.LOST:
        return say("affames-past-saving")
    key = "affames-would-save" if rated[best] == Safety.SURE else "affames-might-save"
    return say(key, aids=say.series([aids[aid] for aid in best]))


def _aids(scene: Scene[State]) -> Iterator[tuple[str, str]]:
    state, say = scene.state, scene.say
    if state.chief is not None and state.chief_may_help:
        yield "chief", say("affames-chiefs-bonus", name=scene.name(state.chief))
    for power in SAVING_POWERS:
        if (seat := state.holder(power)) is not None:
            title = say(f"affames-power.{power}")
            yield power, say("affames-power-of", name=scene.name(seat), power=title)


def _with_only(state: State, aids: Sequence[str]) -> State:
    for seat, player in enumerate(state.players):
        if player.power in SAVING_POWERS and player.power not in aids:
            state = state.with_player(seat, power=None)
    return state if "chief" in aids else msgspec.structs.replace(state, chief_has_helped=True)


def _name(button: Button) -> str:
    """The crops share one label, so each goes by its sign."""
    return button.emoji if button.payload[-1] in CROPS else f"**{plain(button.label)}**"
