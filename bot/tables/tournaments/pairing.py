"""Swiss pairings: who sits with whom in the next round, and who has the first seat."""

import random
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations, islice, permutations, product
from operator import mul
from typing import NamedTuple

from bot.store.tournaments import Round

SIZES = (2, 3, 4)
REPEAT = 10**7  # Meeting someone again costs more than any gaps in points.
# The search for fewer repeats starts again this often at most, and less in a large field.
MOST_RESTARTS, RESTART_WORK = 100, 60_000

Seating = list[list[int]]
Costs = Mapping[int, Mapping[int, float]]


class Draw(NamedTuple):
    tables: Seating
    byes: list[int]


def table_sizes(players: int, wanted: int, allowed: Collection[int] = SIZES) -> list[int]:
    """Seat the most people, then at the fewest duels, then at the most tables of that size."""
    sizes = [2] if wanted == 2 else [size for size in SIZES[::-1] if size in allowed]
    layouts = (
        [size for size, count in zip(sizes, counts, strict=True) for _ in range(count)]
        for counts in product(*(range(players // size + 1) for size in sizes))
        if 0 <= players - sum(map(mul, sizes, counts)) < sizes[-1]
    )
    return max(layouts, key=lambda tables: (sum(tables), -tables.count(2), tables.count(wanted)))


def draw(
    points: Mapping[int, float], earlier: Sequence[Round], sizes: Sequence[int], seed: str
) -> Draw | None:
    """`points` has those who play on. There is no round if someone would sit out twice."""
    dice = random.Random(seed)
    order = sorted(dice.sample(list(points), len(points)), key=lambda player: -points[player])
    rested = {player for round_ in earlier for player in round_.byes}
    byes = [player for player in order[::-1] if player not in rested][: len(order) - sum(sizes)]
    if not sizes or len(byes) + sum(sizes) < len(order):
        return None

    past = [fixture.players for round_ in earlier for fixture in round_.fixtures]
    met = Counter(pair for table in past for pair in permutations(table, 2))
    costs = {
        a: {b: REPEAT * met[a, b] ** 2 + (points[a] - points[b]) ** 2 for b in order} for a in order
    }
    queue = (player for player in order if player not in byes)
    tables = _search([list(islice(queue, size)) for size in sizes], costs, dice)

    firsts = Counter(table[0] for table in past)
    for table in tables:
        dice.shuffle(table)
        table.sort(key=firsts.__getitem__)
    return Draw(sorted(tables, key=lambda table: -max(map(points.__getitem__, table))), byes)


def _search(tables: Seating, costs: Costs, dice: random.Random) -> Seating:
    """While a repeat remains, a few players are moved at random to get out of a dead end."""
    best = _improved(tables, costs)
    for _ in range(min(MOST_RESTARTS, RESTART_WORK // len(costs) ** 2)):
        if len(best) == 1 or _cost(best, costs) < REPEAT:
            break
        shaken = [list(table) for table in best]
        worst = max(shaken, key=lambda table: _cost([table], costs))
        for other in dice.choices(shaken, k=3):
            i, j = dice.randrange(len(worst)), dice.randrange(len(other))
            worst[i], other[j] = other[j], worst[i]
        best = min(_improved(shaken, costs), best, key=lambda seating: _cost(seating, costs))
    return best


def _improved(tables: Seating, costs: Costs) -> Seating:
    """Swap two players of different tables for as long as that lowers the cost."""
    has_swapped = True
    while has_swapped:
        has_swapped = False
        for one, other in combinations(tables, 2):
            for i, j in product(range(len(one)), range(len(other))):
                a, b = one[i], other[j]
                gain = sum(costs[a][p] - costs[b][p] for p in one if p != a)
                gain += sum(costs[b][p] - costs[a][p] for p in other if p != b)
                if gain > 0:
                    one[i], other[j], has_swapped = b, a, True
    return tables


def _cost(tables: Seating, costs: Costs) -> float:
    return sum(costs[a][b] for table in tables for a, b in combinations(table, 2))
