"""Finds which bytes of a board's RAM are the bytecode of which source line, and prints a profile.

The layouts are those of MicroPython's py/objfun.h and py/bc.h since 1.19, which CircuitPython shares.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

_RAM_START = 0x2000_0000
_BYTECODE_POINTER = 12  # in a function object
_HEAP_BLOCK = 16
_MORE = 0x80


class Line(NamedTuple):
    module: str
    function: str
    number: int


class Stretch(NamedTuple):
    start: int  # offsets in RAM
    end: int
    line: Line


def stretches(ram: bytes, functions: Iterable[tuple[int, str, str]]) -> list[Stretch]:
    found = []
    for address, module, name in functions:
        pointer = address - _RAM_START + _BYTECODE_POINTER
        code = int.from_bytes(ram[pointer : pointer + 4], "little") - _RAM_START
        if module and pointer >= 0 and 0 <= code < len(ram):  # else it is in flash, or the rig's own
            found += [Stretch(start, end, Line(module, name, number)) for start, end, number in lines_of(ram, code)]
    return found


def lines_of(ram: bytes, at: int) -> Iterator[tuple[int, int, int]]:
    """The start, end and line number of each stretch of the function whose prelude is at this offset."""

    def number_bytes() -> Iterator[tuple[int, int]]:
        nonlocal at
        for index in count():
            at += 1
            yield index, ram[at - 1]
            if ram[at - 1] < _MORE:
                return

    positional = keyword = info = cells = 0
    for index, byte in number_bytes():
        if index:
            positional |= (byte & 4) << (index - 1)
            keyword |= (byte >> 3 & 1) << (index - 1)
        else:
            positional = byte & 3
    for index, byte in number_bytes():
        cells |= (byte & 1) << index
        info |= (byte >> 1 & 63) << (6 * index)
    table_end = at + info
    for _ in range(1 + positional + keyword):  # the names of the function and its arguments
        list(number_bytes())

    start, line = table_end + cells, 1
    while at < table_end:
        byte = ram[at]
        if byte < _MORE:
            length, skip, at = byte & 31, byte >> 5, at + 1
        else:
            length, skip, at = byte & 15, (byte << 4 & 0x700) | ram[at + 1], at + 2
        if length:
            yield start, start + length, line
        start, line = start + length, line + skip
    # The last line's length is not recorded, but the rest of its heap block can hold nothing else.
    yield start, start + _HEAP_BLOCK - start % _HEAP_BLOCK, line


def table(times: Counter[Line], rows: int = 20) -> str:
    """A line's time includes the C and viper code that it calls, but not the bytecode."""
    by_function: Counter[str] = Counter()
    by_line: Counter[str] = Counter()
    for (module, function, number), ms in times.items():
        by_function[f"{module} {function}"] += ms
        by_line[f"{module}:{number} {function}"] += ms
    total = times.total()
    text = []
    for title, counts in (("function", by_function), ("line", by_line)):
        text.append(f"\n{'own ms':>9} {'share':>6}  {title}")
        text += [f"{ms:9.2f} {ms / total:6.1%}  {name}" for name, ms in counts.most_common(rows)]
    return "\n".join(text)
