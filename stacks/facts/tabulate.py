"""From positions to the choice table: the facts on every legal move, in one compiled pass."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from stacks.board.positions import Moves, Positions, a_turn_ago, legal_moves
from stacks.errors import StackError
from stacks.facts.fact import Fact, Scale
from stacks.facts.views import Advice, Glance, Opinions, view_move, view_opinion, view_position
from stacks.facts.vocabulary import FACTS
from stacks.jit import gather_bit, inline, kernel
from stacks.table import BLOCK_ROWS, BLOCK_WORDS, Layout, Table, arrange
from stacks.threads import Progress, in_parallel

_MOVE_MEASURES = list(dict.fromkeys(fact.measure for fact in FACTS.values() if fact.measure and fact.about_move))
_POSITION_MEASURES = list(
    dict.fromkeys(fact.measure for fact in FACTS.values() if fact.measure and not fact.about_move)
)
_COLUMN = {measure: column for column, measure in enumerate(_MOVE_MEASURES + _POSITION_MEASURES)}
_FIRST_POSITION_COLUMN = len(_MOVE_MEASURES)
_SPARE_ROWS = 32 * 3  # room to overshoot, and a stride that does not put every column in one cache set


def _fuse(measures: Sequence[Callable[[Any], int]]) -> Callable[..., None]:
    """One routine that runs those wanted, which numba cannot make from a loop over functions."""
    scope: dict[str, Any] = {f"measure_{k}": inline(measure) for k, measure in enumerate(measures)}
    body = "".join(f"    if wanted[{k}]: values[{k}, row] = measure_{k}(view)\n" for k in range(len(measures)))
    exec(f"def run(view, wanted, values, row):\n{body}", scope)
    run: Callable[..., None] = scope["run"]
    return inline(run)


_measure_move, _measure_position = _fuse(_MOVE_MEASURES), _fuse(_POSITION_MEASURES)


class _Labelled(NamedTuple):
    offsets: NDArray[np.int64]  # [positions + 1], into the moves
    moves: Moves
    opinions: Opinions

    @classmethod
    def of(cls, positions: Positions, opinions: Opinions | None) -> "_Labelled":
        counts, moves = legal_moves(positions)
        if opinions is None:
            blank = np.zeros((positions.size, 8), np.int16)
            opinions = Opinions(counts, np.zeros(len(moves), np.int16), blank[:, :1], blank[:, :1], blank)
        elif not np.array_equal(opinions.move_counts, counts):
            raise StackError("The engine did not score every legal move. Use Stockfish 12 or later.")
        opinions = Opinions._make(np.require(column, requirements=["C", "W"]) for column in opinions)
        return cls(np.concatenate(([0], np.cumsum(counts))), moves, opinions)


def tabulate(
    positions: Positions,
    facts: Sequence[Fact],
    advice: Advice | None = None,
    *,
    played: Moves | None = None,
    games: NDArray[np.int64] | None = None,
    progress: Progress | None = None,
) -> Table:
    """Each position needs a legal move. `played` and `games` are only recorded: no fact sees them.

    A fact with no measure is left blank, for `Table.fill`.
    """
    positions = Positions._make(np.ascontiguousarray(column) for column in positions)
    now = _Labelled.of(positions, advice.now if advice else None)
    then = _Labelled.of(a_turn_ago(positions), advice.last_turn) if advice else now
    layout = Layout(facts)
    table = arrange(layout, np.diff(now.offsets), now.moves, played, games)
    steps = [fact.steps if isinstance(fact, Scale) else () for fact in facts if fact.measure]
    recipes = np.array([(_COLUMN[f.measure], f.mask, *layout.planes[f]) for f in facts if f.measure], np.int64)
    cuts = np.array([step for some in steps for step in some], np.int16)
    cut_bounds = np.cumsum([0, *map(len, steps)])
    wanted = np.isin(np.arange(len(_COLUMN)), recipes.reshape(-1, 4)[:, 0])

    def fill(blocks: range) -> None:
        values = np.empty((len(_COLUMN), BLOCK_ROWS + _SPARE_ROWS), np.int16)
        levels, scratch = np.empty(BLOCK_ROWS, np.int16), np.empty((len(_POSITION_MEASURES), 1), np.int16)
        for block in blocks:
            first, stop = table.bounds[block : block + 2]
            rows = _measure(positions, now, then, first, stop, wanted, values, scratch)
            _pack(values, rows, recipes.reshape(-1, 4), cuts, cut_bounds, levels, table.planes[block])

    in_parallel(fill, table.blocks, size=4 if table.blocks > 32 else 1, progress=progress)
    return table


@inline
def _glance(labelled: _Labelled, i: int) -> Glance:
    first, stop, said = labelled.offsets[i], labelled.offsets[i + 1], labelled.opinions
    scores, value = said.move_scores[first:stop], int(said.best_scores[i, -1])
    return Glance(labelled.moves[first:stop], scores, said.best_moves[i], value, said.lines[i])


@kernel
def _measure(
    positions: Positions,
    now: _Labelled,
    then: _Labelled,
    first: int,
    stop: int,
    wanted: NDArray[np.bool_],
    values: NDArray[np.int16],
    scratch: NDArray[np.int16],
) -> int:
    row = 0
    for i in range(first, stop):
        said, said_then = _glance(now, i), _glance(then, i)
        at, legal = view_position(positions, i, said, said_then), said.moves
        _measure_position(at, wanted[_FIRST_POSITION_COLUMN:], scratch, 0)
        for start in range(row, row + len(legal), 32):
            for k in range(len(scratch)):
                if wanted[_FIRST_POSITION_COLUMN + k]:
                    values[_FIRST_POSITION_COLUMN + k, start : start + 32] = scratch[k, 0]
        for k in range(len(legal)):
            opinion = view_opinion(at, said, said_then, k)
            _measure_move(
                view_move(at, int(legal[k]), positions.rested[i], opinion), wanted, values, np.uint64(row + k)
            )
        row += len(legal)
    return row


@kernel
def _pack(
    values: NDArray[np.int16],
    rows: int,
    recipes: NDArray[np.int64],
    cuts: NDArray[np.int16],
    cut_bounds: NDArray[np.int64],
    levels: NDArray[np.int16],
    planes: NDArray[np.int64],
) -> None:
    words = min(BLOCK_WORDS, (rows + 63) // 64)
    for fact in range(len(recipes)):
        column, mask = values[recipes[fact, 0]], np.int16(recipes[fact, 1])
        steps = cuts[cut_bounds[fact] : cut_bounds[fact + 1]]
        for row in range(64 * words):
            levels[row] = column[row] & mask >= steps[0] if len(steps) else column[row]
        for step in steps[1:]:
            for row in range(64 * words):
                levels[row] += column[row] >= step
        for bit in range(recipes[fact, 3]):
            plane = planes[recipes[fact, 2] + bit]
            for word in range(words):
                plane[word] = gather_bit(levels, 64 * word, 1 << bit)
