"""The root of foible's errors. It stands alone so that `engines` and `stacks` need not know of each other."""


class FoibleError(Exception):
    """Something that the user can put right. Its message is one line: the cause, then what to do."""
