"""One detector for each motif. A pattern counts only if the line goes on to cash it in."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import chess

from foible.review.geometry import enemies_seen, lineups, pins, threatens, unmasked
from foible.review.sequel import VALUE, Sequel, exchange, worth
from foible.review.wording import listed, man

HANGING = "a hanging piece"
BLOWS = 5  # how many of the winner's moves may hold the motif
PATIENCE = 6  # plies in which its target must fall
_PAWN, _PIECE = VALUE[chess.PAWN], VALUE[chess.KNIGHT]


class Tactic(NamedTuple):
    ply: int  # of the move that carries it out
    payoff: int  # the ply at which it is cashed in
    deed: str  # what that move does, as in "attacks the king and the rook on b2"


def hanging_piece(line: Sequel, ply: int) -> Iterator[Tactic]:
    """The first move takes a piece that is loose or short of defenders, or the queen for a lesser piece."""
    step, square = line.steps[ply], line.steps[ply].move.to_square
    if ply != line.first or step.taken in (None, chess.PAWN):
        return
    guards = step.after.attackers(not line.winner, square)
    can_retake = any(step.after.generate_legal_moves(to_mask=chess.BB_SQUARES[square]))
    if guards and (line.mates or (guards & ~step.after.kings and not can_retake)):
        return  # it is defended, and falls to something else, such as a pin
    price, _ = exchange(step.after, square)
    traded = line.steps[0].taken if ply and line.steps[0].move.to_square == square else None
    net = worth(step.before, square) - price - (VALUE[traded] if traded else 0)
    # A piece taken back elsewhere makes it a trade.
    evened = (
        not line.mates
        and line.gain(ply + 1) <= _PAWN
        and any(reply.profit >= step.profit for reply in line.steps[ply + 1 : ply + 2])
    )
    if net >= (_PIECE if price > _PAWN else _PIECE - _PAWN) and not evened:
        bargain = f", at the price of a {chess.piece_name(traded)}" if traded else ""
        yield Tactic(ply, ply, f"takes {man(step.before, square)}{bargain}")


def fork(line: Sequel, ply: int) -> Iterator[Tactic]:
    """The moved man attacks two others, and one of them falls, or a dearer piece is given up to stop it."""
    board, square = line.steps[ply].after, line.steps[ply].move.to_square
    targets = [target for target in enemies_seen(board, square) if threatens(board, square, target)]
    pieces = [target for target in targets if worth(board, target) > _PAWN]
    deed = "attacks {}".format
    if line.falls(square, ply + 1, 1) is not None:
        captor = line.steps[ply + 1].move.from_square
        if len(pieces) > 1 and worth(board, captor) > worth(board, square) and line.falls(captor, ply + 1, 2):
            yield Tactic(ply, ply + 2, deed(_men(board, pieces)))
        return
    for target in targets:
        payoff = line.falls(target, ply + 1, PATIENCE + 2 * board.is_check())  # more checks may come first
        if payoff is not None and target in pieces and len(pieces) > 1:
            yield Tactic(ply, payoff, deed(_men(board, pieces)))
        elif payoff == ply + 2 and target not in pieces and board.is_check() and _is_the_point(line, payoff, square):
            yield Tactic(ply, payoff, deed(_men(board, [*pieces, target])))


def pin(line: Sequel, ply: int) -> Iterator[Tactic]:
    """A man is lost because it is pinned, or fails as a defender because it is."""
    for way in (_wins_pinned_man, _defies_pinned_guard, _mates_past_pinned_man, _takes_pinned_man):
        yield from way(line, ply)


def skewer(line: Sequel, ply: int) -> Iterator[Tactic]:
    """The moved man attacks a piece that must step aside, and takes the lesser man behind it."""
    board = line.steps[ply].after
    for slider, front, back in lineups(board, [line.steps[ply].move.to_square]):
        payoff = line.falls(back, ply + 1, PATIENCE)
        if payoff is None or line.steps[payoff].move.from_square != slider:
            continue
        fled = any(later.move.from_square == front for later in line.steps[ply + 1 : payoff])
        if fled and worth(board, front) >= max(worth(board, back), _PIECE) and threatens(board, slider, front):
            yield Tactic(ply, payoff, f"attacks {man(board, front)}, with {man(board, back)} behind it")


def discovered_attack(line: Sequel, ply: int) -> Iterator[Tactic]:
    """The move unmasks a threat by another man, and one of the two wins something."""
    step = line.steps[ply]
    board, moved = step.after, step.move.to_square
    for slider, target in unmasked(step):
        check = board.piece_type_at(target) == chess.KING
        deed = f"uncovers {'a check' if check else f'an attack on {man(board, target)}'} from {man(board, slider)}"
        if step.is_forcing and _taken_by(line, ply, slider, target) == ply + 2:
            yield Tactic(ply, ply + 2, deed)
        if worth(board, target) == _PAWN or not threatens(board, slider, target):
            continue
        spared = board.is_attacked_by(not line.winner, moved) and line.falls(moved, ply + 1, 1) is None
        if (check and (line.mates or step.taken)) or (step.taken and spared):
            yield Tactic(ply, ply, deed)
        if (payoff := line.falls(target, ply + 1, PATIENCE)) is not None:
            yield Tactic(ply, payoff, deed)
        for other in enemies_seen(board, moved):
            if (payoff := line.falls(other, ply + 1, PATIENCE - 2)) is not None and other != target:
                yield Tactic(ply, payoff, f"{deed}, and hits {man(board, other)} too")
        if check:
            yield from (Tactic(ply, later, deed) for later in (ply + 2, ply + 4))


# Of two motifs in one move, the earlier in this table comes first.
DETECTORS: dict[str, Callable[[Sequel, int], Iterator[Tactic]]] = {
    HANGING: hanging_piece,
    "a discovered attack": discovered_attack,
    "a fork": fork,
    "a skewer": skewer,
    "a pin": pin,
}


def find_tactics(line: Sequel) -> dict[str, Tactic]:
    """The motifs that pay off in a line, in the order in which they are played."""
    found: dict[str, Tactic] = {}
    for ply in range(line.first, len(line.steps), 2)[:BLOWS]:
        for name, detect in DETECTORS.items():
            for tactic in detect(line, ply):
                if _pays(line, tactic) and not (HANGING in found and _adds_nothing(line, tactic)):
                    found.setdefault(name, tactic)
    return found


def _yield(line: Sequel, tactic: Tactic) -> int:
    """The winner's balance once it is cashed in, counting a second capture by the same man."""
    cashing = line.steps[tactic.payoff : tactic.payoff + 3 : 2]
    goes_on = len(cashing) == 2 and cashing[1].taken and cashing[1].move.from_square == cashing[0].move.to_square
    return max(line.gain(tactic.payoff + 1), line.gain(tactic.payoff + 3) if goes_on else 0)


def _pays(line: Sequel, tactic: Tactic) -> bool:
    """Whether it leaves the winner ahead, and is neither an even trade nor the mopping up after an earlier gain."""
    if tactic.payoff >= len(line.steps) or line.quiet_moves(tactic.ply) > 1:
        return False
    cashing, ahead = line.steps[tactic.payoff], line.balance(tactic.ply)
    if line.mates:
        return ahead < _PIECE or cashing.after.is_checkmate()
    if tactic.payoff > tactic.ply and _is_traded(line, tactic.payoff):
        return False
    # A pawn won after quiet moves is too far from the mistake to be its point.
    least = _PAWN + line.quiet_moves(tactic.ply)
    return _yield(line, tactic) >= max(least, 2 * ahead)


def _is_traded(line: Sequel, ply: int) -> bool:
    """Whether the man taken at this ply had just taken as much, or its captor is taken in turn."""
    last, step = line.steps[ply - 1 : ply + 1]
    square = step.move.to_square
    if last.move.to_square == square and last.profit >= step.profit > 0:
        return True
    return line.falls(square, ply + 1, 1) is not None and step.profit <= exchange(step.after, square)[0]


def _adds_nothing(line: Sequel, tactic: Tactic) -> bool:
    """To the piece that the first move simply took."""
    if line.mates or (tactic.ply == line.first < tactic.payoff and line.steps[tactic.payoff].profit >= _PIECE):
        return False
    return _yield(line, tactic) <= max(line.balance(line.first + 1), line.gain(line.first + 1)) + _PAWN


def _is_the_point(line: Sequel, payoff: int, attacker: chess.Square) -> bool:
    """Whether a pawn falls to the man that attacked it, in a line that is not about something bigger."""
    return line.steps[payoff].move.from_square == attacker and line.gain(payoff + PATIENCE) < _PIECE and not line.mates


def _wins_pinned_man(line: Sequel, ply: int) -> Iterator[Tactic]:
    board, moved = line.steps[ply].after, line.steps[ply].move.to_square
    for slider, front, back in pins(board, line.winner):
        if line.steps[ply].profit >= max(worth(board, front), _PIECE) and line.gain(ply + 1) >= _PIECE:
            continue  # the capture is the point, and the pin an accident
        if line.falls(slider, ply + 1, 1) is not None and line.steps[ply + 1].move.from_square != front:
            continue  # the pin is gone at once
        if slider == moved:
            deed = f"pins {man(board, front)} to {man(board, back)}"
        elif front in board.attacks(moved) and line.falls(moved, ply + 1, 1) is None:
            deed = f"attacks {man(board, front)}, which is pinned to {man(board, back)}"
        else:
            continue
        payoff = line.falls(front, ply + 1, PATIENCE + 2)  # it cannot run, so there is time to pile up on it
        if payoff is not None and (
            worth(board, front) > _PAWN or (payoff == ply + 2 and _is_the_point(line, payoff, moved))
        ):
            yield Tactic(ply, payoff, deed)
        if (payoff := _taken_by(line, ply, slider, back)) is not None:
            yield Tactic(ply, payoff, deed)


def _defies_pinned_guard(line: Sequel, ply: int) -> Iterator[Tactic]:
    step = line.steps[ply]
    board, moved = step.after, step.move.to_square
    if board.checkers_mask() & ~chess.BB_SQUARES[moved]:
        return  # a discovered check would stop the guard anyway
    for slider, front, back in pins(board, line.winner):
        if moved not in board.attacks(front) or moved in chess.SquareSet.ray(slider, back):
            continue
        deed = f"works because {man(board, front)} is pinned to {man(board, back)}"
        # A guard dearer than a defended man would not take it anyway.
        deterred = board.is_attacked_by(line.winner, moved) and worth(board, front) > worth(board, moved)
        if line.falls(moved, ply + 1, 1) is None:
            # The pin lets the move in, and the profit may come from the forcing moves that follow.
            delays = (0, 2, 4, 6) if step.is_forcing else (2,)
            yield from (Tactic(ply, ply + delay, deed) for delay in delays if not deterred)
        elif line.steps[ply + 1].move.from_square == front and _taken_by(line, ply, slider, back) == ply + 2:
            yield Tactic(ply, ply + 2, deed)


def _mates_past_pinned_man(line: Sequel, ply: int) -> Iterator[Tactic]:
    board = line.steps[ply].after
    king, checkers = board.king(board.turn), board.checkers()
    if king is None or not line.mates or len(checkers) != 1:
        return
    gap = chess.between(king, checkers.pop())
    for move in board.generate_pseudo_legal_moves(~board.kings, gap):
        if board.is_pinned(board.turn, move.from_square):
            yield Tactic(ply, ply, f"cannot be blocked by {man(board, move.from_square)}, which is pinned to the king")


def _takes_pinned_man(line: Sequel, ply: int) -> Iterator[Tactic]:
    """The piece had a move in which to run, but was pinned then too."""
    step = line.steps[ply]
    if ply < line.first + 2 or step.taken in (None, chess.PAWN) or _is_traded(line, ply):
        return
    for held in set(pins(step.before, line.winner)) & set(pins(line.steps[ply - 1].before, line.winner)):
        if held.front == step.victim and not line.steps[ply - 1].before.is_check():
            yield Tactic(
                ply, ply, f"takes {man(step.before, held.front)}, which is pinned to {man(step.before, held.back)}"
            )


def _taken_by(line: Sequel, ply: int, slider: chess.Square, back: chess.Square) -> int | None:
    """The ply, soon after this one, at which the slider takes a man that has stayed where it was."""
    payoff = line.falls(back, ply + 1, PATIENCE)
    if payoff is None or line.steps[payoff].move.from_square != slider or line.steps[payoff].victim != back:
        return None
    return payoff


def _men(board: chess.Board, squares: Iterable[chess.Square]) -> str:
    return listed(man(board, square) for square in squares)
