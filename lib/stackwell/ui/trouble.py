"""Tells the player what went wrong with the saves, or with a choice of game."""

from stackwell.compat import TYPE_CHECKING, borrow
from stackwell.saves import DAMAGED, FOREIGN, FULL, NEWER, READ_ONLY
from stackwell.ui.menu import ask

if TYPE_CHECKING:
    from collections.abc import Generator

    from stackwell.ports import Options, Screen
    from stackwell.ui.app import App

_MESSAGES = {
    DAMAGED: b"Some saved data was damaged and is lost",
    FULL: b"Storage is full. New saves last until power-off",
    READ_ONLY: b"Cannot write. New saves last until power-off",
    FOREIGN: b"Another program has its data in the save memory",
    NEWER: b"The saves are from a newer Stackwell",
}


def tell(app: "App") -> "Screen":
    """Say `app.problem`, for the only time. Data that is not ours is replaced only if the player agrees."""
    problem = app.problem
    app.problem = 0
    app.told |= 1 << problem
    answers = (b"LEAVE IT", b"ERASE IT") if problem in (FOREIGN, NEWER) else (b"OK",)
    if (yield from ask(app, b"SAVES", _MESSAGES[problem], *answers)) == 1:
        with borrow("stackwell.ui.keeping").Keeping(app) as saves:
            saves.take_over()


def start(app: "App", choice: "tuple[str, Options, bytes]") -> "Generator[None, None, bool]":
    """Leave for the game and remember the choice, or say why not."""
    try:
        borrow("stackwell.ui.launch").start(app, choice)
    except ValueError:
        yield from ask(app, b"SORRY", b"That well does not fit this screen", b"OK")
        return False
    with borrow("stackwell.ui.keeping").Keeping(app) as saves:
        saves.save_choice(*choice)
    return True
