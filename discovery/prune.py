"""Description length at work: every heuristic, and every condition in it, must pay for itself."""

from collections.abc import Iterable

import numpy as np

from discovery.model import Model, Offer
from discovery.propose import merit
from discovery.settings import Search
from stacks.predicate import Condition, Predicate
from stacks.threads import each_in_parallel


def polish(model: Model, offer: Offer, search: Search, barred: set[Predicate]) -> Offer:
    """Drop or adjust one condition at a time while that helps. The predicate must not be in the model."""
    seen = {offer.predicate}

    def worth(offer: Offer) -> float:
        return merit(offer.mine + offer.keep, offer.predicate, search)

    while True:
        edits = [edit for edit in _edits(offer.predicate) if edit not in seen and edit not in barred]
        seen.update(edits)
        better = [rival for rival in each_in_parallel(model.offer, edits) if rival.pays and worth(rival) > worth(offer)]
        if not better:
            return offer
        offer = max(better, key=worth)


def tidy(model: Model, predicates: Iterable[Predicate], search: Search, barred: set[Predicate]) -> None:
    """Polish heuristics again, now that others have joined them. Only a shorter description is accepted."""
    strict = search.model_copy(update={"longer_must_save": 1.0})
    for predicate in predicates:
        boost = model.boosts[predicate]
        model.remove(predicate)
        offer = polish(model, model.offer(predicate), strict, barred)
        model.add(offer.predicate, boost if offer.predicate == predicate else offer.boost)


def prune(model: Model, limit: int) -> list[Predicate]:
    """Remove the heuristics that do not pay, and the weakest beyond `limit`. The model must be freshly fitted."""
    predicates, first = list(model.boosts), len(model.base)
    boosts, hessian = model.fitted.boosts.copy(), model.fitted.hessian
    inverse, keep_excess = np.linalg.inv(hessian), model.held_out.excess.copy()
    keep_share = model.keep.table.size / model.mine.table.size
    lengths = np.array([predicate.bits for predicate in predicates])

    # The bits are taken to be quadratic in the boosts, which lets the others make up for one that goes.
    # That is out by up to twice for a large boost, so scale by what removing it alone really costs.
    alone = np.array(each_in_parallel(lambda known: -model.mine.trial(known).saving(-model.boosts[known]), predicates))
    scale = np.clip(alone / np.maximum(boosts**2 * np.diag(hessian) / 2, 1e-9), 0.25, 4)

    alive, removed = np.arange(first, len(predicates)), []
    while len(alive):
        shift = boosts[alive] / np.diag(inverse)[alive]
        mine = scale[alive] * boosts[alive] * shift / 2
        keep = keep_share * mine + shift * (inverse @ keep_excess)[alive]
        profit = mine + keep - lengths[alive]
        failing = (profit <= 0) | (keep <= 0)
        if not failing.any() and len(alive) <= limit:
            break
        worst = int(np.argmin(np.where(failing, profit, np.inf) if failing.any() else profit))
        gone, column = alive[worst], inverse[:, alive[worst]].copy()
        boosts -= shift[worst] * column
        keep_excess += keep_share * shift[worst] * (hessian @ column)
        inverse -= np.outer(column, column / column[gone])
        removed.append(predicates[gone])
        alive = np.delete(alive, worst)
    if removed:
        model.boosts = {predicates[k]: float(boosts[k]) for k in (*range(first), *alive)}
        model.refit()
    return removed


def _edits(predicate: Predicate) -> list[Predicate]:
    edits = []
    for condition in predicate.conditions:
        rest = predicate.without(condition)
        edits.append(rest)
        edits += [rest.and_also(Condition(condition.fact, near)) for near in condition.fact.neighbours(condition.levels)]
    return [edit for edit in edits if not edit.flaw and edit.clauses <= predicate.clauses]
