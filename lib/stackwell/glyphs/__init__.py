"""The fonts' dots, for the screen and for rule sets that spell words in blocks. Internal."""

from stackwell.compat import borrow, const

# "<", ">", "^" and "~" are arrowheads (left, right, up, down) and "#" is a solid block.
ALPHABET = b" 0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ.,:-+/!?'()<>^~=_#%"
_DOT = const(35)  # "#"
_COLUMNS = const(5)


def read(name: str) -> "tuple[bytes, int]":
    """The `large` or `tiny` font and its height: a byte for each row of each glyph, the leftmost dot in bit 4."""
    art = borrow("stackwell.glyphs." + name)
    glyphs = bytearray(len(ALPHABET) * art.ROWS)
    first = 0
    for band in art.PICTURE.strip().split(b"\n\n"):
        for row, line in enumerate(band.split(b"\n")):
            at = first + row
            for dots in line.split():
                bits = 0
                for dot in dots:
                    bits = bits << 1 | (dot == _DOT)
                glyphs[at] = bits << (_COLUMNS - len(dots))
                at += art.ROWS
        first = at - row
    return bytes(glyphs), art.ROWS
