"""Pairs of moves from one position: the one played, and another, usually drawn from the model.

A predicate matters only where it tells the two apart, and that is a matter of counting bits. If it holds for the
played move alone `a` times and for the drawn one alone `b` times, a boost would save about (a - b)² / (a + b) nats.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from stacks.facts.fact import Fact
from stacks.jit import kernel, popcount
from stacks.matching import expand, matches
from stacks.predicate import Predicate
from stacks.softmax import Chances, Floats, draw
from stacks.table import BLOCK_ROWS, BLOCK_WORDS, Indices, Layout, Table, Words
from stacks.threads import in_parallel

DRAWS = 3


class Counts(NamedTuple):
    lead: Floats  # a - b
    differences: Floats  # a + b

    @property
    def gains(self) -> Floats:
        """In bits, roughly."""
        return np.asarray(self.lead**2 / (self.differences + 1) / np.log(2))


@dataclass(frozen=True)
class Contrast:
    layout: Layout
    planes: Words  # [blocks, played | other, planes, BLOCK_WORDS]; the unused end is alike in both
    weight: float  # of a pair, in positions

    @classmethod
    def drawn(cls, table: Table, chances: Chances, rng: np.random.Generator, facts: Sequence[Fact]) -> Self:
        # One draw from each third of the chances is steadier than three independent ones.
        quantiles = (rng.random(table.size) + np.arange(DRAWS)[:, None]) / DRAWS
        others = draw(table, chances, quantiles).T.ravel()
        return cls.of(table, np.repeat(table.chosen, DRAWS), others, facts, weight=1 / DRAWS)

    @classmethod
    def of(cls, table: Table, played: Indices, others: Indices, facts: Sequence[Fact], weight: float = 1) -> Self:
        """Only these facts are kept."""
        rows, layout = np.stack([played[played != others], others[played != others]]), Layout(facts)
        spans = map(table.layout.planes.__getitem__, facts)
        sources = np.array([first + k for first, depth in spans for k in range(depth)], np.int64)
        planes = np.zeros((max(1, -(-rows.shape[1] // BLOCK_ROWS)), 2, layout.depth, BLOCK_WORDS), np.int64)
        source, depth = table.planes.reshape(-1), table.layout.depth

        def gather(words: range) -> None:
            _gather(source, depth, sources, rows, words.start, words.stop, np.empty((2, 64), np.uint64), planes)

        in_parallel(gather, -(-rows.shape[1] // 64), size=BLOCK_WORDS)
        return cls(layout, planes, weight)

    def sample(self, blocks: int, rng: np.random.Generator) -> Self:
        """Some of the pairs, standing for all."""
        if blocks >= len(self.planes):
            return self
        some = rng.choice(len(self.planes) - 1, blocks, replace=False)
        return replace(self, planes=self.planes[some], weight=self.weight * len(self.planes) / blocks)

    def matches(self, predicates: Sequence[Predicate]) -> Words:
        """[blocks, played | other, predicates, BLOCK_WORDS]: a bit for each pair. None may be graded."""
        found = matches(self.planes.reshape(2 * len(self.planes), -1, BLOCK_WORDS), self.layout, predicates)
        return found.reshape(len(self.planes), 2, len(predicates), BLOCK_WORDS)

    def counts(self, parents: Sequence[Predicate], conditions: Words) -> Counts:
        """[parents, conditions], for each conjunction. The conditions come from `matches`."""
        found, counts = self.matches(parents), np.zeros((2, len(parents), conditions.shape[2]), np.int64)
        in_parallel(lambda some: _count_pairs(found, some.start, some.stop, conditions, counts), len(parents), size=24)
        differences, played_alone = counts * self.weight
        return Counts(2 * played_alone - differences, differences)

    def covariance(self, predicates: Sequence[Predicate]) -> Floats:
        """Of the predicates within a position, summed over positions. Times ln 2, it is the Hessian of the bits."""
        terms, weights = expand(predicates)
        found, sums = self.matches(terms), np.zeros((len(terms), len(terms)), np.int32)
        found[:, 1] ^= found[:, 0]
        in_parallel(lambda some: _agreements(found, some.start, some.stop, sums), len(terms), size=32)
        return np.asarray(weights @ (weights @ (sums + np.tril(sums, -1).T)).T * (self.weight / 2))


def facts_in(predicates: Sequence[Predicate]) -> list[Fact]:
    return list(dict.fromkeys(fact for predicate in predicates for fact in predicate.facts))


@kernel
def _gather(
    source: Words, depth: int, planes: Indices, rows: Indices, first: int, stop: int, at: NDArray[np.uint64], out: Words
) -> None:
    for word in range(first, stop):
        count = min(64, rows.shape[1] - 64 * word)
        for move in range(2):
            for k in range(count):
                row = rows[move, 64 * word + k]
                at[0, k], at[1, k] = row // BLOCK_ROWS * depth * BLOCK_WORDS + row % BLOCK_ROWS // 64, row % 64
            for into, plane in enumerate(planes):
                words, gathered = source[plane * BLOCK_WORDS :], 0
                for k in range(count):
                    gathered |= (words[at[0, k]] >> np.int64(at[1, k] & np.uint64(63)) & 1) << k
                out[word // BLOCK_WORDS, move, into, word % BLOCK_WORDS] = gathered


@kernel
def _agreements(found: Words, first: int, stop: int, sums: NDArray[np.int32]) -> None:
    for block in found:
        played, differs = block[0], block[1]
        for j in range(stop):
            for i in range(max(first, j), stop):
                total = 0
                for word in range(BLOCK_WORDS):
                    both = differs[i, word] & differs[j, word]
                    total += popcount(both) - 2 * popcount(both & (played[i, word] ^ played[j, word]))
                sums[i, j] += total


@kernel
def _count_pairs(parents: Words, first: int, stop: int, conditions: Words, counts: Indices) -> None:
    for block in range(len(parents)):
        ours, theirs = parents[block], conditions[block]
        for condition in range(conditions.shape[2]):
            for parent in range(first, stop):
                differences = played_alone = 0
                for word in range(BLOCK_WORDS):
                    played = ours[0, parent, word] & theirs[0, condition, word]
                    differs = played ^ ours[1, parent, word] & theirs[1, condition, word]
                    differences += popcount(differs)
                    played_alone += popcount(differs & played)
                counts[0, parent, condition] += differences
                counts[1, parent, condition] += played_alone
