"""The search beside LightGBM, on the same table and cores: the time to reach the test bits of 100 trees."""

import time
from collections import Counter

from benchmarks.common import real_games, report
from discovery.ceiling import Forester
from discovery.model import Model
from discovery.search import Miner
from foible.config import load_config
from foible.jobs.parts import read_parts, tabulate_parts
from foible.jobs.workshop import Workshop
from stacks.base import flat_curves, to_steps
from stacks.softmax import evaluate

TREES, ROUNDS = 100, 12


def run() -> None:
    settings = load_config("default")
    with Workshop({}) as shop:
        parts = read_parts(shop, real_games("lichess-train.pgn.zst"), settings, Counter())
        mine, keep, test = tabulate_parts(shop, parts, settings.engine)
        model = Model(mine, keep, list(to_steps(flat_curves())))
        Miner(Model(test, test, model.base), settings.search, 0).grow()  # compiled before the clock starts

        base, start, rounds = model.boosts, time.perf_counter(), []
        miner = Miner(model, settings.search, 0)
        for _ in range(ROUNDS):
            miner.grow()
            bits, conditions = evaluate(test, model.boosts).surprise.mean(), sum(p.clauses for p in model.heuristics)
            rounds.append((bits, time.perf_counter() - start, conditions))

        # The second is a harder race: LightGBM gets the sample of the moves that the ceiling takes from a large table.
        for what, rows, goals in (("all", mine.rows, ("50%", "10%")), ("a sample", 0, ("", ""))):
            forester, start = Forester(mine, base, shop.workers, rows), time.perf_counter()
            trees = forester.grow(lambda done, total: None, trees=TREES)
            theirs, goal = time.perf_counter() - start, trees.surprise(test).mean()
            report(f"{TREES} trees on {what} of {mine.size:,} positions' moves: bits, s", f"{goal:.3f}, {theirs:.0f}")
            bits, ours, conditions = next((reached for reached in rounds if reached[0] <= goal), rounds[-1])
            report("  the search: bits, s", f"{bits:.3f}, {ours:.0f}")
            report("  its share of the time", f"{ours / theirs:.0%}" if bits <= goal else "not reached", goals[0])
            report("  its conditions, over the splits", f"{conditions / trees.splits:.1%}", goals[1])
