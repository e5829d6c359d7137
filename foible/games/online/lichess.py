"""A Lichess player's games, and the monthly dumps."""

import datetime
import io
import json
import os
import re
from collections.abc import Generator, Iterator
from contextlib import closing

from foible.errors import FoibleError
from foible.games.game import Record
from foible.games.json_games import json_record
from foible.games.online.store import NOW, Item, Store
from foible.games.online.web import ATTEMPTS, BrokenStream, NotFound, Site, SiteError
from foible.games.source import Part, Source
from foible.games.splitter import MAX_GAME_CHARS
from foible.games.tally import Tally
from foible.games.unpacking import CHUNK_BYTES, ChunkStream, unpack

_SAVED_AT_ONCE = 20  # about a second's games


class LichessPlayer(Source):
    newest_first = True

    def __init__(self, account: str, since: datetime.date | None, tally: Tally) -> None:
        self.name, self._account, self._tally = f"lichess:{account}", account, tally
        self._earliest = 86_400_000 * (since - datetime.date(1970, 1, 1)).days if since else 0
        token = os.environ.get("LICHESS_TOKEN", "").strip()
        if not re.fullmatch(r"[!-~]*", token):
            raise FoibleError("LICHESS_TOKEN holds a character that no token has. Copy it again, or unset it.")
        self._site = Site("Lichess", "FOIBLE_LICHESS_URL", "https://lichess.org", tally, token)

    def parts(self) -> Iterator[Part]:
        with closing(Store(f"{self._site.address} {self.name.lower()}")) as store:
            yield Part(self.name, self._records(store), "has no games")

    def _records(self, store: Store) -> Iterator[Record]:
        for game in self._games(store):
            yield json_record(json.loads(game.text), f"game {game.id}")
            if game.time < self._earliest:
                return

    def _games(self, store: Store) -> Iterator[Item]:
        """Walk back through the kept games, fetching wherever some may be missing."""
        last, online = NOW, True
        while True:
            older = store.before(last)
            if online and not last.whole:
                try:
                    for game in self._fill(store, last, older):
                        last = game
                        yield game
                except NotFound:
                    raise FoibleError(f"Lichess has no open account called {self._account}. Check the name.") from None
                except SiteError as error:
                    if last is NOW and not older:
                        raise
                    online = False
                    self._tally.note(f"{error} Using only the games of {self.name} that were fetched so far.")
            if not older:
                return
            yield (last := older)

    def _fill(self, store: Store, newer: Item, older: Item | None) -> Iterator[Item]:
        """The games between two kept ones. A stream can end early with no sign, so ask until nothing new comes."""
        seen, failures = {newer.id}, 0
        while True:
            known, batch, broken = len(seen), [], None
            try:
                for game in self._fetch(newer, older):
                    if game.id not in seen:
                        seen.add(game.id)
                        batch.append(game)
                    if len(batch) == _SAVED_AT_ONCE:
                        newer = _keep(store, newer, batch)
                        yield from batch
                        batch = []
            except BrokenStream as error:
                broken = error
            newer = _keep(store, newer, batch)
            yield from batch
            if len(seen) > known:
                failures = 0
            elif not broken:
                store.put([newer._replace(whole=True)])
                return
            elif (failures := failures + 1) == ATTEMPTS:
                raise broken

    def _fetch(self, newer: Item, older: Item | None) -> Iterator[Item]:
        since, until = older.time + 1 if older else 0, newer.time
        params: dict[str, str | int] = {"clocks": "true"}
        params |= {name: time for name, time in (("since", since), ("until", until)) if 0 < time < NOW.time}
        with self._site.get(f"/api/games/user/{self._account}", params, {"Accept": "application/x-ndjson"}) as response:
            lines = io.BufferedReader(ChunkStream(response.iter_bytes()))
            while line := lines.readline(MAX_GAME_CHARS):
                try:
                    game = json.loads(line)
                    item = Item(int(game["createdAt"]), str(game["id"]), line.decode(), whole=False)
                except (ValueError, TypeError, KeyError, RecursionError):
                    if not line.endswith(b"\n") or not line.startswith((b"{", b"\n", b"\r")):
                        raise BrokenStream("Lichess keeps sending something other than whole games.") from None
                    if line.strip():
                        self._tally.note(f"Lichess sent an unreadable game of {self._account}, which was passed over.")
                    continue
                if since <= item.time <= until:
                    yield item


def _keep(store: Store, newer: Item, batch: list[Item]) -> Item:
    """Each game of a stream shows that nothing is missing between it and the one before. Gives the last."""
    *linked, last = newer, *batch
    store.put([*(item._replace(whole=True) for item in linked), last])
    return last


class LichessDump(Source):
    """Streamed and not kept: a month is tens of gigabytes, and a cohort needs only its start."""

    def __init__(self, month: str, tally: Tally) -> None:
        self.name, self._month, self._tally = f"lichess-db:{month}", month, tally
        self._site = Site("The Lichess database", "FOIBLE_LICHESS_DB_URL", "https://database.lichess.org", tally)
        self._received = 0

    @property
    def bytes_read(self) -> int:
        return self._received

    def parts(self) -> Iterator[Part]:
        with closing(self._chunks()) as chunks:
            yield from unpack(self.name, io.BufferedReader(ChunkStream(chunks), CHUNK_BYTES), self._tally)

    def _chunks(self) -> Generator[bytes, None, None]:
        """Carries on from where the stream broke."""
        failures = 0
        while True:
            start = self._received
            headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={start}-"} if start else {})
            try:
                with self._site.get(
                    f"/standard/lichess_db_standard_rated_{self._month}.pgn.zst", None, headers
                ) as response:
                    at = start if response.status_code == 206 else 0
                    self.size = self.size or int(response.headers.get("Content-Length", 0))
                    for chunk in response.iter_bytes():
                        fresh, at = chunk[max(0, self._received - at) :], at + len(chunk)
                        self._received += len(fresh)
                        yield fresh
                return
            except NotFound:
                raise FoibleError(
                    f"Lichess has no dump for {self._month}. They run from 2013-01 to last month."
                ) from None
            except BrokenStream:
                if (failures := 1 if self._received > start else failures + 1) == ATTEMPTS:
                    raise
