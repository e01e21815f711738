"""How Atari's arcade game starts, and its rounds' starting blocks. In memory only while a game is set up."""

from stackwell.compat import TYPE_CHECKING, borrow
from stackwell.engine.dice import Dice

if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.rules.atari import Rules

_START_BONUSES = {4: 20000, 7: 40000}

# Rounds 4, 5, 6, 13, 14 and 15, top row first. Only round 4's cells are known; the rest are drawn from descriptions.
_PICTURES = """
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
    return b"\xff".join(found)
