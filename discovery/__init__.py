"""Finding heuristics in a choice table: search, pruning and ranking."""
