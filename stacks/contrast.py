"""Each played move set beside moves drawn from the model in the same position.

A predicate matters only where it tells the two apart, and that is a matter of counting bits. If it holds for the
played move alone `a` times and for the drawn one alone `b` times, a boost would save about (a - b)² / (a + b) nats.
"""

from collections.abc import Sequence
from typing import Self

import numpy as np
from numpy.typing import NDArray

from stacks.facts.fact import Fact
from stacks.jit import kernel, popcount
from stacks.matching import matches
from stacks.predicate import Predicate
from stacks.softmax import Chances, Floats, draw
from stacks.table import BLOCK_ROWS, BLOCK_WORDS, Indices, Layout, Table, Words
from stacks.threads import in_parallel

DRAWS = 4
_MOVES = 1 + DRAWS  # the played move comes first


class Contrast:
    @classmethod
    def drawn(cls, table: Table, chances: Chances, rng: np.random.Generator, facts: Sequence[Fact]) -> Self:
        # One draw from each quarter of the chances is steadier than four independent ones.
        quantiles = (rng.random(table.size) + np.arange(DRAWS)[:, None]) / DRAWS
        return cls(table, np.vstack([table.chosen, draw(table, chances, quantiles)]), facts)

    def __init__(self, table: Table, rows: Indices, facts: Sequence[Fact]) -> None:
        """`rows` is [played and DRAWS others, positions]. Only these facts are kept."""
        self._layout, self._size = Layout(facts), rows.shape[1]
        sources = np.array(
            [first + k for first, depth in map(table.layout.planes.__getitem__, facts) for k in range(depth)], np.int64
        )
        blocks = -(-rows.shape[1] // BLOCK_ROWS)
        self._planes = np.zeros((blocks, _MOVES, self._layout.depth, BLOCK_WORDS), np.int64)

        def gather(words: range) -> None:
            places = np.empty((2, 64), np.uint64)
            _gather(
                table.planes.reshape(-1),
                table.layout.depth,
                sources,
                rows,
                words.start,
                words.stop,
                places,
                self._planes,
            )

        in_parallel(gather, -(-rows.shape[1] // 64), size=BLOCK_WORDS)

    def matches(self, predicates: Sequence[Predicate]) -> Words:
        """[blocks, played and drawn, predicates, BLOCK_WORDS]: a bit for each position."""
        found = matches(self._planes.reshape(-1, *self._planes.shape[2:]), self._layout, predicates)
        return found.reshape(len(self._planes), _MOVES, len(predicates), BLOCK_WORDS)

    def shares(self, predicates: Sequence[Predicate]) -> Floats:
        """The share of the played moves on which each fires, in the first block."""
        fired = matches(self._planes[:1, 0], self._layout, predicates)[0]
        shares: Floats = np.unpackbits(fired.view(np.uint8), 1, min(self._size, BLOCK_ROWS), "little").mean(1)
        return shares

    def covariance(self, predicates: Sequence[Predicate]) -> Floats:
        """Of the predicates within a position, summed over positions. Times ln 2, it is the Hessian of the bits."""
        found, size = self.matches(predicates), len(predicates)
        sums = np.zeros((size, size), np.int64)
        in_parallel(lambda some: _agreements(found, some.start, some.stop, sums), size, size=32)
        return (sums + np.tril(sums, -1).T) / (2 * DRAWS)


def facts_in(predicates: Sequence[Predicate]) -> list[Fact]:
    return list(dict.fromkeys(fact for predicate in predicates for fact, _ in predicate.conditions))


def pair_gains(parents: Words, conditions: Words) -> Floats:
    """[parents, conditions]: the bits that a boost on each conjunction would save, roughly. Both from `matches`."""
    counts = np.zeros((2, parents.shape[2], conditions.shape[2]), np.int64)
    in_parallel(
        lambda some: _count_pairs(parents, some.start, some.stop, conditions, counts), parents.shape[2], size=24
    )
    lead, differences = counts / DRAWS
    gains: Floats = lead**2 / (differences + 1) / np.log(2)
    return gains


@kernel
def _gather(
    source: Words,
    depth: int,
    planes: Indices,
    rows: Indices,
    first: int,
    stop: int,
    places: NDArray[np.uint64],
    out: Words,
) -> None:
    for word in range(first, stop):
        count = min(64, rows.shape[1] - 64 * word)
        for move in range(_MOVES):
            for k in range(count):
                row = rows[move, 64 * word + k]
                places[0, k], places[1, k] = row // BLOCK_ROWS * depth * BLOCK_WORDS + row % BLOCK_ROWS // 64, row % 64
            for into, plane in enumerate(planes):
                words, gathered = source[plane * BLOCK_WORDS :], 0
                for k in range(count):
                    gathered |= (words[places[0, k]] >> np.int64(places[1, k] & np.uint64(63)) & 1) << k
                out[word // BLOCK_WORDS, move, into, word % BLOCK_WORDS] = gathered


@kernel
def _agreements(found: Words, first: int, stop: int, sums: Indices) -> None:
    for block in found:
        for j in range(stop):
            for i in range(max(first, j), stop):
                total = 0
                for word in range(BLOCK_WORDS):
                    played_i, played_j = block[0, i, word], block[0, j, word]
                    for move in range(1, _MOVES):
                        both_differ = (played_i ^ block[move, i, word]) & (played_j ^ block[move, j, word])
                        total += popcount(both_differ) - 2 * popcount(both_differ & (played_i ^ played_j))
                sums[i, j] += total


@kernel
def _count_pairs(parents: Words, first: int, stop: int, conditions: Words, counts: Indices) -> None:
    for block in range(len(parents)):
        ours, theirs = parents[block], conditions[block]
        for condition in range(conditions.shape[2]):
            for parent in range(first, stop):
                lead = differences = 0
                for word in range(BLOCK_WORDS):
                    played = ours[0, parent, word] & theirs[0, condition, word]
                    lead += DRAWS * popcount(played)
                    for move in range(1, _MOVES):
                        drawn = ours[move, parent, word] & theirs[move, condition, word]
                        lead -= popcount(drawn)
                        differences += popcount(played ^ drawn)
                counts[0, parent, condition] += lead
                counts[1, parent, condition] += differences
