"""How hard the search tries."""

from pydantic import BaseModel, ConfigDict, Field


class Search(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    rounds: int = Field(ge=1)  # at most; it stops sooner when nothing pays
    beam: int = Field(ge=1, le=5000)  # predicates of each length that a round tries to extend
    max_heuristics: int = Field(ge=0, le=5000)
    max_conditions: int = Field(ge=1, le=4)
    # A predicate with one more condition goes first only if it saves this many times as much.
    longer_must_save: float = Field(ge=1, le=10)
