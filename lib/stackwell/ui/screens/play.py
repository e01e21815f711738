"""The game itself. While it runs, only what it needs is in memory."""

from stackwell.compat import TYPE_CHECKING, borrow
from stackwell.ui.app import IDLE_FRAMES
from stackwell.ui.controls import PAUSE

if TYPE_CHECKING:
    from stackwell.ports import Screen
    from stackwell.ui.app import App


def run(app: "App") -> "Screen":
    session = app.session
    assert session
    while not session.over:
        controls = yield from borrow("stackwell.ui.staging").begin(app, session)
        view = session.view
        game = app.game
        assert view and game
        while session.view and not session.over:
            yield
            buttons = controls.read(app.buttons)
            if session.paused or (app.pressed if session.WATCHED else buttons & PAUSE or app.idle >= IDLE_FRAMES):
                session.paused = True
                app.go(session.ON_PAUSE)
                yield
            session.step(buttons)
            app.device.heap_lock()
            try:
                view.update(session.first, session.second)
            finally:
                app.device.heap_unlock()
            events = session.second if session.me else session.first
            if events:
                app.sound.react(game, events)
        view = None
        yield
    yield from borrow("stackwell.ui.staging").end(app, session)
