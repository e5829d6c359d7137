import random

import chess
import pytest
from games.pgn_text import SCOTCH, SLAV, pgn, random_game

SCOTCH_UCI = "e2e4 e7e5 g1f3 b8c6 d2d4 e5d4 f3d4 g8f6"


def uci(game):
    return " ".join(move.uci() for move in game.mainline())


@pytest.mark.parametrize(
    "movetext",
    [
        SCOTCH,
        "1.e4 1...e5 2.Nf3 2. ... Nc6 3 d4 exd4 4.\nNxd4 Nf6 *",
        "1. e4! e5?! 2. Nf3 $1 Nc6$2 3. d4 !? exd4 += 4. Nxd4 ± Nf6 ½-½",
        "1. e4 e5 2. ♘f3 ♞c6 3. ♙d4 exd4 4. ♘xd4 ♞f6 1-0",
        "1. e2-e4 e7-e5 2. Ng1-f3 Nb8-c6 3. d2-d4 e5xd4 4. Nf3xd4 Ng8-f6 1-0",
        SCOTCH_UCI + " 1-0",
        "{Start} 1. e4 (1. d4 {:)} (1. Sf3 --) d5 1-0) e5 ; or 1... c5 {\n2. {!} Nf3{x}Nc6\n% 3. a3\n" + SCOTCH[20:],
        SCOTCH + " {after 5. Nc3 he resigned}",
    ],
)
def test_notations_of_one_game(read, movetext):
    (game,), _ = read(pgn(movetext))
    assert uci(game) == SCOTCH_UCI


@pytest.mark.parametrize(
    ("movetext", "reason", "detail"),
    [
        ("1. e4 e5 2. Sf3 *", "unreadable move", "'Sf3' at move 2"),
        ("1. e4 nf6 *", "unreadable move", "'nf6' at move 1"),
        ("1. e4 N f6 *", "unreadable move", "'N' at move 1"),
        ("1. e4 e55 *", "unreadable move", "'e55'"),
        ("1. e4 c5 2. b3 c4 3. bc4 *", "unreadable move", "'bc4'"),
        ("1. e4 ) e5 *", "unreadable move", "')'"),
        ("1. e4 -- 2. d4 *", "null move", "at move 1"),
        ("1. e4 e5 2. Ke3 *", "illegal move", "2. Ke3"),
        ("1. e4 e5 2. bxb4 *", "illegal move", "captures nothing"),
        ("1. e4 e5 2. Nc3 Nc6 3. Ne2 *", "ambiguous move", "3. Ne2"),
        ("1. e4 e5 3. d4 exd4 *", "moves missing or repeated", "move 2 is numbered 3"),
        ("8. Nc3 Nc6 *", "moves missing or repeated", "move 1 is numbered 8"),
        ("1. e4 { oops e5 2. d4 *", "unclosed comment", ""),
        ("1. e4 e5 { oops 2. d4 d5 { fine } a3 *", "unclosed comment", ""),
        ("1. e4 (1. d4 e5 *", "unclosed variation", ""),
        ("1. e4 e5 2. Nf3", "cut short", ""),
        ("1. e4 e5 2. N", "cut short", ""),
        (f"{SCOTCH}\n\n{SLAV}", "moves after the result", ""),
    ],
)
def test_a_damaged_game_is_skipped_alone_with_its_place(read, movetext, reason, detail):
    games, tally = read(pgn() + pgn(movetext) + pgn(SLAV))
    assert [game.index for game in games] == [0, 2]
    assert tally.skipped == {reason: 1}
    (problem,) = tally.problems
    assert f"games.pgn, game at line 7: {reason}" in problem
    assert detail in problem


@pytest.mark.parametrize("castles", ["O-O", "0-0", "e1g1", "e1h1"])
def test_castling_promotion_and_en_passant(read, castles):
    fen = "4k3/1P1p4/8/4P3/8/8/8/4K2R b K - 0 40"
    (game,), _ = read(pgn(f"40... d5 41. exd6 e.p. Kd7 42. b8=N+ Kxd6 43. {castles} *", FEN=fen))
    assert uci(game) == "d7d5 e5d6 e8d7 b7b8n d7d6 e1g1"
    assert game.board() == chess.Board(fen)


def test_a_set_position_may_be_numbered_afresh_and_claim_lost_castling_rights(read):
    (game,), _ = read(pgn("1. e4 Kd7 2. e5 *", FEN="4k3/8/8/8/8/8/4P3/4K3 w KQkq - 0 30"))
    assert game.fen == "4k3/8/8/8/8/8/4P3/4K3 w - - 0 30"


@pytest.mark.parametrize(
    "fen",
    [
        "nonsense",
        "8/8/8/8/8/8/4P3/4K3 w - - 0 1",
        "4k3/4R3/8/8/8/8/4P3/4K3 w - - 0 1",
        "nbbrknrq/pppppppp/8/8/8/8/PPPPPPPP/NBBRKNRQ w KQkq - 0 1",
    ],
)
def test_impossible_start_positions_are_skipped(read, fen):
    _, tally = read(pgn("1. e4 *", FEN=fen) + pgn())
    assert tally.skipped == {"invalid start position": 1}


def test_a_clock_is_the_movers_previous_reading(read):
    (game,), _ = read(
        pgn(
            "1. e4 {[%clk 1:00:00]} e5 {[%eval 0.2] [%clk 0:02:59.5]} 2. Nf3 (2. f4 {[%clk 0:00:01]}) "
            "Nc6 {a note} {\n[%clk 0:02:50]} 3. d4 {[%clk 0:59:00]} exd4 {[%clk 0:02:00]} *"
        )
    )
    assert game.clocks == (None, None, 3600, 179.5, None, 170)


def test_random_annotated_games_read_back(read):
    rng = random.Random(0)
    written = [random_game(rng) for _ in range(30)]
    games, _ = read("\n\n".join(map(str, written)))
    assert [game.mainline() for game in games] == [list(game.mainline_moves()) for game in written]
    assert all(len(game.clocks) == len(game.moves) for game in games)


def test_a_game_cut_anywhere_is_never_used(read):
    whole = pgn("1. d4 d5 2. Nc3 {a} Nc6 3. Bf4 (3. e4) Bf5 4. Qd2 Qd7 5. O-O-O 1/2-1/2").rstrip()
    for end in range(len(whole)):
        games, _ = read(pgn() + whole[:end])
        assert [game.index for game in games] == [0]
