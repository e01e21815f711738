"""Pick a rule set, then its options, and play."""

from stackwell.compat import TYPE_CHECKING, borrow
from stackwell.ui.menu import Page, Row

if TYPE_CHECKING:
    from stackwell.ports import Screen
    from stackwell.ui.app import App


def run(app: "App") -> "Screen":
    rule_sets = borrow("stackwell.rules.catalogue").RULE_SETS
    names = [entry[0] for entry in rule_sets]
    last, last_options, second = app.choice
    at = names.index(last) if last in names else 0
    while True:
        rows = [Row(entry[0].encode(), hint=entry[1]) for entry in rule_sets]
        at = yield from Page(app, b"RULE SET").menu(rows, at, hints=True)
        if at < 0:
            app.go("title")
            break
        name = names[at]
        rules = borrow("stackwell.setup").rule_set(name)
        before = last_options if name == last and not second else {}
        options = yield from borrow("stackwell.ui.options").ask(app, name, rules, before)
        if options is not None:
            app.choice = (name, options, b"")
            app.go("starting")
            break
    yield
