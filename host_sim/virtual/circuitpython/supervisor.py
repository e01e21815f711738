from host_sim.virtual.hardware import Hardware

hardware: Hardware

_TICKS_PERIOD = 1 << 29


def ticks_ms() -> int:
    return hardware.clock.ticks() % _TICKS_PERIOD
