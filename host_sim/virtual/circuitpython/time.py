from host_sim.virtual.current import hardware


def sleep(seconds: float) -> None:
    if seconds < 0:
        raise ValueError("seconds must be >= 0")
    hardware.sleep(int(1000 * seconds + 0.5))
