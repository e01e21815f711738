"""What is in memory when. Loading a module takes a board up to a fifth of a second, and play must fit a small heap.

So menus keep what they borrow, and load what may come next while the player is idle; play gives it all back.
"""

import gc
import sys

from stackwell.compat import TYPE_CHECKING, borrow, const, forget, lent, load

if TYPE_CHECKING:
    from stackwell.ui.app import App

# Modules under `stackwell`, each after those that it imports. "+" marks those that play needs.
_MENU = ("ui.fonts", "ui.menu", "ui.keeping", "saves.saves", "saves.log")
RESULTS = _MENU + ("saves.scores", "replay.replay", "ui.initials", "ui.screens.results")
PLAY = _MENU + (
    "setup", "rules.catalogue", "+engine.piece", "+engine.well", "+engine.game", "rules.shapes", "+ui.session",
    "ui.launch", "+replay.recorder", "+ui.well_view", "+ui.widgets", "ui.art", "ui.layout", "ui.staging",
    "+ui.screens.play", "*", "ui.screens.title", "replay.replay",
)  # fmt: skip
MATCH = PLAY + ("cpu.search", "cpu", "duel.match", "duel.battle", "ui.duel", "ui.duel_layout")
# What other modules import, and so was never borrowed. A session holds on to those that it uses.
_NOT_FOR_PLAY = (
    "cpu", "duel", "glyphs", "link", "saves", "engine.shapes", "ui.art", "ui.buttons", "ui.duel", "ui.fonts",
    "ui.layout", "ui.memory", "ui.menu", "ui.met", "ui.settings",
)  # fmt: skip
_PLENTY = const(56 * 1024)
_SCARCE = const(32 * 1024)
_PACKAGE = "stackwell."


def load_ahead(app: "App", names: "tuple[str, ...]") -> bool:
    """Load the first that is missing, if there is room; "*" is the last rule set. False once there is no more to do."""
    for name in names:
        wanted = _PACKAGE + name.lstrip("+")
        if name == "*":
            setup = borrow("stackwell.setup")
            wanted = _PACKAGE + "rules." + app.choice[0]
            if any(_PACKAGE + "rules." + rules in sys.modules for rules in setup.names()):
                continue
        if wanted not in sys.modules:
            if 0 <= app.device.free_heap() < _PLENTY or (name == "*" and app.choice[0] not in setup.names()):
                break
            (load if name[0] in "+*" else borrow)(wanted)
            return True
    return False


def make_room(app: "App", for_play: bool) -> None:
    """Give back all that play does not need; before a menu, only if the heap runs low.

    So too before play where CircuitPython runs from source, since it would take a second to compile the menus again.
    """
    runtime = sys.implementation.name
    cheap_to_load = runtime == "micropython" or __file__.endswith(".mpy")
    if runtime != "cpython" and ((for_play and cheap_to_load) or app.device.free_heap() < _SCARCE):
        for name in _NOT_FOR_PLAY:
            lent.extend([module for module in sys.modules if module.startswith(_PACKAGE + name)])
        while len(lent) > 1:
            forget(lent.pop())
        gc.collect()
