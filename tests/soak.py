"""The long soak on MicroPython with viper: `python -m tests.soak [--frames N] [--seed N]`."""

import argparse
from collections import Counter

from tests import rigs

SCRIPT = rigs.ROOT / "tests" / "board" / "soak.py"
FRAMES_IN_A_RUN = 1_000_000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames", type=int, default=20_000_000)
    parser.add_argument("--seed", type=int, default=1, help="of the first million frames; each next one adds 1")
    args = parser.parse_args()
    rig = rigs.micropython("1.29")
    totals, lines, wells = Counter(), Counter(), set()
    for seed, done in enumerate(range(0, args.frames, FRAMES_IN_A_RUN), args.seed):
        print(f"seed {seed}: {done:,} frames so far", flush=True)
        (run,) = rig.json_lines(SCRIPT, seed, min(FRAMES_IN_A_RUN, args.frames - done))
        assert run["kinds"] == ["viper", "viper"], "the viper kernels did not load"
        totals.update(dict(zip(("CPU frames", "random frames", "mixed frames"), run["frames"], strict=True)))
        totals.update(frames=sum(run["frames"]), games=run["games"], pieces=run["pieces"])
        lines.update(run["lines"])
        wells.update(run["wells"])
    print(", ".join(f"{count:,} {name}" for name, count in totals.items()), f"in {len(wells)} sizes of well")
    print("lines:", ", ".join(f"{name} {count:,}" for name, count in sorted(lines.items())))
    print("No exception, no allocation and no broken invariant.")


if __name__ == "__main__":
    main()
