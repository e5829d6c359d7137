"""The keyword arguments that jobs share. The command line has an option of the same name for each."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypedDict

Sources = str | Path | Sequence[str | Path]


def listed(sources: Sources) -> Sequence[str | Path]:
    return [sources] if isinstance(sources, str | Path) else sources


class Machine(TypedDict, total=False):
    workers: int | None  # engines and threads; by default, one for each core
    engine: str | Path | None  # the Stockfish program
    cluster: str | None  # the address of a Dask scheduler, whose workers run the engines
    progress: bool  # on standard error


class Selection(Machine, total=False):
    """The filters, as `Filters.parse` takes them."""

    rating: str | None
    speed: str | None
    since: str | None
    until: str | None
    colour: str | None
    games: int | None


class Options(Selection, total=False):
    player: str | None
