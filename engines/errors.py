"""Errors whose message is one line: the cause, then what to do."""


class EngineError(Exception):
    """Stockfish cannot be found or run, or its cache cannot be used."""


class EngineLostError(EngineError):
    """One process died or fell silent. Another may well succeed."""
