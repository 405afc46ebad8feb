"""Events, in words. They name no cell, since the picture shows no coordinates."""

from collections.abc import Sequence

from rendering.scene import Scene
from rendering.whouaaa.names import colour_name, tile_name
from rules.whouaaa import events as e
from rules.whouaaa.state import State


def tell(scene: Scene[State], events: Sequence[e.WhouaaaEvent]) -> list[str]:
    return [line for event in events if (line := _line(scene, event))]


def _line(scene: Scene[State], event: e.WhouaaaEvent) -> str:
    say = scene.say
    match event:
        case e.Drew():
            return ""  # The picture shows the tile, and it is named once played.
        case e.Laid(seat, tile):
            return say("whouaaa-laid", name=_name(scene, seat), tile=tile_name(tile, say))
        case e.Swallowed(seat, tile):
            return say(f"whouaaa-swallowed.{tile.kind}", name=_name(scene, seat))
        case e.Covered(seat, tile):
            key = "whouaaa-covered" if tile.colour is None else "whouaaa-covered-settler"
            return say(key, name=_name(scene, seat))
        case e.Spotted(tiles):
            return say("whouaaa-spotted", tiles=say.series([tile_name(t, say) for t in tiles]))
        case e.Built(seat):
            return say("whouaaa-built", name=_name(scene, seat))
        case e.Stuck(seat):
            return say("whouaaa-stuck", name=_name(scene, seat))
        case e.RanOut():
            return say("whouaaa-ran-out")


def _name(scene: Scene[State], seat: int) -> str:
    if scene.state.options.one_phone:
        return f"{scene.marks[seat]}\u00a0**{colour_name(seat, scene.say)}**"
    return scene.name(seat)
