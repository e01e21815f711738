"""Sessions that nobody plays: replays and the CPU's demo."""

from stackwell.compat import TYPE_CHECKING, borrow
from stackwell.ui.session import Session

if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.replay.replay import Replay
    from stackwell.ui.app import App


class Watched(Session):
    WATCHED = True
    ON_PAUSE = ON_END = "title"

    def __init__(self, app: "App", game: "Game") -> None:
        borrow("stackwell.ui.launch").check_fit(app, game)
        super().__init__((game,))
        self.app = app


class Demo(Watched):
    """With `frames` -1 it plays to the end, and keeps the screen awake."""

    def __init__(self, app: "App", game: "Game", frames: int) -> None:
        super().__init__(app, game)
        self.cpu = borrow("stackwell.cpu.player").Cpu(game, borrow("stackwell.cpu").strongest())
        self.frames = frames
        self.names = (b"DEMO", b"")

    def step(self, buttons: int) -> None:
        super().step(self.cpu.think())
        if self.frames < 0:
            self.app.idle = 0
        self.paused = self.games[0].frame == self.frames


class Rerun(Watched):
    def __init__(self, app: "App", replay: "Replay") -> None:
        super().__init__(app, replay.start())
        self.names = (b"REPLAY", b"")
        self.reader = replay.reader()
        self.next = self.reader.next()

    def step(self, buttons: int) -> None:
        self.app.idle = 0
        if self.next >= 0:
            super().step(self.next)
            self.next = self.reader.next()
        else:
            self.first = 0
        self.over = self.next < 0  # not at a game over, which the player may have continued


def replay(app: "App", recorded: "Replay") -> None:
    """Leave for a replay. Raises ValueError if it cannot be shown here."""
    app.session = borrow("stackwell.ui.duel_rerun").DuelRerun(app, recorded) if recorded.kind else Rerun(app, recorded)
    app.go("play")


def demo(app: "App", rules: str, seed: int, frames: int) -> None:
    game = borrow("stackwell.setup").prepare(rules, seed, {})
    game.begin()
    app.session = Demo(app, game, frames)
    app.go("play")
