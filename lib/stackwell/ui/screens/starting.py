"""Starts `app.choice`. It shows nothing; as a screen of its own, it lets the menus go before the game is loaded."""

from stackwell.compat import TYPE_CHECKING, borrow
from stackwell.ui import memory

if TYPE_CHECKING:
    from stackwell.ports import Screen
    from stackwell.ui.app import App


def run(app: "App") -> "Screen":
    app.session = app.replay = None
    if app.came_from in ("choose", "two_players"):
        with borrow("stackwell.ui.keeping").Keeping(app) as saves:
            saves.save_choice(*app.choice)
        del saves
    memory.make_room(app, False)
    try:
        borrow("stackwell.ui.launch").start(app, app.choice)
    except ValueError:  # a choice that was saved on another device, or by another version
        app.choice = ("guideline", {}, b"")
        app.go("choose")
    yield
