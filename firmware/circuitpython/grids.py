"""Mono panels on CircuitPython: a TileGrid for each layer, since an I2C display bus cannot be sent pixels."""

from displayio import Bitmap, Group, Palette, TileGrid

from firmware.mono import picture, sheet_art
from firmware.painter import Painter
from stackwell.compat import TYPE_CHECKING, const

if TYPE_CHECKING:
    from array import array
    from collections.abc import Callable
    from typing import Any

    from busdisplay import BusDisplay

    from stackwell.ports import Bar
    from stackwell.ui.layer import Layer

_CELL_COST = const(120)
_REFRESH_COST = const(500)
_PIXEL_COST = const(7)
_PAGE = const(8)  # displayio rounds a refresh out to whole pages of this many rows
# A refresh redraws one rectangle round all of a grid's changes. Growing it by more pixels than this for one more
# cell is dearer than a refresh of its own.
_WORTH_A_REFRESH = const(120)


def _bitmap(columns: "array[int]", height: int) -> Bitmap:
    bitmap = Bitmap(len(columns), height, 2)
    width = len(columns)
    for at, column in enumerate(columns):
        while column:
            if column & 1:
                bitmap[at] = 1
            column >>= 1
            at += width
    return bitmap


class GridPainter(Painter):
    def __init__(self, display: "BusDisplay", dim: "Callable[[int], None]") -> None:
        super().__init__(display.width, display.height, False)
        self._display = display
        self._dim = dim
        self._fonts: dict[object, Bitmap] = {}
        self._palette = Palette(2)
        self._palette[1] = 0xFFFFFF
        self._whole = False  # the next refresh draws the whole screen anyway
        self._left = self._right = self._top = self._bottom = 0  # what it draws otherwise

    def set_brightness(self, level: int) -> None:
        self._dim(level)

    def begin(self, layers: "list[Layer]", bars: "list[Bar]") -> "list[Any]":
        group = self._display.root_group = Group()
        self._whole = True
        sheets: dict[object, Bitmap] = {}
        grids = []
        for layer in layers:
            sheet = layer.sheet
            grid = TileGrid(
                sheet_art(sheet, sheets, self._fonts, _bitmap),
                pixel_shader=self._palette,
                width=layer.columns,
                height=layer.rows,
                tile_width=sheet.width,
                tile_height=sheet.height,
                default_tile=max(0, sheet.blank),
                x=layer.x,
                y=layer.y,
            )
            grids.append(grid)
            group.append(grid)
        for x, y, width, height, colour in bars:
            if colour and width > 0 and height > 0:
                bar = Bitmap(width, height, 2)
                bar.fill(1)
                group.append(TileGrid(bar, pixel_shader=self._palette, x=x, y=y))
        return grids

    def paint(self, layer: "Layer", art: TileGrid, cell: int) -> int:
        sheet = layer.sheet
        cost = _CELL_COST
        if not self._whole:
            left = layer.x + cell % layer.columns * sheet.width
            right = left + sheet.width
            top = layer.y + cell // layer.columns * sheet.height
            bottom = (top + sheet.height + _PAGE - 1) & -_PAGE
            top &= -_PAGE
            area = (right - left) * (bottom - top)
            before = (self._right - self._left) * (self._bottom - self._top)
            wide = max(right, self._right) - min(left, self._left)
            growth = wide * (max(bottom, self._bottom) - min(top, self._top)) - before
            if before and growth <= area + _WORTH_A_REFRESH:
                left = min(left, self._left)
                right = left + wide
                top = min(top, self._top)
                bottom = max(bottom, self._bottom)
                cost += growth * _PIXEL_COST
            else:
                self._refresh()
                cost += _REFRESH_COST + area * _PIXEL_COST
            self._left = left
            self._right = right
            self._top = top
            self._bottom = bottom
        art[cell] = picture(sheet, layer.tiles[cell])
        return cost

    def finish(self) -> int:
        if not self._whole:
            self._refresh()
        return 0  # `paint` has counted it

    def flush(self) -> None:
        super().flush()
        if self._whole:
            self._whole = False
            self._display.refresh()

    def _refresh(self) -> None:
        if self._right > self._left:
            self._right = self._left
            self._display.refresh()
