"""The final scores, by kind of card."""

from typing import NamedTuple

from rules.tavernes import Tavernes
from rules.tavernes.state import State


class ScoreLine(NamedTuple):
    seat: int
    nobles: int
    guests: int
    cards: int
    total: int
    stock: int  # Stored coins plus beer, which break a tie.
    won: bool


def score_sheet(state: State) -> list[ScoreLine]:
    """A line for each seat, the best first."""
    box, outcome, lines = state.box, Tavernes().outcome(state), []
    assert outcome
    for seat, tavern in enumerate(state.taverns):
        owned, total = tavern.owned(box), outcome.scores[seat]
        nobles = owned.count(box.noble) * box.points(box.noble)
        cards = sum(box.points(card) for card in owned if isinstance(card, str))
        line = ScoreLine(
            seat=seat,
            nobles=nobles,
            guests=total - nobles - cards,
            cards=cards,
            total=total,
            stock=tavern.coins + tavern.beer,
            won=seat in outcome.winners,
        )
        lines.append(line)
    return sorted(lines, key=lambda line: (-line.total, -line.stock))
