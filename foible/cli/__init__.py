"""The command line: a thin layer over the Python API."""

import sys

from foible.cli.commands import app
from foible.errors import USER_ERRORS


def main() -> None:
    try:
        app(prog_name="foible")
    except USER_ERRORS as error:
        sys.exit(f"foible: {error}")
