"""Colour panels on both runtimes: each changed cell is a window and its ready pixels, sent over the bus.

displayio's TileGrids take ten times as long for each pixel.
"""

from struct import pack, pack_into

from firmware.painter import Painter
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
_CELL_COST = const(130)  # and a microsecond for two pixels
_SHADES = const(4)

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
        self._columns = self._row = -1  # the window that the panel has

    def set_brightness(self, level: int) -> None:
        self._dim(level)

    def begin(self, layers: "list[Layer]", bars: "list[Bar]") -> "list[Any]":
        self._fill(0, 0, self.width, self.height, 0)
        for bar in bars:
            self._fill(*bar)
        ready: dict[object, Any] = {}
        art = []
        for layer in layers:
            sheet = layer.sheet
            cost = _CELL_COST + sheet.width * sheet.height // 2
            if isinstance(sheet, Blocks):
                tiles = ready[sheet] = ready.get(sheet) or _ready_tiles(sheet)
                cut = 2 * sheet.width * layer.crop
                art.append((tiles, [memoryview(tile)[cut:] for tile in tiles] if cut else tiles, cost))
            else:
                look = (sheet.spread, sheet.rows, sheet.scale, sheet.inks)  # equal fonts share their tables
                if look not in ready:
                    ready[look] = bytearray(2 * sheet.width * sheet.height), _kernel.prepare(sheet)
                pixels, shape = ready[look]
                art.append((pixels, shape, cost + _kernel.ROW_COST * sheet.rows))
        return art

    def paint(self, layer: "Layer", art: "Any", cell: int) -> int:
        sheet: Any = layer.sheet
        columns = layer.columns
        pixels, other, cost = art
        y = layer.y
        if cell >= columns:
            y += cell // columns * sheet.height - layer.crop
        if type(pixels) is list:
            pixels = (pixels if cell >= columns else other)[layer.tiles[cell]]
        else:
            _kernel.expand(pixels, sheet.glyphs, other, layer.tiles[cell])
        width = sheet.width
        self._write(layer.x + cell % columns * width, y, width, pixels)
        return cost  # type: ignore[no-any-return]

    def _write(self, x: int, y: int, width: int, pixels: "bytes | bytearray | memoryview") -> None:
        """Every window runs to the foot of the screen: the count of pixels ends the write."""
        send = self._send
        span = self._span
        columns = x << 10 | width
        if columns != self._columns:
            self._columns = columns
            x += self._left
            pack_into(">HH", span, 0, x, x + width - 1)
            send(_SET_COLUMNS, span)
        if y != self._row:
            self._row = y
            pack_into(">HH", span, 0, self._top + y, self._top + self.height - 1)
            send(_SET_ROWS, span)
        send(_WRITE, pixels)

    def _fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        if width > 0 and height > 0:
            rows = min(height, _FILL_PIXELS // width)
            band = memoryview(pack(">H", colour) * (width * rows))
            for done in range(0, height, rows):
                self._write(x, y + done, width, band[: 2 * width * (height - done)])


def _ready_tiles(sheet: Blocks) -> "list[bytes]":
    tiles: list[bytes] = []
    for pattern in sheet.patterns:
        first = _SHADES * len(tiles)
        shades = [pack(">H", colour) for colour in sheet.colours[first : first + _SHADES]]
        tiles.append(b"".join([shades[shade] for shade in pattern]))
    return tiles
