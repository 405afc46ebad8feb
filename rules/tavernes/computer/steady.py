"""The steady player and the beginner: heuristics and plain weights, with no look ahead."""

from collections.abc import Sequence

from rules.tavernes.computer import heuristics, plans
from rules.tavernes.computer.appraisal import Weighting, appraisals
from rules.tavernes.moves import Pick, TavernesMove
from rules.tavernes.state import State


def choose(view: State, seat: int, weighting: Weighting) -> Sequence[TavernesMove]:
    box, tavern, by_round = view.box, view.taverns[seat], appraisals(view.box, weighting)
    if view.phase == "evening":
        return [heuristics.evening_move(by_round, view, seat)]
    if view.phase == "draft":
        preferences = heuristics.DiePreferences(box, tavern)
        return [Pick(seat, preferences.favourite(tavern.coaster, heuristics.hand(tavern)))]
    turn, appraisal = view.turns[seat], by_round[view.round]
    assert turn
    if turn.dismissals:  # Left by the person who had the seat.
        return [plans.dismissal(appraisal, turn, seat)]
    return plans.moves(appraisal, turn, plans.best(appraisal, turn), seat)
