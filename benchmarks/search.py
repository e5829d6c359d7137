"""The search beside LightGBM, on the same table and cores: the time to reach the test bits of 100 trees."""

import time
from collections import Counter

from benchmarks.common import real_games, report
from discovery.ceiling import Forester
from discovery.model import Model
from discovery.search import Miner
from foible.config import load_config
from foible.jobs.discover import read_parts, tabulate_parts
from foible.jobs.workshop import Workshop
from stacks.base import flat_curves, to_steps
from stacks.softmax import evaluate

TREES = 100


def run() -> None:
    settings = load_config("default")
    with Workshop({}) as shop:
        parts = read_parts(shop, real_games("lichess-train.pgn.zst"), settings, Counter())
        mine, keep, test = tabulate_parts(shop, parts, settings.engine)
        model = Model(mine, keep, list(to_steps(flat_curves())))
        Miner(Model(test, test, model.base), settings.search, 0).grow()  # compiled before the clock starts

        forester, start = Forester(mine, model.boosts, shop.workers), time.perf_counter()
        trees = forester.grow(lambda done, total: None, trees=TREES)
        theirs, goal = time.perf_counter() - start, trees.surprise(test).mean()

        start = time.perf_counter()
        miner = Miner(model, settings.search, 0)
        for _ in range(settings.search.rounds):
            miner.grow()
            if (bits := evaluate(test, model.boosts).bits / test.size) <= goal:
                break
        ours = time.perf_counter() - start
    report(f"{TREES} trees on {mine.size:,} positions: bits, seconds", f"{goal:.3f}, {theirs:.0f}")
    report("the search: bits, seconds", f"{bits:.3f}, {ours:.0f}")
    report("its share of LightGBM's time", f"{ours / theirs:.0%}" if bits <= goal else "not reached", "50%")
    report("its conditions, over the splits", f"{sum(p.clauses for p in model.heuristics) / trees.splits:.1%}", "10%")
