"""Commands and their Python calls, in a process of its own, beside python-chess merely reading the same games.

FOIBLE_BENCH_GAMES picks the sizes, as in 1,300.
"""

import os
import subprocess
import sys
import time
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import chess.pgn

from benchmarks.common import cold_cache, real_games, seconds
from foible.games.tags import speed
from foible.games.unpacking import zstd

ONLINE, OVER_THE_BOARD = "lichess-train.pgn.zst", "masters/caruana.pgn.zst"
INPUTS = ((1, ONLINE), (300, ONLINE), (300, OVER_THE_BOARD), (4000, ONLINE), (40_000, ONLINE))
LARGEST_LABELLED = 4000


class Job(NamedTuple):
    command: str  # G is the games, and OUT a free name
    call: str
    sizes: range
    has_engine: bool = True


ANY, SOME = range(1, 10**6), range(300, 10**6)
JOBS = (
    Job("games G", "count_games(G)", ANY, False),
    Job("score lichess-noengine G", "score('lichess-noengine', G)", ANY, False),
    Job("predict lichess-noengine G", "predict('lichess-noengine', G)", ANY, False),
    Job("fit advice G --no-audit -o OUT", "fit('advice', G)", SOME, False),
    Job("discover G --base none -o OUT", "discover(G, base='none')", SOME, False),
    Job("ladder G --base none", "ladder(G, base='none')", range(4000, 10**6), False),
    Job("label G", "label(G)", ANY),
    Job("score lichess G", "score('lichess', G)", ANY),
    Job("predict lichess G", "predict('lichess', G)", ANY),
    Job("explain lichess G --games 20", "explain('lichess', G, games=20)", range(1, 301)),
    Job("compare lichess-1200 lichess-2100 G", "compare('lichess-1200', 'lichess-2100', G)", ANY),
    Job("pack lichess G -o OUT.foible", "pack('lichess', G, OUT + '.foible')", ANY),
    Job("unpack OUT.foible", "unpack(OUT + '.foible')", ANY),
    Job("discover G -o OUT", "discover(G)", SOME),
)
_SCRIPT = """import collections.abc, sys, foible
G, OUT = sys.argv[1:]
if isinstance(result := foible.{}, collections.abc.Iterator): collections.deque(result, 0)"""


def run() -> None:
    sizes = os.environ.get("FOIBLE_BENCH_GAMES", "")
    for count, source in (each for each in INPUTS if not sizes or str(each[0]) in sizes.split(",")):
        with TemporaryDirectory() as folder, cold_cache():
            _time_all(count, source, Path(folder))


def _time_all(count: int, source: str, folder: Path) -> None:
    """The jobs share one cache, so a first run is cold only in what no job above it has asked."""
    (games := folder / "games.pgn").write_text(_first_games(source, count))
    print(f"  {count:,} of {source}: python-chess reads them in {seconds(lambda: _read(games)):.1f} s", flush=True)
    for job in (job for job in JOBS if count in job.sizes and (count <= LARGEST_LABELLED or not job.has_engine)):
        words = [
            word.replace("OUT", str(folder / "out")) if word != "G" else str(games) for word in job.command.split()
        ]
        runs = {"first": ["-m", "foible", *words]} if job.has_engine else {}
        runs |= {
            "command": ["-m", "foible", *words],
            "Python": ["-c", _SCRIPT.format(job.call), str(games), str(folder / "out")],
        }
        print(
            f"    {job.command:<38}", *(f"{name} {_measure(each)}" for name, each in runs.items()), sep="  ", flush=True
        )


def _first_games(source: str, count: int) -> str:
    with zstd.open(real_games(source), "rt", errors="replace") as file:
        games = iter(lambda: chess.pgn.read_game(file), None)
        long = (game for game in games if game.end().ply() > 40 and speed(game.headers) != "bullet")
        return "".join(f"{game}\n\n" for game in islice(long, count))


def _read(games: Path) -> None:
    with games.open() as file:
        while chess.pgn.read_game(file):
            pass


def _measure(arguments: list[str]) -> str:
    start = time.perf_counter()
    process = subprocess.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    return "failed" if status else f"{time.perf_counter() - start:6.1f} s {megabytes:5.0f} MB"
