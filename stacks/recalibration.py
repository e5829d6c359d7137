"""Refitting a stack's base for an engine other than the one that it was fitted with."""

from stacks.base import Curves, from_steps, to_steps
from stacks.fitting import adjust
from stacks.softmax import evaluate
from stacks.stack import Base, Boosts, Stack
from stacks.table import Table

_DRIFT = 0.2  # bits by which a step of a curve is expected to differ between engines
_BITS_A_STEP = 1.0  # that a refit must save; up to 0.7 comes by chance


def recalibrated(stack: Stack, table: Table) -> Stack:
    """The heuristics stay as they are."""

    def refitted(curves: Curves, model: Boosts) -> dict[str, dict[int, float]]:
        steps = to_steps(curves)
        adjusted = adjust(table, model, list(steps), _DRIFT)
        if evaluate(table, model).bits - evaluate(table, adjusted).bits < _BITS_A_STEP * len(steps):
            adjusted = dict(model)
        # A heuristic may test just what a step does, and then its boost is not the base's.
        return from_steps(curves, {step: boost + adjusted[step] - model[step] for step, boost in steps.items()})

    if not (base := stack.base):
        return stack
    alone = refitted(base.alone or base.in_stack, stack.base_boosts)
    return stack.model_copy(update={"base": Base(in_stack=refitted(base.in_stack, stack.boosts), alone=alone)})
