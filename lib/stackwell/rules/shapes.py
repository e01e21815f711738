"""The rotation systems' shapes. Borrow this module, so that no picture stays in memory during play."""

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
