"""Engine answers kept on disk, so that no question is asked twice."""

import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from hashlib import blake2b
from pathlib import Path

import platformdirs

from engines.errors import EngineError

_KEYS_PER_QUERY = 900  # under the smallest limit that SQLite has had on parameters


def cache_folder() -> Path:
    return Path(os.environ.get("FOIBLE_CACHE") or platformdirs.user_cache_dir("foible")).expanduser()


class Cache:
    """Answers by (topic, question). A topic names the engine and its settings. Several runs may share the file."""

    def __init__(self) -> None:
        self.path = cache_folder() / "engine.sqlite"
        with self._explained():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(self.path, timeout=120)
            self._db.executescript("""
                PRAGMA synchronous = NORMAL;
                PRAGMA journal_mode = WAL;
                CREATE TABLE IF NOT EXISTS answers (key BLOB PRIMARY KEY, answer BLOB NOT NULL) WITHOUT ROWID;
            """)

    def get(self, topic: str, questions: Sequence[str]) -> dict[str, bytes]:
        """The answers that are known."""
        by_key = {_key(topic, question): question for question in questions}
        keys = sorted(by_key)
        found: dict[str, bytes] = {}
        with self._explained():
            for start in range(0, len(keys), _KEYS_PER_QUERY):
                some = keys[start : start + _KEYS_PER_QUERY]
                rows = self._db.execute(
                    f"SELECT key, answer FROM answers WHERE key IN ({','.join('?' * len(some))})", some
                )
                found.update((by_key[key], answer) for key, answer in rows)
        return found

    def put(self, topic: str, answers: Iterable[tuple[str, bytes]]) -> None:
        rows = [(_key(topic, question), answer) for question, answer in answers]
        with self._explained(), self._db:
            self._db.executemany("INSERT OR REPLACE INTO answers VALUES (?, ?)", rows)

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            raise EngineError(
                f"The cache {self.path} cannot be used ({error}). Point FOIBLE_CACHE at another folder."
            ) from error


def _key(topic: str, question: str) -> bytes:
    return blake2b(f"{topic}\n{question}".encode(), digest_size=16).digest()
