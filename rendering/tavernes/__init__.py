"""Les Tavernes on a screen: one public board, and a private panel for each tavern."""

from collections.abc import Sequence

from PIL import Image

from rendering.kit import Illustration
from rendering.kit.catalogue import Change
from rendering.presenter import Panel, Presenter, Reaction, number
from rendering.scene import Scene
from rendering.screen import Button, Payload, Screen
from rendering.signs import Sign
from rendering.tavernes import hints, picture, presses, score_sheet, story, watching
from rendering.tavernes.choices import TavernesChoices
from rendering.tavernes.picture import cover
from rendering.tavernes.picture.signs import draw_sign
from rendering.tavernes.seat_view import SeatView
from rendering.tavernes.symbols import SIGNS
from rendering.words import Words
from rules import Refusal
from rules.computer import Advice
from rules.game import Ranking
from rules.tavernes import rounds
from rules.tavernes.box import ROUNDS, Box
from rules.tavernes.events import TavernesEvent, TurnEnded
from rules.tavernes.moves import TavernesMove
from rules.tavernes.state import State

MY_TAVERN = ("tavern",)


class TavernesPresenter(Presenter[State, TavernesEvent]):
    accent = 0xF59A2E
    recap_lines = 2  # A turn takes a long sentence, and a third would not fit a phone.
    signs = SIGNS
    choices = TavernesChoices()

    def illustrate(self, state: State, names: Sequence[str], say: Words) -> Illustration:
        return picture.illustrate(state, names, say)

    def illustrate_stopped(self, state: State, names: Sequence[str], say: Words) -> Illustration:
        return picture.illustrate(state, names, say, stopped=True)

    def illustrate_ranked(
        self, state: State, names: Sequence[str], say: Words, ranking: Ranking
    ) -> Illustration:
        return picture.illustrate_ending(state, names, say, ranking)

    def illustrate_box(self, box: Box, changes: Sequence[Change], say: Words) -> Illustration:
        return picture.illustrate_box(box, changes, say)

    def draw_sign(self, sign: Sign, width: int) -> Image.Image:
        return draw_sign(sign, width)

    def illustrate_story(self, say: Words) -> Illustration:
        return cover.illustrate(say)

    def board(self, scene: Scene[State]) -> Screen:
        state, say = scene.state, scene.say
        text = say(f"tavernes-phase.{state.phase}", number=state.lap + 1)
        if state.round == 1 and state.phase == "evening":
            text += "\n" + say("tavernes-new-here")
        button = Button(MY_TAVERN, say("tavernes-my-tavern"), "🍺", "main")
        return Screen(
            heading=say("tavernes-heading", round=state.round, rounds=ROUNDS),
            picture=picture.illustrate(state, scene.names, say, scene.before),
            text=text,
            rows=[[button]],
        )

    def ending(self, scene: Scene[State]) -> str:
        return score_sheet.ending(scene)

    def emoji_summary(self, state: State) -> str:
        return "👑" * state.taverns[0].owned(state.box).count(state.box.noble)

    def tell(self, scene: Scene[State], events: Sequence[TavernesEvent]) -> list[str]:
        told = story.tell(scene, events)
        if len(scene.mine) == 1 and any(isinstance(event, TurnEnded) for event in events):
            # This goes above the viewer's panel, which may recall their last turn by itself.
            recalled = presses.tavern_panel(SeatView(scene, scene.mine[0])).text
            return [line for line in told if line not in recalled]
        return told

    def react(self, scene: Scene[State], payload: Payload) -> Reaction:
        if payload == MY_TAVERN:
            return presses.react(SeatView(scene, scene.mine[0]), payload)
        if looked_at := self.watch(scene, payload):
            return Panel(looked_at)
        return presses.react(SeatView(scene, _seat(scene, payload)), payload[1:])

    def watch(self, scene: Scene[State], payload: Payload) -> Screen | None:
        match payload:
            case ["tavern"]:
                return watching.look_at(scene, scene.state.active)
            case [watching.WATCH, seat]:
                return watching.look_at(scene, number(seat, len(scene.chairs)))
        return None

    def hint(self, scene: Scene[State], advice: Advice[TavernesMove]) -> str:
        return hints.hint(scene, advice)

    def seat_behind(self, scene: Scene[State], payload: Payload) -> int | None:
        match payload:
            case ["tavern"] | [watching.WATCH, *_] | [_, "tavern" | "deck"] | [_, "order", *_]:
                return None
        return _seat(scene, payload)

    def panel_after(self, scene: Scene[State], payload: Payload) -> Payload:
        """Stay with the same seat, unless it must wait and another of the viewer's is due."""
        if payload[0] == watching.WATCH:
            return payload
        if payload[0] not in map(str, scene.mine):
            return MY_TAVERN
        seat, due = int(payload[0]), rounds.due(scene.state)
        if seat not in due and scene.mine[0] in due:
            return MY_TAVERN
        return payload[0], *presses.panel_after(SeatView(scene, seat), payload[1:])


def _seat(scene: Scene[State], payload: Payload) -> int:
    seat = number(payload[0], len(scene.chairs))
    if seat not in scene.mine:
        raise Refusal("not-yours", seat=seat)
    return seat
