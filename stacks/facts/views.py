"""What a fact may look at. Everything is from the mover's side, and nothing depends on the move that was played."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stacks.board.bitboards import KING, PAWN, UP, VALUE, Bitboard, Square, piece_attacks
from stacks.board.positions import (
    BEFORE_OUR_MOVE,
    BEFORE_THEIR_MOVE,
    MOVE,
    NOW,
    PIECE,
    VICTIM,
    Moves,
    Positions,
    board_at,
    from_our_side,
)
from stacks.board.rules import Board, attackers, capture_gain, captured_square, piece_on, play
from stacks.board.survey import Survey, survey
from stacks.jit import inline, routine

WORST_SCORE = -32_000


class Opinions(NamedTuple):
    """The engine's labels for some positions. Scores are the mover's centipawns, and moves are on the real board."""

    move_counts: NDArray[np.int64]
    move_scores: NDArray[np.int16]  # a glance at each legal move
    best_moves: Moves  # [positions, depths]
    best_scores: NDArray[np.int16]  # [positions, depths]
    lines: Moves  # [positions, plies]


class Past(NamedTuple):
    """An earlier move. All zero if the game had not begun."""

    source: Bitboard
    landing: Bitboard
    piece: int
    victim: int


class Context(NamedTuple):
    theirs: Past
    ours: Past
    their_older: Past
    our_older: Past
    new_hanging: Bitboard  # our men that their last move put in danger
    new_attacks: Bitboard  # squares that they attack since their last move
    threatened: Bitboard  # their men that were hanging just after our last move
    declined: Bitboard  # their men that were hanging just before it
    last_turn: Board
    in_check: bool
    we_checked: bool  # with our last move
    move_count: int
    white: bool
    ply: int
    rating: int
    opponent_rating: int
    clock: int
    speed: int


class Verdict(NamedTuple):
    """The engine on a position."""

    best: int  # the best and second-best scores at a glance
    second: int
    best_quiet: int
    value: int  # after the deeper search
    source: Bitboard  # of the move that it prefers
    landing: Bitboard
    reply: Bitboard  # where the answer to that move lands


class Opinion(NamedTuple):
    """The engine on a move."""

    score: int
    rank: int  # how many moves score more
    piece_best: int  # the best score among the moves of the same man
    picks: int  # bit d says that it was the choice at depth d + 1
    chosen: bool  # at the last depth
    planned: bool  # it comes later in the engine's line


class Position(NamedTuple):
    now: Survey
    game: Context
    verdict: Verdict


class Move(NamedTuple):
    before: Survey
    after: Survey
    game: Context
    verdict: Verdict
    opinion: Opinion
    origin: Square
    target: Square
    source: Bitboard
    landing: Bitboard
    piece: int
    promotion: int
    lands_as: int
    taken: Bitboard
    victim: int
    castles: bool
    checks: bool
    exchange: int  # pawns won, less those lost in the captures that can follow on the target
    rested: int
    old_reach: Bitboard  # what the man attacked from the origin
    reach: Bitboard
    old_watchers: Bitboard  # the men of both sides that bore on the origin
    watchers: Bitboard


@inline
def _past(history: NDArray[np.int16], i: int, back: int) -> Past:
    move = int(history[i, back, MOVE])
    made = int(move != 0)
    return Past(
        made << (move & 63), made << (move >> 6 & 63), int(history[i, back, PIECE]), int(history[i, back, VICTIM])
    )


@routine
def view_position(
    positions: Positions, i: int, moves: Moves, scores: NDArray[np.int16], opinions: Opinions
) -> Position:
    """`moves` and `scores` are this position's own."""
    now, history, white = survey(board_at(positions.boards, i, NOW)), positions.history, bool(positions.white[i])
    earlier = survey(board_at(positions.boards, i, BEFORE_THEIR_MOVE))
    last_turn = survey(board_at(positions.boards, i, BEFORE_OUR_MOVE))
    game = Context(
        _past(history, i, 0), _past(history, i, 1), _past(history, i, 2), _past(history, i, 3),
        now.our_risks.hanging & ~earlier.our_risks.hanging,
        now.them.attacks & ~earlier.them.attacks,
        earlier.their_risks.hanging,
        last_turn.their_risks.hanging,
        last_turn.board,
        now.them.attacks >> now.us.king & 1 != 0,
        earlier.us.attacks >> earlier.them.king & 1 != 0,
        len(moves),
        white,
        int(positions.ply[i]),
        int(positions.rating[i]),
        int(positions.opponent_rating[i]),
        int(positions.clock[i]),
        int(positions.speed[i]),
    )  # fmt: skip
    best = second = best_quiet = WORST_SCORE
    for k in range(len(moves)):
        score = int(scores[k])
        best, second = max(best, score), max(second, min(best, score))
        move = from_our_side(int(moves[k]), white)
        if not captured_square(now.board, move & 63, move >> 6 & 63):
            best_quiet = max(best_quiet, score)
    choice, reply = from_our_side(int(opinions.lines[i, 0]), white), from_our_side(int(opinions.lines[i, 1]), white)
    verdict = Verdict(
        best, second, best_quiet, int(opinions.best_scores[i, -1]),
        1 << (choice & 63), 1 << (choice >> 6 & 63), int(reply != 0) << (reply >> 6 & 63),
    )  # fmt: skip
    return Position(now, game, verdict)


@inline
def view_opinion(opinions: Opinions, i: int, moves: Moves, scores: NDArray[np.int16], k: int) -> Opinion:
    move, score = moves[k], scores[k]
    rank = picks = 0
    piece_best = score
    for other in range(len(moves)):
        rank += scores[other] > score
        piece_best = max(piece_best, scores[other] if (moves[other] ^ move) & 63 == 0 else score)
    for depth in range(opinions.best_moves.shape[1]):
        picks |= (opinions.best_moves[i, depth] == move) << depth
    planned = (opinions.lines[i, 2] == move) | (opinions.lines[i, 4] == move) | (opinions.lines[i, 6] == move)
    return Opinion(int(score), rank, int(piece_best), picks, opinions.lines[i, 0] == move, planned)


@inline
def view_move(at: Position, number: int, rested: NDArray[np.int8], opinion: Opinion) -> Move:
    move, before = from_our_side(number, at.game.white), at.now
    origin, target, promotion = move & 63, move >> 6 & 63, move >> 12
    after = survey(play(before.board, origin, target, promotion))
    piece, taken = piece_on(before.board, 1 << origin), captured_square(before.board, origin, target)
    victim = piece_on(before.board, taken)
    exchange = int(VALUE[victim] + VALUE[promotion] - VALUE[PAWN] * (promotion != 0))
    if after.our_risks.hanging >> target & 1:
        exchange -= after.our_risks.loss if after.our_risks.worst == target else capture_gain(after.board, target)
    return Move(
        before, after, at.game, at.verdict, opinion, origin, target, 1 << origin, 1 << target, piece, promotion,
        max(piece, promotion), taken, victim,
        piece == KING and abs(target - origin) == 2,
        after.us.attacks >> after.them.king & 1 != 0,
        exchange,
        int(rested[origin]),
        piece_attacks(piece, origin, before.occupied, UP),
        piece_attacks(max(piece, promotion), target, after.occupied, UP),
        attackers(before.board, origin, before.occupied),
        attackers(after.board, target, after.occupied),
    )  # fmt: skip
