"""The account of a reading: every game read is either used or skipped for one reason."""

from collections import Counter
from dataclasses import dataclass, field

from foible.games.game import Game
from foible.games.tags import UNKNOWN_NAME

MAX_PROBLEMS = 20


@dataclass
class Tally:
    read: int = 0
    used: int = 0
    plies: int = 0  # in the games used
    skipped: Counter[str] = field(default_factory=Counter)  # games, by reason
    players: Counter[str] = field(default_factory=Counter)  # games in which each named player's moves are used
    problems: list[str] = field(default_factory=list)  # place and cause of the first few damaged games
    notes: list[str] = field(default_factory=list)

    def add_game(self, game: Game) -> None:
        self.used += 1
        self.plies += len(game.moves)
        self.players.update({name for name, used in zip(game.names, game.sides, strict=True) if used} - {UNKNOWN_NAME})

    def add_problem(self, problem: str) -> None:
        if len(self.problems) < MAX_PROBLEMS:
            self.problems.append(problem)

    def as_json(self) -> dict[str, object]:
        return {
            "read": self.read,
            "used": self.used,
            "plies": self.plies,
            "skipped": dict(self.skipped.most_common()),
            "players": dict(self.players.most_common()),
            "problems": list(self.problems),
            "notes": list(self.notes),
        }
