"""Downloaded games, kept so that a later run fetches only what is new."""

from collections.abc import Iterable
from typing import NamedTuple

from engines.cache import Database


class Item(NamedTuple):
    """A Lichess game or a chess.com month. They sort by age."""

    time: int
    id: str
    text: str
    whole: bool  # of a game, that the next older one is kept too; of a month, that it can no longer grow


class Store(Database):
    def __init__(self, account: str) -> None:
        super().__init__(
            "games",
            "CREATE TABLE IF NOT EXISTS items (account TEXT, time INTEGER, id TEXT, text TEXT NOT NULL,"
            " whole INTEGER NOT NULL, PRIMARY KEY (account, time, id))",
        )
        self._account = account

    def before(self, item: Item) -> Item | None:
        """The newest that is older than this."""
        query = "SELECT time, id, text, whole FROM items WHERE account = ? AND (time, id) < (?, ?)"
        with self.explained():
            row = self.db.execute(f"{query} ORDER BY time DESC, id DESC LIMIT 1", (self._account, *item[:2])).fetchone()
        return Item._make(row) if row else None

    def put(self, items: Iterable[Item]) -> None:
        rows = [(self._account, *item) for item in items if item != NOW._replace(whole=item.whole)]
        with self.explained(), self.db:
            self.db.executemany("INSERT OR REPLACE INTO items VALUES (?, ?, ?, ?, ?)", rows)


NOW = Item(2**62, "", "", whole=False)  # newer than any, and never kept
