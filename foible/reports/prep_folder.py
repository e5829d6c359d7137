"""The folder that a preparation is saved in."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from foible.errors import FoibleError
from foible.preparation.report import Prep
from foible.reports.drills import drills
from foible.reports.html import prep_page
from stacks.documents import write_whole

DATA, PAGE, STACK, DRILLS = FILES = "prep.json", "report.html", "stack.yaml", "drills.pgn"


@contextmanager
def made(folder: Path) -> Iterator[list[Path]]:
    """The files to be written. An earlier preparation is replaced, but nothing else that has one of their names."""
    files, is_new = [folder / name for name in FILES], not folder.exists()
    if not (folder / DATA).exists() and (taken := next(filter(Path.exists, files), None)):
        raise FoibleError(
            f"{taken} is not from an earlier preparation, and would be overwritten. Choose another folder."
        )
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FoibleError(f"The folder {folder} cannot be made ({error.strerror}). Choose another place.") from error
    try:
        yield files
    finally:
        if is_new and not any(folder.iterdir()):
            folder.rmdir()


def save_prep(prep: Prep, folder: Path) -> None:
    with made(folder):
        write_whole(folder / DATA, prep.model_dump_json(indent=1) + "\n")
        write_whole(folder / PAGE, prep_page(prep))
        write_whole(folder / DRILLS, drills(prep))
        prep.stack.save(folder / STACK)
