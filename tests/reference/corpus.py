"""Seeded random games, some from positions set up for the rules that chance seldom reaches."""

import random
from functools import cache, cached_property

import chess

KNIGHT_MATES = "6nb/5Ppk/7p/8/8/8/8/4K1R1 w - - 0 40"  # by promotion
SET_POSITIONS = (
    "4k3/8/8/2PpP3/8/8/8/4K3 w - d6 0 20",  # en passant from either side
    "8/8/8/K2pP2r/8/8/8/7k w - d6 0 20",  # en passant would clear the king's rank
    "4r2k/8/8/3pP3/8/8/8/4K3 w - d6 0 20",  # the capturer is pinned on its file
    "1b5k/8/8/3pP3/8/8/7K/8 w - d6 0 20",  # it is pinned, but takes along the pin
    "7k/8/8/3pP3/4K3/8/8/8 w - d6 0 20",  # en passant takes the checker
    "8/8/8/R2pP2k/8/8/8/4K3 w - d6 0 20",  # en passant uncovers a check
    "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 12",
    "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 20",  # rooks take rooks, and their rights with them
    "4kr2/8/8/8/8/8/8/R3K2R w KQ - 0 20",  # castling through check, short
    "3rk3/8/8/8/8/8/8/R3K2R w KQ - 0 20",  # and long
    "2r1k1r1/8/8/8/8/8/8/R3K2R w KQ - 0 20",  # into check
    "1k2r3/8/8/8/8/8/8/R3K2R w KQ - 0 20",  # out of check
    "1r2k2r/8/8/8/8/8/8/R3K2R w KQk - 0 20",  # only the rook is attacked, which is allowed
    "5k2/8/8/8/8/8/8/RN2K2R w KQ - 0 20",  # castling gives check, and b1 is in the way
    "r1n1k2r/1P4P1/8/8/8/8/1p4p1/R1N1K2R w KQkq - 0 30",  # promotions with captures
    "1n1r4/2P1k3/8/8/8/8/8/4K3 w - - 0 40",
    KNIGHT_MATES,
    "3r2k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 25",  # back ranks
    "6rk/6pp/8/6N1/8/8/8/4K3 w - - 0 30",  # smothered mate
    "r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq - 4 4",
    "7k/8/5K2/8/8/8/8/6Q1 w - - 0 60",  # mates and stalemates
    "8/5pk1/6p1/1P6/5P2/p5P1/5K2/8 w - - 0 45",
    "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 90",  # 218 legal moves
)


def mirrored_move(move: chess.Move) -> chess.Move:
    return chess.Move(chess.square_mirror(move.from_square), chess.square_mirror(move.to_square), move.promotion)


class Game:
    def __init__(self, start: chess.Board, moves: list[chess.Move]) -> None:
        self.start, self.moves = start, moves
        self.boards = [start.copy(stack=False)]
        for move in moves:
            board = self.boards[-1].copy(stack=False)
            assert board.is_legal(move), f"{move} in {board.fen()}"
            board.push(move)
            self.boards.append(board)

    @classmethod
    def parse(cls, fen: str, moves: str) -> "Game":
        start = chess.Board(fen)
        assert start.is_valid(), fen
        return cls(start, [chess.Move.from_uci(move) for move in moves.split()])

    @cached_property
    def mirrored(self) -> "Game":
        return Game(self.start.mirror(), [mirrored_move(move) for move in self.moves])


def random_game(rng: random.Random, start: chess.Board, plies: int, violence: float) -> Game:
    board, played = start.copy(), []
    while len(played) < plies and (moves := sorted(board.legal_moves, key=chess.Move.uci)):
        rare = [move for move in moves if board.is_castling(move) or board.is_en_passant(move)]
        if rare and rng.random() < 0.5:
            moves = rare
        elif rng.random() < violence:
            moves = [move for move in moves if board.is_capture(move) or board.gives_check(move)] or moves
        played.append(rng.choice(moves))
        board.push(played[-1])
    return Game(start, played)


@cache
def games() -> list[Game]:
    rng = random.Random(1)
    found = [random_game(rng, chess.Board(), 110, violence) for violence in (0, 0.2, 0.6) * 6]
    for fen in SET_POSITIONS:
        start = Game.parse(fen, "").start
        found += [random_game(rng, board, 8, 0.3) for board in (start, start.mirror())]
    for game in (Game.parse(chess.STARTING_FEN, "f2f3 e7e5 g2g4 d8h4"), Game.parse(KNIGHT_MATES, "f7f8n")):
        found += [game, game.mirrored]
    return found
