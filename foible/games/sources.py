"""Where games come from. A source has a name and yields records."""

import bz2
import codecs
import gzip
import zlib
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Any, BinaryIO

import zstandard

from foible.errors import FoibleError
from foible.games.game import Record
from foible.games.splitter import split_games

CHUNK_BYTES = 1 << 16

_DECOMPRESSORS: dict[str, Callable[[BinaryIO], Any]] = {".zst": zstandard.open, ".gz": gzip.open, ".bz2": bz2.open}


class FileSource:
    """A PGN file, plain or compressed as its suffix says."""

    def __init__(self, path: str | Path) -> None:
        self.name = str(path)
        self.bytes_read = 0
        self.notes: list[str] = []
        self._path = Path(path)
        self._opening = b""
        try:
            if self._path.is_dir():
                raise FoibleError(f"{path} is a folder. Name the PGN files in it.")
            self.size = self._path.stat().st_size
        except OSError as error:
            raise self._unreadable(error) from error

    def records(self) -> Iterator[Record]:
        return split_games(codecs.iterdecode(self._chunks(), "utf-8-sig", "replace"))

    def why_empty(self) -> str:
        """The cause and the cure, for a file that gave no records."""
        if self._opening.lstrip().lower().startswith((b"<!doctype html", b"<html")):
            return f"{self.name} is a web page, not PGN. Download the games again."
        return f"{self.name} holds no games. Give a PGN file in UTF-8, plain or ending in .zst, .gz or .bz2."

    def _chunks(self) -> Iterator[bytes]:
        decompress = _DECOMPRESSORS.get(self._path.suffix.lower(), nullcontext)
        try:
            with self._path.open("rb") as file, decompress(file) as stream:
                while chunk := stream.read1(CHUNK_BYTES):
                    self._opening = self._opening or chunk
                    self.bytes_read = file.tell() if file.seekable() else 0
                    yield chunk
        except EOFError:
            # What came before the cut is sound, which is not true of the faults below.
            self.notes.append(f"{self.name} ends early: it may be a partial download.")
        except (OSError, zlib.error, zstandard.ZstdError) as error:
            raise self._unreadable(error) from error
        self.bytes_read = self.size

    def _unreadable(self, error: Exception) -> FoibleError:
        if isinstance(error, FileNotFoundError):
            return FoibleError(f"{self.name} does not exist. Check the path.")
        if isinstance(error, OSError) and error.strerror:
            return FoibleError(f"{self.name} cannot be read ({error.strerror}). Check the path and its permissions.")
        return FoibleError(f"{self.name} cannot be decompressed ({error}). Check its suffix, or download it again.")
