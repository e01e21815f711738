from host_sim.virtual.current import hardware

_TICKS_PERIOD = 1 << 29


def ticks_ms() -> int:
    return hardware.clock.ticks() % _TICKS_PERIOD
