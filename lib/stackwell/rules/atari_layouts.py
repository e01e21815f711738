"""The starting blocks of the Atari arcade game's rounds. In memory only while a game is set up."""

from stackwell.compat import TYPE_CHECKING, borrow

if TYPE_CHECKING:
    from collections.abc import Sequence

# Rounds 4, 5, 6, 13, 14 and 15, top row first. Only round 4's cells are known; the rest are drawn from descriptions.
_PICTURES = """
    #........#/#........#/#........#/#........#/#........#/#........#/#........#/#........#
    ..#....#../#....#..../...#.....#/.#....#.../....#...#.
    ....##..../...#..#.../..#....#../.#......#.
    .#......#./..#....#../####..####/..#....#../.#......#.
    ....##..../........../..#....#../........../....##....
    #.#....#.#/.#.#..#.#./..#.##.#..
"""


def layouts(initials: "Sequence[str]") -> "list[bytes]":
    """The cells, as 10 * y + x, of the six pictures and then of the three players' initials."""
    found = []
    for picture in _PICTURES.split():
        rows = picture.split("/")
        found.append(bytes([10 * y + x for y in range(len(rows)) for x in range(10) if rows[-1 - y][x] == "#"]))
    font = borrow("stackwell.glyphs")
    dots, height = font.read("tiny")
    borrow("stackwell.glyphs")  # reading the font imported its package again
    for word in initials:
        cells = []
        for place, letter in enumerate(word.upper()):
            last_row = (font.ALPHABET.index(letter.encode()) + 1) * height - 1
            cells += [10 * y + 3 * place + x for y in range(height) for x in range(3) if dots[last_row - y] & 16 >> x]
        found.append(bytes(cells))
    return found
