"""How long `foible prep` takes beside its engines, and again with the cache full."""

import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import joblib

from benchmarks.common import cold_cache, real_games, report

GAMES, PLAYER = 300, "player_b_chesscom"
# Runs the command line, and says at the end how much processor time its engines took.
_TIMED = "import atexit, os, foible.cli; atexit.register(lambda: print(sum(os.times()[2:4]))); foible.cli.main()"


def run() -> None:
    with TemporaryDirectory() as folder:
        _prep(Path(folder), 12)  # compiled before the clock starts
        with cold_cache():
            (cold, engines), (warm, _) = (_prep(Path(folder), GAMES) for _ in range(2))
    report(f"{GAMES} games, cold: seconds", f"{cold:.0f}")
    report(
        "  over the engines' own time, shared among the cores", f"{cold / engines * joblib.cpu_count():.2f}×", "1.3×"
    )
    report("  again, as a share of the cold run", f"{warm / cold:.0%}", "under 20%")


def _prep(folder: Path, games: int) -> tuple[float, float]:
    arguments = ["prep", PLAYER, str(real_games(f"players/{PLAYER}.pgn.zst")), "-o", str(folder), f"--games={games}"]
    start = time.perf_counter()
    done = subprocess.run([sys.executable, "-c", _TIMED, *arguments], capture_output=True, text=True, check=True)
    return time.perf_counter() - start, float(done.stdout.split()[-1])
