"""`stackwell flash`: install the game on a board and start it."""

import argparse
import sys
from pathlib import Path

from host_sim import boards
from host_sim.boards import MICROPYTHON
from host_sim.flasher import compiler as compilers
from host_sim.flasher import identify, payload, target
from host_sim.flasher.install import Installation
from host_sim.flasher.record import LAUNCHER_HOME

_FILES_PER_LINE_OF_LOG = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    target.add_arguments(parser)
    parser.add_argument("--board", help="a name from 'stackwell boards', or the path of your own board file")
    parser.add_argument(
        "--mpy-cross", type=Path, metavar="PATH", help="CircuitPython's own compiler, to install bytecode and viper"
    )


def _show_progress(done: int, total: int) -> None:
    line = f"Copied {done} of {total} files"
    if sys.stdout.isatty():
        print(line, end="\n" if done == total else "\r", flush=True)
    elif done == total or done % _FILES_PER_LINE_OF_LOG == 0:
        print(line, flush=True)


def run(args: argparse.Namespace) -> int:
    named = boards.load(args.board) if args.board else None
    with target.connect(args.port, args.drive) as device:
        facts = device.facts
        print(f"Found {facts.title} on {device.place}", flush=True)
        board = identify.choose_board(named, facts, device.files)
        home = identify.choose_home(board, facts, device.files)
        launcher = home == LAUNCHER_HOME
        compiler = compilers.supplied(args.mpy_cross, facts) if args.mpy_cross else None
        if not compiler and facts.runtime == MICROPYTHON:
            compiler = compilers.for_micropython(facts)

        content = payload.build(board, facts.runtime, compiler, launcher)
        installation = Installation(device.files, home, content)
        form = "bytecode" if compiler else "source"
        kernels = "viper" if any("_viper." in path for path in content) else "plain"
        print(f"Installing for {board.title} in {home}/, as {form} with {kernels} kernels", flush=True)
        device.make_writable()
        installation.run(print, _show_progress)
        installation.verify(device.link or device.files)
        print(f"Verified {len(content)} files, {len(content) - len(installation.to_copy)} of them unchanged")

        if not device.restart():
            print("Eject the drive and reset the board to start the game")
        elif launcher:
            print("Restarted the board: choose Stackwell in its list of games")
        else:
            print("Restarted the board: the game is starting")
    return 0
