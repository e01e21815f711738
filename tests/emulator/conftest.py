import os

import pytest

from host_sim.emulator import parts
from host_sim.errors import UserError


@pytest.fixture(scope="session")
def rp2040js():
    try:
        return parts.rp2040js()
    except UserError as reason:
        if os.environ.get("CI"):
            raise
        pytest.skip(str(reason))
