"""How long the commands that do no work take, beside importing python-chess and PyYAML."""

import subprocess
import sys

from benchmarks.common import report, seconds


def run() -> None:
    def timed(*arguments: str) -> float:
        return seconds(lambda: subprocess.run([sys.executable, *arguments], capture_output=True, check=True), repeats=5)

    baseline = timed("-c", "import chess, yaml")
    for command in ("--help", "stacks", "show lichess-1500", "show"):
        elapsed = timed("-m", "foible", *command.split())
        report(f"foible {command}: {elapsed:.2f} s", f"{elapsed / baseline:.1f}×", "5×")
