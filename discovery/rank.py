"""Ranking: rebuild the stack from the base up, always taking the heuristic that saves the most bits next."""

from typing import NamedTuple

import numpy as np

from discovery.model import Model
from stacks.fitting import RIDGE, fit, hessian
from stacks.predicate import Predicate
from stacks.softmax import Floats, evaluate
from stacks.threads import Progress


class Stage(NamedTuple):
    """The base and the first few heuristics, fitted by themselves."""

    predicates: list[Predicate]
    boosts: Floats


class Ranking(NamedTuple):
    savings: dict[Predicate, float]  # bits a move, given those before it; largest first
    stages: list[Stage]  # from the base alone to the whole stack


def rank(model: Model, progress: Progress | None = None) -> Ranking:
    mine, keep = model.tables
    chosen, waiting = list(model.base), model.heuristics
    boosts, savings, stages = np.zeros(len(chosen)), {}, []
    hopes: dict[Predicate, float] = {}
    bits = 0.0
    while True:
        boosts, outcome, _ = fit(mine, chosen, boosts, tolerance=0.5)
        stages.append(Stage(list(chosen), boosts))
        before, bits = bits, outcome.bits + evaluate(keep, chosen, boosts).bits
        # What a batch really saved is shared out by what each of its members promised.
        for predicate, hope in hopes.items():
            savings[predicate] = (before - bits) * hope / sum(hopes.values()) / model.positions
        if progress:
            progress(len(savings), len(model.heuristics))
        if not waiting:
            return Ranking(dict(sorted(savings.items(), key=lambda item: -item[1])), stages)
        everything, boosts = chosen + waiting, np.concatenate([boosts, np.zeros(len(waiting))])
        descent = evaluate(mine, everything, boosts, excess=True).excess - RIDGE * boosts
        curvature = hessian(mine, everything, outcome.chances) + RIDGE * np.eye(len(everything))
        picks = _next_best(curvature, descent, len(chosen), count=min(len(waiting), 1 + len(savings) // 4))
        hopes = {everything[k]: hope for k, hope in picks.items()}
        order = [*range(len(chosen)), *picks]
        boosts = boosts[order] + np.linalg.solve(curvature[np.ix_(order, order)], descent[order])
        chosen, waiting = chosen + list(hopes), [predicate for predicate in waiting if predicate not in hopes]


def _next_best(curvature: Floats, descent: Floats, known: int, count: int) -> dict[int, float]:
    """Forward selection with the bits taken to be quadratic: each pick, and what it promises to save."""
    absorbed = np.linalg.solve(curvature[:known, :known], curvature[:known, known:])
    curvature = curvature[known:, known:] - curvature[known:, :known] @ absorbed
    descent = descent[known:] - descent[:known] @ absorbed
    picks, free = {}, np.ones(len(descent), np.bool_)
    for _ in range(count):
        hopes = np.where(free, descent**2 / np.maximum(2 * np.diag(curvature), RIDGE), -1)
        best = int(np.argmax(hopes))
        picks[known + best], free[best] = float(hopes[best]) + 1e-9, False
        column = curvature[:, best] / curvature[best, best]
        descent = descent - descent[best] * column
        curvature = curvature - np.outer(column, curvature[best])
    return picks
