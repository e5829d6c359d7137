"""One bad move, explained."""

from dataclasses import dataclass

from foible.games import Game
from stacks.documents import Document
from stacks.frames import Row, Tabular
from stacks.measures import Engines
from stacks.stack import Stack


class Push(Document):
    """A heuristic's part in the score of the played move minus that of the best."""

    name: str
    says: str
    when: list[str]
    bits: float
    habit: bool = True  # it names a plain pattern on the board, and is no mere correction


class Judgement(Document):
    """A move, as a deep search sees it."""

    played: str  # in UCI
    best: str
    loss: float  # points of winning chance
    verdict: str  # fine, inaccuracy, mistake or blunder
    motifs: list[str]
    fails: str  # why, in a sentence or two
    fen: str
    win_before: float  # the mover's winning chance with the best move, in percent
    played_line: list[str]  # in UCI, from the played move on
    best_line: list[str]


class Explanation(Judgement):
    """`base`, the bits of `lures` and `blind_spots`, and `against` add up to log2(p_played / p_best)."""

    game: int  # from 0, counted before any filter
    ply: int  # half-moves already played
    lures: list[Push]  # the strongest first
    blind_spots: list[Push]
    base: float
    against: float  # the heuristics that favoured the best move
    explained: bool
    p_played: float
    p_best: float
    player: str
    link: str | None


@dataclass(frozen=True)
class Review(Tabular):
    game: Game
    mistakes: list[Explanation]  # inaccuracies and worse, in order
    stack: Stack
    engines: Engines | None = None  # if the one that ran is not the stack's own

    def rows(self) -> list[Row]:
        return [mistake.model_dump() for mistake in self.mistakes]

    def _repr_html_(self) -> str:
        from foible.views import framed  # which imports this module

        return framed(self)
