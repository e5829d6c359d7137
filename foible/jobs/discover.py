"""Discovery: games in, a ranked stack out."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from hashlib import blake2b
from pathlib import Path
from typing import Literal, Unpack

import numpy as np

from discovery import discover as mining
from foible.capping import capped, is_personal
from foible.config import Config, load_config
from foible.errors import FoibleError
from foible.games import Game
from foible.jobs.workshop import Workshop, opened
from foible.options import Options, Sources
from foible.review.blaming import with_costs
from foible.review.judging import screen
from foible.turns import Turns
from stacks.base import flat_curves
from stacks.documents import checked
from stacks.facts.fact import Fact
from stacks.facts.vocabulary import vocabulary
from stacks.functions import FunctionFact
from stacks.stack import Cohort, Engine, Shares, Stack
from stacks.threads import stretches

FEWEST_GAMES = 50
_BYTES_AT_LEAST, _BYTES_A_MOVE = 0.7e9, 5500  # at the peak of a discovery


def discover(
    sources: Sources,
    *,
    base: Literal["engine", "none"] = "engine",
    config: str | Path = "default",
    seed: int | None = None,
    start: Stack | str | Path | None = None,
    **options: Unpack[Options],
) -> Stack:
    """Mine a stack from games, or on top of `start`. The same games, settings and seed give the same stack."""
    has_engine, start = checked_base(base) == "engine", None if start is None else opened(start)
    settings = load_config(config)
    shares = settings.split if seed is None else checked(Shares, dict(settings.split) | {"seed": seed}, "The options")
    settings = settings.model_copy(update={"split": shares})
    with Workshop(options) as shop:
        engine = settings.engine.model_copy(update={"name": shop.pool.name}) if has_engine else None
        left_out: Counter[str] = Counter()
        parts = read_parts(shop, sources, settings, left_out)
        split = tabulate_parts(
            shop, parts, engine, [f for f in (start.facts if start else ()) if isinstance(f, FunctionFact)]
        )
        with shop.step("Screening for mistakes") if engine else nullcontext() as progress:
            judged = screen(shop, parts[0], progress).judged if engine else None
        stack = mining.discover(
            split, flat_curves() if engine else {}, settings.search, shares.seed, shop.step, judged, start
        )
        stack = stack.model_copy(update={"cohort": cohort_of(shop, parts, left_out), "engine": engine, "split": shares})
        if not engine:
            return stack
        del split  # judging tabulates anew, and the tables are most of the memory in use
        share = settings.costs.games / sum(len(part.games) for part in parts[1:])
        keep, test = (part.take(part.game < share * len(part.games)) for part in parts[1:])
        held_out = keep.followed_by(test)
        return with_costs(shop, stack, held_out, held_out.game >= len(keep.games), settings.costs.examples)


def read_parts(shop: Workshop, sources: Sources, settings: Config, left_out: Counter[str]) -> list[Turns]:
    """The turns to mine, to keep and to test."""
    limited = shop.filters.games is None
    shop.filters = replace(shop.filters, games=shop.filters.games or settings.games)
    games = shop.read(sources, bullet=False, at_least=FEWEST_GAMES)
    if limited and len(games) == settings.games:
        shop.reporter.say(f"Stopped at {len(games):,} games, as the settings say. --games takes more.")
    return split_parts(shop, _within_memory(shop, games, settings), settings, left_out)


def _within_memory(shop: Workshop, games: list[Game], settings: Config) -> list[Game]:
    order = shuffled(games, settings.split.seed + 2)
    moves = np.cumsum([max(0, len(game.moves) - settings.moves.skip_plies) * sum(game.sides) / 2 for game in order])
    fitting = max(FEWEST_GAMES, int(np.searchsorted(moves, (settings.memory * 1e9 - _BYTES_AT_LEAST) / _BYTES_A_MOVE)))
    if fitting >= len(games):
        return games
    shop.reporter.say(
        f"Using a sample of {fitting:,} of the {len(games):,} games, to stay within {settings.memory:g} GB. "
        "To use more, raise `memory` in a --config file."
    )
    return order[:fitting]


def split_parts(shop: Workshop, games: Sequence[Game], settings: Config, left_out: Counter[str]) -> list[Turns]:
    parts = [Turns.of(part).chosen_freely(settings.moves, left_out) for part in _split(games, settings.split)]
    if not shop.filters.player and not is_personal(shop.tally):
        before, parts = sum(part.size for part in parts), capped(parts)
        left_out["over one account's share"] = before - sum(part.size for part in parts)
    if min(part.size for part in parts) < FEWEST_GAMES // 5:
        raise FoibleError(
            f"Too few moves are left without the first {settings.moves.skip_plies} half-moves, forced moves and "
            "time trouble. Give longer games."
        )
    return parts


def tabulate_parts(
    shop: Workshop, parts: list[Turns], engine: Engine | None, also: Iterable[Fact] = (), without: Collection[Fact] = ()
) -> mining.Split:
    facts = [fact for fact in [*vocabulary(with_engine=engine is not None), *also] if fact not in without]
    with shop.step("Labelling with Stockfish" if engine else "Reading the boards") as progress:
        bars = stretches(progress, [part.size for part in parts])
        return mining.Split._make(shop.table(part, facts, engine, bar) for part, bar in zip(parts, bars, strict=True))


def checked_base(base: str) -> str:
    if base not in ("engine", "none"):
        raise FoibleError(f"{base!r} is not a base. Choose engine or none.")
    return base


def shuffled(games: Sequence[Game], seed: int) -> list[Game]:
    """By a hash of each game, so that the order of the files does not matter."""

    def place(game: Game) -> bytes:
        return blake2b(repr((seed, game.names, game.ratings)).encode() + game.moves.tobytes()).digest()

    return sorted(games, key=place)


def _split(games: Sequence[Game], shares: Shares) -> list[list[Game]]:
    test, held_out = (round(share * len(games)) for share in (shares.test, shares.test + shares.keep))
    games = shuffled(games, shares.seed)
    return [games[held_out:], games[test:held_out], games[:test]]


def cohort_of(shop: Workshop, parts: list[Turns], left_out: Counter[str]) -> Cohort:
    games = [game for part in parts for game in part.games]
    ratings = np.concatenate([part.positions.rating for part in parts])
    speeds = Counter(game.speed for game in games if game.speed)
    measured = {
        "speeds": [speed for speed, _ in speeds.most_common()] or None,
        "median_rating": int(np.median(ratings[ratings > 0])) if (ratings > 0).any() else None,
        "rating_scales": dict(shop.tally.rating_scales) or None,
        "games": len(games),
        "moves": len(ratings),
        "left_out": dict(left_out),
        "simulated": any(game.is_simulated for game in games) or None,
    }
    return Cohort.model_validate(shop.filters.describe() | measured)
