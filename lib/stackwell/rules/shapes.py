"""The rotation systems' shapes, and SRS's kicks. Borrow this module, so that no picture stays in memory during play."""

from array import array

from stackwell.compat import TYPE_CHECKING, const

if TYPE_CHECKING:
    from stackwell.engine.shapes import Shapes
else:
    Shapes = type("Shapes", (), {})

_FORMS = const(28)
# A line for each of IJLOSTZ; on it the states, clockwise, with rows top first between slashes.
_PICTURES = {
    "srs": """
        ..../####/..../....  ..#./..#./..#./..#.  ..../..../####/....  .#../.#../.#../.#..
        #../###/...  .##/.#./.#.  .../###/..#  .#./.#./##.
        ..#/###/...  .#./.#./.##  .../###/#..  ##./.#./.#.
        .##./.##.
        .##/##./...  .#./.##/..#  .../.##/##.  #../##./.#.
        .#./###/...  .#./.##/.#.  .../###/.#.  .#./##./.#.
        ##./.##/...  ..#/.##/.#.  .../##./.##  .#./##./#..
    """,
    "sega": """
        ..../####/..../....  ..#./..#./..#./..#.
        .../###/..#  .#./.#./##.  .../#../###  .##/.#./.#.
        .../###/#..  ##./.#./.#.  .../..#/###  .#./.#./.##
        ..../.##./.##.
        .../.##/##.  #../##./.#.
        .../###/.#.  .#./##./.#.  .../.#./###  .#./.##/.#.
        .../##./.##  ..#/.##/.#.
    """,
    "nintendo": """
        ..../..../####/....  ..#./..#./..#./..#.
        .../###/..#  .#./.#./##.  #../###/...  .##/.#./.#.
        .../###/#..  ##./.#./.#.  ..#/###/...  .#./.#./.##
        ##/##
        .../.##/##.  .#./.##/..#
        .../###/.#.  .#./##./.#.  .#./###/...  .#./.##/.#.
        .../##./.##  ..#/.##/.#.
    """,
    "atari": """
        ####  .#/.#/.#/.#
        ###/..#  .#/.#/##  #../###  ##/#./#.
        ###/#..  ##/.#/.#  ..#/###  #./#./##
        ##/##
        .##/##.  #./##/.#
        ###/.#.  .#/##/.#  .#./###  #./##/#.
        ##./.##  .#/##/#.
    """,
    "payout": """
        .#../.#../.#../.#..  ..../####/..../....
        .#./.#./##.  #../###/...  .##/.#./.#.  .../###/..#
        .#./.#./.##  .../###/#..  ##./.#./.#.  ..#/###/...
        ##/##
        #../##./.#.  .../.##/##.
        .#./.##/.#.  .../###/.#.  .#./##./.#.  .#./###/...
        .#./##./#..  .../##./.##
    """,
}
# From one state to another, then each kick as right,up. The last four lines are for I. O always fits in place.
_SRS_KICKS = """
    0>1 2>1   0,0  -1,0  -1,1   0,-2  -1,-2
    1>0 1>2   0,0   1,0   1,-1  0,2    1,2
    0>3 2>3   0,0   1,0   1,1   0,-2   1,-2
    3>0 3>2   0,0  -1,0  -1,-1  0,2   -1,2
    0>1 3>2   0,0  -2,0   1,0  -2,-1   1,2
    1>0 2>3   0,0   2,0  -1,0   2,1   -1,-2
    1>2 0>3   0,0  -1,0   2,0  -1,2    2,-1
    2>1 3>0   0,0   1,0  -2,0   1,-2  -2,1
"""


def srs_kicks() -> "list[array[int]]":
    """Right, up, right, up... at 8 * (the piece is I) + 4 * (counter-clockwise) + the state that it leaves."""
    table = [array("b")] * 16
    for row, line in enumerate(_SRS_KICKS.strip().split("\n")):
        words = line.replace(",", " ").split()
        kicks = array("b", [int(word) for word in words[2:]])
        for word in words[:2]:
            state = int(word[0])
            table[row // 4 * 8 + 4 * (int(word[2]) != (state + 1) % 4) + state] = kicks
    return table


def read(picture: str) -> Shapes:
    """The shapes in a picture, or in the one above with this name."""
    shapes = Shapes()
    shapes.masks = array("H", bytes(2 * _FORMS))
    shapes.widths = bytearray(_FORMS)
    shapes.heights = bytearray(_FORMS)
    shapes.lefts = bytearray(_FORMS)
    shapes.depths = bytearray(_FORMS)
    form = 0
    for line in _PICTURES.get(picture, picture).strip().split("\n"):
        words = line.split()
        for state in range(4):
            rows = words[state % len(words)].split("/")
            filled = [row for row in rows if "#" in row]
            left = min(row.index("#") for row in filled)
            mask = 0
            for row in filled:
                mask = mask << 4 | sum(1 << x for x in range(len(row)) if row[x] == "#") >> left
            shapes.masks[form] = mask
            shapes.widths[form] = max(row.rindex("#") for row in filled) + 1 - left
            shapes.heights[form] = len(filled)
            shapes.lefts[form] = left
            shapes.depths[form] = rows.index(filled[0]) + len(filled) - 1
            form += 1
    return shapes
