"""The ceiling: what boosted trees, which nobody can read, make of the same facts, base and split."""

import math
from typing import Any, NamedTuple

import lightgbm
import numpy as np
from numpy.typing import NDArray

from stacks.facts.fact import Choice
from stacks.softmax import Floats, evaluate
from stacks.stack import Boosts
from stacks.table import Table
from stacks.threads import Progress

MOST_TREES, PATIENCE = 3000, 20
_SETTINGS = {
    "num_leaves": 63,
    "learning_rate": 0.1,
    "lambda_l2": 10.0,  # most moves are all but impossible, and a leaf of those has next to no curvature
    "metric": "None",
    "deterministic": True,
    "force_col_wise": True,
    "feature_pre_filter": False,
    "verbosity": -1,
}
_BLOCKS_FOR_BINS = 16


class Trees(NamedTuple):
    booster: lightgbm.Booster
    base: Boosts

    @property
    def size(self) -> int:
        return self.booster.best_iteration or self.booster.num_trees()

    @property
    def splits(self) -> int:
        return int(self.booster.feature_importance("split", self.size).sum())

    def surprise(self, table: Table) -> Floats:
        """The bits that each move played cost."""
        scores = [self.booster.predict(table.matrix(block), raw_score=True) for block in range(table.blocks)]
        moves = _Moves(table, self.base)
        return moves.surprise(moves.base + np.concatenate(scores))


class Forester:
    """Holds the mining games as LightGBM wants them."""

    def __init__(self, mine: Table, base: Boosts, threads: int) -> None:
        self._base, self._moves, self._settings = base, _Moves(mine, base), _SETTINGS | {"num_threads": threads}
        facts = mine.layout.facts
        # Bins are learnt from a sample, so make sure that it has every level of every fact.
        every_level = np.arange(64 * 8)[:, None] % [fact.size for fact in facts]
        sample = np.vstack([every_level, *map(mine.matrix, range(min(mine.blocks, _BLOCKS_FOR_BINS)))])
        self._named = [k for k, fact in enumerate(facts) if isinstance(fact, Choice)]
        self._bins = lightgbm.Dataset(sample.astype(np.float32), params=self._settings, categorical_feature=self._named)
        self._data = self._dataset(self._moves)

    def grow(self, progress: Progress, *, keep: Table | None = None, trees: int = MOST_TREES) -> Trees:
        """Stops early if there are games to keep."""
        held_out = _Moves(keep, self._base) if keep else None

        def measure(scores: Floats, _: object) -> tuple[str, float, bool]:
            assert held_out
            return "bits", float(held_out.surprise(scores).mean()), False

        stopping: list[Any] = [lightgbm.early_stopping(PATIENCE, verbose=False)] if held_out else []
        booster = lightgbm.train(
            self._settings | {"objective": self._moves.slopes},
            self._data,
            trees,
            valid_sets=[self._dataset(held_out)] if held_out else None,
            feval=measure if held_out else None,
            # The number of trees is not known until it stops.
            callbacks=[*stopping, lambda state: progress(state.iteration, min(trees, max(500, state.iteration + 100)))],
        )
        return Trees(booster, self._base)

    def _dataset(self, moves: "_Moves") -> lightgbm.Dataset:
        blocks: list[lightgbm.Sequence] = [_Block(moves.table, block) for block in range(moves.table.blocks)]
        options = {"reference": self._bins, "params": self._settings, "categorical_feature": self._named}
        return lightgbm.Dataset(blocks, np.zeros(len(moves.base)), init_score=moves.base, **options).construct()  # type: ignore[arg-type]


class _Moves:
    """A table's rows without the unused ones, and the softmax over each position's. Scores are in nats."""

    def __init__(self, table: Table, base: Boosts) -> None:
        self.table, self.base = table, np.log(evaluate(table, base).chances[table.owners >= 0], dtype=np.float64)
        self._starts = np.cumsum(table.counts) - table.counts
        self._played = self._starts + table.chosen - table.starts

    def surprise(self, scores: Floats) -> Floats:
        return np.asarray(-np.log(self._chances(scores)[self._played]) / math.log(2))

    def slopes(self, scores: Floats, _: object) -> tuple[Floats, Floats]:
        gradient = self._chances(scores)
        curvature = gradient * (1 - gradient)
        gradient[self._played] -= 1
        return gradient, curvature

    def _chances(self, scores: Floats) -> Floats:
        odds = np.exp(scores)
        return np.asarray(odds / np.repeat(np.add.reduceat(odds, self._starts), self.table.counts))


class _Block(lightgbm.Sequence):
    """Unpacked only when asked for, since the whole table would be many times its packed size."""

    batch_size = 1 << 20

    def __init__(self, table: Table, block: int) -> None:
        self._table, self._block = table, block

    def __len__(self) -> int:
        return int(self._table.counts[slice(*self._table.bounds[self._block : self._block + 2])].sum())

    def __getitem__(self, rows: Any) -> NDArray[np.float32]:
        return np.asarray(self._table.matrix(self._block)[rows], np.float32)
