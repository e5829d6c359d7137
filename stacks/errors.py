"""Errors whose message is one line: the cause, then what to do."""


class StackError(ValueError):
    """A stack, a predicate or a file of settings cannot be read, written or used."""
