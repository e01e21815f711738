"""Positions that teach T-spins. Internal.

Each has a name, a hint, the board, the pieces, the spin and lines to reach, and a solution. In a solution "<" and ">"
shift, ")" and "(" turn clockwise and counter-clockwise, "v" soft drops to the ground and "!" hard drops.
"""

from stackwell.engine import FULL_SPIN, MINI_SPIN

DRILLS = (
    (b"SINGLE", b"Drop in upright, then turn to point down",
     "###......./##...#####/###.####.#", "T", FULL_SPIN, 1, "<)v)!"),
    (b"SINGLE RIGHT", b"The same with the roof on the right",
     ".......###/#####...##/#.####.###", "T", FULL_SPIN, 1, ">>(v(!"),
    (b"DOUBLE", b"Back to the roof, drop, then turn under it",
     "####....../###...####/####.#####", "T", FULL_SPIN, 2, ")v)!"),
    (b"DOUBLE RIGHT", b"Turn counter-clockwise both times",
     ".....#####/###...####/####.#####", "T", FULL_SPIN, 2, "(v(!"),
    (b"WALL DOUBLE", b"One block on the wall is roof enough",
     "#........./...#######/#.########", "T", FULL_SPIN, 2, "<<<)v)!"),
    (b"BUILD A ROOF", b"Let the O hang over one side of the slot",
     "###...####/####.#####", "OT", FULL_SPIN, 2, "<<!)v)!"),
    (b"MINI", b"Land flat on the wall. The kick does the rest",
     ".#########", "T", MINI_SPIN, 1, "<<<v)!"),
    (b"MINI RIGHT", b"Land flat, then turn away from the wall",
     "#########.", "T", MINI_SPIN, 1, ">>>>v(!"),
    (b"MINI DOUBLE", b"Slide in pointing down, then turn back",
     "######..../####....../#####..###/#####..###/#####.####", "T", MINI_SPIN, 2, ">>)v)<(!"),
    (b"TRIPLE", b"Slide flat under the roof, then turn",
     "##......../#........./#.########/#..#######/#.########", "T", FULL_SPIN, 3, "<v<)!"),
    (b"TRIPLE RIGHT", b"Slide in, then turn counter-clockwise",
     "........##/.........#/########.#/#######..#/########.#", "T", FULL_SPIN, 3, ">>v>(!"),
    (b"MID TRIPLE", b"A tower does as well as a wall",
     "#####...../####....../####.#####/####..####/####.#####", "T", FULL_SPIN, 3, ">>v<)!"),
    (b"FAR KICK", b"Two rows down counts as a full spin",
     "##......../#........./#.########/#..#######/#..#######", "T", FULL_SPIN, 2, "<v<)!"),
    (b"FAR KICK FIN", b"Slide in pointing down, then turn clockwise",
     "......####/........##/#####...##/######..##/#######.##", "T", FULL_SPIN, 2, "v((>)!"),
)  # fmt: skip
