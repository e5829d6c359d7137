"""Each piece's usual squares. They are counted from games, and can be read in the table beside this file."""

from pathlib import Path

import numpy as np

from stacks.board.survey import Survey
from stacks.facts.declare import grade, move, position
from stacks.facts.fact import EVERYDAY
from stacks.facts.views import Move
from stacks.jit import inline, popcount

STAGES = ("opening", "middlegame", "endgame")
TABLE = Path(__file__).with_name("usual_squares.txt")
_BOARDS = np.loadtxt(TABLE, np.int8, encoding="utf-8").reshape(len(STAGES), 6, 8, 2, 8)[:, :, ::-1]
_TO, _FROM = (np.ascontiguousarray(_BOARDS[:, :, :, side].reshape(len(STAGES), 6, 64)) for side in range(2))


@inline
def _stage(at: Survey, ply: int) -> int:
    return 2 if popcount(at.us.pieces | at.them.pieces) < 7 else int(ply >= 24)


@inline
def _usual_square(m: Move) -> int:
    return int(_TO[_stage(m.before, m.game.ply), m.piece - 1, m.target & 63])


@inline
def _usual_start(m: Move) -> int:
    return int(_FROM[_stage(m.before, m.game.ply), m.piece - 1, m.origin & 63])


_STEPS = (-7, -5, -3, -1, 2, 4, 6, 8)
move.scale(
    "usual",
    lambda m: (_usual_square(m) + _usual_start(m)) * (m.victim == 0),
    _STEPS,
    "that score {v} or more as a routine move for that piece | score {v}+ as routine",
    EVERYDAY,
    special={
        -3: "that do not look odd for that piece | do not look odd",
        4: "that look routine for that piece | look routine",
    },
)
move.scale(
    "usual_square",
    lambda m: _usual_square(m),
    _STEPS,
    "that go to a square that scores {v} or more as usual for that piece | go to a square scoring {v}+",
    special={
        -3: "that do not go to an odd square for that piece | do not go to an odd square",
        4: "that go to one of that piece's usual squares | go to a usual square",
    },
)
position.choice(
    "stage",
    lambda p: _stage(p.now, p.game.ply),
    {name: name for name in STAGES},
    "when it is the {0} | {0}",
    EVERYDAY,
    special={f"stage != {name}": f"when it is not the {name} | outside the {name}" for name in STAGES},
)

grade(
    "usual",
    _STEPS,
    "step more routine that they are for that piece | routineness",
    "the more routine a move is for its piece",
)
