"""Before and after play: building the screen, the countdown after a pause, and the curtain when the game ends."""

from stackwell.compat import TYPE_CHECKING, borrow, const
from stackwell.engine import GREY
from stackwell.ui import memory, settings
from stackwell.ui.controls import PAUSE
from stackwell.ui.sound import MOVE

if TYPE_CHECKING:
    from collections.abc import Generator

    from stackwell.ports import Screen
    from stackwell.ui.app import App
    from stackwell.ui.controls import Controls
    from stackwell.ui.layer import Layer
    from stackwell.ui.session import Session
    from stackwell.ui.view import View

_BEAT = const(30)
_DIGITS = (0b111_001_111_001_111, 0b111_001_111_100_111, 0b010_110_010_010_111)  # 3, 2, 1 in 3x5 cells
_SETTLE_FRAMES = const(24)  # for the last clear
_END_FRAMES = const(120)
_DEAF_FRAMES = const(45)  # the player may still be pressing buttons in panic


def begin(app: "App", session: "Session") -> "Generator[None, None, Controls]":
    session.view = None
    memory.make_room(app, False)
    layout = "stackwell.ui.duel_layout" if session.match else "stackwell.ui.layout"
    session.view = view = borrow(layout).Layout(app, session).build()
    app.game = game = session.games[session.me]
    controls = settings.controls(app.settings, app.device.buttons, game.BUTTONS)
    view.redraw()
    if session.paused:
        session.paused = False
        for _ in _count_down(app, session, view):
            if controls.read(app.buttons) & PAUSE or session.paused:
                session.paused = True
                break
            yield
    else:
        app.show(view.layers, view.bars)
        controls.read(app.buttons)
    memory.make_room(app, True)
    return controls


def _count_down(app: "App", session: "Session", view: "View") -> "Screen":
    """3, 2, 1 in place of the well, which comes back a beat before play does."""
    well = view.wells[0][0]
    well.tiles[:] = bytes(len(well.tiles))
    corner = (well.rows - 5) // 2 * well.columns + (well.columns - 3) // 2
    for beat in range(len(_DIGITS) + 1):
        if beat < len(_DIGITS):
            for dot in range(15):
                well.put(corner + dot // 3 * well.columns + dot % 3, _DIGITS[beat] >> (14 - dot) & 1 and 1 + beat)
            app.sound.play(MOVE)
        else:
            well.redraw()
        if not beat:
            app.show(view.layers, view.bars)
        for _ in range(_BEAT):
            yield
            session.wait()


def end(app: "App", session: "Session") -> "Screen":
    view = session.view
    assert view
    for frame in range(_END_FRAMES):
        yield
        session.wait()
        view.update(0, 0)
        row = frame - _SETTLE_FRAMES
        for well, _ in view.wells:
            if 0 <= row < well.rows and well.games[0].over and not well.games[0].won:
                _turn_grey(well, well.rows - 1 - row)
        if frame > _DEAF_FRAMES:
            if app.pressed:
                break
            memory.load_ahead(app, () if session.WATCHED else memory.RESULTS)
    app.go(session.ON_END)
    yield


def _turn_grey(layer: "Layer", row: int) -> None:
    for cell in range(row * layer.columns, (row + 1) * layer.columns):
        if 0 < layer.tiles[cell] < GREY:
            layer.put(cell, GREY)
