"""The folder that a preparation is saved in."""

import json
from collections.abc import Iterable
from pathlib import Path

from foible.errors import FoibleError
from foible.games.names import could_be
from foible.games.sources import account_named
from foible.outputs import check_untouched, made
from foible.preparation.report import Prep
from foible.reports.drills import drills
from foible.reports.html import prep_page
from stacks.documents import write_whole

DATA, PAGE, STACK, DRILLS = FILES = "prep.json", "report.html", "stack.yaml", "drills.pgn"


def check_replaceable(folder: Path, names: Iterable[str]) -> None:
    """Only an earlier preparation of the player with these names may be replaced."""
    if not (taken := next((folder / name for name in FILES if (folder / name).exists()), None)):
        return
    try:
        earlier = [*json.loads((folder / DATA).read_bytes())["player"]["spellings"]]
    except (OSError, ValueError, LookupError, TypeError):
        raise FoibleError(
            f"{taken} is not from an earlier preparation, and would be overwritten. Choose another folder."
        ) from None
    if not any(could_be(account_named(name) or name.strip(), spelling) for name in names for spelling in earlier):
        raise FoibleError(f"{folder} holds a preparation for {earlier[0]!r}. Choose another folder, or delete it.")
    check_untouched(folder / STACK)


def save_prep(prep: Prep, folder: Path) -> None:
    check_replaceable(folder, prep.player.spellings)
    with made(folder):
        write_whole(folder / DATA, prep.model_dump_json(indent=1) + "\n")
        write_whole(folder / PAGE, prep_page(prep))
        write_whole(folder / DRILLS, drills(prep))
        prep.stack.save(folder / STACK)
