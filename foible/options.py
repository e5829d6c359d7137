"""The keyword arguments that jobs share. The command line has an option of the same name for each."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, TypedDict

from foible.errors import FoibleError

Sources = str | Path | Sequence[str | Path]
BaseName = Literal["engine", "none"]


def listed(sources: Sources) -> Sequence[str | Path]:
    return [sources] if isinstance(sources, str | Path) else sources


def checked_base(base: str) -> str:
    if base not in ("engine", "none"):
        raise FoibleError(f"{base!r} is not a base. Choose engine or none.")
    return base


def checked_number(name: str, value: object, least: int = 1) -> int:
    if not re.fullmatch(r"[0-9]{1,18}", text := str(value).strip()) or int(text) < least:
        raise FoibleError(f"{name} takes a whole number from {least} up, not {value!r}.")
    return int(text)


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
