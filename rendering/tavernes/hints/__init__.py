"""A hint. The control to press is read from its moves, and all the rest from its claims."""

from rendering.scene import Scene
from rendering.tavernes.hints import before_service, service
from rules.computer import Advice
from rules.tavernes.moves import TavernesMove
from rules.tavernes.state import State


def hint(scene: Scene[State], advice: Advice[TavernesMove]) -> str:
    if scene.state.phase == "service":
        return service.hint(scene, advice)
    return before_service.hint(scene, advice)
