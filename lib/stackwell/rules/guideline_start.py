"""How the guideline starts in other modes and with other spin rules. In memory only while a game is set up."""

from stackwell.compat import TYPE_CHECKING, const, load
from stackwell.engine.dice import Dice

if TYPE_CHECKING:
    from stackwell.rules.guideline import Rules

_SPRINT_LINES = const(40)
_ULTRA_FRAMES = const(7200)
_DIG_ROWS = const(10)
_DIG_HEADROOM = const(4)


def start(game: "Rules") -> None:
    if game.spin_mode != "guideline":
        load("stackwell.rules.spin_variants").choose(game)
    if game.mode == "ultra":
        game.deadline = _ULTRA_FRAMES
        game.PANEL = ((b"SCORE", "score"), (b"TIME", "frame"), (b"LINES", "lines"))
    elif game.mode in ("sprint", "dig"):
        game.PANEL = ((b"TIME", "frame"), (b"TO GO", "to_go"), (b"SCORE", "score"))
        game.to_go = _SPRINT_LINES
    if game.mode == "dig":
        well = game.well
        dice = Dice(game.seed, 1)
        hole = dice.roll(well.width)
        for _ in range(min(_DIG_ROWS, well.height - _DIG_HEADROOM)):
            hole = (hole + 1 + dice.roll(well.width - 1)) % well.width
            well.rise(1 << hole)
