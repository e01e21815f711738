import pytest

from host_sim.virtual.nvm import Nvm
from stackwell import new_game, setup
from tests.saves.helpers import HEADER, nvm_holding, on_nvm, record


def ended(rules="guideline", score=100, frame=1000, won=False, **options):
    game = new_game(rules, **options)
    game.score, game.frame = score, frame
    game.finish(won)
    return game


@pytest.fixture
def nvm():
    return Nvm()


@pytest.mark.parametrize(
    ("rules", "options", "table"),
    [
        ("guideline", {}, ("guideline", "marathon")),
        ("guideline", {"mode": "dig", "level": 9, "previews": 0, "das": 3, "arr": 0}, ("guideline", "dig")),
        ("guideline", {"well": "10x20", "spin": "guideline", "soft_drop": 0}, ("guideline", "marathon")),
        ("guideline", {"well": "worlds"}, None),
        ("guideline", {"well": "10x21"}, None),
        ("guideline", {"spin": "off"}, None),
        ("guideline", {"lock": "infinite"}, None),
        ("sega", {"difficulty": "easy"}, None),
        ("sega", {"pattern": "power-on"}, None),
        ("nintendo", {"well": "junior"}, None),
        ("atari", {"level": 7, "initials": ["AAA", "BBB", "CCC"]}, ("atari", "")),
        ("payout", {"mode": "prize"}, ("payout", "prize")),
        ("brick", {}, ("brick", "")),
    ],
)
def test_which_table_a_game_belongs_in(nvm, rules, options, table):
    scores, game = on_nvm(nvm).scores, ended(rules, won=True, **options)
    assert scores.table_for(game) == table
    assert scores.add(game, "ABC") == (0 if table else None)
    assert nvm.writes == (1 if table else 0)


def test_five_scores_best_first_and_the_earlier_of_equals_ahead(nvm):
    entries = [("AAA", 300), ("BBB", 500), ("CCC", 300), ("DDD", 100), ("EEE", 999_999_999), ("FFF", 100), ("GGG", 200)]
    places = [on_nvm(nvm).scores.add(ended("sega", score), name) for name, score in entries]
    assert places == [0, 0, 2, 3, 0, None, 4]
    table = [("EEE", 999_999_999), ("BBB", 500), ("AAA", 300), ("CCC", 300), ("GGG", 200)]
    assert on_nvm(nvm).scores.table("sega") == table
    assert on_nvm(nvm).scores.table("tengen") == []


@pytest.mark.parametrize("mode", ["sprint", "dig"])
def test_races_rank_finished_games_by_frames(nvm, mode):
    scores = on_nvm(nvm).scores
    assert scores.place(ended(mode=mode, frame=10)) is None
    for name, frame, score in (("AAA", 4000, 900), ("BBB", 3000, 0), ("CCC", 4000, 9000)):
        scores.add(ended(mode=mode, frame=frame, score=score, won=True), name)
    assert on_nvm(nvm).scores.table("guideline", mode) == [("BBB", 3000), ("AAA", 4000), ("CCC", 4000)]


def test_no_points_earn_no_place(nvm):
    assert on_nvm(nvm).scores.place(ended(score=0)) is None


def test_a_table_has_the_documented_bytes():
    nvm = nvm_holding(HEADER + record(b"guideline/ultra", b"ZED\x10\x27\0\0AMY\x01\0\0\0"))
    assert on_nvm(nvm).scores.table("guideline", "ultra") == [("ZED", 10000), ("AMY", 1)]


@pytest.mark.parametrize("initials", ["AB", "ABCD", "A\nB", "ÅB"])
def test_initials_are_three_ascii_characters(nvm, initials):
    with pytest.raises(ValueError, match="three ASCII"):
        on_nvm(nvm).scores.add(ended(), initials)


def test_the_atari_table_feeds_rounds_16_to_18(nvm):
    scores = on_nvm(nvm).scores
    default = list(dict(setup.rule_set("atari").OPTIONS)["initials"][0])
    assert scores.atari_initials() == default
    scores.add(ended("atari", 900), "III")
    scores.add(ended("atari", 500), "A.1")
    assert scores.atari_initials() == ["III", *default[1:]]
    for score, name in ((800, "BOB"), (700, "EVE")):
        scores.add(ended("atari", score), name)
    assert scores.atari_initials() == ["III", "BOB", "EVE"]
    ours, usual = (new_game("atari", level=16, initials=words).well for words in (scores.atari_initials(), default))
    assert ours.rows != usual.rows
