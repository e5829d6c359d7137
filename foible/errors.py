"""The error that the product raises for something its user can put right."""


class FoibleError(Exception):
    """The message is one line: the cause, then what to do."""
