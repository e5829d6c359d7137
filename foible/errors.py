"""Errors whose message is one line: the cause, then what to do."""

from engines.errors import EngineError
from stacks.errors import StackError

__all__ = ["USER_ERRORS", "EngineError", "FoibleError", "StackError"]


class FoibleError(Exception):
    """The games, the options or the settings are wrong."""


USER_ERRORS = (FoibleError, EngineError, StackError)
