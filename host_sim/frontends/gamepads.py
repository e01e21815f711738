"""Gamepads, plugged in at any time. The first is the first player's and the second the other's."""

from host_sim.frontends.keys import Pad
from host_sim.frontends.sdl import controller, pygame
from stackwell.ui.buttons import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B

_STANDARD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_UP: UP,
    pygame.CONTROLLER_BUTTON_A: A,
    pygame.CONTROLLER_BUTTON_B: B,
    pygame.CONTROLLER_BUTTON_X: SELECT,
    pygame.CONTROLLER_BUTTON_BACK: SELECT,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: SELECT,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: SELECT,
    pygame.CONTROLLER_BUTTON_Y: START,
    pygame.CONTROLLER_BUTTON_START: START,
}
_NUMBERED_BUTTONS = dict(enumerate((A, B, SELECT, START)))  # on a pad whose model SDL does not know
_AXES = ((LEFT, RIGHT), (UP, DOWN))
_FULL_TILT = 32768
# A stick lets go nearer the centre than it takes hold, or a shaky thumb would tap. Up drops the piece: it needs more.
_TILT, _TILT_UP, _LET_GO = 0.5, 0.8, 0.35


class _Gamepad:
    def __init__(self, index: int) -> None:
        self.joystick = pygame.joystick.Joystick(index)
        self.standard = controller.Controller(index) if controller.is_controller(index) else None
        self.parts: dict[tuple[str, int], int] = {}  # the buttons that each holds

    def follow(self, event: pygame.event.Event) -> None:
        """A standard pad sends each event twice, once in each form."""
        if self.standard is not None:
            if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                down = event.type == pygame.CONTROLLERBUTTONDOWN
                self.parts["button", event.button] = down * _STANDARD_BUTTONS.get(event.button, 0)
            elif event.type == pygame.CONTROLLERAXISMOTION:
                self._tilt(event.axis, event.value / _FULL_TILT)
        elif event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            down = event.type == pygame.JOYBUTTONDOWN
            self.parts["button", event.button] = down * _NUMBERED_BUTTONS.get(event.button, 0)
        elif event.type == pygame.JOYAXISMOTION:
            self._tilt(event.axis, event.value)
        elif event.type == pygame.JOYHATMOTION:
            x, y = event.value
            self.parts["hat", event.hat] = (0, RIGHT, LEFT)[x] | (0, UP, DOWN)[y]

    def _tilt(self, axis: int, value: float) -> None:
        if axis < len(_AXES):
            button = _AXES[axis][value > 0]
            least = _LET_GO if self.parts.get(("axis", axis)) == button else _TILT_UP if button == UP else _TILT
            self.parts["axis", axis] = button if abs(value) >= least else 0


class Gamepads:
    def __init__(self, pads: tuple[Pad, Pad]) -> None:
        self._pads = pads
        self._plugged: dict[int, tuple[_Gamepad, int]] = {}  # with its player, by SDL's instance number
        pygame.joystick.init()
        controller.init()

    def follow(self, event: pygame.event.Event) -> None:
        if event.type == pygame.JOYDEVICEADDED:
            self._plug(event.device_index)
        elif (number := getattr(event, "instance_id", -1)) in self._plugged:
            gamepad, player = self._plugged[number]
            if event.type == pygame.JOYDEVICEREMOVED:
                del self._plugged[number]
                gamepad.parts = dict.fromkeys(gamepad.parts, 0)
            else:
                gamepad.follow(event)
            held = 0
            for bits in gamepad.parts.values():
                held |= bits
            self._pads[player].set(number, held)

    def _plug(self, index: int) -> None:
        try:
            gamepad = _Gamepad(index)
        except pygame.error:  # gone again, or not ours to open
            return
        players = [player for _, player in self._plugged.values()]
        player = int(players.count(0) > players.count(1))
        self._plugged.setdefault(gamepad.joystick.get_instance_id(), (gamepad, player))

    def release(self) -> None:
        for gamepad, _ in self._plugged.values():
            gamepad.parts.clear()

    def close(self) -> None:
        self._plugged.clear()
        controller.quit()
        pygame.joystick.quit()
