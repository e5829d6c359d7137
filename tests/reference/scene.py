"""A move and its surroundings as sets of squares, with the mover always White."""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import NamedTuple

import chess
from chess import BISHOP, BLACK, KING, KNIGHT, PAWN, QUEEN, ROOK, WHITE

from reference.corpus import Game, mirrored_move

VALUE = {None: 0, PAWN: 1, KNIGHT: 3, BISHOP: 3, ROOK: 5, QUEEN: 9, KING: 100}
SLIDERS = (BISHOP, ROOK, QUEEN)
file, rank, distance = chess.square_file, chess.square_rank, chess.square_distance


def squares(mask: int) -> set[int]:
    return set(chess.scan_forward(mask))


@cache
def around(square: int) -> frozenset[int]:
    return frozenset(other for other in chess.SQUARES if distance(square, other) == 1)


def cheapest(board: chess.Board, men: Iterable[int]) -> int:
    return min(men, key=lambda square: (board.piece_type_at(square), square))


def swap_off(board: chess.Board, square: int, side: bool, prize: int, occupied: int) -> int:
    """What `side` wins by capturing here, cheapest man first. Pins and checks are ignored."""
    capturers = squares(board.attackers_mask(side, square, occupied) & occupied)
    if not capturers:
        return 0
    capturer = cheapest(board, capturers)
    occupied ^= 1 << capturer
    if board.piece_type_at(capturer) == KING:
        return 0 if board.attackers_mask(not side, square, occupied) & occupied else prize
    return max(0, prize - swap_off(board, square, not side, VALUE[board.piece_type_at(capturer)], occupied))


def mating_moves(board: chess.Board, side: bool) -> list[chess.Move]:
    """As if it were that side's turn."""
    board = board.copy(stack=False)
    if board.turn != side:
        board.push(chess.Move.null())
    return [move for move in list(board.legal_moves) if board.gives_checkmate(move)]


def reach_from(board: chess.Board, piece: chess.Piece, square: int) -> set[int]:
    """What such a piece would attack from there, with every other man where it is."""
    trial = chess.BaseBoard.empty()
    trial.occupied = board.occupied & ~(1 << square)
    trial.set_piece_at(square, piece)
    return squares(trial.attacks_mask(square))


class Side:
    """One side's men, and what they stand to suffer if the other side moves next."""

    enemy: "Side"

    def __init__(self, board: chess.Board, colour: bool) -> None:
        self.board, self.colour, self.step = board, colour, 8 if colour else -8
        self.kind = {square: board.piece_type_at(square) for square in squares(board.occupied_co[colour])}
        self.men, self.pawns, self.pieces = set(self.kind), self.of(PAWN), self.of(KNIGHT, *SLIDERS)
        self.king = board.king(colour)
        self.reach = {square: squares(board.attacks_mask(square)) for square in self.men}
        self.attacks = self.attacks_by(*chess.PIECE_TYPES)
        self.loose = self.pieces - self.attacks

    def of(self, *kinds: int) -> set[int]:
        return {square for square, kind in self.kind.items() if kind in kinds}

    def attacks_by(self, *kinds: int) -> set[int]:
        return set().union(*(self.reach[square] for square in self.of(*kinds)))

    def attackers(self, square: int) -> set[int]:
        return squares(self.board.attackers_mask(self.colour, square))

    def value(self, square: int) -> int:
        return VALUE[self.kind[square]]

    def in_front(self, square: int) -> set[int]:
        return set(range(square + self.step, 64 if self.colour else -1, self.step))

    def mobility(self, men: Iterable[int]) -> int:
        return sum(len(self.reach[square] - self.men) for square in men)

    def worth_forking(self, by: int) -> set[int]:
        return {square for square in self.men if self.value(square) > VALUE[by]} | self.loose

    def pushes(self, pawn: int) -> set[int]:
        one, two = pawn + self.step, pawn + 2 * self.step
        if self.board.piece_at(one):
            return set()
        return {one, two} if rank(pawn) == (1 if self.colour else 6) and not self.board.piece_at(two) else {one}

    @cached_property
    def pawn_pushes(self) -> set[int]:
        return set().union(*map(self.pushes, self.pawns))

    def pawn_reach(self, square: int) -> set[int]:
        return squares(chess.BB_PAWN_ATTACKS[self.colour][square])

    @cached_property
    def passed(self) -> set[int]:
        return {
            pawn
            for pawn in self.pawns
            if not any(
                abs(file(other) - file(pawn)) <= 1 and (rank(other) - rank(pawn)) * self.step > 0
                for other in self.enemy.pawns
            )
        }

    @property
    def doubled(self) -> int:
        return len(self.pawns) - len({file(pawn) for pawn in self.pawns})

    @property
    def isolated(self) -> int:
        files = [file(pawn) for pawn in self.pawns]
        return sum(at - 1 not in files and at + 1 not in files for at in files)

    @cached_property
    def pressure(self) -> int:
        return sum(min(2, len(self.enemy.attackers(square))) for square in around(self.king))

    @cached_property
    def flights(self) -> set[int]:
        # The king casts no shadow: it cannot flee along the line of a check.
        occupied = self.board.occupied ^ 1 << self.king
        return {
            to for to in around(self.king) - self.men if not self.board.attackers_mask(not self.colour, to, occupied)
        }

    @property
    def wing(self) -> str:
        return "queenside" if file(self.king) < 3 else "centre" if file(self.king) < 5 else "kingside"

    @property
    def shelter(self) -> set[int]:
        row = [square for square in around(self.king) | {self.king} if rank(square) == rank(self.king)]
        return set() if self.wing == "centre" else set().union(*map(self.in_front, row))

    @property
    def material(self) -> int:
        return sum(map(self.value, self.men - {self.king}))

    @cached_property
    def losses(self) -> dict[int, int]:
        attacked = sorted(self.men & self.enemy.attacks - {self.king})
        found = {at: swap_off(self.board, at, not self.colour, self.value(at), self.board.occupied) for at in attacked}
        return {square: loss for square, loss in found.items() if loss}

    @cached_property
    def hanging(self) -> set[int]:
        return set(self.losses)

    @property
    def loss(self) -> int:
        return max(self.losses.values(), default=0)

    @property
    def worst(self) -> int:
        return max(self.losses, key=self.losses.get)

    @property
    def punisher(self) -> int:
        return cheapest(self.board, self.enemy.attackers(self.worst))

    @cached_property
    def lines(self) -> list[tuple[int, int, int]]:
        """Each enemy slider, the one man in its way, and a man of ours behind that it would like to take."""
        found = []
        for sniper in self.enemy.of(*SLIDERS):
            for rear in self.worth_forking(self.enemy.kind[sniper]):
                between = chess.between(sniper, rear) & self.board.occupied
                if between.bit_count() == 1 and (front := chess.lsb(between)) in self.enemy.reach[sniper]:
                    found.append((sniper, front, rear))
        return found

    @cached_property
    def pinned(self) -> set[int]:
        return {front for _, front, rear in self.lines if front in self.men and self.value(front) < self.value(rear)}

    @cached_property
    def skewered(self) -> set[int]:
        ours = (line for line in self.lines if line[1] in self.men)
        return {
            front
            for sniper, front, rear in ours
            if self.value(front) >= self.value(rear) and self.value(front) > self.enemy.value(sniper)
        }

    @cached_property
    def maskers(self) -> set[int]:
        return {front for _, front, _ in self.lines if front not in self.men}

    def _sorties(self) -> Iterator[tuple[int, int, set[int]]]:
        """The kind, square and new reach of each enemy move to a square that we do not guard."""
        enemy = self.enemy
        for square in enemy.men - {enemy.king}:
            kind, targets = enemy.kind[square], enemy.reach[square] - enemy.men
            if kind == PAWN:
                targets = targets & self.men | enemy.pushes(square)
            for to in targets - self.attacks:
                becomes = QUEEN if kind == PAWN and rank(to) in (0, 7) else kind
                yield kind, to, reach_from(self.board, chess.Piece(becomes, enemy.colour), to)

    @cached_property
    def blows(self) -> dict[str, set[int]]:
        """The unguarded squares from which the enemy could strike, by the name of the blow."""
        found = {name: set() for name in ("check", "knight_fork", "fork", "pin", "skewer")}
        prizes = {kind: self.worth_forking(kind) for kind in chess.PIECE_TYPES}
        for kind, to, reach in self._sorties():
            quiet_pawn = kind == PAWN and to not in self.men and rank(to) not in (0, 7)
            forks = len(reach & prizes[kind]) > 1 and (kind != PAWN or quiet_pawn)
            skewers = kind in SLIDERS and self.king in reach and self._shields(to, self.king, prizes[BISHOP])
            pins = kind in (BISHOP, ROOK) and any(
                self._shields(to, front, {self.king, *sorted(self.of(QUEEN))[:1]}) for front in reach & self.pieces
            )
            holds = (self.king in reach, forks and kind == KNIGHT, forks, pins, skewers)
            for name, held in zip(found, holds, strict=True):
                if held:
                    found[name].add(to)
        return found

    def _shields(self, sniper: int, front: int, rears: set[int]) -> bool:
        return any(chess.between(sniper, rear) & self.board.occupied == 1 << front for rear in rears)


def sides(board: chess.Board) -> tuple[Side, Side]:
    white, black = Side(board, WHITE), Side(board, BLACK)
    white.enemy, black.enemy = black, white
    return white, black


class Step(NamedTuple):
    origin: int | None = None
    target: int | None = None
    piece: int | None = None
    victim: int | None = None
    taken: int | None = None


def step(board: chess.Board, move: chess.Move) -> Step:
    origin, target = move.from_square, move.to_square
    taken = chess.square(file(target), rank(origin)) if board.is_en_passant(move) else target
    victim = board.piece_type_at(taken)
    return Step(origin, target, board.piece_type_at(origin), victim, taken if victim else None)


class Labels(NamedTuple):
    """What an engine might have said."""

    scores: dict[chess.Move, int]
    picks: list[chess.Move]
    value: int
    line: list[chess.Move]

    def mirrored(self) -> "Labels":
        scores = {mirrored_move(move): score for move, score in self.scores.items()}
        return Labels(scores, [*map(mirrored_move, self.picks)], self.value, [*map(mirrored_move, self.line)])


class Setting(NamedTuple):
    rating: int | None
    opponent_rating: int | None
    clock: int | None
    speed: int | None


class Spot:
    """A position in a game."""

    def __init__(self, game: Game, ply: int, labels: Labels, setting: Setting, old_labels: Labels | None) -> None:
        self.real, self.ply, self.setting = game.boards[ply], ply, setting
        self.game, self.labels = (game, labels) if self.real.turn else (game.mirrored, labels.mirrored())
        self.old_labels = old_labels if self.real.turn or not old_labels else old_labels.mirrored()  # of two plies ago
        self.board = self.game.boards[ply]
        self.us, self.them = sides(self.board)
        self.past = [step(self.game.boards[k], self.game.moves[k]) for k in reversed(range(ply))]
        self.theirs, self.ours, _, self.older = [*self.past, Step(), Step(), Step(), Step()][:4]
        # The game's first position stands in for those before it.
        self.us_earlier, self.them_earlier = sides(self.game.boards[max(ply - 1, 0)])
        self.us_last_turn, self.them_last_turn = sides(self.game.boards[max(ply - 2, 0)])
        self.new_hanging = self.us.hanging - self.us_earlier.hanging


class Scene:
    """A legal move. `us` and `them` are after it, and `at.us` and `at.them` before."""

    def __init__(self, at: Spot, real_move: chess.Move) -> None:
        self.at, self.real_move = at, real_move
        self.move = real_move if at.real.turn else mirrored_move(real_move)
        self.origin, self.target, self.piece, self.victim, self.taken = step(at.board, self.move)
        self.board = at.board.copy(stack=False)
        self.board.push(self.move)
        self.us, self.them = sides(self.board)
        self.lands_as = self.us.kind[self.target]
        self.old_reach, self.reach = at.us.reach[self.origin], self.us.reach[self.target]
        self.new_reach = self.reach - self.old_reach
        self.attackers, self.defenders = self.them.attackers(self.target), self.us.attackers(self.target)
        self.exchange = VALUE[self.victim] + VALUE[self.lands_as] - VALUE[self.piece]
        self.exchange -= self.us.losses.get(self.target, 0)
        self.score = at.labels.scores[self.move]

    def __str__(self) -> str:
        fen, recent = self.at.real.fen(), self.at.game.moves[max(self.at.ply - 2, 0) : self.at.ply]
        recent = recent if self.at.real.turn else map(mirrored_move, recent)
        return f"{self.real_move} in {fen} (after {' '.join(map(str, recent)) or 'no moves'})"

    @property
    def rested(self) -> int | None:
        """Our turns since this man moved, where 1 is last turn."""
        for turns, ply in enumerate(range(self.at.ply - 2, -1, -2), 1):
            before, after = self.at.game.boards[ply : ply + 2]
            if after.color_at(self.origin) == WHITE and before.color_at(self.origin) != WHITE:
                return turns
        return None
