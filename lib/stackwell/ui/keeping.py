"""The screens' way to the saves and to the last game's replay. In memory only while it is used."""

from stackwell.compat import TYPE_CHECKING, borrow
from stackwell.ui import settings

if TYPE_CHECKING:
    from stackwell.saves.saves import Saves
    from stackwell.ui.app import App
    from stackwell.ui.session import Session


class Keeping:
    """`with Keeping(app) as saves:` notes any trouble, which the title or the results then tell once."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.saves: Saves = borrow("stackwell.saves.saves").Saves(app.device.open_store(), app.unsaved)

    def __enter__(self) -> "Saves":
        return self.saves

    def __exit__(self, *_: object) -> None:
        if self.saves.problem and not self.app.told >> self.saves.problem & 1:
            self.app.problem = self.saves.problem


def restore(app: "App") -> None:
    with Keeping(app) as saves:
        app.settings = settings.restore(saves.settings(), app.device.buttons)
        app.choice = saves.choice() or app.choice
    settings.apply(app)


def keep_settings(app: "App") -> None:
    with Keeping(app) as saves:
        saves.save_settings(app.settings)


def retire(app: "App") -> None:
    """The session is over for good: keep its replay, and drop the suspended game if it was that."""
    session = app.session
    app.session = None
    if session and session.recorder:
        app.replay = replay = borrow("stackwell.replay.replay").Replay.of(
            session.match or session.games[0], session.recorder
        )
        if app.keep_replay:
            app.keep_replay(replay)
    if session and session.resumed:
        with Keeping(app) as saves:
            saves.drop_suspended()


def again(app: "App", session: "Session") -> None:
    """Leave for another game like the session's. Handling and initials are looked up afresh."""
    if session.resumed:
        game = session.games[0]
        names = ["previews"] + [name for name, _ in game.OPTIONS if name != "initials"]
        app.choice = game.rules, {name: game.options[name] for name in names if name in game.options}, b""
    app.go("starting")
