"""Guessed futures, played to the end by the steady player."""

from rules.affames import rounds, turn
from rules.affames.actions import PLACE_OF
from rules.affames.box import PESTS
from rules.affames.computer import gathering, power_timing, serving, steady
from rules.affames.computer.fast_state import FastState
from rules.affames.moves import Action
from rules.affames.state import State
from rules.chance import below

SEEDS = 2**63


def future(view: State, seed: int, number: int) -> State:
    return rounds.redeal(view, below(SEEDS, seed, "future", number))


def play_out(state: State, moves: steady.Moves = ()) -> FastState:
    """The end of the game after these moves. The real rules play any question or reroll."""
    for move in moves:
        state, _ = turn.apply(state, move)
    while (reroll := steady.reroll(state)) or state.question:
        state, _ = turn.apply(state, reroll or steady.due_moves(state, 0)[0])
    position = FastState(state)
    while position.tiles and not position.won:
        if len(position.feeders) == position.seats:
            _gather(position, state.seed)
        _feed(position)
    return position


def win_chance(view: State, moves: steady.Moves, seed: int, playouts: int) -> float:
    wins = sum(play_out(future(view, seed, number), moves).won for number in range(playouts))
    return wins / playouts


def _gather(position: FastState, seed: int) -> None:
    powers = position.powers
    for seat in gathering.turn_order(position):
        if powers.get("kiss") in position.waiting and (creature := power_timing.kiss(position)):
            position.kiss(creature)
        action = gathering.best_action(position)
        position.waiting.remove(seat)
        if action:
            _act(position, seat, action, seed)
    if position.may_help and (favour := gathering.best_favour(position)):
        position.help(favour)
    if "bonus" in powers and (action := power_timing.bonus(position)):
        _act(position, powers.pop("bonus"), action, seed)


def _act(position: FastState, seat: int, action: Action, seed: int) -> None:
    for pest in position.act(seat, action):
        if victims := gathering.victims(position, PESTS[pest]):
            position.lose(PESTS[pest], victims[0])
    if action not in ("cowshed", "henhouse", "harvest"):
        return
    # A roll depends only on the round and the footprint, so compared moves get the same rolls.
    place, die = PLACE_OF[action], position.box.die
    rolled = die[below(len(die), seed, f"{place}:{position.room[place]}", position.round)]
    if not rolled and "reroll" in position.powers and power_timing.reroll(position, place):
        del position.powers["reroll"]
        rolled = die[below(len(die), seed, "reroll", 0)]
    if action == "harvest":
        position.pick(gathering.best_crops(position, rolled))
    else:
        position.produce(action, rolled)


def _feed(position: FastState) -> None:
    for chosen in serving.choose_servings(position):
        position.serve(chosen)
    if "gust" in position.powers and (on_track := power_timing.gust(position, position.track)):
        position.gust(on_track)
    if "freeze" in position.powers and (creature := power_timing.freeze(position, position.track)):
        position.freeze(creature)
    position.end_round()
