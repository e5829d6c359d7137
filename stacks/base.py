"""The base: curves that turn the engine's opinion of a move into a score."""

from collections.abc import Mapping

import numpy as np

from stacks.errors import StackError
from stacks.facts.fact import Scale
from stacks.facts.vocabulary import FACTS
from stacks.predicate import Condition, Predicate
from stacks.softmax import Floats

BASE_FACTS = ("engine_loss", "engine_gap", "engine_rank", "engine_picks", "engine_choice")

Curves = Mapping[str, Mapping[int, float]]  # fact: {value: the score from that value up}; 0 below the first


def _reaching(name: str, step: int) -> Predicate:
    fact = FACTS.get(name)
    if not isinstance(fact, Scale) or not fact.about_move:
        raise StackError(f"{name} is not a number about the move, so it cannot have a curve")
    return Predicate.of([Condition(fact, fact.reaching(step))])


def flat_curves() -> Curves:
    return {name: dict.fromkeys(fact.steps, 0.0) for name in BASE_FACTS if isinstance(fact := FACTS[name], Scale)}


def to_steps(curves: Curves) -> tuple[list[Predicate], Floats]:
    """Each rise or fall as a boost of its own. The prior on boosts then keeps a curve level where data is thin."""
    predicates = [_reaching(name, step) for name, curve in curves.items() for step in sorted(curve)]
    rises = [np.diff([0.0, *(curve[step] for step in sorted(curve))]) for curve in curves.values()]
    return predicates, np.concatenate([np.zeros(0), *rises])


def from_steps(like: Curves, boosts: Floats) -> Curves:
    parts = np.split(boosts, np.cumsum([len(curve) for curve in like.values()]))
    return {
        name: {step: round(float(score), 3) for step, score in zip(sorted(curve), np.cumsum(part), strict=True)}
        for (name, curve), part in zip(like.items(), parts, strict=False)
    }
