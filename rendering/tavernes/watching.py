"""A private look at any tavern, which shows only what everyone at the table can see."""

from rendering.scene import Scene
from rendering.screen import Button, Screen, in_rows
from rendering.tavernes import panel
from rendering.tavernes.seat_view import SeatView
from rules.tavernes.state import State

WATCH = "watch"


def look_at(scene: Scene[State], seat: int) -> Screen:
    say, view = scene.say, SeatView(scene, seat, onlooker=True)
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
    rows = in_rows(buttons, 3 if len(buttons) > 4 else 4)
    return panel.screen(view, "visit", [panel.last_turn(view)], rows)
