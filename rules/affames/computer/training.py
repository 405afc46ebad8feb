"""The self-play from which the chance of winning is learnt."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import TypeVar

from rules.affames import rounds
from rules.affames.box import Box
from rules.affames.computer import gathering, outlook, playout, serving
from rules.affames.computer.fast_state import FastState
from rules.affames.computer.playout import Playout
from rules.affames.state import Mode, Options
from rules.chance import below
from rules.game import BadSetup
from rules.training import Example, Training

T = TypeVar("T")

# Tables are drawn from these. The easy ones are nearly always won, so they teach less.
SEATS = (1, 2, 3, 3, 3, 4)
MODES: dict[Mode, int] = {"standard": 8, "hardcore": 2, "chief": 1}
SELDOM = (True, *[False] * 11)
# The network must also judge what steady would not do, so one round in this many strays.
ROUNDS_A_STRAY = 4


class AffamesTraining(Training):
    examples = 150_000

    def example(self, box: Box, seed: int) -> Example:
        position = _deal(box, seed)
        game = Playout(position, seed)
        positions: list[list[str]] = []
        strays = []
        while True:
            if game.luck(ROUNDS_A_STRAY, "strays"):
                game.gather()
                playout.feed(position)
            else:
                strays.append(len(positions) - 1)
                _stray(game)
            position.end_round()
            if position.won or not position.tiles:
                return Example(positions, position.won, strays)
            positions.append(outlook.facts(position))
            position.admit()


def _deal(box: Box, seed: int) -> FastState:
    def any_of(choices: Sequence[T], what: str) -> T:
        return choices[below(len(choices), seed, what, 0)]

    options = Options(
        face=any_of(("A", "B", "B", "B"), "face"),
        mode=any_of(list(Counter(MODES).elements()), "mode"),
        no_black_border=any_of(SELDOM, "border"),
        repair_2=any_of(SELDOM, "repair"),
    )
    with suppress(BadSetup):  # A small box lacks the creatures for some tables.
        state = rounds.set_up(box, any_of(SEATS, "seats"), seed, options)
        return FastState(state)
    return FastState(rounds.set_up(box, 1, seed, Options()))


def _stray(game: Playout) -> None:
    """A round with one random choice: an action, or the feeding, which then spends no power."""
    position = game.position
    if game.luck(3, "how"):
        seat, actions = gathering.turn_order(position)[0], list(gathering.rate_actions(position))
        position.waiting.remove(seat)
        if actions:
            game.act(seat, actions[game.luck(len(actions), "action")])
        game.gather()
        playout.feed(position)
    else:
        game.gather()
        plans = serving.safest_plans(position, position.track)
        for chosen in plans[game.luck(len(plans), "plan")]:
            position.serve(chosen)
