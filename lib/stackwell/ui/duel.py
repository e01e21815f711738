"""A two-player match on this device: against the CPU, or a second person in the simulator."""

from stackwell.compat import TYPE_CHECKING, borrow
from stackwell.ui.controls import PAUSE
from stackwell.ui.session import Session

if TYPE_CHECKING:
    from stackwell.cpu.player import Cpu
    from stackwell.duel.match import Match
    from stackwell.ports import Options
    from stackwell.replay.recorder import Recorder
    from stackwell.ui.app import App


class Duel(Session):
    """Subclasses find both players' buttons, and call `advance`."""

    match: "Match"

    def __init__(self, match: "Match", recorder: "Recorder | None", names: "tuple[bytes, bytes]") -> None:
        super().__init__(match.games, recorder)
        self.match = match
        self.names = names
        self.first_wins = self.second_wins = 0  # for the screen
        self.side_by_side = False  # both players watch this screen

    def advance(self, first: int, second: int) -> None:
        self.match.step(first, second)
        self.stepped(first, second)

    def stepped(self, first: int, second: int) -> None:
        match = self.match
        if self.recorder:
            self.recorder.record(first | second << 8)
        self.first = match.events[0]
        self.second = match.events[1]
        self.first_wins, self.second_wins = match.wins
        self.over = match.over
        if match.games is not self.games:
            self.games = match.games
            self.view = None


class AgainstCpu(Duel):
    def __init__(self, match: "Match", recorder: "Recorder", strength: int) -> None:
        super().__init__(match, recorder, (b"YOU", b"CPU"))
        self.strength = strength
        self.cpu: Cpu = borrow("stackwell.cpu.player").Cpu(self.games[1], strength)

    def step(self, buttons: int) -> None:
        if self.cpu.game is not self.games[1]:
            self.cpu = type(self.cpu)(self.games[1], self.strength)
        self.advance(buttons, self.cpu.think())


class AgainstGuest(Duel):
    def __init__(self, match: "Match", recorder: "Recorder", app: "App") -> None:
        super().__init__(match, recorder, (b"P1", b"P2"))
        self.side_by_side = True
        self.app = app
        settings = borrow("stackwell.ui.settings")
        self.controls = settings.controls(settings.DEFAULTS, 255, match.games[1].BUTTONS)

    def step(self, buttons: int) -> None:
        other = self.controls.read(max(0, self.app.guest))
        self.paused = other & PAUSE != 0
        self.advance(buttons, other & ~PAUSE)


def local(app: "App", choice: "tuple[str, Options, bytes]", seed: int, recorder: "Recorder") -> Duel:
    rules, _, second = choice
    launch = borrow("stackwell.ui.launch")
    guest = second[-1] == launch.GUEST
    if app.guest < 0 if guest else not 0 < second[-1] <= borrow("stackwell.cpu").strongest():
        raise ValueError("that second player is not on this device")
    if not guest:
        borrow("stackwell.cpu.judge")  # innermost first: each import inside another takes a board's small stack
    own = borrow("stackwell.ui.settings").handling(app.settings, rules)
    match = launch.new_match(app, choice, seed, (own, own if guest else {}))
    return AgainstGuest(match, recorder, app) if guest else AgainstCpu(match, recorder, second[1])
