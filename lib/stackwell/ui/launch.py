"""Turns a choice of game into a running session. In memory only while it does."""

from stackwell.compat import TYPE_CHECKING, borrow, const, load
from stackwell.saves import DAMAGED
from stackwell.ui.metrics import Metrics
from stackwell.ui.session import Session
from stackwell.ui.settings import DEFAULTS, TOKENS, handling

if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.duel.match import Match
    from stackwell.engine.game import Game
    from stackwell.ports import Options
    from stackwell.replay.recorder import Recorder
    from stackwell.ui.app import App

# A two-player choice ends in two bytes: the place in `duel.KINDS`, and a CPU's strength or one of these.
GUEST = const(100)
HOST = const(101)
JOIN = const(102)


def start(app: "App", choice: "tuple[str, Options, bytes]", seed: "int | None" = None) -> None:
    """Leave for the game. Raises ValueError if the choice cannot be played here."""
    rules, chosen, second = choice
    by_hand = seed is None
    if seed is None:
        seed = app.seed if app.fixed_seed is None else app.fixed_seed
    if second and second[-1] in (HOST, JOIN):
        if not app.device.has_wire:
            raise ValueError("this device has no link cable")
        new_match(app, choice, seed, ({}, {}))  # only to check it
        app.choice = choice
        app.session = app.replay = None
        app.go("link")
        return
    app.session = app.replay = None
    if second:
        app.session = borrow("stackwell.ui.duel").local(app, choice, seed, recorder(app))
    else:
        app.session = Session((_solo(app, rules, chosen, seed),), recorder(app))
        # Against the clock, the player first gets a look at the pieces.
        app.session.paused = by_hand and chosen.get("mode") in ("sprint", "ultra", "dig")
    app.choice = choice
    app.go("play")


def new_match(app: "App", choice: "tuple[str, Options, bytes]", seed: int, handlings: "Sequence[Options]") -> "Match":
    rules, options, second = choice
    duel = borrow("stackwell.duel")
    if len(second) != 2 or second[0] >= len(duel.KINDS):
        raise ValueError("unknown kind of match")
    match: Match = duel.new_match(duel.KINDS[second[0]][0], rules, seed, options, handlings)
    check_fit(app, match.games[0], 2 - match.shared)
    return match


def resume(app: "App") -> bool:
    """Leave for the suspended game, if it can be played."""
    with borrow("stackwell.ui.keeping").Keeping(app) as saves:
        app.replay = None
        game = saves.resume()
        if not game and saves.problem == DAMAGED:
            saves.drop_suspended()
        if not game or not Metrics(app.display).fits(game.well.width, game.well.height):
            return False
        app.session = session = Session((game,), recorder(app, saves.suspended()))
    session.resumed = session.paused = True
    app.go("play")
    return True


def recorder(app: "App", snapshot: bytes = b"") -> "Recorder":
    made: Recorder = load("stackwell.replay.recorder").Recorder(app.replay_bytes)
    made.start(snapshot)
    return made


def check_fit(app: "App", game: "Game", wells: int = 1) -> None:
    well = game.well
    if not Metrics(app.display).fits(well.width, well.height, wells):
        raise ValueError("a %dx%d well does not fit the screen of %s" % (well.width, well.height, app.device.name))


def _solo(app: "App", rules: str, chosen: "Options", seed: int) -> "Game":
    setup = borrow("stackwell.setup")
    options = handling(app.settings, rules)
    if "initials" in dict(setup.rule_set(rules).OPTIONS):
        with borrow("stackwell.ui.keeping").Keeping(app) as saves:
            options["initials"] = saves.scores.atari_initials()
    options.update(chosen)
    game: Game = setup.prepare(rules, seed, options)
    check_fit(app, game)
    game.begin()
    if game.STAKE:
        # Running out never locks the player out: the house hands over a new purse.
        purse = app.settings[TOKENS]
        app.settings[TOKENS] = (purse if purse >= game.STAKE else DEFAULTS[TOKENS]) - game.STAKE
    return game
