"""Events, in words: one sentence a turn. It names no cell, since the picture shows no grid."""

from collections.abc import Sequence
from itertools import takewhile

from msgspec.structs import replace

from rendering.scene import Scene
from rendering.whouaaa.names import tile_name
from rendering.words import Words
from rules.whouaaa import events as e
from rules.whouaaa.state import State

Action = e.Laid | e.Swallowed | e.Covered


def tell(scene: Scene[State], events: Sequence[e.WhouaaaEvent]) -> list[str]:
    """A draw goes untold: the picture shows the tile, and it is named once played."""
    say, told = scene.say, []
    for place, event in enumerate(events):
        match event:
            case e.Laid() | e.Swallowed() | e.Covered():
                told.append(_turn(scene, event, events[place + 1 :]))
            case e.Stuck(seat):
                told.append(say("whouaaa-stuck", name=scene.name(seat)))
            case e.RanOut():
                told.append(say("whouaaa-ran-out"))
    return told


def _turn(scene: Scene[State], action: Action, later: Sequence[e.WhouaaaEvent]) -> str:
    say = scene.say
    effects = list(takewhile(lambda event: isinstance(event, e.Spotted | e.Built), later))
    built = [effect.cell for effect in effects if isinstance(effect, e.Built)]
    spotted = sum(len(effect.tiles) for effect in effects if isinstance(effect, e.Spotted))
    deeds = [_deed(action, built, say)]
    if spotted:
        deeds.append(say("whouaaa-deed.spotted", tiles=spotted))
    if built:
        deeds.append(say("whouaaa-deed.built", houses=len(built)))
    key = "whouaaa-turn-with-houses" if built else "whouaaa-turn"
    return say(key, name=scene.name(action.seat), deeds=say.series(deeds))


def _deed(action: Action, built: Sequence[int], say: Words) -> str:
    match action:
        case e.Laid(tile=tile, cell=cell):
            if cell in built:  # Its house says enough of the settler.
                tile = replace(tile, colour=None)
            return say("whouaaa-deed.laid", tile=tile_name(tile, say))
        case e.Swallowed(tile=tile):
            return say(f"whouaaa-deed.{tile.kind}")
        case e.Covered(tile=tile):
            return say("whouaaa-deed.shortcut" if tile.colour is None else "whouaaa-deed.costly")
