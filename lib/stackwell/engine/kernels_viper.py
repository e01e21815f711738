"""The well's inner loops as machine code. `kernels.py` describes the data, and the plain twin each function."""

import micropython

from stackwell.compat import TYPE_CHECKING, const

if TYPE_CHECKING:
    from viper import ptr8, ptr32

KIND = "viper"
_TOP = const(0)
_EMPTY = const(1)
_DEPTH = const(2)
_ROW = const(7)
_TO_COLOURS = const(48)
_WALL = const(4)
_FULL = const(0x3FFFFFFF)


@micropython.viper
def fits(rows: ptr32, shape: int, x: int, y: int) -> bool:
    x += _WALL
    y += _ROW
    while shape:
        if rows[y] >> x & shape & 15:
            return False
        shape >>= 4
        y += 1
    return True


@micropython.viper
def drop(rows: ptr32, shape: int, x: int, y: int) -> int:
    x += _WALL
    at = rows[_TOP]
    if y < at:
        at = y
    at += _ROW
    while True:
        row = at - 1
        rest = shape
        while rest:
            if rows[row] >> x & rest & 15:
                return y + _ROW - at
            rest >>= 4
            row += 1
        at -= 1


@micropython.viper
def lock(rows: ptr32, cells: ptr8, shape: int, x: int, y: int, colour: int) -> int:
    full = 0
    at = y + _ROW
    while shape:
        bits = shape & 15
        mask = rows[at] | bits << (x + _WALL)
        rows[at] = mask
        if mask == _FULL:
            full |= 1 << (at - y - _ROW)
        cell = rows[at + _TO_COLOURS] + x
        while bits:
            if bits & 1:
                cells[cell] = colour
            cell += 1
            bits >>= 1
        shape >>= 4
        at += 1
    if at - _ROW > rows[_TOP]:
        rows[_TOP] = at - _ROW
    return full


@micropython.viper
def clear(rows: ptr32, y: int, full: int) -> int:
    at = y + _ROW
    to = at
    top = rows[_TOP] + _ROW
    while at < top:
        if (full & 1) == 0:
            rows[to] = rows[at]
            spare = rows[to + _TO_COLOURS]
            rows[to + _TO_COLOURS] = rows[at + _TO_COLOURS]
            rows[at + _TO_COLOURS] = spare
            to += 1
        full >>= 1
        at += 1
    empty = rows[_EMPTY]
    while at > to:
        at -= 1
        rows[at] = empty
    while rows[at - 1] == empty:
        at -= 1
    at -= _ROW
    rows[_TOP] = at
    return at


@micropython.viper
def rise(rows: ptr32, cells: ptr8, blocks: int, colour: int) -> bool:
    top = rows[_TOP]
    spilled = top == rows[_DEPTH]
    if spilled:
        top -= 1
    at = top + _ROW
    cell = rows[at + _TO_COLOURS]
    while at > _ROW:
        rows[at] = rows[at - 1]
        rows[at + _TO_COLOURS] = rows[at + _TO_COLOURS - 1]
        at -= 1
    rows[_ROW] = rows[_EMPTY] | blocks << _WALL
    rows[_ROW + _TO_COLOURS] = cell
    rows[_TOP] = top + 1
    while blocks:
        cells[cell] = colour
        cell += 1
        blocks >>= 1
    return spilled
