"""A stack going through games, a batch at a time, with its base recalibrated if the engine is not its own."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from foible.config import load_config
from foible.games import Game
from foible.jobs.workshop import Workshop
from foible.options import Sources
from foible.turns import Turns
from stacks.measures import Engines
from stacks.recalibration import recalibrated
from stacks.stack import Stack
from stacks.threads import Progress, stretches

FEWEST_MOVES = 500  # in each half of the first batch, to recalibrate on


class Batch(NamedTuple):
    stack: Stack
    games: list[Game]
    progress: Progress
    engines: Engines | None


def applying(shop: Workshop, stack: Stack, sources: Sources, title: str, *, bullet: bool) -> Iterator[Batch]:
    """No game has a part in the base that predicts it: each half of the first batch recalibrates for the other."""
    engines = shop.other_engine(stack)
    for number, (games, progress) in enumerate(shop.batches(sources, title, bullet=bullet)):
        if engines and number == 0:
            halves, rules = (games[: len(games) // 2], games[len(games) // 2 :]), load_config("default").moves
            turns = [Turns.of(half).chosen_freely(rules, Counter()) for half in halves if half]
            given = other = stack
            if stack.base and len(turns) == 2 and min(half.size for half in turns) >= FEWEST_MOVES:
                *bars, for_first, progress = stretches(progress, [2, 2, 1, 1])
                stack, other = [
                    recalibrated(given, shop.tabulate(half, given, bar)) for half, bar in zip(turns, bars, strict=True)
                ]
            engines = engines.model_copy(update={"recalibrated": stack is not given or other is not given})
            shop.reporter.say(str(engines))
            if engines.recalibrated:
                yield Batch(other, halves[0], for_first, engines)
                games = halves[1]
        yield Batch(stack, games, progress, engines)
