"""The errors that foible raises, which are all of one kind."""

from engines.errors import EngineError
from foible_error import FoibleError
from stacks.errors import StackError

__all__ = ["EngineError", "FoibleError", "StackError"]
