import pytest

from tests import rigs

BOARD = rigs.ROOT / "tests" / "board"


def check(rig, kind):
    (seen,) = rig.json_lines(BOARD / "check_kernels.py", kind)
    assert seen["kind"] == kind
    assert min(*seen["clears"], seen["split clears"], seen["spills"], seen["refusals"]) >= 5


def test_plain_kernels_agree_with_a_grid_on_cpython():
    check(rigs.cpython(), "plain")


def test_plain_kernels_agree_with_a_grid_on_32_bits(wasm):
    check(wasm, "plain")


def test_viper_kernels_agree_with_a_grid(viper_rig):
    check(viper_rig, "viper")


@pytest.mark.parametrize(("rig", "kind"), [("micropython", "viper"), ("old_micropython", "viper"), ("wasm", "plain")])
def test_viper_is_picked_wherever_it_runs(request, rig, kind, tmp_path):
    (tmp_path / "none").touch()
    assert request.getfixturevalue(rig).json_lines(BOARD / "play_scenarios.py", tmp_path / "none") == [kind]
