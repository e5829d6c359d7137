"""Filling the cache ahead of time."""

from pathlib import Path
from typing import Unpack

from foible.config import load_config
from foible.jobs.workshop import GAMES_AT_ONCE, Workshop
from foible.options import Options, Sources
from foible.results import Labelled
from foible.review.judging import screen
from foible.turns import Turns

_GAMES_A_WORKER = 50  # at once, so that a large cluster seldom waits for the last of a batch


def label(sources: Sources, *, config: str | Path = "default", **options: Unpack[Options]) -> Labelled:
    """Label every position in which a wanted side moved, and those that tell what its moves lost."""
    engine, moves = load_config(config).engine, 0
    with Workshop(options) as shop:
        size = max(GAMES_AT_ONCE, _GAMES_A_WORKER * shop.pool.workers)
        for games, progress in shop.batches(sources, "Labelling with Stockfish", bullet=False, size=size):
            shop.label((turns := Turns.of(games)).positions, engine, progress)
            screen(shop, turns)
            moves += turns.size
        return Labelled(games=shop.tally.used, moves=moves, searched=shop.pool.searched)
