"""`stackwell boards`."""

import argparse

from host_sim import boards


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", help="check your own board file, and list it alone")


def run(args: argparse.Namespace) -> int:
    rows = [("BOARD", "SCREEN", "RUNTIMES", "SOUND", "LINK", "HARDWARE")]
    for board in map(boards.load, [args.file] if args.file else boards.names()):
        screen = f"{board.size[0]}x{board.size[1]} {'colour' if board.colour else 'mono'}"
        sound, link = ("yes" if has else "no" for has in (board.has_speaker, board.has_wire))
        rows.append((board.name, screen, ", ".join(sorted(board.runtimes)), sound, link, board.title))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
    return 0
