"""Counting games."""

from collections import deque
from typing import Unpack

from foible.games import Tally
from foible.jobs.workshop import Workshop
from foible.options import Options, Sources


def count_games(sources: Sources, **options: Unpack[Options]) -> Tally:
    """What was read, used and skipped, and why."""
    with Workshop(options) as shop, shop.step("Reading games") as progress:
        deque(shop.stream(sources, progress, bullet=True), maxlen=0)
    return shop.tally
