"""Timing Python processes from start to exit."""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import NamedTuple

import joblib

from benchmarks.common import peak_gigabytes

# The last thing that a process says is how much processor time its engines took.
_PRELUDE = "import atexit, os, sys; atexit.register(lambda: print(sum(os.times()[2:4]), file=sys.stderr))\n"
COMMAND_LINE = "import foible.cli; foible.cli.main()"


class Run(NamedTuple):
    seconds: float
    gigabytes: float  # at the peak
    engine_seconds: float  # shared among the cores


def run_python(code: str, *arguments: str | Path, typed: str = "") -> Run:
    """With its bytecode kept, as after an install."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    with TemporaryDirectory() as folder, TemporaryFile("w+") as said:
        start = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, "-c", _PRELUDE + code, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=said,
            cwd=folder,
            env=environment | {"PYTHONUNBUFFERED": ""},
        )
        assert process.stdin
        with process.stdin:
            process.stdin.write(typed.encode())
        _, process.returncode, usage = os.wait4(process.pid, 0)
        elapsed = time.perf_counter() - start
        said.seek(0)
        *messages, engines = said.read().splitlines() or [""]
    if process.returncode:
        sys.exit(f"{code} {arguments} failed: {messages[-1:]}")
    return Run(elapsed, peak_gigabytes(usage), float(engines) / joblib.cpu_count())
