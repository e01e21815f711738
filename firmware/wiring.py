"""What both runtimes read from a board file. Used at start-up only."""

from stackwell.ui import buttons

BUTTON_BITS = {
    "left": buttons.LEFT,
    "right": buttons.RIGHT,
    "down": buttons.DOWN,
    "up": buttons.UP,
    "a": buttons.A,
    "b": buttons.B,
    "select": buttons.SELECT,
    "start": buttons.START,
    "x": buttons.SELECT,
    "y": buttons.START,
}


def button_mask(names: "dict[str, int] | tuple[str, ...]") -> int:
    mask = 0
    for name in names:
        mask |= BUTTON_BITS[name]
    return mask
