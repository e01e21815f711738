"""Colour panels on both runtimes: each changed cell is a window and its ready pixels, sent over the bus.

displayio's TileGrids take ten times as long for each pixel.
"""

from struct import pack, pack_into

from firmware.device import Painter
from stackwell.compat import TYPE_CHECKING, const, load_kernels
from stackwell.ui.layer import Blocks

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from stackwell.ports import Bar
    from stackwell.ui.layer import Layer

_SET_COLUMNS = const(0x2A)
_SET_ROWS = const(0x2B)
_WRITE = const(0x2C)
_FILL_PIXELS = const(640)  # in one transfer
_CELL_COST = const(160)  # and a microsecond for three pixels
_SHADES = const(4)
_SETTLED = const(255)  # as in `layer`

_kernel = load_kernels("firmware.glyph")


class ColourPainter(Painter):
    """`send(command, data)` is the bus. `dim(level)` is the backlight."""

    def __init__(
        self,
        size: "tuple[int, int]",
        offset: "tuple[int, int]",
        send: "Callable[[int, bytes | bytearray | memoryview], None]",
        dim: "Callable[[int], None]",
    ) -> None:
        super().__init__(size[0], size[1], True)
        self._left, self._top = offset
        self._send = send
        self._dim = dim
        self._span = bytearray(4)
        # The panel's window. It runs to the foot of the screen, since the count of pixels ends a write.
        self._x = self._y = self._across = -1
        self._foot = self._top + self.height - 1

    def set_brightness(self, level: int) -> None:
        self._dim(level)

    def begin(self, layers: "list[Layer]", bars: "list[Bar]") -> "list[tuple[Layer, int, Any]]":
        self._fill(0, 0, self.width, self.height, 0)
        for bar in bars:
            self._fill(*bar)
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
                    ready[look] = sheet.glyphs, bytearray(2 * sheet.width * sheet.height), _kernel.prepare(sheet)
                parts.append((layer, cost + _kernel.ROW_COST * sheet.rows, ready[look]))
        return parts

    def paint(self, layer: "Layer", art: "Any", most: int) -> int:
        """`art` is (None, ready tiles, the same cropped) or (glyphs, room for one tile, the font's shape)."""
        # All that the loop needs is in locals, and `layer.take` is written out: that halves the time of a cell.
        glyphs, pixels, other = art
        send = self._send
        span = self._span
        tiles = layer.tiles
        columns = layer.columns
        width = layer.sheet.width
        height = layer.sheet.height
        left = self._left + layer.x
        top = self._top + layer.y
        window_x = self._x if width == self._across else -1
        window_y = self._y
        drawn = 0
        shown = layer.shown
        waiting = layer.waiting
        while drawn < most and waiting:
            waiting -= 1
            cell = layer.stack[waiting]
            tile = tiles[cell]
            old = shown[cell]
            shown[cell] = _SETTLED
            if old == tile:
                continue
            drawn += 1
            x = left + cell % columns * width
            if x != window_x:
                window_x = x
                pack_into(">HH", span, 0, x, x + width - 1)
                send(_SET_COLUMNS, span)
            y = top if cell < columns else top + cell // columns * height - layer.crop
            if y != window_y:
                window_y = y
                pack_into(">HH", span, 0, y, self._foot)
                send(_SET_ROWS, span)
            if glyphs:
                _kernel.expand(pixels, glyphs, other, tile)
                send(_WRITE, pixels)
            else:
                send(_WRITE, (other if cell < columns else pixels)[tile])
        layer.waiting = waiting
        self._x = window_x
        self._y = window_y
        self._across = width
        return drawn

    def _fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        if width > 0 and height > 0:
            self._x = self._y = -1
            rows = min(height, _FILL_PIXELS // width)
            band = memoryview(pack(">H", colour) * width * rows)
            self._send(_SET_COLUMNS, pack(">HH", self._left + x, self._left + x + width - 1))
            for done in range(0, height, rows):
                self._send(_SET_ROWS, pack(">HH", self._top + y + done, self._foot))
                self._send(_WRITE, band[: 2 * width * (height - done)])


def _ready_tiles(sheet: Blocks) -> "list[bytes]":
    tiles: list[bytes] = []
    for pattern in sheet.patterns:
        first = _SHADES * len(tiles)
        shades = [pack(">H", colour) for colour in sheet.colours[first : first + _SHADES]]
        tiles.append(b"".join([shades[shade] for shade in pattern]))
    return tiles
