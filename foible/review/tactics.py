"""One detector for each motif. A pattern counts only if the line goes on to cash it in."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import chess

from foible.review.sequel import VALUE, Sequel, Step, exchange, worth
from foible.review.wording import listed, man

BLOWS = 3  # how many of the winner's moves may hold the motif
PATIENCE = 6  # plies in which its target must fall


class Tactic(NamedTuple):
    ply: int  # of the move that carries it out
    payoff: int  # the ply at which it is cashed in
    deed: str  # what that move does, as in "attacks the king and the rook on b2"


class Lineup(NamedTuple):
    """A slider, a man that it attacks, and the next man on that line, of the same colour."""

    slider: chess.Square
    front: chess.Square
    back: chess.Square


def hanging_piece(line: Sequel, ply: int) -> Iterator[Tactic]:
    """The first move takes a piece for a pawn at most, or the queen for a lesser piece."""
    step, square = line.steps[ply], line.steps[ply].move.to_square
    if ply != line.first or step.taken in (None, chess.PAWN):
        return
    price, _ = exchange(step.after, square)
    paid = price - line.balance(ply)  # the bad move may have captured something itself
    if paid <= VALUE[chess.PAWN] or worth(step.before, square) - paid >= VALUE[chess.KNIGHT]:
        yield Tactic(ply, ply, f"takes {man(step.before, square)}")


def fork(line: Sequel, ply: int) -> Iterator[Tactic]:
    """The moved man attacks two others, and takes one of them."""
    step, square = line.steps[ply], line.steps[ply].move.to_square
    board = step.after
    targets = [target for target in _enemies_seen(board, square) if _threatens(board, square, target)]
    pieces = [target for target in targets if board.piece_type_at(target) != chess.PAWN]
    prongs = pieces if len(pieces) > 1 or not board.is_check() else targets
    if len(prongs) < 2 or line.falls(square, ply + 1, 1) is not None:
        return
    for target in prongs:
        if (payoff := line.falls(target, ply + 1, PATIENCE)) is not None:
            named = prongs if target in pieces else [*pieces, target]
            yield Tactic(ply, payoff, f"attacks {listed(man(board, each) for each in named)}")


def pin(line: Sequel, ply: int) -> Iterator[Tactic]:
    """A man is lost because it is pinned, or cannot capture because it is."""
    yield from _wins_pinned_man(line, ply)
    yield from _exploits_pinned_guard(line, ply)


def skewer(line: Sequel, ply: int) -> Iterator[Tactic]:
    """The moved man attacks one that must step aside, and takes the lesser one behind it."""
    step = line.steps[ply]
    board = step.after
    for slider, front, back in _lineups(board, [step.move.to_square]):
        if worth(board, front) < worth(board, back) or not _threatens(board, slider, front):
            continue
        payoff = line.falls(back, ply + 1, PATIENCE)
        if payoff is not None and line.steps[payoff].move.from_square == slider:
            fled = any(later.move.from_square == front for later in line.steps[ply + 1 : payoff])
            if fled and worth(board, front) > VALUE[chess.PAWN]:
                yield Tactic(ply, payoff, f"attacks {man(board, front)}, with {man(board, back)} behind it")


def discovered_attack(line: Sequel, ply: int) -> Iterator[Tactic]:
    """The move unmasks a threat by another man, and one of the two wins something."""
    step = line.steps[ply]
    board, moved = step.after, step.move.to_square
    for slider, target in _unmasked(step):
        check = board.piece_type_at(target) == chess.KING
        if not _threatens(board, slider, target) or board.piece_type_at(target) == chess.PAWN:
            continue
        deed = f"uncovers {'a check' if check else f'an attack on {man(board, target)}'} from {man(board, slider)}"
        if (check and line.mates) or (step.taken and line.falls(moved, ply + 1, 1) is None):
            yield Tactic(ply, ply, deed)
        if (payoff := line.falls(target, ply + 1, PATIENCE)) is not None:
            yield Tactic(ply, payoff, deed)
        for other in _enemies_seen(board, moved):
            if (payoff := line.falls(other, ply + 1, 4)) is not None and other != target:
                yield Tactic(ply, payoff, f"{deed} and also hits {man(board, other)}")


# Of two that explain the same capture, the earlier in this table is named.
DETECTORS: dict[str, Callable[[Sequel, int], Iterator[Tactic]]] = {
    "a hanging piece": hanging_piece,
    "a discovered attack": discovered_attack,
    "a fork": fork,
    "a skewer": skewer,
    "a pin": pin,
}


def find_tactics(line: Sequel) -> dict[str, Tactic]:
    """The motifs that pay off in a line, in the order in which they are played."""
    found: dict[str, Tactic] = {}
    for ply in line.blows(BLOWS):
        for name, detect in DETECTORS.items():
            for tactic in detect(line, ply):
                if _pays(line, tactic):
                    found.setdefault(name, tactic)
    return found


def _pays(line: Sequel, tactic: Tactic) -> bool:
    """Whether it leaves the winner ahead, and is more than the mopping up after an earlier gain."""
    if line.mates:
        return tactic.ply == line.first or line.balance(tactic.ply) <= 0
    return line.gain(tactic.payoff + 1) > max(0, 2 * line.balance(tactic.ply) - 1)


def _wins_pinned_man(line: Sequel, ply: int) -> Iterator[Tactic]:
    step = line.steps[ply]
    board, moved = step.after, step.move.to_square
    for slider, front, back in _pins(board, line.winner):
        payoff = line.falls(front, ply + 1, PATIENCE)
        if payoff is None or (line.falls(moved, ply + 1, 1) is not None and slider != moved):
            continue
        if board.piece_type_at(front) == chess.PAWN and line.gain(payoff + 1) > VALUE[chess.PAWN]:
            continue
        if slider == moved:
            yield Tactic(ply, payoff, f"pins {man(board, front)} to {man(board, back)}")
        elif front in board.attacks(moved):
            yield Tactic(ply, payoff, f"attacks {man(board, front)}, which is pinned to {man(board, back)}")


def _exploits_pinned_guard(line: Sequel, ply: int) -> Iterator[Tactic]:
    step = line.steps[ply]
    board, moved = step.after, step.move.to_square
    if line.falls(moved, ply + 1, 1) is not None:
        return
    for slider, front, back in _pins(board, line.winner):
        guards = moved in board.attacks(front) and moved not in chess.SquareSet.ray(slider, back)
        # A guard dearer than a defended man would not take it anyway.
        deterred = board.is_attacked_by(line.winner, moved) and worth(board, front) > worth(board, moved)
        if guards and not deterred:
            deed = f"works because {man(board, front)} is pinned to {man(board, back)}"
            yield Tactic(ply, ply if step.taken else ply + 2, deed)


def _enemies_seen(board: chess.Board, square: chess.Square) -> list[chess.Square]:
    """The dearest first."""
    seen = board.attacks(square) & board.occupied_co[not board.color_at(square)]
    return sorted(seen, key=lambda target: -worth(board, target))


def _threatens(board: chess.Board, attacker: chess.Square, target: chess.Square) -> bool:
    """Whether the target is dearer than its attacker, or has fewer defenders than it needs."""
    if worth(board, target) > worth(board, attacker):
        return True
    side = bool(board.color_at(attacker))
    occupied = board.occupied & ~chess.BB_SQUARES[attacker]
    guards = board.attackers(not side, target, occupied)
    allies = board.attackers(side, target, occupied) & occupied
    return not guards or (
        len(allies) >= len(guards) and worth(board, attacker) <= _cheapest(board, guards) + worth(board, target) - 1
    )


def _cheapest(board: chess.Board, squares: chess.SquareSet) -> int:
    return min(worth(board, square) for square in squares)


def _sliders(board: chess.Board, side: chess.Color) -> chess.SquareSet:
    return chess.SquareSet((board.bishops | board.rooks | board.queens) & board.occupied_co[side])


def _lineups(board: chess.Board, attackers: Iterable[chess.Square]) -> Iterator[Lineup]:
    for slider in attackers:
        for front in _enemies_seen(board, slider):
            without = board.copy(stack=False)
            without.remove_piece_at(front)
            for back in _enemies_seen(without, slider):
                if back not in board.attacks(slider):
                    yield Lineup(slider, front, back)


def _pins(board: chess.Board, side: chess.Color) -> Iterator[Lineup]:
    """Where a man shields a dearer one that `side` would gladly take."""
    for slider, front, back in _lineups(board, _sliders(board, side)):
        if worth(board, back) > worth(board, front) and _threatens(board, slider, back):
            yield Lineup(slider, front, back)


def _unmasked(step: Step) -> Iterator[tuple[chess.Square, chess.Square]]:
    """Each slider that the move lets see an enemy man, and that man."""
    side = step.before.turn
    for slider in _sliders(step.after, side) & _sliders(step.before, side):
        for target in _enemies_seen(step.after, slider):
            if step.move.from_square in chess.SquareSet.between(slider, target):
                yield slider, target
