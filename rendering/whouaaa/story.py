"""Events, in words."""

from rendering.scene import Scene
from rendering.whouaaa.alt import tile_name
from rules.whouaaa import events as e
from rules.whouaaa.state import State


def line(scene: Scene[State], event: e.WhouaaaEvent) -> str:
    say, cell_name = scene.say, scene.state.planet.cell_name
    if isinstance(event, e.Spotted):
        return say("whouaaa-spotted", tiles=say.series([tile_name(t, say) for t in event.tiles]))
    name = scene.name(event.seat)
    match event:
        case e.Drew(_, tile):
            return say("whouaaa-drew", name=name, tile=tile_name(tile, say))
        case e.Laid(_, tile, cell):
            return say("whouaaa-laid", name=name, tile=tile_name(tile, say), cell=cell_name(cell))
        case e.Swallowed(_, tile):
            return say(f"whouaaa-swallowed.{tile.kind}", name=name)
        case e.Covered(_, tile, cell):
            key = "whouaaa-covered" if tile.colour is None else "whouaaa-covered-settler"
            return say(key, name=name, cell=cell_name(cell))
        case e.Built(_, cell):
            return say("whouaaa-built", name=name, cell=cell_name(cell))
        case e.Stuck():
            return say("whouaaa-stuck", name=name)
