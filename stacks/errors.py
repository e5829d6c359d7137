"""The error for a stack, or a part of one, that cannot be used."""


class StackError(ValueError):
    """The message is one line that names the place and the cause."""
