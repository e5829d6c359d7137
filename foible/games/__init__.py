"""Reading games: sources give records, filters choose among them by their tags, and their moves are parsed."""

from foible.games.filters import Filters
from foible.games.game import Game
from foible.games.reader import read_games
from foible.games.tags import SPEEDS
from foible.games.tally import Tally

__all__ = ["SPEEDS", "Filters", "Game", "Tally", "read_games"]
