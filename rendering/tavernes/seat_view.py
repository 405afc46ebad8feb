"""One seat's private view, from which each of its panels and pictures is built."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from rendering.scene import Scene
from rendering.screen import Button, Choice, Menu, Style
from rendering.tavernes.symbols import bonus_name
from rendering.words import Words
from rules.tavernes import accounts, placement, steps
from rules.tavernes.accounts import Accounts
from rules.tavernes.box import Box, Card, Tile
from rules.tavernes.moves import Purchase
from rules.tavernes.state import State, Tavern, Turn


@dataclass(frozen=True)
class SeatView:
    scene: Scene[State]
    seat: int
    onlooker: bool = False  # An onlooker sees neither a held pick nor a prepared turn.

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
        return self.state.turns[self.seat] if self.state.turns and not self.onlooker else None

    @cached_property
    def tavern(self) -> Tavern:
        if self.turn:
            return placement.shown(self.box, self.turn)
        tavern = self.state.taverns[self.seat]
        return replace(tavern, held=None) if self.onlooker else tavern

    # The rivals

    @property
    def is_waiting_in_service(self) -> bool:
        return self.state.phase == "service" and self.seat != self.state.active

    @property
    def rivals_title(self) -> str:
        return self.say(f"tavernes-rivals.{'earlier' if self.is_waiting_in_service else 'now'}")

    @property
    def rival_scores(self) -> dict[int, int]:
        """Who waits sees the scores from before the service, or each turn would redraw them."""
        state = self.state
        scores = {seat: tavern.score(self.box) for seat, tavern in enumerate(state.taverns)}
        if self.is_waiting_in_service:
            for turn in state.last_turns:
                if turn.seat in state.order[: state.done]:
                    scores[turn.seat] -= turn.points
        del scores[self.seat]
        return scores

    # The cards

    @property
    def piles(self) -> dict[str, tuple[Card, ...]]:
        tavern = self.tavern
        return {"deck": tavern.deck, "discards": tavern.discards, "play": tavern.in_play(self.box)}

    @property
    def piles_to_draw(self) -> dict[str, tuple[Card, ...]]:
        """A draw comes from the deck, and from the discards if the deck cannot fill the tables."""
        deck, discards = self.tavern.deck, self.tavern.discards
        guests = [card for card in deck if isinstance(card, int) and card != self.box.noble]
        tables = replace(self.tavern, cards=()).tables + deck.count("table")
        if not discards or len(guests) + (self.box.noble in deck) >= tables:
            return {"deck": deck}
        return {"deck": deck, "discards": discards} if deck else {"discards": discards}

    # The draft

    @property
    def neighbour(self) -> int:
        """Returns the seat whose coaster comes next."""
        return (self.seat - 1) % len(self.state.taverns)

    @property
    def has_picked(self) -> bool:
        return self.seat in self.state.order[: self.state.done]

    @property
    def coaster(self) -> tuple[int, ...]:
        """Returns the coaster from which this seat's next die will come."""
        return self.state.taverns[self.neighbour if self.has_picked else self.seat].coaster

    @cached_property
    def placed(self) -> Tavern:
        """Returns the tavern with its dice on their best spaces."""
        if self.turn and self.turn.is_untouched:
            return self.tavern  # Already the suggestion.
        return placement.suggest(self.box, self.tavern)

    @cached_property
    def with_die(self) -> dict[int, Tavern]:
        """Maps each value on the coaster to the best placement with that die added."""
        values = dict.fromkeys(self.coaster)
        return {value: placement.with_die(self.box, self.placed, value) for value in values}

    # The service

    @cached_property
    def purchases(self) -> list[Purchase]:
        """Lists what the turn can afford."""
        assert self.turn
        return steps.purchases(self.box, self.turn, self.seat)

    def lowest_price(self, tile: Tile) -> int:
        """Returns an upgrade's price once every card that lowers it has been given back."""
        returnable = steps.returnable(self.box, self.tavern, tile)
        return steps.upgrade_price(self.box, tile, len(returnable))

    @property
    def next_bonus(self) -> tuple[int, str] | None:
        """Returns the steps to the monastery's next bonus, and its name."""
        if not (ahead := self.box.next_bonus(self.tavern.monastery)):
            return None
        away, space = ahead
        return away, bonus_name(self.box.monastery[space], self.say)

    @cached_property
    def accounts(self) -> Accounts:
        assert self.turn
        turn = self.turn if self.turn.steps else replace(self.turn, plan=self.tavern.dice)
        return accounts.of_turn(self.state, self.seat, turn)

    @cached_property
    def earlier_accounts(self) -> Accounts:
        """Returns the accounts as they were before the last step."""
        assert self.turn
        if not self.turn.steps:
            return self.accounts
        earlier = replace(self.turn, steps=self.turn.steps[:-1])
        return accounts.of_turn(self.state, self.seat, earlier)

    # Its controls

    def button(self, payload: str, label: str, emoji: str = "", style: Style = "plain") -> Button:
        return Button((str(self.seat), *payload.split(".")), label, emoji, style)

    def menu(self, payload: str, prompt: str, choices: Sequence[Choice], most: int = 1) -> Menu:
        return Menu((str(self.seat), *payload.split(".")), prompt, choices, most)
