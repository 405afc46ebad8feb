"""The steady player's choices, as moves of the real game."""

from collections.abc import Iterator

from rules.affames import actions, plans, powers
from rules.affames import moves as m
from rules.affames.box import PESTS
from rules.affames.computer import gathering, serving, timing
from rules.affames.computer.pouch import unpack
from rules.affames.computer.sketch import Sketch
from rules.affames.state import Harvest, Pests, State

Moves = tuple[m.AffamesMove, ...]


def extras(state: State) -> Iterator[m.AffamesMove]:
    """The powers and the chief's bonus that are worth playing right now, most pressing first."""
    if wish := reroll(state):
        yield wish
    if state.question:
        return
    if state.waiting:
        seat = state.holder("kiss")
        if seat in state.waiting and (guest := timing.kiss(Sketch(state))):
            yield m.Kiss(seat, guest.card)
    else:
        yield from _before_feeding(state)


def reroll(state: State) -> m.Reroll | None:
    seat, roll = state.holder("reroll"), state.roll
    if seat is None or roll is None or roll.value or not powers.could_roll_better(state):
        return None
    return m.Reroll(seat) if timing.reroll(Sketch(state), roll.place) else None


def _before_feeding(state: State) -> Iterator[m.AffamesMove]:
    sketch = Sketch(state)
    held = sketch.powers
    may_help = actions.open_favours(state)
    if may_help and state.chief is not None and (favour := gathering.best_favour(sketch)):
        yield m.Help(state.chief, favour)
    if "bonus" in held and not state.feeding_begun and (action := timing.bonus(sketch)):
        yield m.BonusAct(held["bonus"], action)
    hungry = serving.unfed(sketch, serving.menu(sketch))
    if "gust" in held and (walker := timing.gust(sketch, hungry)):
        yield m.Gust(held["gust"], walker[1].card)
    if "freeze" in held and (guest := timing.freeze(sketch, hungry)):
        yield m.Freeze(held["freeze"], guest.card)
    # Repair needs no thought: it plays itself when it is needed, and is no better sooner.


def duty(state: State, seat: int) -> Moves:
    """What the game waits for: an answer, this seat's pawn, or the team's feeding."""
    sketch = Sketch(state)
    match state.question:
        case Harvest(asked, count):
            return (m.Pick(asked, unpack(gathering.best_crops(sketch, count))),)
        case Pests(asked, pests):
            return (m.Lose(asked, gathering.victims(sketch, PESTS[pests[0]])[0]),)
    if state.waiting:
        action = gathering.best_action(sketch)
        return (m.Act(seat, action) if action else m.Pass(seat),)
    return close_round(state, seat, plan(sketch))


def plan(sketch: Sketch) -> plans.Plan:
    return tuple(
        m.Feed(seat, guest.card, unpack(tokens), unpack(cards))
        for seat, (_, guest), tokens, cards in serving.menu(sketch)
    )


def close_round(state: State, seat: int, feeds: plans.Plan) -> Moves:
    wins = len(feeds) == len(state.track) and not state.pile
    return feeds if wins else (*feeds, m.EndRound(seat))
