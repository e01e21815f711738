import contextlib
import os
import socket
import time

import pytest

from host_sim.errors import UserError
from host_sim.frontends import serial_link
from host_sim.frontends.serial_link import SerialLink


def received(link):
    deadline = time.monotonic() + 10
    while not link.in_waiting:
        assert time.monotonic() < deadline
    return link.read(link.in_waiting)


def test_a_lost_port_is_a_pulled_cable_until_it_is_back(monkeypatch):
    monkeypatch.setattr(serial_link, "_RETRY_SECONDS", 0)
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(0.05)
        with contextlib.closing(SerialLink(f"socket://127.0.0.1:{server.getsockname()[1]}")) as link:
            for words in (b"before", b"after"):
                for _ in range(100):
                    assert link.in_waiting == 0
                    with contextlib.suppress(TimeoutError):
                        far, _ = server.accept()
                        break
                with far:
                    far.sendall(words)
                    assert received(link) == words
                    link.write(words)
                    assert far.recv(99) == words


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="this system has no pseudo-terminals")
def test_a_port_that_nobody_reads_does_not_hang_the_game():
    near, far = os.openpty()
    with contextlib.closing(SerialLink(os.ttyname(far))) as link:
        for _ in range(100):
            link.write(bytes(4096))
        os.write(near, b"hello")
        assert received(link) == b"hello"
    os.close(near)
    os.close(far)


@pytest.mark.parametrize("name", ["no-such-port", "nope://", "loop://?nope"])
def test_a_bad_port_is_named(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UserError, match="cannot open the link port"):
        SerialLink(name)
