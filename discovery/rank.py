"""Ranking: rebuild the stack from the base up, always taking the heuristic that saves the most bits next."""

from collections.abc import Iterator

import numpy as np

from discovery.model import Model
from discovery.settings import Search
from discovery.stepwise import Stepwise
from stacks.contrast import Contrast, facts_in
from stacks.predicate import Predicate
from stacks.threads import Progress

_PLAIN_FIRST = 1.5  # the top of the stack is what people read, so plainness counts for more than in the search
_TOLERANCE = 2e-5  # bits a move
_SIZES = (0, 1, 3, 10, 25, 50, 100, 200, 400, 800, 1600)


def rank(model: Model, search: Search, progress: Progress) -> dict[Predicate, float]:
    """The bits a move that each heuristic saves, given those taken before it; largest first."""
    partial, heuristics = Model(model.mine, model.keep, model.base), model.heuristics
    facts, rng = facts_in(list(model.boosts)), np.random.default_rng(0)
    savings: dict[Predicate, float] = {}
    while len(savings) < len(heuristics):
        steps = Stepwise(partial, heuristics, Contrast.drawn(model.mine, partial.fitted.outcome.chances, rng, facts))
        handicaps = np.array([search.handicap(predicate) for predicate in steps.predicates]) ** _PLAIN_FIRST
        hopes = {}
        for _ in range(min(len(heuristics) - len(savings), max(len(savings), 3))):
            both = np.add(*steps.savings()).clip(1e-9)
            steps.toggle(best := int(np.argmax(both / handicaps * ~steps.is_member)))
            hopes[steps.predicates[best]] = both[best]
        before = partial.bits
        partial.refit(steps.boosts(), tolerance=_TOLERANCE * model.mine.size, curvature=steps.curvature())
        # What a batch really saved is shared out by what each of its members promised.
        share = (before - partial.bits) / sum(hopes.values()) / model.positions
        savings |= {predicate: float(hope * share) for predicate, hope in hopes.items()}
        progress(len(savings), len(heuristics))
    return dict(sorted(savings.items(), key=lambda item: -item[1]))


def stages(model: Model, ranked: list[Predicate], progress: Progress) -> Iterator[Model]:
    """The base alone, then ever more of the leading heuristics refitted by themselves, then the whole model."""
    partial = Model(model.mine, model.keep, model.base)
    for size in _SIZES:
        if size < len(ranked):
            partial.refit(
                {p: model.boosts[p] for p in (*model.base, *ranked[:size])}, tolerance=_TOLERANCE * model.mine.size
            )
            yield partial
            progress(size, len(ranked))
    yield model
