"""Les Tavernes with four people: visits a round in a slow game, and presses in a live one.

python -m tests.bench.visits
"""

import random
import sys
from collections import Counter
from statistics import fmean

from rendering import PRESENTERS
from rendering.presenter import Panel
from rendering.scene import Chair, Scene
from rendering.screen import Menu
from rendering.words import Words
from rules import GAMES
from rules.tavernes.box import ROUNDS

GAME, PRESENTER = GAMES["tavernes"], PRESENTERS["tavernes"]
SEEDS, SEATS = range(10), 4
CHAIRS = [Chair(seat + 1, "") for seat in range(SEATS)]
MOST_VISITS, MOST_PRESSES = 2, 12  # A player, a round.
# What a player presses first: they buy all that they can, the dearest first.
MENUS = ("dismiss", "free", "upgrade", "beer", "buy")
BUTTONS = ("gift", "keep", "pick", "accept", "pray", "end")


class Table:
    """A game played only by the controls that its panels show."""

    def __init__(self, seed):
        self.state, self.rng = GAME.start(SEATS, seed), random.Random(seed)
        self.presses = 0

    def press(self, seat, payload):
        """Returns the panel that follows."""
        self.presses += 1
        reaction = PRESENTER.react(self.scene(seat), payload)
        if not isinstance(reaction, Panel):
            for move in reaction.moves:
                self.state, _ = GAME.apply(self.state, move)
            scene = self.scene(seat)
            reaction = PRESENTER.react(scene, PRESENTER.panel_after(scene, payload))
        return reaction.screen

    def scene(self, seat):
        return Scene(self.state, Words("en"), CHAIRS, PRESENTER.marks, (seat,))

    def choose(self, panel):
        menus = {row.payload[1]: row for row in panel.rows if isinstance(row, Menu)}
        for verb in MENUS:
            if menu := menus.get(verb):
                return *menu.payload, menu.choices[0 if verb == "dismiss" else -1].word
        offered = (buttons(panel, verb) for verb in BUTTONS)
        return self.rng.choice(next(filter(None, offered)))

    def visit(self, seat, *, orders):
        """Play for as long as the game waits for this seat, and prepare nothing for later."""
        panel = self.press(seat, ("tavern",))
        while True:
            is_due = seat in GAME.due(self.state)
            given = buttons(panel, "order", "keep" if is_due else "draft", "on") if orders else []
            if not (given or is_due):
                return
            panel = self.press(seat, given[0] if given else self.choose(panel))


def buttons(panel, *words):
    """The payloads that begin with these words, after their seat."""
    found = [b.payload for row in panel.rows if not isinstance(row, Menu) for b in row if b.enabled]
    return [payload for payload in found if payload[1 : len(words) + 1] == words]


def play(seed, *, orders):
    """The visits, by seat and round, and the presses. Players come singly, and only when due."""
    table, visits = Table(seed), Counter()
    while due := GAME.due(table.state):
        seat = table.rng.choice(due)
        visits[seat, table.state.round] += 1
        table.visit(seat, orders=orders)
    return visits, table.presses


def live_presses(visits, presses):
    """A player, a round. In a live game the panel stays open, and is opened once a round."""
    return (presses - visits.total()) / (SEATS * ROUNDS) + 1


def main():
    by_hand = [play(seed, orders=False) for seed in SEEDS]
    ordered = [play(seed, orders=True) for seed in SEEDS]
    print("slow game       visits a round, in all  a player  most")
    for title, games in (("without orders", by_hand), ("with orders", ordered)):
        a_round = fmean(visits.total() for visits, _ in games) / ROUNDS
        most = max(max(visits.values()) for visits, _ in games)
        print(f"{title:<15} {a_round:>22.1f} {a_round / SEATS:>9.1f} {most:>5}")
    live = [live_presses(*game) for game in by_hand]
    print(f"live game: {fmean(live):.1f} presses a player a round, {max(live):.1f} in the busiest")
    return int(most > MOST_VISITS or max(live) > MOST_PRESSES)


if __name__ == "__main__":
    sys.exit(main())
