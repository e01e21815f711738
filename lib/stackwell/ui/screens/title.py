"""The title and main menu. Left alone, it lets the CPU play."""

from stackwell.compat import TYPE_CHECKING, borrow, const
from stackwell.ui.app import NO_MEMORY
from stackwell.ui.layer import Layer
from stackwell.ui.menu import Page, Row, ask

if TYPE_CHECKING:
    from stackwell.ports import Screen
    from stackwell.ui.app import App

_HUES = "cboygpr"
# In these pictures a digit is a place in _HUES, from 1.
_LOGO = (
    ".77.333.4...55.1.1.2...2.666.7...3..",
    "7....3.4.4.5...1.1.2...2.6...7...3..",
    ".7...3.444.5...11..2.2.2.66..7...3..",
    "..7..3.4.4.5...1.1.2.2.2.6...7...3..",
    "77...3.4.4..55.1.1..2.2..666.777.333",
)
_SKYLINE = ("1...................", "1.66......4..55...22", "1366.77..444551111.2")
_MENU_COLUMNS = const(18)
_LONGEST_CHOICE = const(11)
_DEMO_AFTER = const(1200)


def run(app: "App") -> "Screen":
    app.session = None
    keeping = borrow("stackwell.ui.keeping")
    with keeping.Keeping(app) as saves:
        suspended = saves.has_suspended()
    if app.problem:
        yield from borrow("stackwell.ui.trouble").tell(app)
    rules, options, second = app.choice
    items = [
        (b"RESUME", suspended and "resume"),
        (b"PLAY", "starting"),
        (b"NEW GAME", "choose"),
        (b"TWO PLAYERS", "two_players"),
        (b"T-SPIN DRILLS", "drills"),
        (b"HIGH SCORES", "scores"),
        (b"LAST REPLAY", app.replay and "replay"),
        (b"SETTINGS", "settings"),
        (b"QUIT", app.device.has_launcher and "quit"),
    ]
    items = [item for item in items if item[1]]
    rows = [Row(label) for label, _ in items]
    last = "2 players" if second else str(options.get("mode", rules))
    rows[suspended].values = (last if len(last.encode()) <= _LONGEST_CHOICE else "",)
    page = Page(app)
    _decorate(page)
    screens = [screen for _, screen in items]
    menu = page.menu(rows, screens.index(app.came_from) if app.came_from in screens else 0)
    while True:
        try:
            next(menu)
        except StopIteration as done:
            if done.value >= 0:
                yield from _leave(app, str(screens[done.value]))
            else:
                app.go("title")
        if app.idle == _DEMO_AFTER and not (app.wanted or app.told >> NO_MEMORY):
            app.go("demo")
        yield


def _leave(app: "App", screen: str) -> "Screen":
    if screen == "quit":
        app.running = False
    elif screen == "replay":
        borrow("stackwell.ui.watching").replay(app, app.replay)
    elif screen == "resume":
        if not borrow("stackwell.ui.launch").resume(app):
            if not app.problem:
                yield from ask(app, b"SORRY", b"The saved game cannot be played here", b"OK")
            app.go("title")
    else:
        app.go(screen)


def _decorate(page: Page) -> None:
    """The name in blocks and, on colour screens, a stack along the bottom."""
    size = max(2, min((page.width - 8) // len(_LOGO[0]), page.height // 20))
    margin = 2 * size if page.colour else 1
    _picture(page, _LOGO, size, margin, len(_LOGO[0]))
    page.top = len(_LOGO) * size + (2 * margin + 1 if page.colour else 4)
    page.columns = min(page.columns, _MENU_COLUMNS)
    if page.colour:
        size = min(12, page.height // 20)
        page.bottom -= len(_SKYLINE) * size
        _picture(page, _SKYLINE, size, page.bottom, page.width // size)


def _picture(page: Page, rows: "tuple[str, ...]", size: int, y: int, columns: int) -> None:
    sheet = borrow("stackwell.ui.art").blocks(size, _HUES, page.colour)
    layer = Layer(sheet, (page.width - columns * size) // 2, y, columns, len(rows))
    dots = "".join([(row * columns)[:columns] for row in rows]).replace(".", "0")
    layer.tiles = bytearray([digit & 15 for digit in dots.encode()])
    page.layers.append(layer)
