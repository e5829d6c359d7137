"""What jobs work with: games, engines, threads and progress bars."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import Self, TypeVar

import joblib

from engines.labels import Labeller
from engines.pool import Pool
from foible.errors import FoibleError
from foible.games import Filters, Game, Tally, read_games
from foible.options import Machine, Options, Sources
from foible.progress import Reporter
from foible.turns import Turns
from stacks.board.positions import Positions, fens
from stacks.contrast import facts_in
from stacks.facts.tabulate import tabulate
from stacks.facts.views import Opinions
from stacks.jit import on_compiling
from stacks.stack import Engine, Stack
from stacks.table import Table
from stacks.threads import Progress, stretches, using_threads

GAMES_AT_ONCE = 250
T = TypeVar("T")


class Workshop:
    def __init__(self, options: Options | Machine) -> None:
        if unknown := sorted(options.keys() - Options.__annotations__.keys()):
            raise TypeError(f"unexpected keyword argument {unknown[0]!r}")
        if (workers := options.get("workers")) is not None and workers < 1:
            raise FoibleError(f"Cannot work with {workers} workers. Ask for at least 1.")
        self.workers: int = workers or joblib.cpu_count()
        self.filters = Filters.parse(**{k: v for k, v in options.items() if k not in Machine.__annotations__})  # type: ignore[arg-type]
        self.tally = Tally()
        self.reporter = Reporter(shown=options.get("progress", False))
        self.step = self.reporter.step
        self._engine_path = options.get("engine")
        self._open = ExitStack()

    def __enter__(self) -> Self:
        self._open.enter_context(using_threads(self.workers))
        notice = "Compiling for this machine. This happens once, and takes under a minute."
        self._open.enter_context(on_compiling(lambda: self.reporter.say(notice)))
        return self

    def __exit__(self, *_: object) -> None:
        self._open.close()

    @cached_property
    def pool(self) -> Pool:
        """Started on first use."""
        return self._open.enter_context(Pool(self._engine_path, self.workers))

    def stream(self, sources: Sources, progress: Progress, *, bullet: bool) -> Iterator[Game]:
        listed = [sources] if isinstance(sources, str | Path) else sources
        yield from read_games(listed, self.filters, bullet=bullet, tally=self.tally, progress=progress)
        for note in self.tally.notes:
            self.reporter.say(note)

    def read(self, sources: Sources, *, bullet: bool, at_least: int = 1) -> list[Game]:
        with self.step("Reading games") as progress:
            games = list(self.stream(sources, progress, bullet=bullet))
        if len(games) < at_least:
            skipped = ", ".join(f"{reason}: {count:,}" for reason, count in self.tally.skipped.most_common(3))
            why = f" (skipped: {skipped})" if skipped else ""
            raise FoibleError(
                f"Only {len(games)} of {self.tally.read:,} games read can be used{why}, and this needs at least "
                f"{at_least}. Widen the filters or give more games."
            )
        return games

    def batches(self, games: Sequence[T], title: str) -> Iterator[tuple[Sequence[T], Progress]]:
        """A few games at a time, so that memory stays level, each with its stretch of one progress bar."""
        groups = [games[first : first + GAMES_AT_ONCE] for first in range(0, len(games), GAMES_AT_ONCE)]
        with self.step(title) as progress:
            for group, stretch in zip(groups, stretches(progress, list(map(len, groups))), strict=True):
                yield group, stretch
                stretch(1, 1)

    def label(self, positions: Positions, engine: Engine, progress: Progress | None = None) -> Opinions:
        labeller = Labeller(engine.all_moves_depth, engine.best_move_depth)
        return Opinions(*labeller.label(self.pool, fens(positions), progress))

    def tabulate(self, turns: Turns | Positions, stack: Stack, progress: Progress | None = None) -> Table:
        """With just the facts that the stack uses."""
        positions, played, games = (
            (turns.positions, turns.played, turns.game) if isinstance(turns, Turns) else (turns, None, None)
        )
        opinions = self.label(positions, engine, progress) if (engine := stack.engine_needed) else None
        return tabulate(positions, facts_in([*stack.boosts, *stack.base_boosts]), opinions, played=played, games=games)

    def open(self, stack: Stack | str | Path) -> Stack:
        """Load a stack if need be, and start the engine that it needs."""
        stack = stack if isinstance(stack, Stack) else Stack.load(stack)
        if stack.engine_needed and (running := self.pool.name) and stack.engine and running != stack.engine.name:
            self.reporter.say(f"The stack was fitted with {stack.engine.name}, and this is {running}.")
        return stack
