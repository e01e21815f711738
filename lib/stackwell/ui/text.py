"""Fonts, and writing words and numbers into a layer without allocating."""

from stackwell.compat import borrow, const
from stackwell.ui.layer import GLYPHS_PER_INK, Font, Layer

WHITE = const(0)
DIM = GLYPHS_PER_INK
GOLD = 2 * GLYPHS_PER_INK
AQUA = 3 * GLYPHS_PER_INK
_INKS = (0xFFFF, 0x8CB7, 0xFE68, 0x571F)

_DIGIT_0 = const(1)
_QUESTION_MARK = const(44)
_ASCII = const(128)


def _glyphs_by_code() -> bytearray:
    table = bytearray(bytes((_QUESTION_MARK,)) * _ASCII)
    alphabet = borrow("stackwell.glyphs").ALPHABET
    for glyph, code in enumerate(alphabet):
        table[code] = table[alphabet.lower()[glyph]] = glyph
    return table


_GLYPH_OF = _glyphs_by_code()
# The bit of a glyph's row that each pixel column shows, by the tile's width.
_SPREADS = {4: b"\4\3\2\5", 6: b"\4\3\2\1\0\5", 9: b"\4\4\3\2\2\1\0\0\5", 12: b"\4\4\3\3\2\2\1\1\0\0\5\5"}
_glyphs: "dict[str, tuple[bytes, int]]" = {}


def font(width: int) -> Font:
    """The font whose tiles are 4x6, 6x8, 9x16 or 12x16 pixels."""
    name = "tiny" if width == 4 else "large"
    if name not in _glyphs:
        _glyphs[name] = borrow("stackwell.glyphs").read(name)
    glyphs, rows = _glyphs[name]
    return Font(glyphs, rows, _SPREADS[width], 2 if width > 6 else 1, _INKS)


def write(layer: Layer, cell: int, width: int, words: bytes, ink: int = WHITE, indent: int = 0) -> None:
    """Fill `width` cells with `indent` blanks, the words, and blanks."""
    put = 0
    end = min(width, indent + len(words))
    while put < width:
        glyph = _GLYPH_OF[words[put - indent] & (_ASCII - 1)] if indent <= put < end else 0
        layer.put(cell + put, glyph and glyph + ink)
        put += 1


def centre(layer: Layer, row: int, words: bytes, ink: int = WHITE) -> None:
    """Make the words one whole row of a layer."""
    columns = layer.columns
    write(layer, row * columns, columns, words, ink, max(0, columns - len(words)) // 2)


def number(layer: Layer, last: int, value: int, ink: int = WHITE, digits: int = 1) -> int:
    """Write at least `digits` digits that end in cell `last`, and return the cell before them."""
    while value or digits > 0:
        layer.put(last, _DIGIT_0 + value % 10 + ink)
        value //= 10
        digits -= 1
        last -= 1
    return last


def symbol(character: int) -> int:
    """The glyph for an ASCII code."""
    return _GLYPH_OF[character]
