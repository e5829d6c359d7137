"""The public names of the stacks package."""

from stacks.listing import list_facts
from stacks.scoring import Score
from stacks.stack import Heuristic, Stack

__all__ = ["Heuristic", "Score", "Stack", "list_facts"]
