"""Discovery from the command line once the labels are cached, beside the time that they took."""

import resource
import subprocess
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.common import cold_cache, real_games, report, seconds
from foible.config import load_config
from foible.jobs.discover import read_parts
from foible.jobs.workshop import Workshop

GAMES = 4000


def _discover(*options: str) -> float:
    with TemporaryDirectory() as folder:
        games, output = real_games("lichess-train.pgn.zst"), Path(folder, "stack.yaml")
        command = [sys.executable, "-m", "foible", "discover", str(games), "-o", str(output), *options]
        return seconds(lambda: subprocess.run(command, check=True, capture_output=True))


def run() -> None:
    _discover("--config", "quick", "--base", "none")  # compiled before the clock starts
    with cold_cache():
        report("--config quick, seconds", f"{_discover('--config', 'quick'):.0f}", "120")
    settings = load_config("default")
    with cold_cache():
        with Workshop({"games": GAMES}) as shop:
            parts = read_parts(shop, real_games("lichess-train.pgn.zst"), settings, Counter())
            labelling = seconds(lambda: [shop.label(part.positions, settings.engine) for part in parts])
        rest = _discover("--games", str(GAMES))
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (1e9 if sys.platform == "darwin" else 1e9 / 1024)
    report(f"{GAMES:,} games: seconds of labelling", f"{labelling:.0f}")
    report(f"{GAMES:,} games: everything else, as a share of that", f"{rest / labelling:.0%}", "under 100%")
    report(f"{GAMES:,} games: peak memory, GB", f"{peak:.2f}", "under 3")
