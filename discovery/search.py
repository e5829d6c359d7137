"""The discovery loop: propose, admit what pays, refit, prune, until nothing pays."""

import heapq
from collections import Counter
from collections.abc import Callable

import numpy as np

from discovery.model import Model
from discovery.propose import merit, propose
from discovery.prune import polish, prune, tidy
from discovery.settings import Search
from stacks.contrast import Contrast
from stacks.predicate import Predicate

# A round admits nothing far weaker than its best: the refit may explain it, or the next round word it better.
ROUND_SPAN = 12.0
TIDY_EVERY = 6
ENOUGH_BITS = 1e-4  # a move; two rounds in a row that shorten the description by less end the search


def mine(model: Model, search: Search, seed: int, on_round: Callable[[Model], None] = lambda _: None) -> None:
    """Grow the model in place."""
    rng, facts = np.random.default_rng(seed), model.mine.table.layout.facts
    removals: Counter[Predicate] = Counter()
    barred: set[Predicate] = set()  # twice removed, so that the loop cannot cycle
    idle = 0
    for round_ in range(1, search.rounds + 1):
        before = model.description_length
        contrast = Contrast(model.mine.table, model.mine.chances, rng, facts)
        admit(model, propose(contrast, facts, model.heuristics, search, rng), search, barred)
        if round_ % TIDY_EVERY == 0:
            tidy(model, model.heuristics, search, barred)
        model.refit()
        removals.update(prune(model, search.max_heuristics))
        barred = {predicate for predicate, count in removals.items() if count > 1}
        on_round(model)
        idle = idle + 1 if before - model.description_length < ENOUGH_BITS * model.positions else 0
        if idle == 2:
            break
    tidy(model, model.heuristics, search, barred)
    model.refit()
    while prune(model, search.max_heuristics):
        pass
    model.refit(tolerance=0.05)


def admit(model: Model, proposals: dict[Predicate, float], search: Search, barred: set[Predicate]) -> None:
    """Add proposals greedily. Savings seldom grow as others join, so only the leader's needs measuring again."""
    to_all = model.positions / model.mine.table.size
    hopes = ((merit(gain * to_all, predicate, search), predicate) for predicate, gain in proposals.items())
    queue = [(-hope, k, predicate) for k, (hope, predicate) in enumerate(hopes) if hope > 0 and predicate not in barred]
    heapq.heapify(queue)
    floor, room = 0.0, max(search.max_heuristics // 8, search.max_heuristics - len(model.heuristics))
    while queue and -queue[0][0] > floor and room:
        _, k, predicate = heapq.heappop(queue)
        if predicate in model.boosts or not (offer := model.offer(predicate)).pays:
            continue
        worth = merit(offer.mine + offer.keep, predicate, search)
        if worth < floor:
            continue
        if queue and worth < -0.9 * queue[0][0]:
            heapq.heappush(queue, (-worth, k, predicate))
            continue
        offer = polish(model, offer, search, barred)
        model.add(offer.predicate, offer.boost)
        floor, room = max(floor, worth / ROUND_SPAN), room - 1
