"""A stack as an engine, with python-chess as the GUI."""

import subprocess
import sys
from collections import Counter

import chess
import chess.engine
import pytest
from support import HABITS, stack_of

import foible

COMMAND = [sys.executable, "-m", "foible", "uci"]


def test_whole_games_with_the_reasons_for_each_move():
    with chess.engine.SimpleEngine.popen_uci([*COMMAND, "lichess-1500", "--seed", "1"], timeout=200) as engine:
        assert engine.id["name"] == "foible lichess-1500"
        engine.configure({"UCI_Elo": 1600})
        for game in range(2):
            board, said = chess.Board(), []
            while not board.is_game_over(claim_draw=True):
                limit = chess.engine.Limit(white_clock=300, black_clock=300)
                result = engine.play(board, limit, game=game, info=chess.engine.INFO_ALL)
                assert result.info["string"].startswith(board.san(result.move))
                said.append(result.info["string"])
                board.push(result.move)
            assert board.ply() > 10 and sum("(+" in each for each in said) > len(said) / 2
        with engine.analysis(
            chess.Board("7k/8/8/8/8/8/R7/K7 w - - 0 1"), root_moves=[chess.Move.from_uci("a2a3")]
        ) as search:
            search.get()
            search.stop()
            assert search.wait().move.uci() == "a2a3"


def test_bad_commands_get_an_answer_and_names_stay_on_one_line(tmp_path):
    stack_of({"checks": 1}, cohort={"player": "x\nbestmove a1a1"}).save(tmp_path / "s.yaml")
    positions = [
        "startpos moves e2e5",
        "fen 8/8/8/8/8/8/8/8 w - - 0 1",
        "startpos moves f2f3 e7e5 g2g4 d8h4",
        "fen x",
        "",
    ]
    script = "uci\n\n\xff what\nsetoption name UCI_Elo value x\n" + "".join(
        f"position {each}\ngo\n" for each in positions
    )
    done = subprocess.run(
        [*COMMAND, tmp_path / "s.yaml"], input=script.encode("latin-1"), capture_output=True, check=True
    )
    assert [line for line in done.stdout.splitlines() if line.startswith(b"bestmove")] == [b"bestmove 0000"] * 5


def test_moves_are_drawn_with_the_stacks_chances():
    board = chess.Board("4k3/8/8/8/8/8/8/R3K3 w - - 0 30")
    with foible.Sparring(HABITS, seed=0) as player:
        choices = [player.choose(board) for _ in range(300)]
    check = next(choice for choice in choices if choice.move.uci() == "a1a8")
    assert check.chance == pytest.approx(2**1.5 / (2**1.5 + 14), rel=1e-4) and check.reasons[0][0] == "Giving check"
    assert sum(choice.move == check.move for choice in choices) / 300 == pytest.approx(check.chance, abs=0.06)


def test_a_repertoire_is_followed_in_its_own_proportions():
    lines = [{"colour": "black", "moves": f"e4 {reply}"} for reply in ("a6", "a6", "h6")]
    stack, board = stack_of({"played_before >= 1": 10, "played_before >= 2": 1}, repertoire=lines), chess.Board()
    board.push_san("e4")
    with foible.Sparring(stack, seed=0) as player:
        chances = Counter({(choice := player.choose(board)).move.uci(): choice.chance for _ in range(30)})
    assert chances["a7a6"] == pytest.approx(2 * chances["h7h6"]) and chances["a7a6"] > 0.65


def test_a_reason_is_true_of_the_move():
    board = chess.Board("4k3/8/8/3p4/4P3/8/8/R3K2R w - - 0 30")
    with foible.Sparring(
        stack_of({"checks, per pieces_left": 0.3, "piece = king": -2, "captures": 3}), seed=0
    ) as player:
        for move in board.legal_moves:
            (among := [move]).append(chess.Move.from_uci("a1a8" if move.uci() != "a1a8" else "a1a2"))
            chosen, _, reasons = player.choose(board, among=among)
            assert [name for name, _ in reasons] == ["Captures"] * board.is_capture(chosen)
