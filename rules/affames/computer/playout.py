"""Guessed futures, played to the end by the steady player."""

from rules.affames import rounds, turn
from rules.affames.actions import PLACE_OF
from rules.affames.box import PESTS
from rules.affames.computer import gathering, serving, steady, timing
from rules.affames.computer.sketch import Sketch
from rules.affames.moves import Action
from rules.affames.state import State
from rules.chance import below

SEEDS = 2**63


def future(view: State, seed: int, number: int) -> State:
    return rounds.redeal(view, below(SEEDS, seed, "future", number))


def play_out(state: State, moves: steady.Moves = ()) -> Sketch:
    """The end of the game after these moves. The real rules settle what a sketch cannot hold."""
    for move in moves:
        state, _ = turn.apply(state, move)
    while (wish := steady.reroll(state)) or state.question:
        state, _ = turn.apply(state, wish or steady.duty(state, 0)[0])
    sketch = Sketch(state)
    while sketch.tiles and not sketch.won:
        if len(sketch.feeders) == sketch.seats:
            _gather(sketch, state.seed)
        _feed(sketch)
    return sketch


def chance(view: State, moves: steady.Moves, seed: int, playouts: int) -> float:
    wins = sum(play_out(future(view, seed, number), moves).won for number in range(playouts))
    return wins / playouts


def _gather(sketch: Sketch, seed: int) -> None:
    powers = sketch.powers
    for seat in gathering.turn_order(sketch):
        if powers.get("kiss") in sketch.waiting and (guest := timing.kiss(sketch)):
            sketch.kiss(guest)
        action = gathering.best_action(sketch)
        sketch.waiting.remove(seat)
        if action:
            _act(sketch, seat, action, seed)
    if sketch.may_help and (favour := gathering.best_favour(sketch)):
        sketch.help(favour)
    if "bonus" in powers and (action := timing.bonus(sketch)):
        _act(sketch, powers.pop("bonus"), action, seed)


def _act(sketch: Sketch, seat: int, action: Action, seed: int) -> None:
    for pest in sketch.act(seat, action):
        if victims := gathering.victims(sketch, PESTS[pest]):
            sketch.lose(PESTS[pest], victims[0])
    if action not in ("cowshed", "henhouse", "harvest"):
        return
    # Luck belongs to a round and a footprint, so that the moves being compared meet the same.
    place, die = PLACE_OF[action], sketch.box.die
    rolled = die[below(len(die), seed, f"{place}:{sketch.room[place]}", sketch.round)]
    if not rolled and "reroll" in sketch.powers and timing.reroll(sketch, place):
        del sketch.powers["reroll"]
        rolled = die[below(len(die), seed, "reroll", 0)]
    if action == "harvest":
        sketch.pick(gathering.best_crops(sketch, rolled))
    else:
        sketch.produce(action, rolled)


def _feed(sketch: Sketch) -> None:
    for meal in serving.menu(sketch):
        sketch.serve(meal)
    if "gust" in sketch.powers and (walker := timing.gust(sketch, sketch.track)):
        sketch.gust(walker)
    if "freeze" in sketch.powers and (guest := timing.freeze(sketch, sketch.track)):
        sketch.freeze(guest)
    sketch.end_round()
