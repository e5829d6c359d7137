"""What can go wrong with Stockfish."""

from foible_error import FoibleError


class EngineError(FoibleError):
    """Stockfish cannot be found or run, or its cache cannot be used."""


class EngineLostError(EngineError):
    """One process died or fell silent. Another may well succeed."""
