"""Speaking UCI to a chess GUI."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import pairwise, takewhile
from pathlib import Path
from typing import Unpack

import chess

from foible.errors import FoibleError
from foible.jobs.sparring import Sparring
from foible.options import Machine
from foible.reports.words import percent
from stacks.stack import Stack

_RATINGS = 400, 3000


def uci(
    stack: Stack | str | Path, *, rating: int | None = None, seed: int | None = None, **options: Unpack[Machine]
) -> None:
    """Be a UCI engine on standard input and output, until `quit`."""
    with Sparring(stack, rating=rating, seed=seed, **options) as player:
        name = player.stack.cohort.player or ("" if isinstance(stack, Stack) else Path(stack).stem)
        lines = (line.decode(errors="replace") for line in sys.stdin.buffer)
        for reply in _Session(player, name).replies(lines):
            print(" ".join(reply.split()), flush=True)  # a line break in a name would start a command


class _Session:
    def __init__(self, player: Sparring, name: str) -> None:
        self.player, self.name = player, name
        self.board: chess.Board | None = chess.Board()
        self.held: list[str] = []  # a move that must wait for `stop`

    def replies(self, lines: Iterable[str]) -> Iterator[str]:
        """Unknown commands are ignored, as the protocol asks."""
        for line in lines:
            match line.split():
                case ["uci", *_]:
                    yield from self._introduction()
                case ["isready", *_]:
                    yield "readyok"
                case ["setoption", "name", name, "value", value] if name.lower() == "uci_elo":
                    with suppress(ValueError):
                        self.player.rating = min(max(int(value), _RATINGS[0]), _RATINGS[1])
                case ["ucinewgame", *_]:
                    self.board = chess.Board()
                case ["position", *words]:
                    yield from self._position(words)
                case ["go", *words]:
                    *said, move = self._go(words)
                    self.held = [move] * ("infinite" in words or "ponder" in words)
                    yield from said + [move] * (not self.held)
                case ["stop" | "ponderhit", *_]:
                    yield from self.held
                    self.held = []
                case ["quit", *_]:
                    return

    def _introduction(self) -> Iterator[str]:
        yield from (f"id name foible {self.name}", "id author foible")
        if any(fact.name == "rating" for predicate in self.player.stack.boosts for fact in predicate.facts):
            low, high = _RATINGS
            default = min(max(self.player.rating, low), high)
            yield f"option name UCI_Elo type spin default {default} min {low} max {high}"
        if self.player.other_engine:
            yield f"info string {self.player.other_engine}"
        yield "uciok"

    def _position(self, words: list[str]) -> Iterator[str]:
        start = list(takewhile(lambda word: word != "moves", words))
        try:
            self.board = board = chess.Board() if start == ["startpos"] else chess.Board(" ".join(start[1:]))
            for move in words[len(start) + 1 :]:
                board.push_uci(move)
        except ValueError as error:
            self.board = None
            yield f"info string The position cannot be read: {error}"

    def _go(self, words: list[str]) -> list[str]:
        if not (board := self.board):
            return ["bestmove 0000"]
        clock = dict(pairwise(words)).get("wtime" if board.turn else "btime", "")
        among = [move for move in board.legal_moves if move.uci() in words]
        try:
            move, chance, reasons = self.player.choose(
                board, seconds=int(clock) / 1000 if clock.isdecimal() else None, among=among
            )
        except FoibleError as error:
            return [f"info string {error}", "bestmove 0000"]
        why = "; ".join(f"{name} ({bits:+.1f})" for name, bits in reasons) or "no heuristic stands out"
        return [
            f"info depth 1 pv {move}",
            f"info string {board.san(move)}, {percent(chance)}: {why}",
            f"bestmove {move}",
        ]
