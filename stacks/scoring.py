"""Judging a model as a compressor of the moves played."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stacks.documents import Document
from stacks.frames import Row, Tabular
from stacks.measures import Calibration, Engines
from stacks.predicate import Predicate
from stacks.softmax import Floats, evaluate, favourites
from stacks.table import Table

_CALIBRATION_EDGES = (0.01, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)


class Bits(Document):
    uniform: float
    base: float
    stack: float


class Figures(Document):
    """Margins are half of a 95% interval, with games as the units."""

    games: int | None = None
    moves: int | None = None
    bits: Bits
    top1: float
    margins: dict[str, float] | None = None


class Ceiling(Document):
    """Boosted trees on the same facts, base and split."""

    bits: float
    gap: float  # the stack's bits minus these
    margin: float  # of the gap
    captured: float | None  # the stack's share of the bits that the trees save over the base
    trees: int
    splits: int


class Score(Figures, Tabular):
    ceiling: Ceiling | None = None
    engines: Engines | None = None
    left_out: dict[str, int]  # moves, by reason
    skipped: dict[str, int]  # games, by reason

    def rows(self) -> list[Row]:
        return [self.model_dump(exclude_none=True)]


def sums_by_game(table: Table, base: Mapping[Predicate, float], stack: Mapping[Predicate, float]) -> Floats:
    """[games, moves | uniform bits | base bits | stack bits | first guesses right]"""
    outcome, (_, games) = evaluate(table, stack), np.unique(table.games, return_inverse=True)
    right = favourites(table, outcome.chances) == table.chosen
    columns = np.ones(table.size), np.log2(table.counts), evaluate(table, base).surprise, outcome.surprise, right
    return np.stack([np.bincount(games, column) for column in columns], axis=1)


def figures(parts: Iterable[Floats]) -> Figures:
    """From `sums_by_game` of tables with no game in common."""
    sums = np.concatenate(list(parts))
    moves, uniform, base, stack, right = sums.T
    columns = {"uniform": uniform, "base": base, "stack": stack, "saved": base - stack, "top1": right}
    measured = {name: mean_and_margin(column, moves) for name, column in columns.items()}
    return Figures(
        games=len(sums),
        moves=int(moves.sum()),
        bits=Bits(**{name: round(measured[name][0], 4) for name in Bits.model_fields}),
        top1=round(measured["top1"][0], 4),
        margins={name: round(margin, 4) for name, (_, margin) in measured.items()} if len(sums) > 1 else None,
    )


def calibration(table: Table, stack: Mapping[Predicate, float]) -> list[Calibration]:
    chances = evaluate(table, stack).chances
    bins = np.digitize(chances, _CALIBRATION_EDGES)
    moves, expected = np.bincount(bins[table.owners >= 0]), np.bincount(bins, chances)
    played = np.bincount(bins[table.chosen], minlength=len(moves))
    return [
        Calibration(predicted=round(expected[k] / moves[k], 4), played=round(played[k] / moves[k], 4), moves=moves[k])
        for k in np.flatnonzero(moves)
    ]


def mean_and_margin(totals: NDArray[Any], moves: NDArray[Any]) -> tuple[float, float]:
    """The mean over moves, from each game's total and count."""
    mean, games = totals.sum() / moves.sum(), len(moves)
    spread = math.sqrt(((totals - mean * moves) ** 2).sum() * games / max(games - 1, 1))
    return float(mean), float(1.96 * spread / moves.sum())
