import struct

import pytest

from host_sim.emulator import parts
from host_sim.errors import UserError

RP2040, RP2350 = 0xE48BFF56, 0xE48BFF59


def block(address, payload, family=RP2040, flags=0x2000):
    header = struct.pack("<8I", 0x0A324655, 0x9E5D5157, flags, address, len(payload), 0, 1, family)
    return header + payload.ljust(476, b"\0") + struct.pack("<I", 0x0AB16F30)


def test_blocks_land_in_erased_flash(tmp_path):
    image = tmp_path / "image.uf2"
    image.write_bytes(block(0x10000100, b"late") + block(0x10000000, b"soon") + block(0, b"comment", flags=1))
    flash = parts.flash_from_uf2(image)
    assert flash == (b"soon".ljust(256, b"\xff") + b"late").ljust(2 * 1024 * 1024, b"\xff")


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (None, "cannot read"),
        (b"", "not a whole UF2"),
        (block(0x10000000, b"cut")[:-1], "not a whole UF2"),
        (b"<html>".ljust(512), "not a UF2"),
        (block(0x10000000, b"pico 2", family=RP2350), "another board"),
        (block(0x101FFFFE, b"past the end"), "another board"),
        (block(0x4000, b"no family", flags=0), "another board"),
    ],
    ids=range(7),
)
def test_a_wrong_file_is_refused(tmp_path, content, complaint):
    image = tmp_path / "image.uf2"
    if content is not None:
        image.write_bytes(content)
    with pytest.raises(UserError, match=complaint):
        parts.flash_from_uf2(image)


def test_without_node_the_fix_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(UserError, match=r"install Node\.js"):
        parts.node()


def test_the_runtime_is_read_from_the_image():
    assert parts.runtime_in(b"..MicroPython..") == "micropython"
    assert parts.runtime_in(b"..MicroPython..CircuitPython..") == "circuitpython"
    with pytest.raises(UserError, match="neither"):
        parts.runtime_in(b"blink")
