"""What played moves cost: a free look at all of them, a deeper one at the suspects, a deeper still before showing."""

from typing import NamedTuple

import chess
import numpy as np

from discovery.attribution import Judged
from engines.judge import Case, Judge, Ruling
from engines.stockfish import MATE
from foible.jobs.workshop import Workshop
from foible.turns import Turns
from stacks.board.positions import Moves, Positions, advance, fens, legal_moves, uci
from stacks.facts.winning import MATING, points_lost, severity
from stacks.stack import Engine
from stacks.table import Indices
from stacks.threads import Progress, stretches

CONFIRMING_DEPTH = 14
# Each search, and the losses that it looks at again: first all the suspects, then those near the line of a mistake.
_SEARCHES = ((10, 8, 100), (12, 7, 14))
_UNDERSTATEMENT = 1.4  # shallow scores are too small: this makes the mean loss that of Lichess's deep analysis


class Scores(NamedTuple):
    """The mover's centipawns in each turn, after the best move and after the one played."""

    best_move: Moves
    best: Indices
    played: Indices

    @property
    def judged(self) -> Judged:
        return Judged(self.best_move, points_lost(*self._deepened))

    @property
    def severity(self) -> Indices:
        return severity(*self._deepened)

    @property
    def _deepened(self) -> Indices:
        both = np.stack([self.best, self.played])
        return np.where(abs(both) > MATING, both, (both * _UNDERSTATEMENT).clip(-MATING, MATING).astype(np.int64))


def screen(shop: Workshop, turns: Turns, progress: Progress | None = None) -> Scores:
    """From the labels of each position and the next, which the base mostly has already. It often cries wolf."""
    labels = shop.label(turns.positions, Engine(), progress)
    best_move, best = labels.lines[:, 0].copy(), labels.best_scores[:, -1].astype(np.int64)
    played, other = best.copy(), turns.played != best_move
    played[other] = -_values(shop, advance(turns.positions.take(other), turns.played[other]), progress)
    return Scores(best_move, best, played)


def judge(shop: Workshop, turns: Turns, progress: Progress) -> Scores:
    screening, *searching = stretches(progress, [1] * (1 + len(_SEARCHES)))
    scores = screen(shop, turns, screening)
    for (depth, low, high), stretch in zip(_SEARCHES, searching, strict=True):
        loss = scores.judged.loss
        doubtful = np.flatnonzero((low <= loss) & (loss < high))
        for k, (best, played) in zip(doubtful, _rule(shop, turns.take(doubtful), depth, stretch), strict=True):
            scores.best_move[k], scores.best[k], scores.played[k] = best.moves[0], best.score, played.score
    return scores


def confirm(shop: Workshop, turns: Turns, progress: Progress) -> list[Ruling]:
    """No move is shown to a person as a mistake without this."""
    return _rule(shop, turns, CONFIRMING_DEPTH, progress)


def _rule(shop: Workshop, turns: Turns, depth: int, progress: Progress) -> list[Ruling]:
    games = (turns.games[game] for game in turns.game)
    cases = [Case(game.fen, [*map(uci, game.moves[: ply + 1])]) for game, ply in zip(games, turns.ply, strict=True)]
    return Judge(depth).rule(shop.pool, cases, progress)


def _values(shop: Workshop, positions: Positions, progress: Progress | None) -> Indices:
    """For the side to move. A finished position has no label."""
    over, values = legal_moves(positions)[0] == 0, np.zeros(positions.size, np.int64)
    values[over] = [-MATE * chess.Board(fen).is_check() for fen in fens(positions.take(over))]
    values[~over] = shop.label(positions.take(~over), Engine(), progress).best_scores[:, -1]
    return values
