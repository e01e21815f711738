"""A linked match stands still: either player paused, the cable is out, or the match cannot go on."""

from stackwell.compat import TYPE_CHECKING, borrow
from stackwell.link import DIVERGED, FINISHED, PAUSED, PEER_LEFT, PEER_PAUSED, WAITING
from stackwell.ui.menu import ask

if TYPE_CHECKING:
    from typing import Any

    from stackwell.ports import Screen
    from stackwell.ui.app import App

# The heading, the message and the answers.
_PAGES = {
    PAUSED: (b"PAUSED", b"", b"RESUME", b"QUIT"),
    PEER_PAUSED: (b"PAUSED", b"The other player has paused", b"QUIT"),
    WAITING: (b"NO LINK", b"Check the cable. Play goes on when it is back", b"QUIT"),
    PEER_LEFT: (b"NO LINK", b"The other player has left", b"OK"),
    DIVERGED: (b"NO LINK", b"The two games no longer agree", b"OK"),
}


def run(app: "App") -> "Screen":
    session: Any = app.session
    link = session.link
    if link.status < PAUSED:
        link.paused = True
        session.wait()
    while link.status in _PAGES:
        status = link.status
        page = _PAGES[status]
        menu = ask(app, *page)
        answer = -1
        try:
            while link.status == status:
                next(menu)
                yield
                session.wait()
        except StopIteration as done:
            answer = done.value
        if answer == len(page) - 3:
            link.quit()
            break
        if answer >= 0:
            link.paused = False
            session.wait()
    if link.status > FINISHED:
        while not link.closed:
            yield
            session.wait()
        borrow("stackwell.ui.keeping").retire(app)
        app.go("title")
    else:
        app.idle = 0
        app.go("play")
    yield
