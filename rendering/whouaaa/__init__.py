"""Le village Whouaaa on a screen."""

from collections.abc import Sequence

from PIL import Image

from rendering.kit import Illustration
from rendering.kit.catalogue import Change
from rendering.presenter import Keepsake, Presenter, Reaction
from rendering.scene import Scene
from rendering.screen import Payload, Screen, lines
from rendering.signs import Sign
from rendering.whouaaa import controls, hints, picture, presses, questions, story
from rendering.whouaaa.names import nicknames
from rendering.whouaaa.picture import cover, sky
from rendering.whouaaa.picture.signs import draw_sign
from rendering.whouaaa.symbols import MARKS, SIGNS
from rendering.words import Words
from rules import Refusal
from rules.computer import Advice
from rules.whouaaa.box import ALL_HOUSES, Box
from rules.whouaaa.events import WhouaaaEvent
from rules.whouaaa.moves import WhouaaaMove
from rules.whouaaa.state import TITLES, State

SHIP_COLOURS = (0xFFD23F, 0x54B4FF)


class WhouaaaPresenter(Presenter[State, WhouaaaEvent]):
    accent = 0xF7A6C6
    signs = SIGNS
    marks = MARKS
    recap_above = True
    recap_lines = 2  # A turn each.
    warming_seeds = (0, 2, 3, 4, 7, 24)  # Each has a planet of another colour.

    def illustrate(self, state: State, names: Sequence[str], say: Words) -> Illustration:
        return picture.illustrate(state, names, say, questions.first_question(state))

    def illustrate_stopped(self, state: State, names: Sequence[str], say: Words) -> Illustration:
        return picture.illustrate_stopped(state, names, say)

    def illustrate_box(self, box: Box, changes: Sequence[Change], say: Words) -> Illustration:
        return picture.illustrate_box(box, changes, say)

    def illustrate_album(self, kept: Sequence[Keepsake], shown: range, say: Words) -> Illustration:
        return sky.illustrate(kept, shown, say)

    def draw_sign(self, sign: Sign, width: int) -> Image.Image:
        return draw_sign(sign, width)

    def illustrate_story(self, say: Words) -> Illustration:
        return cover.illustrate(say)

    def board(self, scene: Scene[State]) -> Screen:
        state, say = scene.state, scene.say
        question = presses.question(state, scene.focus)
        assert question
        shares_a_phone = scene.people == 1 and all(chair.person for chair in scene.chairs)
        return Screen(
            heading=say("whouaaa-heading", houses=state.score, most=ALL_HOUSES),
            picture=picture.illustrate(
                state, scene.names, say, question, scene.before, shares_a_phone=shares_a_phone
            ),
            text=controls.prompt(scene, question),
            rows=controls.rows(state, question),
            accent=SHIP_COLOURS[state.seat],
        )

    def ending(self, scene: Scene[State]) -> str:
        state = scene.state
        praise = scene.say(f"whouaaa-praise.rank-{state.rank}", houses=state.score)
        street = f"{'🏠' * state.score} {praise}".lstrip()
        cheer = scene.say("well-done", team=scene.team) if scene.has_a_family else ""
        return lines([f"# 🎉 {TITLES[state.rank]}", street, cheer])

    def tell(self, scene: Scene[State], events: Sequence[WhouaaaEvent]) -> list[str]:
        return story.tell(scene, events)

    def react(self, scene: Scene[State], payload: Payload) -> Reaction:
        if scene.state.seat not in scene.mine:
            raise Refusal("not-your-turn", seat=scene.state.seat)
        return presses.react(scene.state, payload)

    def nicknames(self, state: State, say: Words) -> Sequence[str]:
        return nicknames(state, say)

    def hint(self, scene: Scene[State], advice: Advice[WhouaaaMove]) -> str:
        return hints.hint(scene, advice)
