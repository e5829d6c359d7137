"""The chance of a mistake in a position, before the move is known."""

from typing import Literal

import numpy as np

from stacks.contrast import Flags
from stacks.facts.vocabulary import FACTS
from stacks.softmax import Chances, Floats, evaluate
from stacks.stack import Stack
from stacks.table import Table


def aucs(table: Table, stack: Stack, erred: Flags, is_test: Flags) -> dict[Literal["base", "stack"], float] | None:
    """How well the base alone and the stack foresee mistakes in the test positions.

    Both weigh each legal move by the same chance of being a mistake, given the base's labels, which is learnt from
    the other positions. So they differ only in which moves they expect.
    """
    if len(np.unique(erred[is_test])) < 2:
        return None
    rows = np.arange(table.rows)
    kinds = np.where(table.levels(FACTS["engine_choice"], rows), 0, 1 + table.levels(FACTS["engine_loss"], rows))
    played, size = kinds[table.chosen[~is_test]], kinds.max() + 1
    badness = ((np.bincount(played, erred[~is_test], size) + 0.5) / (np.bincount(played, minlength=size) + 1))[kinds]

    def auc(chances: Chances) -> float:
        return round(_area(np.add.reduceat(chances * badness, table.starts)[is_test], erred[is_test]), 4)

    return {
        "base": auc(evaluate(table, stack.base_boosts).chances),
        "stack": auc(evaluate(table, stack.boosts).chances),
    }


def _area(risk: Floats, erred: Flags) -> float:
    """The chance that a position with a mistake was given more risk than one without; ties count half."""
    fine = np.sort(risk[~erred])
    below = np.searchsorted(fine, risk[erred], "left") + np.searchsorted(fine, risk[erred], "right")
    return float(below.mean() / 2 / len(fine))
