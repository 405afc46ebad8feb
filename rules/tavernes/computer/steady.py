"""The steady player: habits and a rule of thumb, with no look ahead."""

from collections.abc import Sequence

from rules.tavernes.computer import habits, plans
from rules.tavernes.computer.appraisal import appraisals
from rules.tavernes.computer.promise import rule_of_thumb
from rules.tavernes.moves import Dismiss, Pick, TavernesMove
from rules.tavernes.state import State


def choose(view: State, seat: int) -> Sequence[TavernesMove]:
    box, tavern, by_round = view.box, view.taverns[seat], appraisals(view.box, rule_of_thumb)
    if view.phase == "evening":
        return [habits.evening_move(by_round, view, seat)]
    if view.phase == "draft":
        wishes = habits.Wishes(box, tavern)
        return [Pick(seat, wishes.favourite(tavern.coaster, habits.hand(tavern)))]
    turn, appraisal = view.turns[seat], by_round[view.round]
    assert turn
    if turn.dismissals:  # Left by the person who had the seat.
        return [Dismiss(seat, plans.least_wanted(appraisal, turn))]
    return plans.moves(appraisal, turn, plans.best(appraisal, turn), seat)
