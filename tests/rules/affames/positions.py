"""Small positions of Affamés, written as one would say them.

    state = position(barn="milk milk", track="Slurp@1 Kaboum@0", powers=["gust"], rolls=[2])
    state = play(state, Act(0, "cowshed"), Gust(0, card("Kaboum")))

Seats count from 0, as in the rules package.
"""

import re
from functools import cache
from itertools import count

from rules import GAMES, chance
from rules.affames.form import standard_box
from rules.affames.moves import EndRound, Feed, Pass
from rules.affames.state import LETTERS, Options, Player, State, Visitor
from tests.rules.referee import Referee

GAME = GAMES["affames"]
BOX = standard_box()
CARDS = {creature.name: number for number, creature in enumerate(BOX.creatures)}
REFEREE = Referee(GAME)
play, refusal, legal = REFEREE.play, REFEREE.refusal, REFEREE.legal


def card(name):
    return CARDS[name]


def cards(names):
    """Creatures from their names, which may hold spaces: "Slurp Coco Loco"."""
    known = "|".join(map(re.escape, sorted(CARDS, key=len, reverse=True)))
    return tuple(map(card, re.findall(rf"{known}|\S+", names)))


def foods(text):
    return tuple(sorted(text.split()))


@cache
def seed_rolling(*values):
    """A seed whose first rolls of the die are these."""
    assert set(values) <= set(BOX.die)

    def rolled(seed, turn):
        return BOX.die[chance.below(len(BOX.die), seed, "die", turn)]

    return next(s for s in count() if all(rolled(s, n) == v for n, v in enumerate(values)))


def position(
    seats=2,
    *,
    phase="actions",
    round=1,
    tiles=6,
    track="",
    barn="",
    ripe="",
    unripe="",
    hands=(),
    powers=(),
    rolls=(),
    market="milk egg strawberry mushroom",
    pile=None,
    spare=None,
    **options,
):
    """Unless told: a whole gate, no food, no powers, and far starters in the pile and the box.

    `track` gives steps, 0 being the gate: "Slurp@1 Coco Loco@0". A name that ends in "!", as in
    "Miam!@1", was drawn this round. `phase` is "actions" or "feeding". `hands` and `powers` go seat
    by seat and may stop short. `rolls` are the die's next values. `market`, `pile` and `spare` (the
    creatures left in the box) read from the top. Other keywords are options: `face="B"`.
    """
    assert phase in ("actions", "feeding")
    entries = re.findall(r"\s*(.+?)(!?)@(\d+)", track)
    assert len(entries) == track.count("@") and bool(entries) == bool(track)
    letters = [*LETTERS, *(f"{letter}2" for letter in LETTERS)]
    visitors = tuple(
        Visitor(card(name), letter, int(step), fresh=bool(fresh))
        for (name, fresh, step), letter in zip(entries, letters, strict=False)
    )
    used = {visitor.card for visitor in visitors} | {*cards(pile or ""), *cards(spare or "")}
    unused = sorted(set(CARDS.values()) - used, key=lambda n: -BOX.creatures[n].start)
    return State(
        options=Options(**options),
        players=tuple(
            Player(
                power=powers[seat] if seat < len(powers) else None,
                hand=foods(hands[seat]) if seat < len(hands) else (),
                waiting=phase == "actions",
            )
            for seat in range(seats)
        ),
        seed=seed_rolling(*rolls),
        pile=tuple(unused[:8]) if pile is None else cards(pile),
        spare=tuple(unused[8:]) if spare is None else cards(spare),
        market=tuple(market.split()),
        round=round,
        tiles=tiles,
        track=visitors,
        arrivals=len(visitors),
        barn=foods(barn),
        ripe=foods(ripe),
        unripe=foods(unripe),
    )


def pass_all(state):
    while state.waiting:
        state = play(state, Pass(state.waiting[0]))
    return state


def end_round(state):
    """Waiting pawns pass, nobody else is fed, and the next round begins."""
    return play(pass_all(state), EndRound(0))


def step_of(state, name):
    """None for a creature that is not on the track."""
    visitor = state.visitor(card(name))
    return visitor and visitor.step


def feed(seat, name, tokens="", cards=""):
    return Feed(seat, card(name), foods(tokens), foods(cards))
