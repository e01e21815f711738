"""The fonts' dots, for the screen and for rule sets that spell words in blocks. Internal."""

from stackwell.compat import borrow, const

# "<", ">", "^" and "~" are arrowheads (left, right, up, down) and "#" is a solid block.
ALPHABET = b" 0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ.,:-+/!?'()<>^~=_#%"
_COLUMNS = const(5)


def read(name: str) -> "tuple[bytes, int]":
    """The `large` or `tiny` font and its height: a byte for each row of each glyph, the leftmost dot in bit 4."""
    art = borrow("stackwell.glyphs." + name)
    glyphs = b""
    for band in art.BANDS:
        words = band.replace(".", "0").replace("#", "1").split()
        across = len(words) // art.ROWS
        shift = _COLUMNS - len(words[0])
        glyphs += bytes([int(words[row * across + at], 2) << shift for at in range(across) for row in range(art.ROWS)])
    return glyphs, art.ROWS
