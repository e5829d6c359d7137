"""foible finds the rules of thumb that people follow at the chess board."""

import lazy_loader

# The names are in __init__.pyi. Each is imported on first use, so that the command line starts quickly.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
