"""The list of T-spin drills, and each one's page."""

from stackwell.compat import TYPE_CHECKING, borrow
from stackwell.ui.menu import Page, Row, ask
from stackwell.ui.settings import handling

if TYPE_CHECKING:
    from typing import Any

    from stackwell.ports import Screen
    from stackwell.ui.app import App


def run(app: "App") -> "Screen":
    drills = borrow("stackwell.drills").DRILLS
    last: Any = app.session
    app.session = None
    at = last.place if last else 0
    if last and last.solved and not last.WATCHED:
        at += (yield from ask(app, b"SOLVED!", b"", b"NEXT DRILL", b"ONCE MORE")) == 0
    listing = not last or at == len(drills)
    while True:
        if listing:
            rows = [Row(drill[0], hint=drill[1]) for drill in drills]
            at = yield from Page(app, b"T-SPIN DRILLS").menu(rows, at % len(drills))
            if at < 0:
                app.go("title")
                break
        name, hint = drills[at][:2]
        answer = yield from ask(
            app, name, hint, b"TRY AGAIN" if last and not last.WATCHED and at == last.place else b"TRY IT", b"SHOW ME"
        )
        if answer >= 0:
            app.session = borrow("stackwell.ui.drill").Drill(at, handling(app.settings, "guideline"), answer == 1)
            app.go("play")
            break
        listing = True
        last = None
    yield
