"""Flashes the unix port with another installation's command: python -m tests.flasher.installed COMMAND."""

import subprocess
import sys
import tempfile
from pathlib import Path

from tests import rigs
from tests.flasher.ports import micropython_board
from tests.flasher.test_micropython import assert_plays_with_viper

with tempfile.TemporaryDirectory() as scratch:
    root = Path(scratch) / "board"
    root.mkdir()
    with micropython_board(rigs.micropython("1.29"), root) as board:
        subprocess.run([sys.argv[1], "flash", "--port", board.port, "--board", "pico_lcd13"], cwd=scratch, check=True)
        assert (root / "main.py").read_bytes() == (rigs.ROOT / "main.py").read_bytes()
        assert_plays_with_viper(board)
