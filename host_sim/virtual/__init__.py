"""The hardware and the lowest modules of a board, simulated strictly."""
