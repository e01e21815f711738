"""Starts a new screen on a colour panel. Not in memory during play."""

from struct import pack

from firmware.colour import SET_COLUMNS, SET_ROWS, WRITE
from stackwell.compat import TYPE_CHECKING, const
from stackwell.ui.layer import Blocks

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
    ready: dict[object, Any] = {}
    parts: list[tuple[Layer, int, Any]] = []
    for layer in layers:
        sheet = layer.sheet
        cost = _CELL_COST + sheet.width * sheet.height // 3
        if isinstance(sheet, Blocks):
            tiles = ready[sheet] = ready.get(sheet) or _ready_tiles(sheet)
            cut = 2 * sheet.width * layer.crop
            parts.append((layer, cost, (None, tiles, [memoryview(tile)[cut:] for tile in tiles] if cut else tiles)))
        else:
            look = (sheet.glyphs, sheet.spread, sheet.scale, sheet.inks)  # equal fonts share their tables
            if look not in ready:
                ready[look] = sheet.glyphs, bytearray(2 * sheet.width * sheet.height), kernel.prepare(sheet)
            parts.append((layer, cost + kernel.ROW_COST * sheet.rows, ready[look]))
    return parts


def _fill(painter: "ColourPainter", x: int, y: int, width: int, height: int, colour: int) -> None:
    if width > 0 and height > 0:
        rows = min(height, _FILL_PIXELS // width)
        band = memoryview(pack(">H", colour) * width * rows)
        painter.send(SET_COLUMNS, pack(">HH", painter.left + x, painter.left + x + width - 1))
        for done in range(0, height, rows):
            painter.send(SET_ROWS, pack(">HH", painter.top + y + done, painter.foot))
            painter.send(WRITE, band[: 2 * width * (height - done)])


def _ready_tiles(sheet: Blocks) -> "list[bytes]":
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
