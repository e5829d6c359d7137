"""Playing games from a stack: each move is drawn with the chance that the stack gives it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Unpack

import chess
import chess.pgn
import numpy as np

from foible.errors import FoibleError
from foible.games import SPEEDS
from foible.games.game import SIMULATED
from foible.jobs.workshop import GAMES_AT_ONCE, Workshop, opened
from foible.options import Machine
from stacks.board.positions import Moves, Positions, advance, numbered_move, replay
from stacks.softmax import Floats, draw, evaluate
from stacks.stack import Stack
from stacks.threads import Progress, stretches

# People play the opening from memory, and stacks are not fitted to it. Sharper odds keep it to natural moves.
OPENING_PLIES, OPENING_SHARPNESS = 10, 2.0
_TIME_CONTROLS = dict(zip(SPEEDS, ("60+0", "300+0", "600+0", "1800+0", "-"), strict=True))
_USUAL_RATING = 1500


def simulate(
    stack: Stack | str | Path,
    games: int,
    *,
    rating: int | None = None,
    plies: int = 120,
    seed: int = 0,
    **options: Unpack[Machine],
) -> Iterator[chess.pgn.Game]:
    """Both sides have `rating`, by default the cohort's median. Nobody resigns, so games stop after `plies`."""
    if games < 1 or not 1 <= plies <= 1000 or not 1 <= (rating or 1) <= 4000:
        raise FoibleError("Ask for at least 1 game, of 1 to 1,000 plies, at a rating up to 4000.")
    with Workshop(options) as shop:
        if engines := shop.other_engine(stack := opened(stack)):
            shop.reporter.say(str(engines))
        rating = rating or stack.cohort.median_rating or _USUAL_RATING
        speed = next((speed for speed in stack.cohort.speeds or () if speed in SPEEDS), "rapid")
        tags = {"Event": SIMULATED, "White": "Simulated player", "Black": "Simulated player"}
        tags |= {"WhiteElo": str(rating), "BlackElo": str(rating), "TimeControl": _TIME_CONTROLS[speed]}
        batches = [range(games)[first : first + GAMES_AT_ONCE] for first in range(0, games, GAMES_AT_ONCE)]
        with shop.step("Playing games") as bar:
            for numbers, progress in zip(batches, stretches(bar, list(map(len, batches))), strict=True):
                luck = np.array([np.random.default_rng([seed % 2**64, number]).random(plies) for number in numbers])
                starts = replay([chess.Board()] * len(numbers), [[]] * len(numbers))
                starts.rating[:], starts.opponent_rating[:], starts.speed[:] = rating, rating, SPEEDS.index(speed)
                for number, board in zip(numbers, _play(shop, stack, starts, luck, progress), strict=True):
                    game = chess.pgn.Game.from_board(board)
                    game.headers.update(tags, Round=f"{seed}.{number + 1}", Result=_result(board))
                    yield game


def choose(shop: Workshop, stack: Stack, positions: Positions, luck: Floats) -> Moves:
    """A move in each position, all at one ply. `luck` is uniform between 0 and 1."""
    table = shop.tabulate(positions, stack)
    sharpness = OPENING_SHARPNESS if positions.ply[0] < OPENING_PLIES else 1.0
    chances = evaluate(table, {predicate: sharpness * boost for predicate, boost in stack.boosts.items()}).chances
    return table.options[draw(table, chances, np.ascontiguousarray(luck[None])).ravel()]


def _play(shop: Workshop, stack: Stack, positions: Positions, luck: Floats, progress: Progress) -> list[chess.Board]:
    """All the games together, one ply at a time."""
    boards, going = [chess.Board() for _ in luck], np.arange(len(luck))
    for ply in range(luck.shape[1]):
        moves = choose(shop, stack, positions, luck[going, ply])
        for game, move in zip(going, moves, strict=True):
            boards[game].push(numbered_move(move))
        unfinished = np.array([_result(boards[game]) == "*" for game in going])
        positions, going = advance(positions, moves).take(unfinished), going[unfinished]
        progress(ply + 1, luck.shape[1])
        if not len(going):
            break
    return boards


def _result(board: chess.Board) -> str:
    result = board.result()
    return "1/2-1/2" if result == "*" and (board.is_fifty_moves() or board.is_repetition()) else result
