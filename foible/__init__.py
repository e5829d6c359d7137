"""foible finds the rules of thumb that people follow at the chess board."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from foible.errors import EngineError, FoibleError, StackError

if TYPE_CHECKING:
    from foible.jobs.cache import cache_sizes, clear_cache
    from foible.jobs.ceiling import score_with_ceiling
    from foible.jobs.count import count_games
    from foible.jobs.discover import discover
    from foible.jobs.explain import explain
    from foible.jobs.prep import prep
    from foible.jobs.score import predict, score
    from foible.jobs.simulate import simulate
    from stacks.shipped import list_stacks
    from stacks.stack import Heuristic, Stack

__all__ = [
    "EngineError",
    "FoibleError",
    "Heuristic",
    "Stack",
    "StackError",
    "cache_sizes",
    "clear_cache",
    "count_games",
    "discover",
    "explain",
    "list_stacks",
    "predict",
    "prep",
    "score",
    "score_with_ceiling",
    "simulate",
]

# Imported on first use, so that the command line starts quickly.
_HOMES = {
    "cache_sizes": "foible.jobs.cache",
    "clear_cache": "foible.jobs.cache",
    "count_games": "foible.jobs.count",
    "discover": "foible.jobs.discover",
    "explain": "foible.jobs.explain",
    "list_stacks": "stacks.shipped",
    "predict": "foible.jobs.score",
    "prep": "foible.jobs.prep",
    "score": "foible.jobs.score",
    "score_with_ceiling": "foible.jobs.ceiling",
    "simulate": "foible.jobs.simulate",
    "Heuristic": "stacks.stack",
    "Stack": "stacks.stack",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'foible' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
