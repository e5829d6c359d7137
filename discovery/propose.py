"""Proposing predicates: a beam search on the played moves, set beside those that the model expected."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from discovery.settings import Search
from stacks.contrast import Contrast, pair_gains
from stacks.facts.fact import Fact
from stacks.predicate import Condition, Predicate, condition_bits

CHILDREN = 6  # kept from each parent


def merit(saving: float, predicate: Predicate, search: Search) -> float:
    """Who goes first. Short predicates are favoured beyond their length in bits, so that broad rules lead the stack."""
    return (saving - predicate.bits) / search.longer_must_save ** (predicate.clauses - 1)


def propose(
    contrast: Contrast, facts: Sequence[Fact], known: Sequence[Predicate], search: Search, rng: np.random.Generator
) -> dict[Predicate, float]:
    """Promising predicates, each with a rough figure for the bits that it would save on the contrast's positions."""
    atoms = [Condition(fact, levels) for fact in facts for levels in fact.atoms]
    singles = [Predicate.of([atom]) for atom in atoms]
    atom_matches = contrast.matches(singles)
    atom_bits = np.array([condition_bits(atom) for atom in atoms])

    alone = pair_gains(np.full_like(atom_matches[:, :, :1], -1), atom_matches)[0]
    found = {single: float(gain) for single, gain in zip(singles, alone, strict=True) if not single.flaw}
    # What is already well fitted shows no gain itself, yet may hide one: so extend the stack's own predicates too.
    parts = [predicate.without(condition) for predicate in known for condition in predicate.conditions]
    seeds = [predicate for predicate in dict.fromkeys([*known, *parts]) if not predicate.flaw]
    seeds += _familiar(list(found), search.beam // 4, rng)

    for length in range(1, search.max_conditions):
        of_length = (predicate for predicate in found if predicate.clauses == length)
        best = _varied(sorted(of_length, key=lambda predicate: predicate.bits - found[predicate]), search.beam // 2)
        spare = [seed for seed in dict.fromkeys(seeds) if seed.clauses == length and seed not in best]
        parents = best + [spare[k] for k in rng.permutation(len(spare))[: search.beam - len(best)]]
        if not parents:
            break
        for parent, gains in zip(parents, pair_gains(contrast.matches(parents), atom_matches), strict=True):
            extended: set[Fact] = set()
            for k in np.argsort(atom_bits - gains, kind="stable")[: 8 * CHILDREN]:
                child = parent.and_also(atoms[k])
                if len(extended) < CHILDREN and atoms[k].fact not in extended and not child.flaw:
                    extended.add(atoms[k].fact)
                    found.setdefault(child, float(gains[k]))
    return {predicate: gain for predicate, gain in found.items() if predicate.clauses <= search.max_conditions}


def _familiar(singles: list[Predicate], count: int, rng: np.random.Generator) -> list[Predicate]:
    weights = np.exp2([-single.bits for single in singles])
    return [singles[k] for k in rng.choice(len(singles), min(count, len(singles)), replace=False, p=weights / weights.sum())]


def _varied(ranked: Iterable[Predicate], count: int) -> list[Predicate]:
    """The first few, but no fact in many of them: one strong pattern would fill the beam with its rewordings."""
    chosen: list[Predicate] = []
    uses: Counter[Fact] = Counter()
    for predicate in ranked:
        facts = [fact for fact, _ in predicate.conditions]
        if all(uses[fact] < len(facts) * (1 + count // 24) for fact in facts):
            chosen.append(predicate)
            uses.update(facts)
            if len(chosen) >= count:
                break
    return chosen
