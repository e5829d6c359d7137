"""How near labelling comes to the limit that Stockfish sets."""

import os

from benchmarks.common import cold_cache, real_turns, report
from foible.jobs.workshop import Workshop
from stacks.board.positions import fens
from stacks.stack import Engine


def run() -> None:
    positions = real_turns(150).positions
    fens(positions)  # compiled before the clock starts
    before = os.times()
    with cold_cache(), Workshop({}) as shop:
        shop.label(positions, Engine())
    user, system, engine_user, engine_system, elapsed = (b - a for a, b in zip(before, os.times(), strict=True))
    engine = engine_user + engine_system
    report(f"positions a second on {shop.workers} workers", f"{shop.pool.searched / elapsed:,.0f}")
    report("Stockfish's share of the CPU time", f"{engine / (engine + user + system):.1%}", "85%")
