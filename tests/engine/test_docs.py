"""The guides' examples, run as written."""

import json
import re
import shutil

import pytest

from stackwell import scenario, setup
from tests import rigs
from tests.conftest import get_rig

DOCS = rigs.ROOT / "docs"


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)


def test_the_api_examples():
    exec(examples("api.md", "python")[0])
    spec, report = map(json.loads, examples("api.md", "json"))
    assert scenario.play(spec) == report


@pytest.mark.parametrize("rules", setup.names())
def test_each_rule_set_has_a_page_and_each_option_is_listed(rules):
    page = (DOCS / "rules" / f"{rules}.md").read_text(encoding="utf-8")
    api = (DOCS / "api.md").read_text(encoding="utf-8")
    assert all(f"`{option}`" in page for option, _ in setup.rule_set(rules).OPTIONS)
    assert all(f"`{option}`" in api for option, _ in setup.choices(setup.rule_set(rules)))


@pytest.fixture
def ninth(tmp_path):
    """A copy of the package, changed as the guide says."""
    module, line = examples("adding-a-rule-set.md", "python")
    rules = shutil.copytree(rigs.ROOT / "lib", tmp_path / "lib") / "stackwell" / "rules"
    (rules / "pocket.py").write_text(module)
    catalogue = (rules / "catalogue.py").read_text()
    (rules / "catalogue.py").write_text(catalogue.replace("\n)\n", f"\n{line})\n"))
    return tmp_path / "lib"


@pytest.mark.parametrize("runtime", ["cpython", "1.19.1"])
def test_a_ninth_rule_set_is_one_file_and_one_line(ninth, tmp_path, runtime):
    tried = json.loads(re.search("'(.*)'", examples("adding-a-rule-set.md", "sh")[0])[1])
    two_quads = {"rules": "pocket", "board": ["###.####"] * 8, "queue": "II"}
    buttons = bytes([16] + [4] * 50 + [0] * 20) * 2  # clockwise, then down
    games = [[tried, bytes([4] * 45).hex()], [two_quads, buttons.hex()]]
    (tmp_path / "games").write_text("".join(json.dumps(game) + "\n" for game in games))
    script = (rigs.ROOT / "tests" / "board" / "play_locked.py").read_text()
    (tmp_path / "play.py").write_text(f"import sys\nsys.path.insert(0, {str(ninth)!r})\n{script}")
    rig = rigs.cpython() if runtime == "cpython" else get_rig(runtime)
    reports = [game["reports"][-1] for game in rig.json_lines(tmp_path / "play.py", tmp_path / "games")]
    assert [(report["lines"], report["score"], report["level"]) for report in reports] == [(1, 10, 0), (8, 300, 2)]
