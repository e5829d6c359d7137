"""Discovery from the command line, with an empty cache and again with a full one: the difference is the labelling."""

import resource
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.common import cold_cache, real_games, report, seconds


def _cold_and_cached(*options: str) -> tuple[float, float]:
    with cold_cache(), TemporaryDirectory() as folder:
        games, output = real_games("lichess-train.pgn.zst"), Path(folder, "stack.yaml")
        command = [sys.executable, "-m", "foible", "discover", str(games), "-o", str(output), *options]

        def discover() -> None:
            subprocess.run(command, check=True, capture_output=True)

        return seconds(discover), seconds(discover)


def run() -> None:
    report("--config quick, seconds", f"{_cold_and_cached('--config', 'quick')[0]:.0f}", "120")
    cold, cached = _cold_and_cached("--games", "4000")
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (1e9 if sys.platform == "darwin" else 1e9 / 1024)
    report("4,000 games: seconds of labelling", f"{cold - cached:.0f}")
    report("4,000 games: everything else, as a share of that", f"{cached / (cold - cached):.0%}", "under 100%")
    report("4,000 games: peak memory, GB", f"{peak:.2f}", "under 3")
