"""The well's inner loops as bytecode. `kernels.py` describes the data."""

from stackwell.compat import TYPE_CHECKING, const

if TYPE_CHECKING:
    from array import array

KIND = "plain"
_TOP = const(0)
_EMPTY = const(1)
_DEPTH = const(2)
_ROW = const(7)
_TO_COLOURS = const(48)  # from a row's mask to the start of its colours
_WALL = const(4)
_FULL = const(0x3FFFFFFF)


def fits(rows: "array[int]", shape: int, x: int, y: int) -> bool:
    """Whether the shape overlaps nothing."""
    x += _WALL
    y += _ROW
    while shape:
        if rows[y] >> x & shape & 15:
            return False
        shape >>= 4
        y += 1
    return True


def drop(rows: "array[int]", shape: int, x: int, y: int) -> int:
    """How many rows the shape can fall."""
    x += _WALL
    first = (shape & 15) << x
    second = (shape >> 4 & 15) << x
    third = (shape >> 8 & 15) << x
    fourth = shape >> 12 << x
    # Nothing is in the way above the stack, so start there.
    at = rows[_TOP]
    if y < at:
        at = y
    at += _ROW
    while not (rows[at - 1] & first or rows[at] & second or rows[at + 1] & third or rows[at + 2] & fourth):
        at -= 1
    return y + _ROW - at


def lock(rows: "array[int]", cells: bytearray, shape: int, x: int, y: int, colour: int) -> int:
    """Add the shape to the stack. Bit i of the result is set if that filled row y + i."""
    full = 0
    at = y + _ROW
    shift = x + _WALL
    while shape:
        bits = shape & 15
        rows[at] = mask = rows[at] | bits << shift
        if mask == _FULL:
            full |= 1 << (at - y - _ROW)
        cell = rows[at + _TO_COLOURS] + x
        # Unrolled: a loop's own upkeep would cost as much as the stores.
        if bits & 1:
            cells[cell] = colour
        if bits > 1:
            if bits & 2:
                cells[cell + 1] = colour
            if bits & 4:
                cells[cell + 2] = colour
            if bits & 8:
                cells[cell + 3] = colour
        shape >>= 4
        at += 1
    if at - _ROW > rows[_TOP]:
        rows[_TOP] = at - _ROW
    return full


def clear(rows: "array[int]", y: int, full: int) -> int:
    """Remove row y + i for each bit i of `full`. Returns the stack's new height."""
    at = to = y + _ROW
    top = rows[_TOP] + _ROW
    while at < top:
        if not full & 1:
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


def rise(rows: "array[int]", cells: bytearray, blocks: int, colour: int) -> bool:
    """Push the stack up and put `blocks` (bit x for column x) under it. True if cells fell off the top.

    That ends a game, and may leave the stack's height too great.
    """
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
