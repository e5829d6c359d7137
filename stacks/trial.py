"""One predicate against a model: how often its moves are played, and what changing its boost alone would save."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stacks.jit import inline, kernel, lowest_bit, popcount
from stacks.matching import Program, compile_program, match_conditions, match_predicate
from stacks.predicate import Predicate
from stacks.softmax import Chances, Floats
from stacks.table import BLOCK_ROWS, BLOCK_WORDS, Indices, Table, Words
from stacks.threads import in_parallel

_BINS = 512


class Trial(NamedTuple):
    """Positions where a predicate fires on some moves but not all, binned by the chance of those moves together."""

    played: int  # positions where one of them was played
    positions: Floats  # [bins]
    chances: Floats  # [bins], the mean in each

    def saving(self, boost: float) -> float:
        return self.played * boost - float(self.positions @ np.log2(1 + self.chances * (2.0**boost - 1)))

    @property
    def expected(self) -> float:
        """What the model expects `played` to be."""
        return float(self.positions @ self.chances)


class _Rows(NamedTuple):
    planes: Words
    bounds: Indices
    counts: Indices
    owners: NDArray[np.int16]  # [blocks, BLOCK_ROWS]
    used: Words  # [blocks, BLOCK_WORDS]
    chosen: Words
    chances: Chances


class Residuals:
    """A table under the model so far."""

    def __init__(self, table: Table, chances: Chances) -> None:
        self.table = table
        chosen = np.zeros(table.rows, np.bool_)
        chosen[table.chosen] = True
        used, played = (np.packbits(rows, bitorder="little").view(np.int64) for rows in (table.owners >= 0, chosen))
        self._rows = _Rows(
            table.planes, table.bounds, table.counts, table.owners.reshape(-1, BLOCK_ROWS),
            used.reshape(-1, BLOCK_WORDS), played.reshape(-1, BLOCK_WORDS), chances.reshape(-1, BLOCK_ROWS),
        )  # fmt: skip

    def trial(self, predicate: Predicate) -> Trial:
        program = compile_program(self.table.layout, [predicate])

        def run(blocks: range) -> tuple[int, Floats]:
            bins = np.zeros((2, _BINS))
            return _tally(self._rows, blocks.start, blocks.stop, program, *_scratch(program), bins), bins

        parts = in_parallel(run, self.table.blocks, size=512)
        positions, chances = sum((bins for _, bins in parts), np.zeros((2, _BINS)))
        filled = positions > 0
        return Trial(
            sum(played for played, _ in parts), positions[filled], np.minimum(chances[filled] / positions[filled], 1)
        )


def _scratch(program: Program) -> tuple[Words, Words, Chances]:
    return program.scratch(), np.empty(BLOCK_WORDS, np.int64), np.zeros((BLOCK_ROWS, 2), np.float32)


@inline
def _sum_by_position(rows: _Rows, block: int, program: Program, held: Words, fired: Words, sums: Chances) -> int:
    """Add up the chance and the number of each position's matching rows, and count the played ones."""
    match_conditions(rows.planes[block], program, held)
    match_predicate(program, 0, held, fired)
    owners, chances, played = rows.owners[block], rows.chances[block], 0
    for word in range(BLOCK_WORDS):
        bits = fired[word] = fired[word] & rows.used[block, word]
        played += popcount(bits & rows.chosen[block, word])
        while bits:
            row = 64 * word + (lowest_bit(bits) & 63)
            sums[np.uint16(owners[row]), 0] += chances[row]
            sums[np.uint16(owners[row]), 1] += np.float32(1)
            bits &= bits - 1
    return played


@kernel
def _tally(
    rows: _Rows, first: int, stop: int, program: Program, held: Words, fired: Words, sums: Chances, bins: Floats
) -> int:
    played = 0
    for block in range(first, stop):
        played += _sum_by_position(rows, block, program, held, fired, sums)
        for position, count in enumerate(rows.counts[rows.bounds[block] : rows.bounds[block + 1]]):
            chance, matching = sums[position, 0], sums[position, 1]
            if matching:
                sums[position, 0] = sums[position, 1] = 0
                if matching == count:
                    played -= 1
                else:
                    # Finer near 0, where a large boost multiplies small differences.
                    place = np.uint64(min(int(math.sqrt(chance) * _BINS), _BINS - 1))
                    bins[0, place] += 1
                    bins[1, place] += chance
    return played
