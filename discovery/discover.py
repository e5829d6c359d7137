"""From choice tables to a ranked and measured stack."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from itertools import chain
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from discovery.attribution import Judged
from discovery.model import Model
from discovery.rank import rank, stages
from discovery.search import Miner
from discovery.settings import Search
from discovery.warm import grow_from
from stacks.base import Curves, from_steps, to_steps
from stacks.cover import Residuals
from stacks.fitting import Boosts
from stacks.measures import Rate, Stage
from stacks.predicate import Predicate
from stacks.scoring import calibration, figures, sums_by_game
from stacks.softmax import evaluate
from stacks.stack import Base, Heuristic, Stack
from stacks.table import Table
from stacks.threads import Progress, each_in_parallel

Step = Callable[[str], AbstractContextManager[Progress]]  # names a long step, and shows how it is going


class Split(NamedTuple):
    """No game is in two of these. Nothing is chosen or fitted on `test`."""

    mine: Table
    keep: Table
    test: Table


def discover(
    split: Split,
    curves: Curves,
    search: Search,
    seed: int,
    step: Step,
    judged: Judged | None = None,
    start: Stack | None = None,
) -> Stack:
    """`curves` gives the shape of the base, and is empty for none. `judged`, on the mining games, steers proposals."""
    with step("Searching for heuristics") as progress:
        model = Model(split.mine, split.keep, list(to_steps(curves)))
        alone, overgrown = model.boosts, iter(list[Model]())
        if start:
            grow_from(model, start, search, seed, progress, judged)
        else:
            (miner := Miner(model, search, seed, judged)).run(progress)
            overgrown = miner.overgrown()
    with step("Ranking them") as progress:
        savings = rank(model, search, progress)
    with step("Measuring them") as progress:
        sizes = [
            Stage(
                heuristics=len(stage.heuristics),
                bits=round(evaluate(split.test, stage.boosts).bits / split.test.size, 4),
                description=round(stage.description_length / stage.positions, 4),
            )
            for stage in ([] if start else chain(stages(model, list(savings), progress), overgrown))
        ]
        names = start.given_names if start else {}
        return measured(split, curves, alone, model, savings, names).model_copy(update={"sizes": sizes or None})


def measured(
    split: Split,
    curves: Curves,
    alone: Boosts,
    model: Model,
    savings: Mapping[Predicate, float],
    names: Mapping[Predicate, str] = MappingProxyType({}),
) -> Stack:
    """The model as a stack, in the order of `savings`. `alone` is its base with no heuristics."""
    heuristics = [
        Heuristic(
            name=names.get(when, ""),
            when=when,
            boost=round(model.boosts[when], 2),
            bits_saved=round(saved, 5),
            rate=rate,
        )
        for (when, saved), rate in zip(savings.items(), _rates(split, alone, list(savings)), strict=True)
    ]
    base = Base(in_stack=from_steps(curves, model.boosts), alone=from_steps(curves, alone)) if curves else None
    stack = Stack(base=base, heuristics=heuristics)
    test = figures([sums_by_game(split.test, stack.base_boosts, stack.boosts)])
    checks = {"checksum": stack.boosts_checksum, "calibration": calibration(split.test, stack.boosts)}
    return stack.model_copy(update={"test": test} | checks)


def _rates(split: Split, base: Boosts, predicates: list[Predicate]) -> list[Rate]:
    """On all the games that no boost was fitted to."""
    held_out = [Residuals(table, evaluate(table, base).chances) for table in (split.keep, split.test)]

    def rate(predicate: Predicate) -> Rate:
        if predicate.per and (high := predicate.side(1)):
            return rate(high).model_copy(update={"low": rate(low) if (low := predicate.side(-1)) else None})
        covers = [residuals.cover({predicate: 0.0}) for residuals in held_out]
        offered, played, chance, _ = map(np.concatenate, zip(*covers, strict=True))
        positions = int(offered.sum())
        people, base = (
            float(f"{count / max(positions, 1):.3g}") for count in (played @ offered.astype(float), chance @ offered)
        )
        return Rate(people=people, base=base, positions=positions)

    return each_in_parallel(rate, predicates)
