"""Chess terms that are too long for a line of the table of values."""

import math

import chess
from chess import KING, ROOK, WHITE

from reference.scene import SLIDERS, Scene, Side, Spot, distance, file, squares

ANY = ...  # the English leaves it open
CENTRE = squares(chess.BB_CENTER)


def name(kind: int | None) -> str:
    return chess.piece_name(kind) if kind else "none"


def off_centre(square: int) -> int:
    return min(chess.square_manhattan_distance(square, middle) for middle in CENTRE)


def file_kind(us: Side, square: int) -> str:
    ours, theirs = (file(square) in map(file, side.pawns) for side in (us, us.enemy))
    return "closed" if ours else "half_open" if theirs else "open"


def kickable(us: Side, square: int) -> bool:
    them = us.enemy
    return any(square in them.pawn_reach(to) for to in them.pawn_pushes if to in them.attacks or to not in us.attacks)


def approach(m: Scene, goals: set[int]) -> int:
    if m.piece != KING or not goals:
        return 0
    return min(distance(m.origin, goal) for goal in goals) - min(distance(m.target, goal) for goal in goals)


def rooks_connected(us: Side) -> bool:
    return bool(us.attacks_by(ROOK) & us.of(ROOK))


def xrayed(m: Scene) -> set[int]:
    lines = ((at, squares(chess.between(m.target, at) & m.board.occupied)) for at in m.them.men)
    return {at for at, between in lines if m.piece in SLIDERS and len(between) == 1 and between <= m.reach}


def uncovers(m: Scene) -> bool:
    return any(
        front == m.origin and rear in m.us.reach.get(by, set()) & m.them.men for by, front, rear in m.at.them.lines
    )


def newly_possible(m: Scene) -> object:
    then = m.at.us_last_turn.board
    if m.at.ply < 2 or then.is_en_passant(m.move):
        return ANY
    # As elsewhere, pins and checks are ignored.
    if then.is_pseudo_legal(m.move) and then.piece_type_at(m.origin) == m.piece:
        return then.piece_type_at(m.target) != m.victim or m.target == m.at.theirs.target
    return ANY if m.at.board.is_castling(m.move) else True


def clears_castling_path(m: Scene) -> bool:
    paths = [{chess.F1, chess.G1}] * m.board.has_kingside_castling_rights(WHITE)
    paths += [{chess.B1, chess.C1, chess.D1}] * m.board.has_queenside_castling_rights(WHITE)
    return any(m.origin in path and not path & (m.us.men | m.them.men) for path in paths)


def steps(square: int, other: int | None) -> int | None:
    return None if other is None else distance(square, other)


def win_percent(score: int) -> float:
    return 100 / (1 + math.exp(-0.00368208 * max(-1500, min(1500, score))))


def points(better: int, worse: int) -> int:
    return int(win_percent(better) - win_percent(worse))


def best(at: Spot) -> int:
    return max(at.labels.scores.values())


def behind_quiet_best(m: Scene) -> object:
    quiet = [score for move, score in m.at.labels.scores.items() if not m.at.board.is_capture(move)]
    return max(quiet) - m.score if quiet and max(quiet) > -29_000 else ANY
