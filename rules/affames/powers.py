"""The six single-use powers."""

from msgspec.structs import replace

from rules.affames import actions
from rules.affames.box import Power
from rules.affames.events import Arrived, PowerPlayed, Step
from rules.affames.moves import BonusAct, Freeze, Gust, Kiss, PowerMove, Repair, Reroll
from rules.affames.rounds import REPAIR_POWER_TILES, admit
from rules.affames.state import GATE, State
from rules.bags import minus

POWER_OF: dict[type[PowerMove], Power] = {
    Kiss: "kiss",
    Freeze: "freeze",
    Reroll: "reroll",
    BonusAct: "bonus",
    Gust: "gust",
    Repair: "repair",
}


def uses(state: State, seat: int) -> list[PowerMove]:
    """Lists every way to play this seat's power now."""
    player = state.players[seat]
    if player.power == "reroll":
        return [Reroll(seat)] if could_roll_better(state) else []
    if state.question:
        return []
    match player.power:
        case "kiss" if player.waiting and state.spare:
            return [Kiss(seat, v.card) for v in state.track if v.fresh]
        case "freeze":
            return [Freeze(seat, v.card) for v in state.track if v.step != GATE]
        case "gust":
            return [Gust(seat, v.card) for v in state.track if v.step != state.creature(v).start]
        case "bonus" if not state.feeding_begun:
            return [BonusAct(seat, action) for action in actions.open_actions(state)]
        case "repair" if state.tiles < state.options.gate_tiles:
            return [Repair(seat)]
    return []


def why_illegal(state: State, move: PowerMove) -> str | None:
    power = POWER_OF[type(move)]
    if state.players[move.seat].power != power:
        return "affames-power-not-held"
    if move in uses(state, move.seat):
        return None
    if isinstance(move, BonusAct) and not state.feeding_begun:
        return actions.why_illegal(state, move.action)
    return f"affames-cannot-{power}"


def could_roll_better(state: State) -> bool:
    roll = state.roll
    if not (roll and state.roll_is_fresh):
        return False
    before = actions.give_back(state, roll)
    rolled, best = (
        actions.possible_gains(before, roll.place, value)[0]
        for value in (roll.value, max(state.box.die))
    )
    return len(best) > len(rolled)


def could_reroll_a_blank(state: State) -> bool:
    return state.roll is not None and not state.roll.value and could_roll_better(state)


def play(state: State, move: PowerMove) -> Step:
    seat = move.seat
    state = state.with_player(seat, power=None)
    played = PowerPlayed(seat, POWER_OF[type(move)])
    match move:
        case Reroll():
            roll = state.roll
            assert roll
            state, events = actions.roll_for(actions.give_back(state, roll), roll.seat, roll.place)
        case BonusAct(action=action):
            state, events = actions.act(state, seat, action)
        case Repair():
            state, events = actions.mend(state, seat, REPAIR_POWER_TILES)
        case _:
            played = replace(played, target=state.visitor(move.creature))
            state, events = _play_on_creature(state, move)
    return state, (played, *events)


def _play_on_creature(state: State, move: Kiss | Freeze | Gust) -> Step:
    target = state.visitor(move.creature)
    assert target
    if isinstance(move, Kiss):
        state = admit(state, state.spare[0], fresh=False)
        state = replace(state, track=minus(state.track, (target,)), spare=state.spare[1:])
        return state, (Arrived(state.track[-1:]),)
    if isinstance(move, Freeze):
        changed = replace(target, fresh=False, frozen=True)
    else:
        changed = replace(target, fresh=False, step=state.creature(target).start)
    return state.with_visitor(target, changed), ()
