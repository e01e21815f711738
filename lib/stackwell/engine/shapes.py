"""A rotation system's shapes, built from a picture. Borrow this module: play needs only what `read` returns."""

from array import array

from stackwell.compat import const

_FORMS = const(28)


class Shapes:
    """By form (4 * kind + state): its mask and size, and where its bottom left corner lies in its turning box."""

    masks: "array[int]"
    widths: bytearray
    heights: bytearray
    lefts: bytearray  # columns from the box's left
    depths: bytearray  # rows from the box's top


def read(picture: str) -> Shapes:
    """One line for each of IJLOSTZ; on it the states, clockwise, with rows top first between slashes."""
    shapes = Shapes()
    shapes.masks = array("H", bytes(2 * _FORMS))
    shapes.widths = bytearray(_FORMS)
    shapes.heights = bytearray(_FORMS)
    shapes.lefts = bytearray(_FORMS)
    shapes.depths = bytearray(_FORMS)
    form = 0
    for line in picture.strip().split("\n"):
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
