"""The keyword arguments that jobs share. The command line has an option of the same name for each."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypedDict

Sources = str | Path | Sequence[str | Path]


class Machine(TypedDict, total=False):
    workers: int | None  # engines and threads; by default, one for each core
    engine: str | Path | None  # the Stockfish program
    progress: bool  # on standard error


class Selection(TypedDict, total=False):
    """As `Filters.parse` takes them."""

    rating: str | None
    speed: str | None
    since: str | None
    until: str | None
    colour: str | None
    player: str | None
    games: int | None


class Options(Machine, Selection, total=False):
    pass
