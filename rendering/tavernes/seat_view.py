"""One seat's private view, from which each of its panels is built."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from rendering.scene import Scene
from rendering.screen import Button, Choice, Menu, Row, Screen, Style, lines
from rendering.tavernes import picture
from rendering.tavernes.symbols import card_name
from rendering.words import Words
from rules.tavernes import placement
from rules.tavernes.box import ROUNDS, Box
from rules.tavernes.moves import Buy, Invite, Recruit, Upgrade
from rules.tavernes.state import State, Tavern, Turn


@dataclass(frozen=True)
class SeatView:
    scene: Scene[State]
    seat: int

    @property
    def state(self) -> State:
        return self.scene.state

    @property
    def say(self) -> Words:
        return self.scene.say

    @property
    def box(self) -> Box:
        return self.state.box

    @property
    def turn(self) -> Turn | None:
        return self.state.turns[self.seat] if self.state.turns else None

    @cached_property
    def tavern(self) -> Tavern:
        turn = self.turn
        return placement.shown(self.box, turn) if turn else self.state.taverns[self.seat]

    def button(
        self,
        payload: str,
        label: str,
        emoji: str = "",
        style: Style = "plain",
        enabled: bool = True,
    ) -> Button:
        return Button((str(self.seat), *payload.split(".")), label, emoji, style, enabled)

    def menu(self, payload: str, prompt: str, choices: Sequence[Choice], most: int = 1) -> Menu:
        return Menu((str(self.seat), *payload.split(".")), prompt, choices, most)

    def refresh(self) -> Button:
        return self.button("tavern", self.say("tavernes-refresh"), "🔄")

    def back(self) -> Button:
        return self.button("tavern", self.say("back"), "↩️")

    def screen(self, told: Sequence[str], rows: Sequence[Row]) -> Screen:
        state, say, seat = self.state, self.say, self.seat
        offer = self.turn.offer if self.turn else state.offer
        name = self.scene.name(seat)
        return Screen(
            heading=say("tavernes-panel-heading", name=name, round=state.round, rounds=ROUNDS),
            picture=picture.illustrate_tavern(
                state, seat, self.tavern, offer, self.scene.names, say
            ),
            text=lines([self._dropped_warning(), *told]),
            rows=rows,
        )

    def _dropped_warning(self) -> str:
        """What a rival's turn undid of a prepared one. The seat's own next step clears it."""
        if not (self.turn and self.turn.dropped):
            return ""
        say, lost = self.say, []
        for step in self.turn.dropped:
            match step:
                case Buy(_, card) | Recruit(_, card):
                    lost.append(card_name(self.box, card, say))
                case Upgrade(_, tile):
                    lost.append(say(f"tavernes-tile.{tile}"))
                case Invite(_, count):
                    lost.append(say("tavernes-nobles", count=count))
        return say("tavernes-interrupted", lost=say.series(lost), count=len(lost))
