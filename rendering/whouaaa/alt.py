"""The picture in words: the choices by their buttons' symbols, then the planet."""

from collections.abc import Iterator, Sequence
from itertools import product

from rendering.kit import alt_name, fit_alt
from rendering.whouaaa.names import nicknames, tile_name
from rendering.whouaaa.questions import (
    POOL_LETTERS,
    WAYS,
    Question,
    What,
    Where,
    WhichWay,
    can_go_back,
)
from rendering.words import Words
from rules.whouaaa import roads
from rules.whouaaa.box import COLOURS, Tile, exit_letters
from rules.whouaaa.state import TITLES, State

ARROWS = str.maketrans("NESW", "↑→↓←")


def describe(state: State, names: Sequence[str], say: Words, question: Question | None) -> str:
    return fit_alt(_drafts(state, names, say, question))


def describe_stopped(state: State, names: Sequence[str], say: Words) -> str:
    players = say.series([alt_name(name, say.seat(seat)) for seat, name in enumerate(names)])
    opening = say("whouaaa-alt-stopped", names=players)
    count = say("whouaaa-alt-count", houses=state.score, pile=len(state.pile))
    return fit_alt(f"{opening} {count} {_planet(state, brief, say)}" for brief in (False, True))


def _drafts(
    state: State, names: Sequence[str], say: Words, question: Question | None
) -> Iterator[str]:
    """Yields ever shorter texts. The tiles' full names go first, then the last details."""
    names = [alt_name(name, say.seat(seat)) for seat, name in enumerate(names)]
    if question is None:
        title = TITLES[state.rank]
        opening = [say("whouaaa-alt-end", names=say.series(names), houses=state.score, title=title)]
        details = []
    else:
        turn = say("whouaaa-alt-turn", who=_who(state, state.seat, names[state.seat], say))
        opening = [turn, *_choices(state, question, say)]
        details = _details(state, names, question, say)
    for kept, brief in product(range(len(details), -1, -1), (False, True)):
        yield " ".join([*opening, _planet(state, brief, say), *details[:kept]])


def _choices(state: State, question: Question, say: Words) -> list[str]:
    match question:
        case What():
            choices = [say("whouaaa-alt-draw")] if question.draw else []
            if question.pool:
                for place, tile in enumerate(state.pool[: len(POOL_LETTERS)]):
                    name = _builds(tile_name(tile, say), place in question.building, say)
                    choices.append(_item(POOL_LETTERS[place], name, say))
            if question.shortcut:
                choices.append(say("whouaaa-alt-shortcut"))
            asked = say("whouaaa-alt-what")
        case Where(tile):
            choices = [
                _item(str(number), _spot(state, question, cell, say), say)
                for number, cell in enumerate(question.cells, start=1)
            ]
            if tile and question.swallow:
                swallow = say("whouaaa-alt-swallow", kind=tile.kind)
                choices.append(_builds(swallow, question.swallow_builds, say))
            laid = tile or Tile("shortcut", colour=state.seat)
            asked = say("whouaaa-alt-where", tile=tile_name(laid, say))
        case WhichWay(tile, cell):
            marked = zip(WAYS, question.exits, strict=False)
            choices = [_item(mark, _way(question, exits, say), say) for mark, exits in marked]
            spot = state.planet.cell_name(cell)
            asked = say("whouaaa-alt-which-way", tile=tile_name(tile, say), cell=spot)
    if can_go_back(state, question):
        choices.append(say("whouaaa-alt-back"))
    return [asked, _list(choices, say) + "."]


def _spot(state: State, question: Where, cell: int, say: Words) -> str:
    name = state.planet.cell_name(cell)
    spot = say("whouaaa-alt-costly", cell=name) if cell in question.costly else name
    spot = _builds(spot, cell in question.building, say)
    return say("whouaaa-alt-dead-end", choice=spot) if cell in question.dead_ends else spot


def _way(question: WhichWay, exits: int, say: Words) -> str:
    sides = _builds(_sides(exits, say), exits in question.building, say)
    return say("whouaaa-alt-dead-end", choice=sides) if exits in question.dead_ends else sides


def _builds(choice: str, builds: bool, say: Words) -> str:
    return say("whouaaa-alt-builds", choice=choice) if builds else choice


def _planet(state: State, brief: bool, say: Words) -> str:
    planet = state.planet
    laid = [
        f"{planet.cell_name(cell)} {_laid(tile, brief, say)}"
        for cell, tile in enumerate(state.cells)
        if tile
    ]
    tiles = _list(laid, say) or say("whouaaa-alt-empty")
    return say("whouaaa-alt-planet", columns=planet.columns, rows=planet.rows, tiles=tiles)


def _laid(tile: Tile, brief: bool, say: Words) -> str:
    if tile.kind != "path":
        return tile_name(tile, say)
    if not brief:
        return f"{tile_name(tile, say)} ({_sides(tile.exits, say)})"
    arrows = exit_letters(tile.exits).translate(ARROWS)
    if tile.colour is None:
        return arrows
    return f"{arrows} {say('whouaaa-alt-settler', colour=COLOURS[tile.colour])}"


def _details(state: State, names: Sequence[str], question: Question, say: Words) -> list[str]:
    """Describes the pile, the ships and the pool, with the most useful fact first."""
    details = [say("whouaaa-alt-count", houses=state.score, pile=len(state.pile))]
    details += [_ship(state, seat, names[seat], say) for seat in (state.seat, 1 - state.seat)]
    taken = question.place if isinstance(question, Where) else None
    pool = [tile for place, tile in enumerate(state.pool) if place != taken]
    if pool and not (isinstance(question, What) and question.pool):
        tiles = _list([tile_name(tile, say) for tile in pool], say)
        details.append(say("whouaaa-alt-pool", tiles=tiles))
    return details


def _ship(state: State, seat: int, name: str, say: Words) -> str:
    planet, ship = state.planet, state.ships[seat]
    entries = say.series([planet.cell_name(cell) for cell, _ in roads.arrows(planet, seat)])
    notes = [say("whouaaa-alt-note.arrows", cells=entries)]
    if ship.shortcut:
        notes.append(say("whouaaa-alt-note.shortcut"))
    if ship.hungry:
        notes.append(say("whouaaa-alt-note.hungry", kind=state.box.appetites[seat]))
    waiting = roads.settlers(state.cells, roads.explore(planet, state.cells, seat), seat)
    if waiting and ship.houses:
        cells = say.series([planet.cell_name(cell) for cell in waiting])
        notes.append(say("whouaaa-alt-note.waiting", cells=cells))
    return say("whouaaa-alt-ship", who=_who(state, seat, name, say), notes=", ".join(notes))


def _who(state: State, seat: int, name: str, say: Words) -> str:
    if name in nicknames(state, say):  # The name is already the colour.
        return name
    return say("whouaaa-alt-who", name=name, colour=COLOURS[seat])


def _sides(exits: int, say: Words) -> str:
    return ", ".join(say(f"whouaaa-alt-side.{side}") for side in exit_letters(exits))


def _item(symbol: str, meaning: str, say: Words) -> str:
    return say("whouaaa-alt-item", symbol=symbol, meaning=meaning)


def _list(items: list[str], say: Words) -> str:
    return f"{say('whouaaa-alt-separator')} ".join(items)
