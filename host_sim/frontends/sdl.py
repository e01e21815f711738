"""pygame, without its greeting and without the complaints of the drivers that it tries."""

import contextlib
import os
from collections.abc import Iterator

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame
from pygame._sdl2 import controller

__all__ = ["controller", "has_display", "pygame", "quietly"]

_UNSEEN = ("dummy", "offscreen", "evdev")
_STANDARD_ERROR = 2


@contextlib.contextmanager
def quietly() -> Iterator[None]:
    """ALSA and Wayland write to standard error from C when they find no device."""
    kept = os.dup(_STANDARD_ERROR)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), _STANDARD_ERROR)
        yield
    finally:
        os.dup2(kept, _STANDARD_ERROR)
        os.close(kept)


def has_display() -> bool:
    """Whether a window would be seen."""
    try:
        with quietly():
            pygame.display.init()
    except pygame.error:
        return False
    driver = pygame.display.get_driver().lower()
    pygame.display.quit()
    # KMSDRM takes over the machine's own monitor, even from a remote login: only when asked for.
    return driver not in _UNSEEN and (driver != "kmsdrm" or "SDL_VIDEODRIVER" in os.environ)
