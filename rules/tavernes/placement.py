"""The best placement of a tavern's dice, and the moves that lead to one."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, get_args

from msgspec.structs import replace

from rules.bags import put
from rules.tavernes import spaces
from rules.tavernes.box import Box
from rules.tavernes.moves import Place, Space
from rules.tavernes.state import Die, Tavern, Turn

Taste = Literal["balanced", "coins", "beer"]
TASTES: tuple[Taste, ...] = get_args(Taste)
# Worth, then dishwashers saved, then coins: compared in that order.
Merit = tuple[float, int, int]
Placement = tuple[Merit, tuple[Space | None, ...]]
FAVOURED = 3  # How many times more a taste counts the coins, or the beer, that it asks for.
UNLIMITED = -1  # The room on a space that takes any number of dice.


def worth(box: Box, gain: spaces.Gain, taste: Taste = "balanced") -> float:
    coins = gain.coins * (FAVOURED if taste == "coins" else 1)
    beer = gain.beer * (FAVOURED if taste == "beer" else 1)
    return coins + beer + gain.steps * box.step_worth


def suggest(
    box: Box, tavern: Tavern, taste: Taste = "balanced", movable: Sequence[int] | None = None
) -> Tavern:
    """Places the movable dice at their best. By default, all uncashed dice are movable."""
    if movable is None:
        movable = [number for number, die in enumerate(tavern.dice) if not die.cashed]
    for number in movable:
        tavern = spaces.place(box, tavern, number, None)
    everywhere, taken = spaces.spaces(tavern), [die.space for die in tavern.dice]
    gains = [spaces.gain(box, tavern, space) for space in everywhere]
    worths = [worth(box, gain, taste) for gain in gains]
    room = tuple(
        UNLIMITED if (most := spaces.capacity(box, space)) is None else most - taken.count(space)
        for space in everywhere
    )
    needs = [
        [spaces.lift_needed(box, tavern, tavern.dice[number].value, space) for space in everywhere]
        for number in movable
    ]
    # Guests who want the same die are served richest first, or a full tavern would take seconds.
    ahead: dict[int, int] = {}  # For a table, the one to serve before it.
    last: dict[int, int] = {}  # For a die's value, the last table seen that wants it.
    for at in sorted(range(len(everywhere)), key=lambda at: -worths[at]):
        if isinstance(table := everywhere[at], int) and room[at]:
            wanted = spaces.lift_needed(box, tavern, 0, table)
            if wanted in last:
                ahead[at] = last[wanted]
            last[wanted] = at

    @cache
    def best(die: int, room: tuple[int, ...], lifts: int) -> Placement:
        """Finds the best spaces for the dice from this one on, given the room on each space."""
        if die == len(needs):
            return (0, 0, 0), ()
        found = []
        for at, lift in enumerate(needs[die]):
            if room[at] and 0 <= lift <= lifts and not (at in ahead and room[ahead[at]]):
                left = room if room[at] == UNLIMITED else put(room, at, room[at] - 1)
                (total, saved, coins), rest = best(die + 1, left, lifts - lift)
                merit = total + worths[at], saved - lift, coins + gains[at].coins
                found.append((merit, (everywhere[at], *rest)))
        merit, rest = best(die + 1, room, lifts)
        return max([*found, (merit, (None, *rest))], key=lambda option: option[0])

    for number, space in zip(movable, best(0, room, tavern.lifts_left)[1], strict=True):
        tavern = spaces.place(box, tavern, number, space)
    return tavern


def shown(box: Box, turn: Turn) -> Tavern:
    """The player sees the suggested placement, until they place a die or take a step."""
    return suggest(box, turn.tavern) if turn.is_untouched else turn.tavern


def suggest_with(box: Box, tavern: Tavern, value: int) -> Tavern:
    """Finds the best placement with one more die of this value, which comes last."""
    return suggest(box, replace(tavern, dice=(*tavern.dice, Die(value))))


def with_die(box: Box, placed: Tavern, value: int) -> Tavern:
    """Adds a die, which comes last. The others stay put, unless moving them changes the total."""
    best = suggest_with(box, placed, value)
    added = replace(placed, dice=(*placed.dice, Die(value)))
    added = suggest(box, added, movable=[len(placed.dice)])
    return added if spaces.pending(box, added) == spaces.pending(box, best) else best


def move_die(box: Box, tavern: Tavern, number: int, space: Space | None) -> Tavern | None:
    """Put a die on a space, and the dice in its way on their best free ones. None if impossible.

    A die that had nowhere to go takes any room that this leaves.
    """
    if tavern.dice[number].cashed or space not in (None, *spaces.spaces(tavern)):
        return None
    stuck = [
        other
        for other, die in enumerate(tavern.dice)
        if other != number and die.space is None and not spaces.open_to(box, tavern, other)
    ]
    tavern = spaces.place(box, tavern, number, None)
    if space is None:
        return tavern
    lift = spaces.lift_needed(box, tavern, tavern.dice[number].value, space)
    pushed: dict[int, Space | None] = {}
    # The last dice give way first, so that setting dice in order never upsets one already set.
    others = [(n, die) for n, die in enumerate(tavern.dice) if not die.cashed][::-1]
    if spaces.is_full(box, tavern, space):
        others.sort(key=lambda pair: pair[1].space != space)
    for other, die in others:
        in_the_way = die.space == space and spaces.is_full(box, tavern, space)
        if in_the_way or (die.lift and lift > tavern.lifts_left):
            tavern = spaces.place(box, tavern, other, None)
            pushed[other] = die.space
    if space not in spaces.open_to(box, tavern, number):
        return None
    tavern = spaces.place(box, tavern, number, space)
    for other, home in sorted(pushed.items()):
        if home in spaces.open_to(box, tavern, other):  # Others freed enough dishwashers.
            tavern = spaces.place(box, tavern, other, home)
    homeless = [other for other in pushed if tavern.dice[other].space is None]
    return suggest(box, tavern, movable=homeless + stuck)


def moves_between(seat: int, tavern: Tavern, wanted: Tavern) -> list[Place]:
    """The dice go back in hand first, so that each finds its space and dishwashers free."""
    pairs = enumerate(zip(tavern.dice, wanted.dice, strict=True))
    changed = [(n, old.space, new.space) for n, (old, new) in pairs if old.space != new.space]
    taken_back = [Place(seat, number, None) for number, old, _ in changed if old is not None]
    return taken_back + [Place(seat, number, new) for number, _, new in changed if new is not None]
