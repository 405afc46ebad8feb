"""The final scores, by kind of card."""

from typing import NamedTuple

from rules.tavernes import Tavernes
from rules.tavernes.state import State


class Line(NamedTuple):
    seat: int
    nobles: int
    guests: int
    cards: int
    total: int
    stock: int  # Stored coins plus beer, which break a tie.
    won: bool


def score_sheet(state: State) -> list[Line]:
    """The best first."""
    box, outcome, lines = state.box, Tavernes().outcome(state), []
    assert outcome
    for seat, tavern in enumerate(state.taverns):
        owned, total = tavern.owned(box), outcome.scores[seat]
        nobles = owned.count(box.noble) * box.points(box.noble)
        cards = sum(box.points(card) for card in owned if isinstance(card, str))
        stock, won = tavern.coins + tavern.beer, seat in outcome.winners
        lines.append(Line(seat, nobles, total - nobles - cards, cards, total, stock, won))
    return sorted(lines, key=lambda line: (-line.total, -line.stock))
