"""A stack while it is being mined: predicates and boosts, with what they leave unexplained."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from stacks.fitting import Fit, fit
from stacks.predicate import Predicate
from stacks.softmax import evaluate
from stacks.table import Table
from stacks.trial import Residuals


class Offer(NamedTuple):
    """A predicate with its best boost on the mining games, and the bits that this saves."""

    predicate: Predicate
    boost: float
    mine: float
    keep: float

    @property
    def profit(self) -> float:
        return self.mine + self.keep - self.predicate.bits

    @property
    def pays(self) -> bool:
        return self.keep > 0 and self.profit > 0


class Model:
    def __init__(self, mine: Table, keep: Table, base: Sequence[Predicate]) -> None:
        self.tables = mine, keep
        self.base = list(base)
        self.boosts = dict.fromkeys(base, 0.0)  # the base's first
        self.refit()

    @property
    def heuristics(self) -> list[Predicate]:
        return list(self.boosts)[len(self.base) :]

    @property
    def positions(self) -> int:
        return sum(table.size for table in self.tables)

    @property
    def description_length(self) -> float:
        """Of the heuristics and of the moves given them, as of the last refit."""
        return self.fitted.outcome.bits + self.held_out.bits + sum(predicate.bits for predicate in self.heuristics)

    def refit(self, tolerance: float = 2.0) -> None:
        mine, keep = self.tables
        predicates = list(self.boosts)
        self.fitted: Fit = fit(mine, predicates, np.array(list(self.boosts.values())), tolerance=tolerance)
        self.boosts = dict(zip(predicates, self.fitted.boosts.tolist(), strict=True))
        self.held_out = evaluate(keep, predicates, self.fitted.boosts, excess=True)
        self.mine = Residuals(mine, self.fitted.outcome.chances)
        self.keep = Residuals(keep, self.held_out.chances)

    def offer(self, predicate: Predicate) -> Offer:
        trial = self.mine.trial(predicate)
        boost = trial.best_boost()
        return Offer(predicate, boost, trial.saving(boost), self.keep.trial(predicate).saving(boost))

    def add(self, predicate: Predicate, boost: float) -> None:
        self.boosts[predicate] = self.boosts.get(predicate, 0.0) + boost
        self.mine.boost(predicate, boost)
        self.keep.boost(predicate, boost)

    def remove(self, predicate: Predicate) -> None:
        self.add(predicate, -self.boosts[predicate])
        del self.boosts[predicate]
