"""Made-up positions that between them show every colour, from which the palette is chosen."""

from msgspec.structs import replace

from rules.affames.box import CROPS, FOODS, POWERS
from rules.affames.form import standard_box
from rules.affames.state import LETTERS, Options, Pawn, Player, Roll, State, Visitor

MOST_STEPS = 8


def sample_positions() -> list[State]:
    box = replace(standard_box(), steps=MOST_STEPS)
    cards = range(5, len(box.creatures), 6)  # Every coat, and strong and hard ones.
    playing = State(
        Options(mode="chief"),
        players=tuple(Player(power, FOODS, waiting=power == "kiss") for power in POWERS[:4]),
        seed=0,
        pile=(),
        spare=(),
        market=("duck",),
        round=1,
        tiles=3,
        track=tuple(Visitor(cards[n], LETTERS[n], n + 1, frozen=n == 0) for n in range(7)),
        barn=FOODS[:3],
        ripe=CROPS,
        unripe=CROPS,
        pawns=(Pawn(0, "gate"), Pawn(1, "garden"), Pawn(2, "dairy"), Pawn(3, "cowshed")),
        roll=Roll(1, "garden", 1),
        box=box,
    )
    playing = playing.with_player(1, power="gust").with_player(2, power="repair")
    others = tuple(Player(power, FOODS[:2]) for power in POWERS[1:5])
    lost = replace(playing, tiles=0, players=others, track=(Visitor(cards[7], "A", 0),))
    won = replace(playing, track=(), players=others, fed=tuple(range(7)))
    return [playing, lost, won]
