"""Quiet answers to what the enemy is up to."""

from stacks.board.bitboards import (
    BETWEEN,
    BISHOP_LINES,
    DOWN,
    KING,
    PAWN,
    QUEEN,
    ROOK_LINES,
    THEIR_HALF,
    UP,
    VALUE,
    Bitboard,
    Square,
    ahead,
    beside,
    piece_attacks,
)
from stacks.board.rules import cheapest, piece_on
from stacks.board.survey import Survey
from stacks.facts.declare import grade, move, position
from stacks.facts.fact import EVERYDAY
from stacks.facts.views import Move
from stacks.jit import inline, lowest_bit, popcount, routine

_OUR_CAMP = 0x0000_0000_7E7E_0000  # the third and fourth ranks, without the rim


@inline
def _entries(at: Survey) -> int:
    """Safe squares in our half for their pieces."""
    minors = (
        (at.them.knight_attacks | at.them.bishop_attacks)
        & ~at.us.pawn_attacks
        & (at.them.attacks_twice | ~at.us.attacks)
    )
    return popcount(
        (minors | (at.them.rook_attacks | at.them.queen_attacks) & ~at.us.attacks) & ~THEIR_HALF & ~at.occupied
    )


@inline
def _holes(at: Survey) -> int:
    return popcount(_OUR_CAMP & ~beside(ahead(at.us.pawns, UP)))


@routine
def _is_in_line(at: Survey, square: Square) -> bool:
    """Whether an enemy rook, bishop or queen aims at it through just one man."""
    board = at.board
    snipers = at.them.men & (
        int(ROOK_LINES[square & 63]) & (board.rooks | board.queens)
        | int(BISHOP_LINES[square & 63]) & (board.bishops | board.queens)
    )
    while snipers:
        if popcount(int(BETWEEN[square & 63, lowest_bit(snipers) & 63]) & at.occupied) == 1:
            return True
        snipers &= snipers - 1
    return False


@routine
def _pinners(m: Move) -> Bitboard:
    """The enemy bishops and rooks that attack a pinned piece of ours."""
    pinned, board, found = m.before.our_risks.pinned & m.before.us.pieces, m.before.board, 0
    sliders = m.before.them.men & (board.bishops | board.rooks) * (pinned != 0)
    while sliders:
        slider = sliders & -sliders
        found |= slider * (
            piece_attacks(piece_on(board, slider), lowest_bit(slider), m.before.occupied, DOWN) & pinned != 0
        )
        sliders ^= slider
    return found


move.change(
    "enemy_entries",
    lambda m: (_entries(m.after) - _entries(m.before)) * (m.victim == 0),
    (-1, 0, 1, 2),
    "that give the enemy [at least {v} ]more safe squares in their half | let the enemy in[ on {v}+ squares]",
    "that leave the enemy [at least {v} ]fewer safe squares in their half | keep the enemy out[ of {v}+ squares]",
)
move.change(
    "holes",
    lambda m: _holes(m.after) - _holes(m.before),
    (1, 2),
    "that leave [at least {v} ]more squares which their pawns can never guard | make [{v}+ ]holes",
    "",
)
move.change(
    "steps_into_line",
    lambda m: (_is_in_line(m.after, m.target) - _is_in_line(m.before, m.origin)) if m.piece >= QUEEN else 0,
    (0, 1),
    "that put their king or queen in line with an enemy piece, behind one other | step into an x-ray",
    "that take their king or queen out of line with an enemy piece | step out of an x-ray",
)
move.flag(
    "challenges_pinner",
    lambda m: (m.reach & ~m.old_reach | m.taken) & _pinners(m) != 0,
    "that attack or take a pinning piece | challenge the pinner",
)
move.flag(
    "avoids_trade",
    lambda m: (
        PAWN < m.piece < KING
        and m.victim == 0
        and m.source & m.before.our_risks.hanging == 0
        and m.old_watchers & m.before.them.men != 0
        and VALUE[piece_on(m.before.board, cheapest(m.before.board, m.old_watchers & m.before.them.men))]
        == VALUE[m.piece]
        and m.watchers & m.after.them.men == 0
    ),
    "that step away from a trade | avoid a trade",
    EVERYDAY,
)
move.flag(
    "shields",
    lambda m: m.before.them.attacks & ~m.after.them.attacks & m.before.us.men & m.after.us.men != 0 and m.victim == 0,
    "that block an attack on another of their pieces | block an attack",
    EVERYDAY,
)
move.flag(
    "declines_capture",
    lambda m: m.victim == 0 and m.old_reach & m.before.their_risks.hanging != 0,
    "that move a piece which could have won material | walk away from a capture",
)
move.scale(
    "left_hanging",
    lambda m: popcount(m.after.our_risks.hanging),
    (2, 3),
    "that leave {n} thing{s} hanging",
)

position.flag(
    "just_checked",
    lambda p: p.game.we_checked,
    ("when their last move gave check | after a check", "when their last move did not give check | not after a check"),
)
position.flag(
    "just_threatened",
    lambda p: p.game.threatened & ~p.game.declined != 0,
    (
        "when their last move made a threat | after their threat",
        "when their last move made no threat | not after their threat",
    ),
)

grade(
    "enemy_entries",
    (-1, 0, 1, 2),
    "safe square in their half that they give the enemy pieces | squares let to the enemy",
)
