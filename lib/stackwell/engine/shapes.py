"""A rotation system's shapes, built from pictures."""

from array import array

from stackwell.compat import const

_FORMS = const(28)  # a form is 4 * kind + state


class Shapes:
    """Each form's mask and size, and where its bottom left corner lies in the box that it turns in."""

    def __init__(self, picture: str) -> None:
        """One line for each of IJLOSTZ; on it the states, clockwise, with rows top first between slashes."""
        self.masks = array("H", bytes(2 * _FORMS))
        self.widths = bytearray(_FORMS)
        self.heights = bytearray(_FORMS)
        self.lefts = bytearray(_FORMS)  # columns from the box's left
        self.depths = bytearray(_FORMS)  # rows from the box's top
        form = 0
        for line in picture.strip().split("\n"):
            states = line.split()
            for state in range(4):
                rows = states[state % len(states)].split("/")
                filled = [row for row in rows if "#" in row]
                left = min(row.index("#") for row in filled)
                mask = 0
                for row in filled:
                    mask = mask << 4 | sum(1 << x for x, cell in enumerate(row[left:]) if cell == "#")
                self.masks[form] = mask
                self.widths[form] = max(row.rindex("#") for row in filled) + 1 - left
                self.heights[form] = len(filled)
                self.lefts[form] = left
                self.depths[form] = rows.index(filled[0]) + len(filled) - 1
                form += 1
