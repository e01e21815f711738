"""Starts a new screen on a colour panel. Not in memory during play."""

from struct import pack

from firmware.colour import SET_COLUMNS, SET_ROWS, WRITE
from stackwell.compat import TYPE_CHECKING, const
from stackwell.ui.layer import Blocks, Font

if TYPE_CHECKING:
    from typing import Any

    from firmware.colour import ColourPainter
    from stackwell.ports import Bar
    from stackwell.ui.layer import Layer

_FILL_PIXELS = const(480)  # in one transfer
_CELL_COST = const(160)  # and a microsecond for three pixels
_SHADES = const(4)


def begin(
    painter: "ColourPainter", layers: "list[Layer]", bars: "list[Bar]", kernel: "Any"
) -> "list[tuple[Layer, int, Any]]":
    _fill(painter, 0, 0, painter.width, painter.height, 0)
    for bar in bars:
        _fill(painter, *bar)
    made: dict[object, Any] = {}
    parts: list[tuple[Layer, int, Any]] = []
    for layer in layers:
        sheet = layer.sheet
        cost = _CELL_COST + sheet.width * sheet.height // 3
        look: object = sheet
        if isinstance(sheet, Font):
            look = (sheet.glyphs, sheet.spread, sheet.scale, sheet.inks)  # equal fonts share their tables
            cost += kernel.ROW_COST * sheet.rows
        if look not in made:
            made[look] = _art(sheet, kernel)
        art = made[look]
        if layer.crop:
            art = art[:3] + ([memoryview(tile)[2 * sheet.width * layer.crop :] for tile in art[3]], art[4])
        parts.append((layer, cost, art))
    return parts


def _art(sheet: "Font | Blocks", kernel: "Any") -> "tuple[Any, ...]":
    """What `ColourPainter.paint` takes. Bytecode is too slow to expand a block in play, so it keeps them all ready."""
    room = [bytearray(2 * sheet.width * sheet.height)]
    if isinstance(sheet, Font):
        return kernel.expand, sheet.glyphs, kernel.prepare(sheet), room, room
    if kernel.KIND == "viper":
        return kernel.expand_block, sheet.patterns, kernel.prepare_blocks(sheet), room, room
    tiles = ready_tiles(sheet)
    return None, None, None, tiles, tiles


def _fill(painter: "ColourPainter", x: int, y: int, width: int, height: int, colour: int) -> None:
    if width > 0 and height > 0:
        rows = min(height, _FILL_PIXELS // width)
        band = memoryview(pack(">H", colour) * width * rows)
        painter.send(SET_COLUMNS, pack(">HH", painter.left + x, painter.left + x + width - 1))
        for done in range(0, height, rows):
            painter.send(SET_ROWS, pack(">HH", painter.top + y + done, painter.foot))
            painter.send(WRITE, band[: 2 * width * (height - done)])


def ready_tiles(sheet: Blocks) -> "list[bytes]":
    tiles: list[bytes] = []
    width = sheet.width
    for pattern in sheet.patterns:
        first = _SHADES * len(tiles)
        shades = [pack(">H", colour) for colour in sheet.colours[first : first + _SHADES]]
        rows = [pattern[at : at + width] for at in range(0, len(pattern), width)]
        # Most of a tile's rows are alike.
        ready = {row: b"".join([shades[shade] for shade in row]) for row in set(rows)}
        tiles.append(b"".join([ready[row] for row in rows]))
    return tiles
