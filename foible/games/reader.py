"""From sources to games: screens each record by its tags, and reads the moves of those that pass."""

import datetime
import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import chess

from foible.errors import FoibleError
from foible.games import tags as tagged
from foible.games.filters import BOT, VARIANT, Filters
from foible.games.game import DamagedGame, Game, Record
from foible.games.movetext import NO_MOVES, read_mainline, start_position
from foible.games.sources import FileSource
from foible.games.tally import Tally
from stacks.threads import Progress

_NO_FILTERS = Filters()


class _Candidate(NamedTuple):
    """A record whose tags pass the filters."""

    source: FileSource
    record: Record
    game_index: int
    sides: tuple[bool, bool]


def read_games(
    sources: Sequence[str | Path],
    filters: Filters = _NO_FILTERS,
    *,
    bullet: bool = True,
    tally: Tally | None = None,
    progress: Progress | None = None,
) -> Iterator[Game]:
    """Streams the games that pass `filters`, in the sources' order, and stops reading once it has enough.

    `bullet=False` leaves bullet out unless `filters.speeds` names it. `tally` is filled in along the way.
    `progress(done, total)` counts games used when `filters.games` is set, and bytes otherwise.
    A missing file raises `FoibleError` at once; a file with no usable game raises it when its end is reached.
    """
    opened = [FileSource(source) for source in sources]
    return _Reading(opened, filters, bullet, tally or Tally(), progress or (lambda done, total: None)).games()


class _Reading:
    """One pass over the sources."""

    def __init__(
        self, sources: list[FileSource], filters: Filters, bullet: bool, tally: Tally, progress: Progress
    ) -> None:
        self.sources = sources
        self.filters = filters
        self.bullet = bullet
        self.tally = tally
        self.progress = progress
        self.total_bytes = sum(source.size for source in sources)
        self.fingerprints: set[bytes] = set()
        self.read: Counter[FileSource] = Counter()
        # Games that no choice of filters would let through, by reason.
        self.unusable: dict[FileSource, Counter[str]] = {source: Counter() for source in sources}
        self.first_problem: dict[FileSource, str] = {}

    def games(self) -> Iterator[Game]:
        if self.filters.player and self.filters.games:
            yield from self._latest()
        else:
            yield from islice(self._parsed(self._candidates()), self.filters.games)

    def _latest(self) -> list[Game]:
        waiting = iter(_newest_first(list(self._candidates())))
        games = list(islice(self._parsed(waiting), self.filters.games))
        self.tally.skipped.update("older" for _ in waiting)
        for source in self.sources:
            self._refuse_if_unusable(source)
        return sorted(games, key=lambda game: game.index)

    def _candidates(self) -> Iterator[_Candidate]:
        game_index = -1
        for source in self.sources:
            earlier_bytes = sum(each.bytes_read for each in self.sources)
            reported = 0
            for record in source.records():
                game_index += 1
                self.tally.read += 1
                self.read[source] += 1
                if record.damage:
                    self._skip_damaged(source, record, record.damage)
                elif isinstance(verdict := self.filters.screen(record.tags, bullet=self.bullet), str):
                    self.tally.skipped[verdict] += 1
                    if verdict in (VARIANT, BOT):
                        self.unusable[source][verdict] += 1
                else:
                    yield _Candidate(source, record, game_index, verdict)
                if not self.filters.games and source.bytes_read != reported:
                    reported = source.bytes_read
                    self.progress(earlier_bytes + reported, self.total_bytes)
            self.tally.notes += source.notes
            self._refuse_if_unusable(source)

    def _parsed(self, candidates: Iterable[_Candidate]) -> Iterator[Game]:
        for candidate in candidates:
            try:
                game = _parse(candidate)
            except DamagedGame as damage:
                self._skip_damaged(candidate.source, candidate.record, damage)
                continue
            if (fingerprint := _fingerprint(game)) in self.fingerprints:
                self.tally.skipped["duplicate"] += 1
                continue
            self.fingerprints.add(fingerprint)
            self.tally.add_game(game)
            if self.filters.games:
                self.progress(len(self.fingerprints), self.filters.games)
            yield game

    def _skip_damaged(self, source: FileSource, record: Record, damage: DamagedGame) -> None:
        self.tally.skipped[damage.reason] += 1
        self.unusable[source][damage.reason] += 1
        if damage.reason != NO_MOVES:  # forfeits and aborted games are normal, and would crowd out the real faults
            self.tally.add_problem(f"{source.name}, game at line {record.line}: {damage}")
            self.first_problem.setdefault(source, f"; at line {record.line}, {damage}")

    def _refuse_if_unusable(self, source: FileSource) -> None:
        if not self.read[source]:
            raise FoibleError(source.why_empty())
        if self.unusable[source].total() == self.read[source]:
            reasons = ", ".join(f"{reason}: {count}" for reason, count in self.unusable[source].most_common())
            raise FoibleError(
                f"{source.name} has no usable game ({reasons}{self.first_problem.get(source, '')}). "
                "Give whole games of standard chess, played by people, in English notation."
            )


def _parse(candidate: _Candidate) -> Game:
    tags = candidate.record.tags
    if given_fen := tags.get("FEN", "").strip():
        board = start_position(given_fen)
        fen = board.fen()
    else:
        board, fen = chess.Board(), chess.STARTING_FEN
    moves, clocks = read_mainline(board, candidate.record.movetext)
    return Game(
        index=candidate.game_index,
        tags=tags,
        fen=fen,
        moves=moves,
        clocks=clocks,
        names=tagged.names(tags),
        ratings=tagged.ratings(tags),
        sides=candidate.sides,
        speed=tagged.speed(tags),
        date=tagged.date(tags),
        link=tagged.link(tags),
    )


def _fingerprint(game: Game) -> bytes:
    """The same for two exports of one game. Moves alone will not do: many people fall into the same short trap."""
    names = [name.casefold() for name in game.names]
    round_number = game.tags.get("Round", "").strip("?-")
    occasion = game.link or (names, game.ratings, game.date, tagged.time_of_day(game.tags), round_number)
    return hashlib.blake2b(repr((occasion, game.fen)).encode() + game.moves.tobytes(), digest_size=16).digest()


def _newest_first(candidates: list[_Candidate]) -> list[_Candidate]:
    """Undated games come last. Games of one day with no times follow the direction in which the files run."""

    def start(candidate: _Candidate) -> tuple[datetime.date, str]:
        return tagged.date(candidate.record.tags) or datetime.date.min, tagged.time_of_day(candidate.record.tags)

    dated = [candidate for candidate in candidates if tagged.date(candidate.record.tags)]
    runs_backwards = dated and start(dated[0]) > start(dated[-1])
    return sorted(candidates if runs_backwards else reversed(candidates), key=start, reverse=True)
