"""What all displays share: the order in which changed cells are drawn, and how many a frame."""

from stackwell.compat import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import Any

    from stackwell.ports import Bar
    from stackwell.ui.layer import Layer

# Costs are in microseconds on an RP2040. They are estimates, not readings of a clock, so that a game draws the
# same cells in the same frames every time.
_ALLOWANCE = const(3000)
_NO_LIMIT = const(0x3FFFFFFF)
_SURE_FIRST_CELLS = const(16)  # a piece and its ghost, old and new
_SURE_OTHER_CELLS = const(2)


class Painter:
    """A display. A subclass has `begin`, `paint` and `set_brightness`, and `finish` if it holds pixels back."""

    def __init__(self, width: int, height: int, colour: bool) -> None:
        self.width = width
        self.height = height
        self.colour = colour
        self.new_screen = False  # set by `show`, cleared by the loop
        self._layers: list[Layer] = []
        self._art: list[Any] = []

    def show(self, layers: "list[Layer]", bars: "list[Bar]") -> None:
        self._layers = []
        self._art = []
        self.new_screen = True
        self._art = self.begin(layers, bars)
        self._layers = layers
        for layer in layers:
            layer.invalidate()
        self.flush()

    def draw(self, allowance: int = _ALLOWANCE) -> None:
        sure = _SURE_FIRST_CELLS
        index = 0
        for layer in self._layers:
            if layer.waiting and (allowance > 0 or sure > 0):
                art = self._art[index]
                while allowance > 0 or sure > 0:
                    cell = layer.take()
                    if cell < 0:
                        break
                    allowance -= self.paint(layer, art, cell)
                    sure -= 1
                if not self.colour:
                    allowance -= self.finish()
            if not index:
                sure = _SURE_OTHER_CELLS
            index += 1

    def flush(self) -> None:
        self.draw(_NO_LIMIT)
        self.finish()

    def finish(self) -> int:
        """Send what a mono panel's `paint` has gathered, and return the cost."""
        return 0

    if TYPE_CHECKING:

        def begin(self, layers: "list[Layer]", bars: "list[Bar]") -> "list[Any]":
            """Clear the screen, paint the bars, and return for each layer the art that `paint` will need."""

        def paint(self, layer: "Layer", art: "Any", cell: int) -> int:
            """Draw one cell, and return the cost."""

        def set_brightness(self, level: int) -> None: ...
