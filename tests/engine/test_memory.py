"""What is in memory during a game, on 32-bit MicroPython, compiled from source."""

import re

import pytest

from stackwell import setup
from tests import rigs

BOARD = rigs.ROOT / "tests" / "board"
BUDGET = 20 * 1024
# Not budgets: today's figures, rounded up, so that the miss cannot grow unnoticed.
CEILINGS = {
    "guideline": 29_500,
    "sega": 25_500,
    "arika": 26_500,
    "nintendo": 26_000,
    "atari": 30_000,
    "tengen": 26_500,
    "payout": 25_500,
    "brick": 25_500,
}
PARTS = {
    "guideline": {"srs"},
    "brick": {"srs"},
    "nintendo": {"stepwise"},
    "payout": {"stepwise"},
    "atari": {"stepwise", "atari_games"},
    "tengen": {"stepwise", "atari_games"},
}


@pytest.fixture(scope="module", params=setup.names())
def running(request, wasm):
    return request.param, wasm.json_lines(BOARD / "engine_heap.py", request.param)[0]


@pytest.mark.xfail(strict=True, reason="the engine is over its heap budget; see docs/performance.md")
def test_the_engine_with_a_running_game_is_within_20_kb(running):
    assert running[1]["bytes"] <= BUDGET


def test_the_engine_does_not_grow(running):
    rules, heap = running
    assert heap["bytes"] <= CEILINGS[rules]


def test_only_the_chosen_rule_set_stays_in_memory_after_playing_the_others(micropython, tmp_path):
    (tmp_path / "switch.py").write_text(
        "import json, sys, stackwell\n"
        "for rules in sys.argv[1:]:\n"
        "    stackwell.new_game(rules)\n"
        "    print(json.dumps(list(sys.modules)))\n"
    )
    for rules, modules in zip(
        setup.names(), micropython.json_lines(tmp_path / "switch.py", *setup.names()), strict=True
    ):
        outside = {name for name in modules if name.count(".") and not name.startswith("stackwell.engine")}
        own = {f"stackwell.rules.{name}" for name in {rules} | PARTS.get(rules, set())}
        assert outside == {"stackwell.compat", "stackwell.events", "stackwell.rules"} | own


def test_the_engine_holds_no_rule_sets_name():
    files = list((rigs.ROOT / "lib" / "stackwell" / "engine").glob("*.py"))
    assert len(files) > 5
    for file in files:
        assert not re.findall("|".join(setup.names()), file.read_text(), re.IGNORECASE), file
