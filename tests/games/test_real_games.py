"""Tests on the files in the folder that FOIBLE_SHARED names."""

import csv
import json

import chess.pgn
import pytest
import zstandard

from foible.errors import FoibleError
from foible.games import Tally, read_games


def outcome(path):
    tally = Tally()
    try:
        list(read_games([path], tally=tally))
    except FoibleError:
        return "refused"
    return f"used={tally.used} plies={tally.plies}"


def test_awkward_files(shared):
    folder = shared / "inputs" / "awkward"
    with (folder / "expected.tsv").open(encoding="utf-8") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    assert rows
    for row in rows:
        assert outcome(folder / row["file"]) in row["right outcome"].split(" or "), row["file"]
    assert "Müller, Jörg" in next(read_games([folder / "latin1-crlf.pgn"])).names


@pytest.mark.parametrize("name", ["chesscom", "lichess-annotated", "lichess-variants", "morphy-no-ratings"])
def test_exports_read_as_python_chess_reads_them(shared, name):
    path = shared / "inputs" / "exports" / f"{name}.pgn"
    with path.open(encoding="utf-8") as file:
        references = list(iter(lambda: chess.pgn.read_game(file), None))
    for game, reference in zip(read_games([path]), references, strict=True):
        assert game.mainline() == list(reference.mainline_moves())
        assert list(game.clocks[2:]) == pytest.approx([node.clock() for node in reference.mainline()][:-2])


@pytest.mark.parametrize("name", ["lichess-test", "lichess-valid"])
def test_every_maia_position_is_found_under_its_game_number(shared, name):
    games = {game.index: game for game in read_games([shared / "games" / f"{name}.pgn.zst"])}
    mainlines = {index: game.mainline() for index, game in games.items()}
    with zstandard.open(shared / "games" / f"{name}.maia.jsonl.zst", "rt") as lines:
        for row in map(json.loads, lines):
            game, mover = games[row["game"]], row["fen"].split()[1] == "w"
            assert mainlines[game.index][row["ply"]].uci() == row["played"]
            assert game.sides[mover]
            assert game.ratings[mover] == row["rating"]
