"""The whole game behind one `step`: the present screen, idling, and what passes from screen to screen."""

from stackwell.compat import TYPE_CHECKING, borrow, const, give_back, lent, tidy
from stackwell.ui.sound import Sound

if TYPE_CHECKING:
    from collections.abc import Callable

    from stackwell.engine.game import Game
    from stackwell.ports import Bar, Device, Options, Screen
    from stackwell.replay.replay import Replay
    from stackwell.ui.layer import Layer
    from stackwell.ui.session import Session

IDLE_FRAMES = const(3600)
NO_MEMORY = const(8)  # a problem, beside those of `saves`
_REPLAY_BYTES = const(2048)


class App:
    def __init__(self, device: "Device") -> None:
        self.device = device
        self.display = device.display
        self.running = True
        self.buttons = self.pressed = self.idle = self.frames = self.seed = self.brightness = 0
        self.guest = -1  # a second player's buttons, where the simulator has them
        self.sound = Sound(device.speaker)
        self.layers: list[Layer] = []
        self.session: Session | None = None
        self.game: Game | None = None  # the player's, while it is on the screen
        self.replay: Replay | None = None  # of the last game
        self.replay_bytes = _REPLAY_BYTES
        self.keep_replay: Callable[[Replay], object] | None = None  # the simulator's way to store each one
        self.settings = bytearray()
        self.choice: tuple[str, Options, bytes] = ("guideline", {}, b"")  # rule set, options, second player
        self.fixed_seed: int | None = None  # the simulator's --seed
        self.unsaved: dict[str, bytes] = {}  # what the store refused; it lasts until power-off
        self.problem = self.told = 0  # to tell the player of; and a bit for each that has been told
        self.name = self.wanted = self.came_from = ""  # of screens
        self.screen: Screen | None = None
        lent[:] = [""]
        borrow("stackwell.ui.keeping").restore(self)
        self.go("title")
        self.change_screen()

    def step(self, buttons: int) -> None:
        """One frame, with these bits of `ui.buttons` held."""
        self.pressed = pressed = buttons & ~self.buttons
        self.buttons = buttons
        self.frames = (self.frames + 1) & 0xFFFF
        if buttons or self.guest > 0:
            if pressed:
                self.seed = ((self.seed & 0x7FFFFF) * 127 ^ self.seed >> 15) + self.frames
            if self.idle >= IDLE_FRAMES:
                self.pressed = 0  # it only wakes the screen
                self.display.set_brightness(self.brightness)
            self.idle = 0
        elif self.idle < IDLE_FRAMES:
            self.idle += 1
            if self.idle == IDLE_FRAMES:
                self.display.set_brightness(0)
        try:
            if self.screen:
                next(self.screen)
            if self.wanted:
                self.change_screen()
        except MemoryError:
            if self.problem == NO_MEMORY:
                raise
            self.problem = NO_MEMORY
            self.screen = self.session = self.game = None
            give_back()
            self.go("title")
        if self.sound.effect:
            self.sound.step()

    def go(self, name: str) -> None:
        """Leave for a module of `screens` when this frame ends. A screen yields once more after asking."""
        self.wanted = name

    def change_screen(self) -> None:
        self.pressed = 0
        while self.wanted:
            self.came_from = self.name
            self.name = name = self.wanted
            self.wanted = ""
            self.screen = self.game = None
            self.layers = []
            tidy()
            self.screen = screen = borrow("stackwell.ui.screens." + name).run(self)
            next(screen)

    def show(self, layers: "list[Layer]", bars: "list[Bar]") -> None:
        tidy()
        self.layers = layers
        self.display.show(layers, bars)
