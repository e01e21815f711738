"""What is in memory when. Loading a module takes a board up to a fifth of a second, and play must fit a small heap.

So menus keep what they borrow, and load what may come next while the player is idle; play gives it all back.
"""

import gc
import sys

from stackwell.compat import TYPE_CHECKING, borrow, const, forget, give_back, lent, load
from stackwell.ui.layer import Blocks

if TYPE_CHECKING:
    from typing import Any

    from stackwell.ui.app import App

# Modules under `stackwell`, each after those that it imports, so that no one frame loads much. "+" marks those that
# stay during play, and "*" stands for a rule set and what its start needs.
_MENU = ("ui.fonts", "ui.menu", "ui.keeping", "saves.saves", "saves.log")
RESULTS = _MENU + ("saves.scores", "replay.replay", "ui.initials", "ui.screens.results")
PLAY = _MENU + (
    "setup", "rules.catalogue", "+engine.well", "+engine.dice", "+engine.piece", "+engine.game", "rules.shapes",
    "+ui.session", "ui.launch", "replay.recorder", "+ui.well_view", "+ui.widgets", "+ui.view", "ui.art", "ui.layout",
    "ui.staging", "ui.screens.play", "ui.screens.starting", "*", "ui.meter", "ui.screens.title", "replay.replay",
)  # fmt: skip
_MATCH = ("duel.match", "duel.battle", "ui.duel", "cpu.judge", "cpu.search", "cpu.player", "ui.duel_layout")
_AHEAD = {
    "pause": ("replay.replay", "saves.fields", "saves.snapshot") + PLAY,
    "title": PLAY + ("saves.fields", "saves.restore", "ui.screens.pause"),
    "choose": ("ui.options",) + PLAY + ("saves.scores",),
    "drills": PLAY + ("scenario", "ui.drill"),
    "two_players": ("ui.options",) + PLAY + _MATCH,
}
# What other modules import, and so was never borrowed. A session holds on to those that it uses.
_NOT_FOR_PLAY = (
    "cpu", "duel", "engine.kernels", "glyphs", "link", "saves", "ui.art", "ui.buttons", "ui.duel", "ui.fonts",
    "ui.layout", "ui.memory", "ui.menu", "ui.meter", "ui.metrics", "ui.settings", "ui.screens", "replay",
)  # fmt: skip
_PLENTY = const(52 * 1024)
_ENOUGH = const(40 * 1024)  # to compile any one module
_PACKAGE = "stackwell."


def _short_of(app: "App", wanted: int) -> bool:
    if not 0 <= app.device.free_heap() < wanted:
        return False
    gc.collect()
    return app.device.free_heap() < wanted


def load_ahead(app: "App", names: "tuple[str, ...] | None" = None) -> bool:
    """Load the first that is missing of these, or of what the screen leads to. False once there is no more to do."""
    for name in _AHEAD.get(app.name, PLAY) if names is None else names:
        wanted = _PACKAGE + name.lstrip("+")
        if name == "*":
            if load_ahead(app, _of_rule_set(app)):
                return True
        elif wanted not in sys.modules:
            if _short_of(app, _PLENTY):
                break
            if sys.implementation.name != "cpython":
                gc.collect()  # so that what stays is packed together, and leaves large gaps
            try:
                (load if name[0] == "+" else borrow)(wanted)
            except MemoryError:  # nothing needs it yet, so a paused game must not pay for it
                forget(wanted)
                break
            return True
    return False


def _of_rule_set(app: "App") -> "tuple[str, ...]":
    """For the one that a menu has loaded, or else the last one played."""
    catalogue = borrow("stackwell.rules.catalogue")
    known = [entry[0] for entry in catalogue.RULE_SETS]
    rules = ([name for name in known if _PACKAGE + "rules." + name in sys.modules] or app.choice)[0]
    return ("+rules." + rules,) + catalogue.TO_START.get(rules, ()) if rules in known else ()


def make_room(app: "App", for_play: bool) -> None:
    """Give back all that play does not need; before a menu, only if the heap runs low.

    So too before play where CircuitPython runs from source, since it would take a second to compile the menus again.
    """
    runtime = sys.implementation.name
    if runtime == "cpython":
        return
    source = __file__.endswith(".py")
    now = (for_play and not (source and runtime == "circuitpython")) or _short_of(app, _ENOUGH)
    if now or source:  # from source, the next load may have to give them back
        for module in set(sys.modules).difference(lent):
            name = module[len(_PACKAGE) :]
            if module.startswith(_PACKAGE) and (name in _NOT_FOR_PLAY or name.split(".")[0] in _NOT_FOR_PLAY):
                lent.append(module)
    if now:
        give_back()
        if for_play:
            _drop_art(app)
            _shrink(sys.modules)
            for package in ("stackwell", "stackwell.ui"):
                _shrink(getattr(sys.modules[package], "__dict__", {}))  # the Thumby's MicroPython hides it


def _drop_art(app: "App") -> None:
    """The painter has taken what it needs of the game's screen, and a pause builds that anew."""
    assert app.session and app.session.view
    app.session.view.bars = []
    for layer in app.layers:
        if isinstance(layer.sheet, Blocks):
            layer.sheet.patterns = layer.sheet.colours = None  # type: ignore[assignment]


def _shrink(table: "dict[str, Any]") -> None:
    """A board's dictionary keeps the size of the most that it ever held."""
    kept = table.copy()
    table.clear()
    table.update(kept)
