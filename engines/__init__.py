"""Stockfish: finding it, the process pool, labels and their cache."""
