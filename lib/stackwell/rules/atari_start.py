"""How Atari's arcade game starts, and its rounds' starting blocks. In memory only while a game is set up."""

from stackwell.compat import TYPE_CHECKING, borrow, const
from stackwell.engine.dice import Dice

if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.rules.atari import Rules

_DOT = const(35)  # "#". Pictures are read as bytes, since a board looks each new string up among its names.
_ACROSS = const(16)  # glyphs in a band of the font
_START_BONUSES = {4: 20000, 7: 40000}

# Rounds 4, 5, 6, 13, 14 and 15, top row first. Only round 4's cells are known; the rest are drawn from descriptions.
_PICTURES = b"""
    #........#/#........#/#........#/#........#/#........#/#........#/#........#/#........#
    ..#....#../#....#..../...#.....#/.#....#.../....#...#.
    ....##..../...#..#.../..#....#../.#......#.
    .#......#./..#....#../####..####/..#....#../.#......#.
    ....##..../........../..#....#../........../....##....
    #.#....#.#/.#.#..#.#./..#.##.#..
"""


def start(game: "Rules", initials: "Sequence[str]") -> None:
    game.layouts = layouts(initials)
    game.tricks = Dice(game.seed, 1)
    game.meter = game.bars = game.counted = 0
    game.start_bonus = _START_BONUSES.get(game.level, 0)
    game.start_round()


def layouts(initials: "Sequence[str]") -> bytes:
    """The cells, as 10 * y + x, of the six pictures and then of the three players' initials; 255 between each."""
    found = []
    for picture in _PICTURES.split():
        rows = picture.split(b"/")
        found.append(bytes([10 * y + x for y in range(len(rows)) for x in range(10) if rows[-1 - y][x] == _DOT]))
    # Only these letters are read: the whole font would take a board 50 ms.
    bands = borrow("stackwell.glyphs.tiny").BANDS
    alphabet = borrow("stackwell.glyphs").ALPHABET
    for word in initials:
        cells = []
        for place, letter in enumerate(word.upper()):
            band, at = divmod(alphabet.index(letter.encode()), _ACROSS)
            rows = [line.strip()[4 * at :] for line in bands[band].encode().strip().split(b"\n")]
            cells += [10 * y + 3 * place + x for y in range(len(rows)) for x in range(3) if rows[-1 - y][x] == _DOT]
        found.append(bytes(cells))
    return b"\xff".join(found)
