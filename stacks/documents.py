"""YAML files that people edit: checked on reading, with errors that say where, and written whole or not at all."""

import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from stacks.errors import StackError


class Document(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, arbitrary_types_allowed=True)


D = TypeVar("D", bound=Document)

_PLAINER = {
    "missing": "is missing",
    "extra_forbidden": "is not a known field",
    "model_type": "should be a set of `name: value` lines",
}


def read_yaml(path: Path) -> Any:
    try:
        return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except OSError as error:
        raise StackError(f"{path} cannot be read ({error.strerror}). Check the path.") from error
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise StackError(f"{path}{line} is not valid YAML: {error.problem}.") from error
    except (yaml.YAMLError, ValueError) as error:
        raise StackError(f"{path} is not valid YAML: {str(error).splitlines()[0]}.") from error


def checked(model: type[D], data: Any, source: object) -> D:
    try:
        return model.model_validate(data)
    except ValidationError as errors:
        # A misspelt field is also a missing one, and the misspelling is the better clue.
        error = min(errors.errors(), key=lambda error: error["type"] != "extra_forbidden")
        place = ", ".join([str(source), *_place(data, error["loc"])])
        if plain := _PLAINER.get(error["type"]):
            raise StackError(f"{place} {plain}.") from None
        cause = error["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        raise StackError(f"{place}: {cause}" + "." * (cause[-1] not in ".?")) from None


def _place(data: Any, path: tuple[int | str, ...]) -> Iterator[str]:
    """Such as: heuristic 3 "Knight moves", boost."""
    if len(path) > 1 and isinstance(path[1], int) and isinstance(items := data[path[0]], list):
        name = items[path[1]].get("name") if isinstance(items[path[1]], dict) else None
        yield f"{str(path[0]).removesuffix('s')} {path[1] + 1}" + (f' "{name}"' if isinstance(name, str) else "")
        path = path[2:]
    if path:
        yield ".".join(map(str, path))


@contextmanager
def replacing(path: str | Path) -> Iterator[TextIO]:
    """A text file that takes the place of `path` only once it is whole."""
    target = Path(path).resolve()
    # A device or a pipe cannot be replaced.
    in_place = Path(path).exists() and not target.is_file()
    draft = Path(path) if in_place else target.with_name(f".{target.name}.{secrets.token_hex(4)}.part")
    try:
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            yield file
            file.flush()
            if not in_place:
                os.fsync(file.fileno())
        if not in_place:
            draft.replace(target)
    except OSError as error:
        raise _unwritable(path, error.strerror) from error
    finally:
        if not in_place and draft.exists():
            draft.unlink()


def check_writable(path: str | Path) -> None:
    """Fail now, not after the long work."""
    given, folder = Path(path), Path(path).resolve().parent
    if given.is_dir():
        raise _unwritable(path, "it is a folder")
    if given.exists() and not given.is_file():
        return
    try:
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise _unwritable(path, f"{folder}: {error.strerror}") from error


def _unwritable(path: str | Path, cause: str | None) -> StackError:
    return StackError(f"{path} cannot be written ({cause}). Choose another place.")
