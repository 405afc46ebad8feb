"""The ways that a tile can be turned, each as a close-up of the planet with the tile in place."""

from functools import cache
from itertools import product

from msgspec.structs import replace
from PIL import Image

from rendering.kit import Canvas, around, rasterise, sprite, svg
from rendering.kit.colours import NIGHT, RED
from rendering.whouaaa.picture import symbols
from rendering.whouaaa.picture.colours import PEOPLES
from rendering.whouaaa.picture.layout import COLUMN
from rendering.whouaaa.picture.planets import Look
from rendering.whouaaa.picture.ships import draw_arrow
from rendering.whouaaa.picture.tiles import settler
from rendering.whouaaa.picture.village import cell_picture
from rendering.whouaaa.questions import WhichWay
from rules.bags import put
from rules.whouaaa import roads
from rules.whouaaa.state import State

MARKS: tuple[symbols.Symbol, ...] = ("frog", "pig", "fox", "panda")  # As `questions.WAYS`.
FRAME = 238
WINDOW = 218
CELL = 120
SETTLER = 56
PITCH = 246
FADE = [(2 * level + 255) // 3 for level in range(256)] * 3  # Towards white, on each channel.
MIDDLE = 506  # Of the stack of previews, which leaves the corner free for the back symbol.


def draw(canvas: Canvas, state: State, question: WhichWay) -> None:
    count, tile = len(question.exits), question.tile
    for place, (exits, mark) in enumerate(zip(question.exits, MARKS, strict=False)):
        y = MIDDLE + (2 * place + 1 - count) * PITCH // 2
        frame = around(COLUMN.right - FRAME // 2, y, FRAME, FRAME)
        cells = put(state.cells, question.cell, replace(tile, exits=exits, colour=None))
        dead_end = exits in question.dead_ends
        canvas.panel(frame, RED if dead_end else PEOPLES[state.seat].main, 30)
        canvas.put(_close_up(replace(state, cells=cells), question.cell), frame.cx, frame.cy)
        if tile.colour is not None:  # In a corner: in the middle, it would hide the road's turn.
            corner = frame.cx + CELL // 2 - 6, frame.cy + CELL // 2 - 10
            canvas.put(settler(tile.colour, SETTLER), *corner)
        symbols.draw(canvas, mark, frame.x + 8, frame.y + 36)
        if exits in question.building:
            symbols.draw_house(canvas, state.seat, frame.right - 44, frame.y + 40, 96)
        if dead_end:
            canvas.disc(frame.x + 8, frame.bottom - 54, 108, RED)
            canvas.put(sprite("whouaaa/barrier", 76), frame.x + 8, frame.bottom - 56)


def _close_up(state: State, cell: int) -> Image.Image:
    """The neighbours are faded, so that the tile stands out. Past the edge is the night sky."""
    planet = state.planet
    canvas = Canvas(Image.new("RGB", (WINDOW, WINDOW), Look.of(state.look).ground.main))
    middle = around(WINDOW // 2, WINDOW // 2, CELL, CELL)
    network = roads.explore(planet, state.cells, state.seat).network
    row, column = divmod(cell, planet.columns)
    beyond = []
    for down, right in product((-1, 0, 1), repeat=2):
        rect = around(middle.cx + right * CELL, middle.cy + down * CELL, CELL, CELL)
        if not (0 <= row + down < planet.rows and 0 <= column + right < planet.columns):
            beyond.append(rect)
        elif down or right:
            near = cell_picture(state, cell + down * planet.columns + right, CELL, network)
            canvas.put(near, rect.cx, rect.cy)
    canvas = Canvas(canvas.image.point(FADE))
    for rect in beyond:
        canvas.fill(rect, NIGHT)
    canvas.put(cell_picture(state, cell, CELL, network), middle.cx, middle.cy)
    if cell in dict(roads.arrows(planet, state.seat)):
        draw_arrow(canvas, state.seat, middle)
    canvas.image.putalpha(_window())
    return canvas.image


@cache
def _window() -> Image.Image:
    shape = f'<rect width="{WINDOW}" height="{WINDOW}" rx="20"/>'
    return rasterise(svg(WINDOW, WINDOW, [shape], stroke=0), WINDOW).getchannel("A")
