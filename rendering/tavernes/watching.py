"""A private look at any tavern, which shows only what everyone at the table can see."""

from msgspec.structs import replace

from rendering.scene import Scene
from rendering.screen import Button, Row, Screen, in_rows
from rendering.tavernes import picture
from rules.tavernes.box import ROUNDS
from rules.tavernes.state import State

WATCH = "watch"


def panel(scene: Scene[State], seat: int) -> Screen:
    state, say = scene.state, scene.say
    tavern = replace(state.taverns[seat], held=None)
    buttons = [
        Button(
            (WATCH, str(other)),
            scene.label(other),
            scene.marks[other],
            "main" if other == seat else "plain",
        )
        for other in range(len(scene.chairs))
    ]
    if scene.mine:
        buttons.append(Button((str(scene.mine[0]), "tavern"), say("tavernes-my-tavern"), "🍺"))
    rows: list[Row] = in_rows(buttons, 3 if len(buttons) > 4 else 4)
    name = scene.name(seat)
    return Screen(
        heading=say("tavernes-panel-heading", name=name, round=state.round, rounds=ROUNDS),
        picture=picture.illustrate_tavern(state, seat, tavern, state.offer, scene.names, say),
        rows=rows,
    )
