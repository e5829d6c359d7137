"""How near labelling comes to the limit that Stockfish sets."""

from benchmarks.common import cold_cache, cpu_seconds, real_turns, report, seconds
from foible.jobs.workshop import Workshop
from stacks.board.positions import fens
from stacks.stack import Engine


def run() -> None:
    positions = real_turns(150).positions
    fens(positions)  # compiled before the clock starts
    with cold_cache(), cpu_seconds() as spent, Workshop({}) as shop:
        elapsed = seconds(lambda: shop.label(positions, Engine()))
    report(f"positions a second on {shop.workers} workers", f"{shop.pool.searched / elapsed:,.0f}")
    report("Stockfish's share of the CPU time", f"{spent[0] / sum(spent):.1%}", "85%")
