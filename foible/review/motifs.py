"""Why a move fails: what the engine's line after it allows, and what the line of the best move would have won."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import chess

from engines.judge import Ruling
from engines.stockfish import MATE, Line
from foible.review.sequel import Sequel, Step, play_out
from foible.review.tactics import Tactic, find_tactics
from foible.review.wording import notation, spoils
from stacks.board.positions import numbered_move
from stacks.facts.winning import MATING

NEAR, FAR = 6, 14  # plies: material is counted soon after the move, and failing that at the end of the line
QUOTED = 9  # the most plies to write out


class Diagnosis(NamedTuple):
    motifs: list[str]  # at most two, the more important first
    text: str


class Finding(NamedTuple):
    motif: str | None
    sentence: str


class Mistake(NamedTuple):
    ruling: Ruling
    allowed: Sequel  # the played line, as the opponent sees it
    missed: Sequel  # the best line, as the mover sees it


def diagnose(board: chess.Board, ruling: Ruling) -> Diagnosis:
    """`board` is the position before the move."""
    played, best = _steps(board, ruling.played), _steps(board, ruling.best)
    origin = int(_take_the_same_man(played, best))
    mistake = Mistake(
        ruling,
        Sequel(played, not board.turn, origin, ruling.played.score < -MATING),
        Sequel(best, board.turn, origin, ruling.best.score > MATING),
    )
    findings = next(found for explain in _EXPLANATIONS if (found := list(explain(mistake))))[:2]
    return Diagnosis([motif for motif, _ in findings if motif], " ".join(sentence for _, sentence in findings))


def _steps(board: chess.Board, line: Line) -> list[Step]:
    return play_out(board, map(numbered_move, line.moves))


def _take_the_same_man(played: list[Step], best: list[Step]) -> bool:
    """If both moves capture it and keep it, as two recaptures do, the difference lies in what follows."""
    square = played[0].victim
    retaken = any(len(line) < 2 or line[1].victim == square for line in (played, best))
    return square is not None and square == best[0].victim and not retaken


def _mates(mistake: Mistake) -> Iterator[Finding]:
    ruling, allowed, missed = mistake
    if allowed.mates:
        if ruling.best.score >= -MATING:
            yield Finding("allows mate", f"It allows {_mate(allowed, ruling.played)}.")
        elif ruling.best.score > ruling.played.score:
            yield Finding(
                "allows mate", f"It allows {_mate(allowed, ruling.played)}, though {missed.steps[0]} only delays it."
            )
        else:
            yield Finding(None, f"No move prevents {_mate(allowed, ruling.played)}.")
    if missed.mates:
        if ruling.played.score <= MATING:
            yield Finding("misses mate", f"It misses {_mate(missed, ruling.best)}.")
        else:
            yield Finding(None, f"It still mates, as does {missed.steps[0]}.")
    if allowed.mates:
        yield from _allowed_tactics(mistake)


def _material(mistake: Mistake) -> Iterator[Finding]:
    _, allowed, missed = mistake
    for horizon in (NEAR, FAR):
        loss, gain = _lasting(allowed, horizon), _lasting(missed, horizon)
        lost, forgone = loss + min(gain, 0), gain + min(loss, 0)
        losses = list(_allowed_tactics(mistake)) or [_plain_loss(allowed, loss)] if lost > 0 else []
        misses = list(_missed_tactics(mistake)) or [_plain_miss(missed, gain)] if forgone > 0 else []
        major, minor = (losses, misses) if lost >= forgone else (misses, losses)
        yield from major
        yield from (finding for finding in minor if finding.motif or min(lost, forgone) > 1)
        if major:
            return


def _positional(mistake: Mistake) -> Iterator[Finding]:
    yield Finding("positional", f"The fault is positional: {mistake.missed.steps[0]} keeps a better position.")


_EXPLANATIONS: tuple[Callable[[Mistake], Iterator[Finding]], ...] = (_mates, _material, _positional)


def _lasting(line: Sequel, horizon: int) -> int:
    """The gain at the horizon, less whatever is given back later."""
    soon, late = line.gain(horizon), line.gain(FAR)
    return sorted((0, soon, late))[1]


def _mate(line: Sequel, scored: Line) -> str:
    moves, steps = MATE - abs(scored.score), line.steps[line.first :]
    if steps and steps[-1].after.is_checkmate() and len(steps) <= QUOTED:
        return f"mate in {moves} with {notation(steps)}"
    return f"mate in {moves}, starting with {steps[0]}" if steps else f"mate in {moves}"


def _allowed_tactics(mistake: Mistake) -> Iterator[Finding]:
    line = mistake.allowed
    for name, tactic in find_tactics(line).items():
        motif = "hangs a piece" if name == "a hanging piece" else f"allows {name}"
        yield Finding(motif, f"It {motif}: {_told(line, tactic)}.")


def _missed_tactics(mistake: Mistake) -> Iterator[Finding]:
    line = mistake.missed
    for name, tactic in find_tactics(line).items():
        yield Finding(f"misses {name}", f"It misses {name}: {_told(line, tactic)}.")


def _told(line: Sequel, tactic: Tactic) -> str:
    lead = line.steps[line.first : tactic.ply]
    return f"{f'after {notation(lead)}, ' if lead else ''}{line.steps[tactic.ply]} {tactic.deed}"


def _won_by(line: Sequel, gain: int) -> int:
    """The first lull at which that much has been won."""
    lulls = (line.lull(ply) for ply in range(line.first + 1, len(line.steps) + 1))
    return next((end for end in lulls if line.balance(end) >= gain), len(line.steps))


def _plain_loss(line: Sequel, loss: int) -> Finding:
    end = _won_by(line, loss)
    return Finding(None, f"It loses {spoils(line, end)} to {notation(line.steps[1:end])}.")


def _plain_miss(line: Sequel, gain: int) -> Finding:
    end = _won_by(line, gain)
    return Finding(None, f"It misses {notation(line.steps[:end])}, which wins {spoils(line, end)}.")
