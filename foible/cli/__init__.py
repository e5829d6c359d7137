"""The command line: a thin layer over the Python API."""

import atexit
import gc
import io
import os
import sys

from foible.cli.toolkit import app
from foible.errors import USER_ERRORS


def main() -> None:
    gc.set_threshold(1_000_000)  # games and stacks are many small objects, and few of them garbage
    atexit.register(gc.freeze)  # nor need they be gone through on the way out
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # jobs use one, and the others would spin as numpy loads
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name that the terminal cannot show is no reason to stop
    try:
        try:
            app(prog_name="foible")
        finally:
            sys.stdout.flush()
    except USER_ERRORS as error:
        sys.exit(f"foible: {error}")
    except OSError as error:
        # What is still waiting to be printed would fail again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(f"foible: {error.filename or 'The output'} cannot be used ({error.strerror}).")
