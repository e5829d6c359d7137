"""Nothing that a user has is lost to an output."""

import json
import shutil

import pytest
from support import HABITS

import foible
from foible.reports.prep_folder import check_replaceable


def test_packing_from_python_spares_its_inputs(sample, tmp_path):
    games = shutil.copy(sample, tmp_path)
    HABITS.save(stack := tmp_path / "habits.yaml")
    for output in (games, stack):
        with pytest.raises(foible.FoibleError, match="also an input"):
            foible.pack(stack, games, output, games=1)


def test_inputs_that_are_not_arguments_are_spared(cli, sample, tmp_path):
    HABITS.save(stack := tmp_path / "habits.yaml")
    foible.pack(stack, sample, tmp_path / "games.foible", games=1)
    assert "also an input" in cli("unpack", tmp_path / "games.foible", "-o", stack, fails=True)
    (config := tmp_path / "config.yaml").write_text("games: 50")
    assert "also an input" in cli("discover", sample, "--config", config, "-o", config, fails=True)


def test_a_ladder_replaces_only_unedited_stacks(cli, mined, sample, tmp_path):
    arguments = "ladder", sample, "--bands", 1700, "--games", 1, "-o", tmp_path
    shutil.copy(mined, taken := tmp_path / "1700+.yaml")
    assert "--games is 1" in cli(*arguments, fails=True)
    edits = ("boost: ", "boost: 1 # "), ("- name: ", "- name: My "), ("format: 1", "format: 1 # mine"), ("format", "")
    for text in (mined.read_text().replace(*edit, 1) for edit in edits):
        taken.write_text(text)
        assert "would be overwritten" in cli(*arguments, fails=True)


def test_a_preparation_replaces_only_one_for_the_same_player(tmp_path):
    (tmp_path / "prep.json").write_text(json.dumps({"player": {"spellings": {"Tal,M": 9, "Misha": 2}}}))
    for name in ("Mikhail Tal", "lichess:misha"):
        check_replaceable(tmp_path, [name])
    with pytest.raises(foible.FoibleError, match="holds a preparation for 'Tal,M'"):
        check_replaceable(tmp_path, ["Petrosian"])


def test_one_kind_of_error_covers_all(sample):
    for stack, engine in (("no-such-stack", None), ("lichess", "no-such-engine")):
        with pytest.raises(foible.FoibleError, match="no-such"):
            foible.score(stack, sample, engine=engine)
