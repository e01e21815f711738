"""What the engine asks of a rotation system's shapes. Read by type checkers only; `rules.shapes` builds them."""

from array import array

class Shapes:
    """By form (4 * kind + state): its mask and size, and where its bottom left corner lies in its turning box."""

    masks: array[int]
    widths: bytearray
    heights: bytearray
    lefts: bytearray  # columns from the box's left
    depths: bytearray  # rows from the box's top
