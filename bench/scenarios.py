"""How the time and memory of `stackwell run` grow with its file: `python -m bench.scenarios`."""

import contextlib
import json
import os
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

from host_sim import cli

GROWTH = 10
MOST_GROWTH = 15  # a cost that grew with the square of the size would show 100
RUNS = 3
ONE = {"board": ["####.#####"] * 4, "queue": "I", "inputs": "cw left hard wait*next"}
# Each makes a file's text, at a multiple of a large everyday size.
FILES: dict[str, Callable[[int], str]] = {
    "200 scenarios, a line each": lambda size: (json.dumps(ONE) + "\n") * 200 * size,
    "200 scenarios, in an array": lambda size: json.dumps([ONE] * 200 * size, indent=1),
    "10,000 input words": lambda size: json.dumps(
        {"options": {"lock": "infinite"}, "inputs": "left right " * 5000 * size}
    ),
    "10,000 queued pieces": lambda size: json.dumps({"queue": "IJLOS" * 2000 * size}),
}


def costs(text: str) -> tuple[float, int]:
    """Seconds of processor time, and peak bytes."""
    with tempfile.TemporaryDirectory() as folder, open(os.devnull, "w") as nowhere:
        file = Path(folder) / "scenarios.json"
        file.write_text(text)

        def run() -> float:
            began = time.process_time()
            with contextlib.redirect_stdout(nowhere):
                if cli.main(["run", str(file)]):
                    raise RuntimeError("the file was refused")
            return time.process_time() - began

        seconds = min(run() for _ in range(RUNS))
        tracemalloc.start()
        run()
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    return seconds, peak


def report() -> bool:
    """Print the figures. True if all grow in step with the file."""
    print(f"stackwell run, on a file {GROWTH} times as large")
    met = True
    for title, make in FILES.items():
        (seconds, peak), (more_seconds, more_peak) = costs(make(1)), costs(make(GROWTH))
        missed = max(more_seconds / seconds, more_peak / peak) > MOST_GROWTH
        print(
            f"  {title:28} time x{more_seconds / seconds:4.1f} ({more_seconds:.2f} s)"
            f"  memory x{more_peak / peak:4.1f} ({more_peak / 1e6:.1f} MB){'  MISSED' * missed}",
            flush=True,
        )
        met &= not missed
    return met


if __name__ == "__main__":
    raise SystemExit(0 if report() else 1)
