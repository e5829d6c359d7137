"""Description length at work: every heuristic, and every condition in it, must pay for itself."""

import numpy as np

from discovery.model import Model
from discovery.stepwise import Stepwise
from stacks.cover import Residuals
from stacks.predicate import Predicate
from stacks.softmax import Floats
from stacks.threads import each_in_parallel

_WORTH_A_SWAP = 2.0  # bits; less is within the error of the quadratic


def simplify(steps: Stepwise, allowed: np.ndarray) -> list[tuple[Predicate, Predicate]]:
    """Replace each heuristic by a candidate that is no harder to read, if that shortens the description."""
    swaps = []
    efforts = np.array([predicate.effort for predicate in steps.predicates])
    for member in steps.heuristics:
        rivals = np.flatnonzero(allowed & ~steps.is_member & (efforts <= efforts[member]))
        if not len(rivals):
            continue
        mine, keep = steps.savings()
        left = steps.after_adding(member, rivals)
        lost = np.maximum(left, left * steps.caution()[member])
        gains = (mine + keep - steps.lengths)[rivals] - lost + steps.lengths[member]
        # A rival that leaves the member most of its work is a new heuristic, and must wait its turn as one.
        gains[left > (mine + keep)[member] / 4] = 0
        if gains.max() > _WORTH_A_SWAP:
            steps.toggle(rival := int(rivals[np.argmax(gains)]))
            steps.toggle(int(member))
            swaps.append((steps.predicates[member], steps.predicates[rival]))
    return swaps


def prune(steps: Stepwise, limit: int, scale: Floats) -> None:
    """Drop the heuristics that do not pay, and the weakest beyond `limit`. `scale` corrects the quadratic."""
    while len(members := steps.heuristics):
        mine, keep = steps.savings()
        profit = (scale * (mine + keep) - steps.lengths)[members]
        failing = (profit <= 0) | (keep[members] <= 0)
        if not failing.any() and len(members) <= limit:
            return
        steps.toggle(int(members[np.argmin(np.where(failing, profit, np.inf) if failing.any() else profit)]))


def measured_scale(model: Model, steps: Stepwise) -> Floats:
    """What dropping each heuristic alone really costs, over what the quadratic says. Call it before any step."""
    residuals, boosts = Residuals(model.mine, model.fitted.outcome.chances), model.fitted.boosts

    def cost(predicate: Predicate) -> float:
        return -float(np.log2(residuals.cover({predicate: model.boosts[predicate]}).ratio).sum())

    ratios = np.array(each_in_parallel(cost, list(model.boosts))) / (boosts**2 * np.diag(steps.curvature()) / 2 + 1e-9)
    return np.pad(np.clip(ratios, 0.25, 4), (0, len(steps.predicates) - len(boosts)), constant_values=1)
