"""The title and main menu. Left alone, it lets the CPU play."""

from stackwell.compat import TYPE_CHECKING, borrow, const
from stackwell.ui.app import IDLE_FRAMES
from stackwell.ui.layer import Layer
from stackwell.ui.menu import Page, Row

if TYPE_CHECKING:
    from stackwell.ports import Screen
    from stackwell.ui.app import App

_NAME = b"STACKWELL"
_HUES = "cboygpr"
_LETTER_COLOURS = b"\7\3\4\5\1\2\6\7\3"
_SKYLINE = ("1...................", "1.66......4..55...22", "1366.77..444551111.2")
_MENU_COLUMNS = const(18)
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
        (b"PLAY", "again"),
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
    rows[suspended].values = ("2 players" if second else str(options.get("mode", rules))[:11],)
    page = Page(app)
    _decorate(page)
    screens = [screen for _, screen in items]
    menu = page.menu(rows, screens.index(app.came_from) if app.came_from in screens else 0)
    while True:
        try:
            next(menu)
        except StopIteration as done:
            if done.value >= 0:
                _leave(app, str(screens[done.value]))
            else:
                app.go("title")
        if app.idle == _DEMO_AFTER:
            borrow("stackwell.ui.watching").demo(app, "guideline", app.seed + app.frames, IDLE_FRAMES - _DEMO_AFTER)
        yield


def _leave(app: "App", screen: str) -> None:
    if screen == "quit":
        app.running = False
    elif screen == "replay":
        borrow("stackwell.ui.watching").replay(app, app.replay)
    elif screen == "resume":
        if not borrow("stackwell.ui.launch").resume(app):
            app.go("title")
    elif screen == "again":
        try:
            borrow("stackwell.ui.launch").start(app, app.choice)
        except ValueError:  # a choice that was saved on another device, or by another version
            app.choice = ("guideline", {}, b"")
            app.go("choose")
    else:
        app.go(screen)


def _decorate(page: Page) -> None:
    """The name in blocks and, on colour screens, a stack along the bottom."""
    art = borrow("stackwell.ui.art")
    font = borrow("stackwell.glyphs")
    dots, height = font.read("tiny")
    columns = 4 * len(_NAME) - 1
    size = max(2, (page.width - 8) // columns)
    margin = 2 * size if page.colour else 0
    logo = Layer(art.blocks(size, _HUES, page.colour), (page.width - columns * size) // 2, margin, columns, height)
    for place, letter in enumerate(_NAME):
        first = font.ALPHABET.index(bytes((letter,))) * height
        for y in range(height):
            for x in range(3):
                if dots[first + y] & 16 >> x:
                    logo.put(y * columns + 4 * place + x, _LETTER_COLOURS[place])
    page.layers.append(logo)
    page.top = height * size + (margin * 2 or 2) + page.colour
    page.columns = min(page.columns, _MENU_COLUMNS)
    if page.colour:
        size = min(12, page.height // 20)
        across = page.width // size
        page.bottom -= len(_SKYLINE) * size
        sheet = art.blocks(size, _HUES, True)
        stack = Layer(sheet, (page.width - across * size) // 2, page.bottom, across, len(_SKYLINE))
        for y, row in enumerate(_SKYLINE):
            for x in range(across):
                stack.put(y * across + x, int(row[x % len(row)].replace(".", "0")))
        page.layers.append(stack)
