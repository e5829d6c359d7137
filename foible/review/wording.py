"""Men, moves and material in a club player's words."""

from collections import Counter
from collections.abc import Iterable, Sequence

import chess

from foible.review.sequel import Sequel, Step

_NUMBERS = ("a", "two", "three", "four", "five", "six", "seven", "eight")
_MINORS = (chess.KNIGHT, chess.BISHOP)


def listed(things: Iterable[str]) -> str:
    *others, last = things
    return f"{', '.join(others)} and {last}" if others else last


def man(board: chess.Board, square: chess.Square) -> str:
    piece = board.piece_type_at(square)
    assert piece
    return "the king" if piece == chess.KING else f"the {chess.piece_name(piece)} on {chess.square_name(square)}"


def notation(steps: Sequence[Step]) -> str:
    return steps[0].before.variation_san(step.move for step in steps).replace(". ", ".")


def spoils(line: Sequel, end: int) -> str:
    """What the winner has gained before ply `end`, even trades left out: "a rook for a pawn"."""
    start, finish = line.steps[line.origin].before, line.steps[end - 1].after
    won, given = (
        Counter(
            {piece: len(start.pieces(piece, side)) - len(finish.pieces(piece, side)) for piece in chess.PIECE_TYPES}
        )
        for side in (not line.winner, line.winner)
    )
    won, given = won - given, given - won
    for ours, theirs in (_MINORS, _MINORS[::-1]):
        traded = min(won[ours], given[theirs])
        won[ours] -= traded
        given[theirs] -= traded
    won, given = +won, +given
    if won == {chess.ROOK: 1} and given.total() == 1 and set(given) <= set(_MINORS):
        return "the exchange"
    if not won or any(step.move.promotion for step in line.steps[line.origin : end]):
        return "material through a promotion"
    return f"{_men(won)} for {_men(given)}" if given else _men(won)


def _men(counts: Counter[chess.PieceType]) -> str:
    return listed(
        "the queen"
        if (piece, count) == (chess.QUEEN, 1)
        else f"{_NUMBERS[count - 1]} {chess.piece_name(piece)}{'s' * (count > 1)}"
        for piece, count in sorted(counts.items(), reverse=True)
    )
