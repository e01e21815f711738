"""Starts the title's demo. Like `starting`, it shows nothing, and lets the menu go first."""

from stackwell.compat import TYPE_CHECKING, borrow
from stackwell.ui import memory
from stackwell.ui.app import IDLE_FRAMES

if TYPE_CHECKING:
    from stackwell.ports import Screen
    from stackwell.ui.app import App


def run(app: "App") -> "Screen":
    memory.make_room(app, False)
    # It ends as the screen dims.
    borrow("stackwell.ui.watching").demo(app, "guideline", app.seed + app.frames, IDLE_FRAMES - app.idle)
    yield
