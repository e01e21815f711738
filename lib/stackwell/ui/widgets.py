"""What stands beside the well: previews, hold, figures, meters and call-outs.

Each has `update(game, events)`, to call when the events have a bit of its `WANTS`. None allocates.
"""

from stackwell.compat import TYPE_CHECKING, const
from stackwell.engine import GREY
from stackwell.events import CLEARED, HELD, LEVEL_UP, LOCKED, OVER, SCORED, SPAWNED
from stackwell.ui.text import AQUA, GOLD, WHITE, number, symbol, write

if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.ui.layer import Layer

TICK = const(0x10000)  # an event of the view's own, a few times a second
_SLOT_ROWS = const(3)
_SLOT_COLUMNS = const(5)
_CALL_OUT_FRAMES = const(120)
_COLON = const(58)


class Pieces:
    """The previews or, with `count` 0, the held piece: each lying flat in a slot of 4x2 cells."""

    WANTS = SPAWNED | CLEARED | LOCKED | HELD

    def __init__(self, layer: "Layer", count: int) -> None:
        self.layer = layer
        self.count = count

    def update(self, game: "Game", events: int) -> None:
        if not self.count:
            self.draw(game, 0, game.held, game.held + 1 if game.may_hold else GREY)
        elif events & SPAWNED or game.PEEK:
            shown = game.previews + (game.PEEK if game.cleared and not game.piece.falling else 0)
            # Backwards, as the painter takes the latest change first.
            for slot in range(self.count - 1, -1, -1):
                kind = game.queue[slot] if slot < shown else -1
                self.draw(game, slot, kind, kind + 1)

    def draw(self, game: "Game", slot: int, kind: int, colour: int) -> None:
        layer = self.layer
        tiles = layer.tiles
        shape = 0
        if kind >= 0:
            shapes = game.SHAPES
            form = 4 * kind + (shapes.heights[4 * kind] > 2)
            shape = shapes.masks[form] << (shapes.widths[form] == 2)
        deep = (layer.rows + 1) // _SLOT_ROWS
        first = (slot % deep * _SLOT_ROWS + 1) * layer.columns + slot // deep * _SLOT_COLUMNS
        for _ in range(2):
            for cell in range(first, first + 4):
                tile = shape & 1 and colour
                if tiles[cell] != tile:
                    layer.put(cell, tile)
                shape >>= 1
            first -= layer.columns


class Figure:
    """An attribute of `source`, right-aligned in `width` cells: a number, a word, or for `frame` a clock.

    Of a list, it shows the player's item.
    """

    def __init__(self, layer: "Layer", cell: int, width: int, source: object, name: str, player: int) -> None:
        self.WANTS = TICK | (0 if name == "frame" else SCORED | LOCKED | LEVEL_UP) | OVER
        self.layer = layer
        self.cell = cell
        self.width = width
        self.source = source
        self.name = name
        self.player = player
        self.shown: object = None

    def update(self, game: "Game", events: int) -> None:
        value = getattr(self.source, self.name)
        if isinstance(value, list):
            value = value[self.player]
        clock = self.name == "frame"
        if clock:
            value = (game.deadline - value + 59 if game.deadline > 0 else value) // 60
        if value == self.shown:
            return
        self.shown = value
        layer = self.layer
        last = self.cell + self.width - 1
        if isinstance(value, bytes):
            write(layer, self.cell, self.width, value, GOLD, self.width - len(value))
            return
        if clock:
            last = number(layer, last, value % 60, WHITE, 2)
            layer.put(last, symbol(_COLON))
            last -= 1
            value = min(value // 60, 999)
        elif self.width < 9 and value >= 10**self.width:
            for letter in b"KM":
                value //= 1000
                if value < 10 ** (self.width - 1):
                    layer.put(last, symbol(letter))
                    break
            last -= 1
        last = number(layer, last, value)
        while last >= self.cell and layer.tiles[last]:
            layer.put(last, 0)
            last -= 1


class Gauge:
    """Rainbow bars or, one column wide, a bar that rises: `scale` / 16 tiles for each unit of an attribute."""

    WANTS = LOCKED | SPAWNED | TICK

    def __init__(self, layer: "Layer", source: object, name: str, index: int = -1, scale: int = 16) -> None:
        self.layer = layer
        self.source = source
        self.name = name
        self.index = index
        self.scale = scale
        self.lit = 0

    def update(self, game: "Game", events: int) -> None:
        layer = self.layer
        value = getattr(self.source, self.name)
        size = len(layer.tiles)
        lit = min(size, ((value if self.index < 0 else value[self.index]) * self.scale + 8) >> 4)
        for place in range(min(lit, self.lit), max(lit, self.lit)):
            if layer.columns == 1:
                layer.put(size - 1 - place, place < lit)
            else:
                layer.put(place, place < lit and 1 + place % layer.columns % 7)
        self.lit = lit


class CallOuts:
    """Announcements, in slots of `width` cells."""

    WANTS = LOCKED | LEVEL_UP | OVER | TICK

    def __init__(self, layer: "Layer", width: int) -> None:
        self.layer = layer
        self.width = width
        self.cell = self.until = 0

    def update(self, game: "Game", events: int) -> None:
        self.cell = 0
        if events & OVER and game.over:
            self.say(b"WELL" if game.won else b"GAME", GOLD)
            self.say(b"DONE!" if game.won else b"OVER", GOLD)
        elif events & LOCKED and game.pieces:
            self.announce(game)
        if events & LEVEL_UP and not self.cell:
            self.say(b"LEVEL", AQUA)
            self.say(b"UP!", AQUA)
        if self.cell or (self.until and game.frame >= self.until and not game.over):
            self.until = self.cell and game.frame + _CALL_OUT_FRAMES
            self.blank()

    def announce(self, game: "Game") -> None:
        if game.perfect:
            self.say(b"ALL", GOLD)
            self.say(b"CLEAR!", GOLD)
        # With room for only two lines, the first matters least.
        for line in range(len(self.layer.tiles) <= 2 * self.width and bool(game.call_out(1) and game.call_out(2)), 3):
            self.say(game.call_out(line), GOLD if line else AQUA)
        combo = getattr(game, "combo", 0)
        if combo > 0 and self.say(b"COMBO", AQUA, 0):
            number(
                self.layer, min(self.cell - max(0, self.width - 7), len(self.layer.tiles)) - 1, min(combo, 99), WHITE
            )

    def say(self, words: bytes, ink: int, indent: int = -1) -> bool:
        """Fill the next slot, if there is one."""
        width = min(self.width, len(self.layer.tiles) - self.cell)
        if not words or width <= 0:
            return False
        if indent < 0:
            indent = max(0, width - len(words)) // 2 if self.layer.rows > 1 else 0
        write(self.layer, self.cell, width, words, ink, indent)
        self.cell += self.width
        return True

    def blank(self) -> None:
        """Clear the slots that `say` has not filled."""
        layer = self.layer
        for cell in range(self.cell, len(layer.tiles)):
            if layer.tiles[cell]:
                layer.put(cell, 0)
