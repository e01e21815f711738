"""The list of keys that is shown beside the game."""

from stackwell import engine
from stackwell.ui import buttons, settings
from stackwell.ui.app import App
from stackwell.ui.controls import PAUSE

Legend = list[tuple[str, str]]  # keys, and what they do
WATCHING: Legend = [("Enter", "pause"), ("Right", "faster"), ("Q", "quit")]
_MENUS: Legend = [("Arrows", "choose"), ("X", "OK (A)"), ("Z", "back (B)"), ("Q", "quit")]
_KEYS = ("Left", "Right", "Down", "Up/Space", "X", "Z", "C", "Enter")  # in the order of the buttons' bits
_ACTIONS = {
    engine.LEFT: "left",
    engine.RIGHT: "right",
    engine.DOWN: "soft drop",
    engine.HARD: "hard drop",
    engine.CW: "turn right",
    engine.CCW: "turn left",
    engine.HOLD: "hold",
    PAUSE: "pause",
}


def people_playing(app: App) -> int:
    """At this screen, now: 0 in the menus and while a replay or a demo shows."""
    if app.name != "play" or not app.session or app.session.WATCHED:
        return 0
    return 2 if getattr(app.session, "side_by_side", False) else 1


def for_screen(app: App) -> Legend:
    """In a game, it follows the board's buttons, the rule set and the player's mapping."""
    people, game, has = people_playing(app), app.game, app.device.buttons
    if not (people and game):
        return _MENUS
    controls = settings.controls(app.settings, has, game.BUTTONS)
    chord = [("Hold Z+X", "pause")] if controls.chord > 0 else []
    if people == 2:
        holds = has & buttons.SELECT and game.BUTTONS & engine.HOLD
        first, second, does = (", . /", "F G R", "turn, hold") if holds else (", .", "F G", "turn")
        both = [("Arrows", "P1 move"), (first, does), ("W A S D", "P2 move"), (second, does)]
        return both + (chord or [("Enter", "pause")])
    words = {**_ACTIONS, engine.CW: _ACTIONS[engine.CW if game.CLOCKWISE > 0 else engine.CCW]}
    usable = game.BUTTONS | PAUSE
    keys = [(key, words[action]) for key, action in zip(_KEYS, controls.actions, strict=True) if action & usable]
    if keys[:3] == [("Left", "left"), ("Right", "right"), ("Down", "soft drop")]:
        keys[:3] = [("Arrows", "move")]
    return [*keys, *chord, ("Q", "quit")]
