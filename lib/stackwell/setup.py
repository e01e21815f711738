"""Checks a choice of rule set, seed and options, and builds the game. Internal; in memory only while it does."""

import sys
from array import array

from stackwell.compat import TYPE_CHECKING, borrow, const, forget, load

if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.engine.game import Game
    from stackwell.ports import Choices, Options

HIGHEST_SEED = const(0x3FFFFFFF)
WELLS = (
    ("standard", 10, 20),
    ("worlds", 10, 20),
    ("wristwatch", 6, 15),
    ("junior", 8, 12),
    ("abandoned", 9, 20),
    ("tripz", 11, 20),
    ("gnome", 11, 20),
    ("quadrapassel", 14, 20),
    ("net", 12, 22),
)
WIDTHS = range(4, 21)
HEIGHTS = range(8, 25)
_WORLDS_HIDDEN_ROWS = const(4)
_LOCK_DELAY = const(30)
_ROOMY = const(60)  # this many attributes make a table of 73
_PACKAGE = "stackwell.rules."


def names() -> "list[str]":
    return [entry[0] for entry in borrow(_PACKAGE + "catalogue").RULE_SETS]


def rule_set(name: object) -> "type[Game]":
    """Load one rule set, and let go of any other."""
    if not isinstance(name, str) or name not in names():
        raise ValueError("unknown rule set %s; choose from %s" % (_shown(name), ", ".join(names())))
    if _PACKAGE + name not in sys.modules and sys.implementation.name != "cpython":
        for module in [module for module in sys.modules if module.startswith(_PACKAGE)]:
            forget(module)
    # Each import inside another takes more of a board's small stack, so the innermost come first.
    load("stackwell.engine.well")
    load("stackwell.engine.game")
    if _PACKAGE + name not in sys.modules:
        load(_PACKAGE + "shapes")  # every rule set borrows it, and so lets it go
    rules: type[Game] = load(_PACKAGE + name).Rules
    return rules


def choices(rules: "type[Game]") -> "Choices":
    """Every option that the rule set takes, with its values."""
    return rules.OPTIONS + (
        ("previews", range(rules.PREVIEWS + 1)),
        ("das", range(1, 31)),
        ("arr", range(11)),
        ("soft_drop", range(11)),
        ("das_cut", range(21)),
        ("das_restart", ("off", "on")),
    )


def wells(rules: "type[Game]") -> "list[str]":
    """The presets; `worlds` only shortens a vanish zone, so it needs one."""
    return [name for name, _, _ in WELLS if name != "worlds" or rules.HIDDEN_ROWS > _WORLDS_HIDDEN_ROWS]


def well_size(rules: "type[Game]", well: object) -> "tuple[int, int, int]":
    """Columns, visible rows and hidden rows."""
    if well in wells(rules):
        for name, width, height in WELLS:
            if name == well:
                return width, height, _WORLDS_HIDDEN_ROWS if name == "worlds" else rules.HIDDEN_ROWS
    sides = well.split("x") if isinstance(well, str) else []
    if len(sides) == 2 and all(0 < len(side) < 3 and not side.strip("0123456789") for side in sides):
        width, height = int(sides[0]), int(sides[1])
        if width in WIDTHS and height in HEIGHTS:
            return width, height, rules.HIDDEN_ROWS
    raise ValueError("well cannot be %s; choose from %s, or 4x8 to 20x24" % (_shown(well), ", ".join(wells(rules))))


def prepare(name: str, seed: int, options: "Options", variant: "type[Game] | None" = None) -> "Game":
    """The game, before `begin`. `variant` is a subclass of the rule set, to build in its place."""
    rules = variant or rule_set(name)
    if type(seed) is not int or not 0 <= seed <= HIGHEST_SEED:
        raise ValueError("seed cannot be %s; choose from 0 to %d" % (_shown(seed), HIGHEST_SEED))
    allowed = dict(choices(rules))
    values: Options = {option: allowed[option][0] for option in allowed}
    values["well"] = rules.WELL + (rules.HIDDEN_ROWS,)
    values.update({"previews": rules.PREVIEWS, "das": rules.DAS, "arr": rules.ARR, "soft_drop": -1})
    for option in sorted(options):
        value = options[option]
        if option not in allowed:
            raise ValueError("%s has no option %s; choose from %s" % (name, _shown(option), ", ".join(sorted(allowed))))
        if option == "well":
            value = well_size(rules, value)
        elif option == "initials":
            _check_initials(value)
        elif type(value) is not type(allowed[option][0]) or value not in allowed[option]:
            raise ValueError(
                "%s cannot be %s in %s; choose from %s" % (option, _shown(value), name, _listed(allowed[option]))
            )
        values[option] = value
    game = _roomy(rules)
    game.rules = name
    game.seed = seed
    game.options = options
    _equip(game, values)
    rules.__init__(game, seed, values)
    return game


def _equip(game: "Game", options: "Options") -> None:
    """The first value of each attribute that `Game` declares."""
    # Imported here, so that a menu can list the choices before the engine is loaded.
    from stackwell.engine.dice import Dice
    from stackwell.engine.piece import Piece, Repeat
    from stackwell.engine.well import Well

    width, height, hidden = options["well"]
    game.well = Well(width, height, height + hidden)
    game.piece = Piece(game.well, game.SHAPES)
    game.repeat = repeat = Repeat()
    repeat.das = repeat.wait = repeat.other_wait = options["das"]
    repeat.arr = options["arr"]
    repeat.restart = options["das_restart"] == "on"
    repeat.side = 0
    game.dice = Dice(game.seed)
    game.das_cut = options["das_cut"]
    game.soft_frames = options["soft_drop"]
    game.previews = options["previews"]
    game.level = options.get("level", 0)
    game.queue = bytearray(game.PREVIEWS + game.PEEK)
    game.script = b""
    game.tally = array("i", (0, 0, 0, 0, 0))
    game.usable = game.BUTTONS
    game.lock_delay = _LOCK_DELAY
    game.frame = game.score = game.lines = game.pieces = game.scripted = game.lane = game.stack_colour = 0
    game.buttons = game.events = game.delay = game.born = game.progress = game.rested = 0
    game.full = game.cleared = game.spin = 0
    game.gravity = game.soft_gravity = game.row = 1
    game.deadline = game.kick = game.held = -1
    game.over = game.won = game.perfect = game.ghost = False
    game.may_hold = True


def _roomy(rules: "type[Game]") -> "Game":
    """A blank game whose table of attributes will stay part empty.

    MicroPython grows a table only once it is full, and each method call first searches the game's own in vain.
    """
    game = object.__new__(rules)
    if sys.implementation.name != "cpython":
        taken = list(str.__dict__) + list(load("stackwell.engine.game").Game.__dict__)
        for name in taken[:_ROOMY]:  # any names that take no new memory
            setattr(game, name, 0)
        for name in reversed(list(game.__dict__)):  # from the end, so that the slots are left empty, not marked
            delattr(game, name)
    return game


def _check_initials(value: object) -> None:
    if not (
        isinstance(value, (list, tuple))
        and len(value) == 3
        and all(isinstance(word, str) and len(word) == 3 for word in value)
        and all("A" <= letter <= "Z" or "a" <= letter <= "z" for letter in "".join(value))
    ):
        raise ValueError("initials cannot be %s; give three strings of three letters, A to Z" % _shown(value))


def _listed(values: "Sequence[object]") -> str:
    if isinstance(values, range):
        return "%d to %d" % (values[0], values[-1])
    return ", ".join([str(value) for value in values])


def _shown(value: object) -> str:
    return repr(value)[:40]
