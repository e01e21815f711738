"""Expands a glyph to RGB565 in bytecode. The twin of `glyph_viper`.

A loop over pixels would take 2 ms a glyph, so each row is two ready strips that `pack_into` copies.
"""

from struct import pack, pack_into

from stackwell.compat import TYPE_CHECKING, const

if TYPE_CHECKING:
    from stackwell.ui.layer import Font

    Shape = tuple[int, str, int, bool, list[list[bytes]]]

KIND = "plain"
ROW_COST = const(55)
_GLYPH_BITS = const(6)  # of a tile number; the ink is above them
_GLYPH_MASK = const(63)
_RIGHT_DOTS = const(3)  # the left strip shows a row's two higher bits, and the right strip these
_RIGHT_MASK = const(7)
_RIGHT_STRIPS = const(8)
_LEFT_STRIPS = const(4)


def prepare(font: "Font") -> "Shape":
    spread = font.spread
    split = 0
    while spread[split] >= _RIGHT_DOTS:
        split += 1
    halves = [(dots, spread[split:]) for dots in range(_RIGHT_STRIPS)]
    halves += [(dots << _RIGHT_DOTS, spread[:split]) for dots in range(_LEFT_STRIPS)]
    inks = []
    shared: dict[bytes, bytes] = {}
    for ink in font.inks:
        colours = (b"\0\0", pack(">H", ink))
        # `pack_into` pads with black, so strips need no black end, and then many are the same.
        strips = [b"".join([colours[dots >> bit & 1] for bit in bits]).rstrip(b"\0") for dots, bits in halves]
        inks.append([shared.setdefault(strip, strip) for strip in strips])
    layout = "%ds%ds" % (2 * split, 2 * (font.width - split)) * font.scale
    return font.rows, layout, 2 * font.width * font.scale, font.scale > 1, inks


def expand(pixels: bytearray, glyphs: bytes, shape: "Shape", tile: int) -> None:
    """Write all but the blank last row of a tile into `pixels`."""
    rows, layout, stride, doubled, inks = shape
    strips = inks[tile >> _GLYPH_BITS]
    first = (tile & _GLYPH_MASK) * rows
    at = 0
    for row in range(first, first + rows):
        dots = glyphs[row]
        left = strips[_RIGHT_STRIPS + (dots >> _RIGHT_DOTS)]
        right = strips[dots & _RIGHT_MASK]
        if doubled:
            pack_into(layout, pixels, at, left, right, left, right)
        else:
            pack_into(layout, pixels, at, left, right)
        at += stride
