"""The game itself, with the countdown before it goes on and the curtain when it ends."""

from stackwell.compat import TYPE_CHECKING, const
from stackwell.engine import GREY
from stackwell.ui.app import IDLE_FRAMES
from stackwell.ui.controls import PAUSE, Controls
from stackwell.ui.sound import MOVE
from stackwell.ui.tiles import BLACK, EMPTY

if TYPE_CHECKING:
    from stackwell.ports import Screen
    from stackwell.ui.app import App
    from stackwell.ui.layer import Layer
    from stackwell.ui.session import Session
    from stackwell.ui.view import View

_BEAT = const(30)
_DIGITS = (0b111_001_111_001_111, 0b111_001_111_100_111, 0b010_110_010_010_111)  # 3, 2, 1 in 3x5 cells
_SETTLE_FRAMES = const(24)  # for the last clear
_END_FRAMES = const(120)
_DEAF_FRAMES = const(45)  # the player may still be pressing buttons in panic


def run(app: "App") -> "Screen":
    session = app.session
    assert session
    controls = Controls(app.settings, app.device.buttons, session.games[0].BUTTONS)
    sound = app.sound
    while not session.over:
        session.view = view = session.view or session.build(app)
        app.game = game = session.games[session.me]
        view.redraw()
        if session.paused:
            session.paused = False
            yield from _count_down(app, session, view, controls)
        else:
            app.show(view.layers, view.bars)
            controls.read(app.buttons)
        while session.view and not session.over:
            yield
            buttons = controls.read(app.buttons)
            if session.WATCHED:
                session.paused = app.pressed != 0
            elif buttons & PAUSE or app.idle >= IDLE_FRAMES:
                session.paused = True
            if session.paused:
                app.go(session.ON_PAUSE)
                yield
            session.step(buttons)
            view.update(session.first, session.second)
            events = session.second if session.me else session.first
            if events:
                sound.react(game, events)
    for frame in range(_END_FRAMES):
        yield
        session.wait()
        view.update(0, 0)
        for well, _ in view.wells:
            if frame >= _SETTLE_FRAMES and well.games[0].over and not well.games[0].won:
                _grey_row(well.layer, well.layer.rows - 1 - (frame - _SETTLE_FRAMES))
        if app.pressed and frame >= _DEAF_FRAMES:
            break
    app.go(session.ON_END)
    yield


def _grey_row(layer: "Layer", row: int) -> None:
    if row >= 0:
        for cell in range(row * layer.columns, (row + 1) * layer.columns):
            if BLACK < layer.tiles[cell] < GREY:
                layer.put(cell, GREY)


def _count_down(app: "App", session: "Session", view: "View", controls: Controls) -> "Screen":
    """3, 2, 1 in place of the well, which comes back a beat before play does."""
    layer = view.wells[0][0].layer
    for cell in range(len(layer.tiles)):
        if layer.tiles[cell]:
            layer.put(cell, EMPTY if cell >= layer.columns * (layer.rows - session.games[0].well.height) else BLACK)
    corner = (layer.rows - 5) // 2 * layer.columns + (layer.columns - 3) // 2
    for beat in range(len(_DIGITS) + 1):
        if beat < len(_DIGITS):
            for dot in range(15):
                layer.put(
                    corner + dot // 3 * layer.columns + dot % 3, 1 + beat if _DIGITS[beat] >> (14 - dot) & 1 else EMPTY
                )
            app.sound.play(MOVE)
        else:
            view.redraw()
        if not beat:
            app.show(view.layers, view.bars)
        for _ in range(_BEAT):
            controls.read(app.buttons)
            yield
            session.wait()
