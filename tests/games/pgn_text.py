"""Made-up PGN for the reader's tests."""

import chess
import chess.pgn

SCOTCH = "1. e4 e5 2. Nf3 Nc6 3. d4 exd4 4. Nxd4 Nf6 1-0"
SLAV = "1. d4 d5 2. c4 c6 3. Nf3 Nf6 0-1"


def pgn(movetext=SCOTCH, **tags):
    """One game. A tag given as None is left out."""
    tags = {"Event": "Test", "White": "Ann", "Black": "Bob"} | tags
    header = "".join(f'[{name} "{value}"]\n' for name, value in tags.items() if value is not None)
    return f"{header}\n{movetext}\n\n"


def random_game(rng):
    """Random legal moves, with comments, glyphs and variations."""
    game = node = chess.pgn.Game()
    game.headers["Round"] = str(rng.getrandbits(32))
    board = chess.Board()
    for _ in range(rng.randint(1, 150)):
        if not (legal := list(board.legal_moves)):
            break
        parent, node = node, node.add_variation(rng.choice(legal))
        if rng.random() < 0.1:
            parent.add_variation(rng.choice(legal), comment="a smile :) 1-0")
        if rng.random() < 0.1:
            node.comments = ["better is (9. Qh5; see\n[the book] or\n\n[%eval 0.3]"]
            node.nags.add(rng.randint(1, 20))
        board.push(node.move)
    return game
