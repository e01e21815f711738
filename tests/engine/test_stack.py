"""An RP2040 has 8 KB of stack, and each import inside another takes about one.

If the buttons' timer strikes with too little left, MicroPython's scheduler stays locked until a reset.
"""

from tests import rigs


def test_shapes_and_a_races_font_are_not_imported_from_inside_a_rule_set(micropython):
    *chains, race = micropython.json_lines(rigs.ROOT / "tests" / "board" / "import_depth.py")
    assert len(chains) >= 8 and chains == [[["stackwell.rules.shapes"]]] * len(chains)
    assert race.index("stackwell.glyphs.tiny") < race.index("stackwell.rules.atari_start")
