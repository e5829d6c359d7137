"""Reviewing games."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Unpack

from foible.jobs.workshop import Workshop
from foible.options import Options, Sources
from foible.review.explaining import explain_turns
from foible.review.explanation import Review
from foible.review.judging import judge
from foible.turns import Turns
from stacks.stack import Stack
from stacks.threads import stretches


def explain(stack: Stack | str | Path, sources: Sources, **options: Unpack[Options]) -> Iterator[Review]:
    """Each game with its inaccuracies and worse: what each cost, why it looked good, and why it fails."""
    with Workshop(options) as shop:
        stack = shop.open(stack)
        for games, progress in shop.batches(sources, "Reviewing", bullet=True):
            judging, confirming = stretches(progress, [1, 3])
            turns, mistakes = Turns.of(games), defaultdict(list)
            suspects = turns.take(judge(shop, turns, judging).severity > 0)
            for mistake in filter(None, explain_turns(shop, stack, suspects, confirming)):
                mistakes[mistake.game].append(mistake)
            yield from (Review(game, mistakes[game.index]) for game in games)
