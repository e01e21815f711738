"""The file system that speeds up imports, on real MicroPython."""

PROGRAM = """
import json, os, sys
sys.path[:2] = [sys.argv[1] + "/lib", sys.argv[1]]
from firmware.finder import Finder
import stackwell
mounted = os.listdir("/")
finder = Finder()
import stackwell.rules.sega, stackwell.extra
try:
    import stackwell.absent
except ImportError:
    pass
else:
    sys.exit(1)
files = [stackwell.rules.sega.__file__, stackwell.extra.__file__]
finder.close()
import stackwell.rules.brick
print(json.dumps([files, stackwell.rules.brick.__file__, os.listdir("/") == mounted]))
"""


def test_it_finds_bytecode_and_source_and_leaves_no_trace(viper_rig, flashed, tmp_path):
    folder = flashed(viper_rig, "pico_lcd13")
    (folder / "lib" / "stackwell" / "extra.py").write_text("x = 1\n")
    (tmp_path / "program.py").write_text(PROGRAM)
    [(through, after, unmounted)] = viper_rig.json_lines(tmp_path / "program.py", folder)
    package = "/~/s" if viper_rig.name != "1.19.1" else f"{folder}/lib/stackwell"
    assert through == [package + "/rules/sega.mpy", package + "/extra.py"]
    assert after == f"{folder}/lib/stackwell/rules/brick.mpy" and unmounted
