from typing import Any

from displayio import Group, _owners
from fourwire import FourWire
from i2cdisplaybus import I2CDisplayBus

from host_sim.virtual.current import blinka, hardware


class BusDisplay:
    __slots__ = ("_group", "_inner", "bus", "height", "width")

    def __init__(self, display_bus: FourWire | I2CDisplayBus, init_sequence: bytes, **options: Any) -> None:
        inner = self._inner = blinka("busdisplay").BusDisplay(display_bus._inner, init_sequence, **options)
        if options.get("backlight_pin"):
            _owners.append(inner._backlight)
        self.bus: Any = display_bus
        self.width: int = inner.width
        self.height: int = inner.height
        self._group: Group | None = None
        self.auto_refresh = inner.auto_refresh

    @property
    def auto_refresh(self) -> bool:
        return hardware.refreshes_itself

    @auto_refresh.setter
    def auto_refresh(self, on: bool) -> None:
        self._inner.auto_refresh = hardware.refreshes_itself = on

    @property
    def brightness(self) -> float:
        return float(self._inner.brightness)

    @brightness.setter
    def brightness(self, level: float) -> None:
        self._inner.brightness = level

    @property
    def root_group(self) -> Group | None:
        return self._group

    @root_group.setter
    def root_group(self, group: Group | None) -> None:
        self._group = group
        self._inner.root_group = group._inner if group else None

    def refresh(self) -> bool:
        for grid in self._inner.root_group or ():
            grid._needs_refresh = False  # else Blinka draws a new screen's grids a second time, as no board does
        before = hardware.panel.pixels_written
        drawn: bool = self._inner.refresh()
        hardware.grid_pixels += hardware.panel.pixels_written - before
        return drawn
