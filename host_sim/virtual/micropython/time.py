from host_sim.virtual.current import hardware


def ticks_ms() -> int:
    return hardware.clock.ticks()


def sleep_ms(ms: int) -> None:
    if not isinstance(ms, int):
        raise TypeError("can't convert float to int")
    hardware.sleep(max(0, ms))
