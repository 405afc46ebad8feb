"""What players see and press."""

from collections.abc import Sequence

from magpie import picture
from magpie.game import LONGEST_HOP, Hop, Magpie, State, Took
from rendering.kit import Illustration
from rendering.presenter import Play, Presenter, Reaction, number
from rendering.scene import Scene
from rendering.screen import Button, Payload, Screen
from rendering.words import Words
from rules.computer import Advice


class MagpiePresenter(Presenter[State, Took]):
    accent = 0x3FA95A

    def illustrate(self, state: State, names: Sequence[str], say: Words) -> Illustration:
        return picture.illustrate(state, names, say)

    def board(self, scene: Scene[State]) -> Screen:
        say = scene.say
        buttons = [
            Button((str(length),), say("magpie-hop", length=length, pearls=pearls))
            for length, pearls in enumerate(scene.state.ahead[:LONGEST_HOP], start=1)
        ]
        return Screen(say("magpie-question"), [buttons], heading=f"### {say('magpie-title')}")

    def react(self, scene: Scene[State], payload: Payload) -> Reaction:
        return Play([Hop(scene.mine[0], number(payload[0], below=LONGEST_HOP + 1))])

    def tell(self, scene: Scene[State], events: Sequence[Took]) -> list[str]:
        return [scene.say("magpie-took", name=scene.name(e.seat), pearls=e.pearls) for e in events]

    def hint(self, scene: Scene[State], advice: Advice[Hop]) -> str:
        return scene.say("magpie-hint", length=advice.moves[0].length)

    def ending(self, scene: Scene[State]) -> str:
        outcome = Magpie().outcome(scene.state)
        assert outcome
        names = scene.say.series([scene.name(seat) for seat in outcome.winners])
        return scene.say("magpie-winners", names=names, count=len(outcome.winners))
