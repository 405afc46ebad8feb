"""Affamés on a screen."""

from collections.abc import Sequence
from dataclasses import replace

from PIL import Image

from rendering.affames import (
    confirmations,
    controls,
    ending,
    hints,
    panels,
    picture,
    presses,
    story,
)
from rendering.affames.choices import AffamesChoices
from rendering.affames.picture import cover
from rendering.affames.picture.signs import draw_sign
from rendering.affames.symbols import SIGNS, house_rules
from rendering.kit import Illustration
from rendering.kit.catalogue import Change
from rendering.kit.colours import SEAT_COLOURS
from rendering.presenter import Presenter, Reaction
from rendering.scene import Scene
from rendering.screen import Payload, Screen, lines
from rendering.signs import Sign
from rendering.words import Words
from rules.affames.box import Box
from rules.affames.events import AffamesEvent
from rules.affames.moves import AffamesMove
from rules.affames.state import State
from rules.computer import Advice


class AffamesPresenter(Presenter[State, AffamesEvent]):
    accent = 0x8D62D6
    signs = SIGNS
    recap_lines = 4  # An action each at a full table, so that robots do not hide your own.
    choices = AffamesChoices()

    def illustrate(self, state: State, names: Sequence[str], say: Words) -> Illustration:
        return picture.illustrate(state, names, say)

    def illustrate_stopped(self, state: State, names: Sequence[str], say: Words) -> Illustration:
        return picture.illustrate(state, names, say, stopped=True)

    def illustrate_box(self, box: Box, changes: Sequence[Change], say: Words) -> Illustration:
        return picture.illustrate_box(box, changes, say)

    def draw_sign(self, sign: Sign, width: int) -> Image.Image:
        return draw_sign(sign, width)

    def illustrate_story(self, say: Words) -> Illustration:
        return cover.illustrate(say)

    def board(self, scene: Scene[State]) -> Screen:
        state, say, holders = scene.state, scene.say, controls.phone_holders(scene)
        marked = picture.illustrate(state, scene.names, say, scene.before, holders=holders)
        screen = controls.board(scene)
        screen = replace(screen, text=lines([house_rules(state, say), screen.text]), picture=marked)
        if len(holders) == 1:
            return replace(screen, accent=int(SEAT_COLOURS[holders[0]].removeprefix("#"), 16))
        return screen

    def ending(self, scene: Scene[State]) -> str:
        return ending.ending(scene)

    def decides_together(self, scene: Scene[State]) -> bool:
        return not (scene.state.waiting or scene.state.question)

    def emoji_summary(self, state: State) -> str:
        return "🧱" * state.tiles + "💥" * (state.options.gate_tiles - state.tiles)

    def tell(self, scene: Scene[State], events: Sequence[AffamesEvent]) -> list[str]:
        return story.tell(scene, events)

    def react(self, scene: Scene[State], payload: Payload) -> Reaction:
        return presses.react(scene, payload)

    def hint(self, scene: Scene[State], advice: Advice[AffamesMove]) -> str:
        return hints.hint(scene, advice)

    def warnings(self, scene: Scene[State], moves: Sequence[AffamesMove]) -> dict[str, str]:
        return confirmations.reasons_to_confirm(scene, moves)

    def watch(self, scene: Scene[State], payload: Payload) -> Screen | None:
        return panels.powers_panel(scene) if payload == ("powers",) else None

    def seat_behind(self, scene: Scene[State], payload: Payload) -> int | None:
        return None if payload == ("powers",) else scene.mine[0]

    def lasts_a_chapter(self, payload: Payload) -> bool:
        return payload[0] not in ("pick", "lose")

    def panel_after(self, scene: Scene[State], payload: Payload) -> Payload:
        return ("choose",) if payload[0] in ("feed", "choose") else ()
