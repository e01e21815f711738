"""The player's settings, as one small record. Saves hold it as it is, so only ever add to its end."""

from stackwell.compat import TYPE_CHECKING, const
from stackwell.engine import CCW, HOLD
from stackwell.ui.buttons import SELECT, A, B
from stackwell.ui.controls import PAUSE, Controls

if TYPE_CHECKING:
    from stackwell.ui.app import App

DAS = const(0)  # 0 for the rule set's own
ARR = const(1)  # 0 for the rule set's own, else frames + 1
SOFT_DROP = const(2)  # the same
DAS_CUT = const(3)
DAS_RESTART = const(4)
CLASSIC_TOO = const(5)  # the five above also apply outside the guideline rules
GHOST = const(6)
PATTERNS = const(7)
VOLUME = const(8)
BRIGHTNESS = const(9)
ACTIONS = const(10)  # for each of the eight buttons, its action's bit number, or HOLD_OR_CCW
TOKENS = const(18)
INITIALS = const(19)  # three letters, 0 for A

HOLD_OR_CCW = const(8)  # hold where the rule set has it: B, on a device with two buttons
NO_ACTION = const(9)

DEFAULTS = bytes((0, 0, 0, 0, 0, 0, 1, 0, 4, 8, 0, 1, 2, 3, 4, 5, 6, 7, 10, 0, 0, 0))
HIGHEST = bytes((30, 11, 11, 20, 1, 1, 1, 1, 8, 8, 9, 9, 9, 9, 9, 9, 9, 9, 255, 25, 25, 25))
_B = const(5)  # its bit number


def restore(stored: "bytes | None", buttons: int) -> bytearray:
    """The defaults for a device with these buttons, under whatever is valid in a stored record."""
    settings = bytearray(DEFAULTS)
    if not buttons & SELECT:
        settings[ACTIONS + _B] = HOLD_OR_CCW
    for place, value in enumerate(stored or b""):
        if place >= len(settings):
            settings.append(value)  # a later version's, kept for it
        elif place >= len(HIGHEST) or value <= HIGHEST[place]:
            settings[place] = value
    return settings


def handling(settings: bytearray, rules: str) -> "dict[str, object]":
    """The game options that the settings ask for."""
    options: dict[str, object] = {}
    if rules == "guideline" or settings[CLASSIC_TOO]:
        for name, place, bias in (
            ("das", DAS, 0),
            ("arr", ARR, 1),
            ("soft_drop", SOFT_DROP, 1),
            ("das_cut", DAS_CUT, 0),
        ):
            if settings[place]:
                options[name] = settings[place] - bias
        if settings[DAS_RESTART]:
            options["das_restart"] = "on"
    return options


def apply(app: "App") -> None:
    app.sound.volume = app.settings[VOLUME]
    app.brightness = max(1, app.settings[BRIGHTNESS])
    app.display.set_brightness(app.brightness)


def controls(settings: "bytes | bytearray", device_buttons: int, game_buttons: int) -> Controls:
    """By the player's mapping. Where no button pauses, A and B together do."""
    actions = bytearray(8)
    for button in range(len(actions)):
        action = settings[ACTIONS + button]
        if action != NO_ACTION and device_buttons >> button & 1:
            actions[button] = (game_buttons & HOLD or CCW) if action == HOLD_OR_CCW else 1 << action
    return Controls(bytes(actions), -1 if PAUSE in list(actions) else A | B)
