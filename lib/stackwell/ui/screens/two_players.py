"""Pick a kind of match and a second player, then the options, and play."""

from stackwell.compat import TYPE_CHECKING, borrow
from stackwell.ui.menu import Page, Row
from stackwell.ui.metrics import Metrics

if TYPE_CHECKING:
    from stackwell.ports import Screen
    from stackwell.ui.app import App

# Known here, as loading three rule sets to ask them would take a board a second.
_DOUBLES_WELLS = {"arika": (14, 20), "guideline": (20, 20), "tengen": (12, 20)}


def run(app: "App") -> "Screen":
    duel = borrow("stackwell.duel")
    launch = borrow("stackwell.ui.launch")
    cpu = borrow("stackwell.cpu")
    names = {strength + 1: "CPU " + cpu.STRENGTHS[strength] for strength in range(cpu.strongest())}
    if app.guest >= 0:
        names[launch.GUEST] = "a friend"
    if app.device.has_wire:
        names[launch.HOST] = "link: host"
        names[launch.JOIN] = "link: join"
    last, last_options, second = app.choice
    players = sorted(names)
    player = Row(b"VS", players, players.index(second[-1]) if second and second[-1] in names else 1)
    player.hint = b"Left and right choose who"
    player.name = names.get
    rows = [player]
    matches = []
    at = 1
    for place, (kind, rule_sets, hint) in enumerate(duel.KINDS):
        for name in rule_sets:
            if kind == "doubles" and not Metrics(app.display).fits(*_DOUBLES_WELLS[name]):
                continue
            if second[:1] == bytes((place,)) and name == last:
                at = len(rows)
            rows.append(Row(kind.encode(), (name,) if len(rule_sets) > 1 else (), hint=hint))
            matches.append((place, kind, name))
    while True:
        at = yield from Page(app, b"TWO PLAYERS").menu(rows, at)
        if at < 0:
            app.go("title")
            break
        if player.value() == launch.JOIN:  # the host chooses the match
            app.choice = ("guideline", {}, bytes((0, launch.JOIN)))
            app.go("starting")
            break
        if not at:  # on to the kind of match
            at = 1
            continue
        place, kind, name = matches[at - 1]
        before = last_options if name == last and second[:1] == bytes((place,)) else {}
        options = yield from borrow("stackwell.ui.options").ask(
            app, kind, duel.match_rules(kind, name), before, 1 if kind == "doubles" else 2
        )
        if options is not None:
            app.choice = (name, options, bytes((place, player.value())))
            app.go("starting")
            break
    yield
