"""What can go wrong with a stack."""

from foible_error import FoibleError


class StackError(FoibleError, ValueError):
    """A stack, a predicate or a file of settings cannot be read, written or used."""
