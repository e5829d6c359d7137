"""Making sure, before the long work, that outputs can be written and that nothing is lost by it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import takewhile
from pathlib import Path

from foible.errors import FoibleError


def check_outputs(inputs: Iterable[str | Path | None], *outputs: str | Path | None) -> None:
    if not (wanted := [Path(output) for output in outputs if output is not None]):
        return
    from foible.games.sources import files_named  # here, so that `show` need not wait for it
    from stacks.documents import check_writable

    taken = {file.resolve() for given in inputs if given for file in files_named(str(given))}
    for output in wanted:
        _refuse_dash(output)
        if output.resolve() in taken:
            raise FoibleError(
                f"{output} is also an input or another output, and would be overwritten. Choose another name."
            )
        taken.add(output.resolve())
        check_writable(output)


@contextmanager
def made(folder: Path) -> Iterator[None]:
    """A new folder is taken away again if nothing is put in it."""
    _refuse_dash(folder)
    new = list(takewhile(lambda each: not each.exists(), [folder, *folder.parents]))
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FoibleError(f"The folder {folder} cannot be made ({error.strerror}). Choose another place.") from error
    try:
        yield
    finally:
        with suppress(OSError):
            for each in new:
                each.rmdir()


def _refuse_dash(output: Path) -> None:
    if str(output) == "-":
        raise FoibleError("- stands only for standard input. Give the output a name.")
