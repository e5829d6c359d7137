"""From choice tables to a ranked and measured stack."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import NamedTuple

from discovery.model import Model
from discovery.rank import rank, stages
from discovery.search import Miner
from discovery.settings import Search
from stacks.base import Curves, from_steps, to_steps
from stacks.measures import Rate, Stage
from stacks.predicate import Predicate
from stacks.scoring import figures, sums_by_game
from stacks.softmax import evaluate
from stacks.stack import Base, Boosts, Heuristic, Stack
from stacks.table import Table
from stacks.threads import Progress, each_in_parallel
from stacks.trial import Residuals

Step = Callable[[str], AbstractContextManager[Progress]]  # names a long step, and shows how it is going


class Split(NamedTuple):
    """No game is in two of these. Nothing is chosen or fitted on `test`."""

    mine: Table
    keep: Table
    test: Table


def discover(split: Split, curves: Curves, search: Search, seed: int, step: Step) -> Stack:
    """`curves` gives the shape of the base, and is empty for none."""
    with step("Searching for heuristics") as progress:
        model = Model(split.mine, split.keep, list(to_steps(curves)))
        alone = model.boosts
        Miner(model, search, seed).run(progress)
    with step("Ranking them") as progress:
        savings = rank(model, search, progress)
    with step("Measuring them") as progress:
        sizes = [
            Stage(
                heuristics=len(stage.heuristics),
                bits=round(evaluate(split.test, stage.boosts).bits / split.test.size, 4),
                description=round(stage.description_length / stage.positions, 4),
            )
            for stage in stages(model, list(savings), progress)
        ]
        heuristics = [
            Heuristic(when=predicate, boost=round(model.boosts[predicate], 2), bits_saved=round(saved, 5), rate=rate)
            for (predicate, saved), rate in zip(savings.items(), _rates(split, alone, list(savings)), strict=True)
        ]
    base = Base(in_stack=from_steps(curves, model.boosts), alone=from_steps(curves, alone)) if curves else None
    stack = Stack(base=base, heuristics=heuristics, sizes=sizes)
    return stack.model_copy(update={"test": figures([sums_by_game(split.test, stack.base_boosts, stack.boosts)])})


def _rates(split: Split, base: Boosts, predicates: list[Predicate]) -> list[Rate]:
    """On all the games that no boost was fitted to."""
    held_out = [Residuals(table, evaluate(table, base).chances) for table in (split.keep, split.test)]

    def rate(predicate: Predicate) -> Rate:
        trials = [residuals.trial(predicate) for residuals in held_out]
        positions = int(sum(trial.positions.sum() for trial in trials))
        played, expected = sum(trial.played for trial in trials), sum(trial.expected for trial in trials)
        people, base = (float(f"{count / max(positions, 1):.3g}") for count in (played, expected))
        return Rate(people=people, base=base, positions=positions)

    return each_in_parallel(rate, predicates)
