"""Fitting boosts, by Newton steps on the bits."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from stacks.covariance import sampled_covariance
from stacks.predicate import Predicate
from stacks.softmax import Chances, Floats, Outcome, evaluate, excess
from stacks.table import Table

PRIOR_SPREAD = 2.0  # bits: how big a boost is expected to be
RIDGE = 1 / (PRIOR_SPREAD**2 * math.log(2))
_MOST_STEPS = 60
_SMALL_STEP = 0.002  # bits a position; after less than this the old Hessian will do


class Fit(NamedTuple):
    boosts: Floats
    outcome: Outcome


def hessian(table: Table, predicates: Sequence[Predicate], chances: Chances) -> Floats:
    """From a sample, and without the prior."""
    if not predicates:
        return np.zeros((0, 0))
    return math.log(2) * sampled_covariance(table, chances, predicates)


def fit(
    table: Table,
    predicates: Sequence[Predicate],
    start: Floats,
    tolerance: float = 0.05,
    curvature: Floats | None = None,
    *,
    on_top_of: Mapping[Predicate, float] | None = None,
    spread: float = PRIOR_SPREAD,
) -> Fit:
    """Stops when another step would save under `tolerance` bits in all. `curvature` is the Hessian near the start.

    With `on_top_of`, what is fitted is changes to that model, and `spread` is how big they are expected to be.
    """
    ridge = RIDGE * (PRIOR_SPREAD / spread) ** 2

    def attempt(boosts: Floats) -> tuple[Outcome, float]:
        outcome = evaluate(table, _changed(on_top_of or {}, predicates, boosts))
        return outcome, outcome.bits + ridge / 2 * float(boosts @ boosts)

    boosts, saved = np.asarray(start, np.float64), math.inf if curvature is None else 0.0
    inverse: Any = None if curvature is None else np.linalg.inv(curvature)
    outcome, cost = attempt(boosts)
    descent = excess(table, predicates, outcome.chances) - ridge * boosts
    for _ in range(_MOST_STEPS):
        if saved > _SMALL_STEP * table.size:
            inverse = np.linalg.inv(hessian(table, predicates, outcome.chances) + ridge * np.eye(len(boosts)))
        step = inverse @ descent
        if descent @ step / 2 < tolerance:
            break
        for length in 0.5 ** np.arange(8):
            tried, tried_cost = attempt(boosts + length * step)
            if tried_cost < cost:
                break
        else:
            break
        boosts, outcome, saved, cost = boosts + length * step, tried, cost - tried_cost, tried_cost
        earlier, descent = descent, excess(table, predicates, outcome.chances) - ridge * boosts
        inverse = _corrected(inverse, length * step, earlier - descent)
    return Fit(boosts, outcome)


def adjust(
    table: Table, model: Mapping[Predicate, float], predicates: Sequence[Predicate], spread: float
) -> dict[Predicate, float]:
    """The model with these boosts refitted, and shrunk toward what they were."""
    changes = fit(table, predicates, np.zeros(len(predicates)), on_top_of=model, spread=spread).boosts
    return _changed(model, predicates, changes)


def _changed(model: Mapping[Predicate, float], predicates: Sequence[Predicate], by: Floats) -> dict[Predicate, float]:
    return {**model, **{p: model.get(p, 0.0) + change for p, change in zip(predicates, by.tolist(), strict=True)}}


def _corrected(inverse: Floats, step: Floats, turn: Floats) -> Floats:
    """The BFGS update, which learns what the sample got wrong from how the gradient turned."""
    bend, pulled = float(step @ turn), inverse @ turn
    if bend <= 0:
        return inverse
    along = (step * (1 + turn @ pulled / bend) / 2 - pulled) / bend
    return inverse + np.outer(step, along) + np.outer(along, step)
