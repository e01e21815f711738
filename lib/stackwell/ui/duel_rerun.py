"""The replay of a two-player match."""

from stackwell.compat import TYPE_CHECKING, borrow
from stackwell.ui.duel import Duel

if TYPE_CHECKING:
    from stackwell.replay.replay import Replay
    from stackwell.ui.app import App


class DuelRerun(Duel):
    WATCHED = True
    ON_PAUSE = ON_END = "title"

    def __init__(self, app: "App", replay: "Replay") -> None:
        super().__init__(replay.start(), None, (b"P1", b"P2"))
        borrow("stackwell.ui.launch").check_fit(app, self.games[0], 2 - self.match.shared)
        self.app = app
        self.reader = replay.reader()

    def step(self, buttons: int) -> None:
        self.app.idle = 0
        buttons = self.reader.next()
        if buttons < 0:
            self.first = self.second = 0
            self.over = True
        else:
            self.advance(buttons & 255, buttons >> 8)
