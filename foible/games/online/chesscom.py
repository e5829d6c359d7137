"""A chess.com player's games, which come a month at a time."""

import datetime
import json
import re
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from foible.errors import FoibleError
from foible.games.game import Record
from foible.games.json_games import json_record
from foible.games.online.store import NOW, Item, Store
from foible.games.online.web import ATTEMPTS, BrokenStream, NotFound, Site, SiteError
from foible.games.source import Part, Source
from foible.games.tally import Tally

MAX_MONTH_BYTES = 200_000_000
_MONTH = re.compile(r"/([0-9]{4})/([0-9]{2})/?$")


class ChesscomPlayer(Source):
    newest_first = True

    def __init__(self, account: str, since: datetime.date | None, tally: Tally) -> None:
        self.name, self._account, self._tally = f"chesscom:{account}", account.lower(), tally
        self._earliest = 100 * since.year + since.month if since else 0
        self._site = Site("chess.com", "FOIBLE_CHESSCOM_URL", "https://api.chess.com", tally)

    def parts(self) -> Iterator[Part]:
        with closing(Store(f"{self._site.address} {self.name.lower()}")) as store:
            yield Part(self.name, self._records(store), "has no games")

    def _records(self, store: Store) -> Iterator[Record]:
        for month in self._months(store):
            games = sorted(enumerate(json.loads(month.text), 1), key=lambda each: _end_time(each[1]))
            for number, game in reversed(games):
                yield json_record(game, f"game {number} of {month.id}")
            if month.time < self._earliest:
                return

    def _months(self, store: Store) -> Iterator[Item]:
        last = NOW
        try:
            # The list's addresses give only the months: the requests go to the site that was asked.
            found = (_MONTH.search(str(address)) for address in self._list("archives", "archives"))
            months = sorted(
                {Item(int(m[1] + m[2]), f"{m[1]}/{m[2]}", "", whole=True) for m in found if m}, reverse=True
            )
            for month in months:
                kept = store.before(month._replace(time=month.time + 1, id=""))
                kept = kept if kept and kept.time == month.time else None
                if fresh := kept if kept and kept.whole else self._download(store, month, months[0]) or kept:
                    yield (last := fresh)
            return
        except NotFound:
            raise FoibleError(f"chess.com has no account called {self._account}. Check the name.") from None
        except SiteError as error:
            if not store.before(NOW):
                raise
            self._tally.note(f"{error} Using only the games of {self.name} that were fetched so far.")
        while older := store.before(last):
            yield (last := older)

    def _download(self, store: Store, month: Item, latest: Item) -> Item | None:
        try:
            fetched = month._replace(text=json.dumps(self._list(month.id, "games")), whole=month != latest)
        except NotFound:
            self._tally.note(f"chess.com did not give the games of {self._account} for {month.id}.")
            return None
        store.put([fetched])
        return fetched

    def _list(self, path: str, key: str, attempts: int = ATTEMPTS) -> list[Any]:
        try:
            with self._site.get(f"/pub/player/{self._account}/games/{path}") as response:
                body = bytearray()
                for chunk in response.iter_bytes():
                    body += chunk
                    if len(body) > MAX_MONTH_BYTES:
                        raise SiteError(f"chess.com sent over {MAX_MONTH_BYTES:,} bytes for {path}.")
            try:
                return list(json.loads(body)[key])
            except (ValueError, TypeError, KeyError, RecursionError):
                raise BrokenStream(f"chess.com keeps sending something other than a list of {key}.") from None
        except BrokenStream:
            if attempts == 1:
                raise
            return self._list(path, key, attempts - 1)


def _end_time(game: Any) -> int:
    return time if isinstance(game, dict) and isinstance(time := game.get("end_time"), int) else 0
