"""Making sure, before the long work, that outputs can be written and that nothing is lost by it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import takewhile
from pathlib import Path

from foible.errors import FoibleError, StackError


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


def check_untouched(file: Path) -> None:
    """For a stack's file that the user did not name: it may be replaced only if it is as foible wrote it."""
    from stacks.stack import Stack

    if not file.exists():
        return
    with suppress(StackError):
        stack = Stack.load(file)
        # foible itself names only the heuristics of a repertoire, whose facts have no measure.
        is_renamed = any(all(fact.measure for fact in when.facts) for when in stack.given_names)
        if not stack.is_edited and not is_renamed and stack.to_yaml().encode() == file.read_bytes():
            return
    raise FoibleError(f"{file} is not as foible left it, and would be overwritten. Move it, or choose another folder.")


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
