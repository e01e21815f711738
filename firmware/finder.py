"""Makes MicroPython's imports of `.mpy` files three times as quick.

MicroPython looks a module up as a folder, as `.py` and as `.mpy` before it opens it, and littlefs walks the whole path
each time, for about 5 ms. This file system, mounted over the real one, opens the `.mpy` first and answers from that.
"""

import os
import sys

from stackwell.compat import TYPE_CHECKING, const

if TYPE_CHECKING:
    from typing import Any

_MOUNT = "/~"
_FOLDER = (0x4000,) * 10  # what `stat` answers; only the first field is read
_FILE = (0x8000,) * 10
_NOT_FOUND = const(2)


class Finder:
    def __init__(self) -> None:
        self.name = ""  # of the module last asked for,
        self.file: Any = None  # and its open file
        os.mount(self, _MOUNT)  # type: ignore[attr-defined]
        package: Any
        for name, package in sys.modules.items():
            path = getattr(package, "__path__", "")
            if path and name.split(".")[0] in ("firmware", "stackwell"):
                package.__path__ = _MOUNT + (path if path[0] == "/" else os.getcwd().rstrip("/") + "/" + path)

    def close(self) -> None:
        package: Any
        for package in sys.modules.values():
            if getattr(package, "__path__", "").startswith(_MOUNT):
                package.__path__ = package.__path__[len(_MOUNT) :]
        os.umount(_MOUNT)  # type: ignore[attr-defined]

    def stat(self, path: str) -> object:
        if not (self.file and path.startswith(self.name + ".")) and not self.find(path):
            return _FOLDER if self.find(path + "/__init__") else os.stat(path)  # else it is source, or nothing
        if not path.endswith(".mpy"):
            raise OSError(_NOT_FOUND)
        return _FILE

    def find(self, name: str) -> bool:
        self.name = name
        try:
            self.file = open(name + ".mpy", "rb")  # noqa: SIM115
        except OSError:
            self.file = None
        return self.file is not None

    def open(self, path: str, mode: str) -> "Any":
        file = self.file or open(path, mode)  # noqa: SIM115
        self.file = None
        return file

    def mount(self, *_: object) -> None:
        pass

    umount = mount
