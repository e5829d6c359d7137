"""From suspect moves to explanations."""

import math

import chess
import numpy as np

from discovery.attribution import pushes
from engines.judge import Ruling
from foible.jobs.workshop import Workshop
from foible.review.explanation import Explanation, Judgement, Push
from foible.review.judging import confirm
from foible.review.motifs import Diagnosis, diagnose
from foible.turns import Turns
from stacks import english
from stacks.board.positions import uci
from stacks.facts.winning import VERDICTS, points_lost, severity, win_percent
from stacks.softmax import Floats, evaluate
from stacks.stack import Stack
from stacks.threads import Progress


def judgement(board: chess.Board, ruling: Ruling) -> Judgement:
    """`board` is the position before the move."""
    best, played = ruling
    grade = int(severity(best.score, played.score))
    motifs, fails = diagnose(board, ruling) if grade else Diagnosis([], "")
    return Judgement(
        played=uci(played.moves[0]),
        best=uci(best.moves[0]),
        loss=math.floor(10 * points_lost(best.score, played.score)) / 10,
        verdict=VERDICTS[grade],
        motifs=motifs,
        fails=fails,
        fen=board.fen(),
        win_before=round(float(win_percent(best.score)), 1),
        played_line=[*map(uci, played.moves)],
        best_line=[*map(uci, best.moves)],
    )


def explain_turns(shop: Workshop, stack: Stack, turns: Turns, progress: Progress) -> list[Explanation | None]:
    """None for a move that a deep search clears."""
    rulings, table = confirm(shop, turns, progress), shop.tabulate(turns, stack)
    best_rows = table.find(np.array([ruling.best.moves[0] for ruling in rulings], np.int16))
    split, chances = pushes(table, stack, table.chosen, best_rows), evaluate(table, stack.boosts).chances
    explained, found = split.explained, list[Explanation | None]()
    for k, ruling in enumerate(rulings):
        if not severity(ruling.best.score, ruling.played.score):
            found.append(None)
            continue
        game, ply, parts = turns.games[turns.game[k]], int(turns.ply[k]), split.heuristics[k]
        board = game.board(ply)
        found.append(
            Explanation(
                **dict(judgement(board, ruling)),
                game=game.index,
                ply=ply,
                lures=_toward(stack, parts * split.favours_played[k], 1),
                blind_spots=_toward(stack, parts * ~split.favours_played[k], -1),
                base=round(split.base[k], 4),
                against=round(parts.clip(max=0).sum(), 4),
                explained=bool(explained[k]),
                p_played=float(f"{chances[table.chosen[k]]:.4g}"),
                p_best=float(f"{chances[best_rows[k]]:.4g}"),
                player=game.names[board.turn],
                link=game.link,
            )
        )
    return found


def _toward(stack: Stack, parts: Floats, sign: int) -> list[Push]:
    """The heuristics that pushed toward the bad move, by raising its score (1) or lowering the best move's (-1)."""
    found = []
    for k in np.argsort(-parts, kind="stable")[: np.count_nonzero(parts > 0)]:
        heuristic = stack.heuristics[k]
        # A grade's own name would not say which end of it the move is at.
        side = heuristic.when.side(sign * heuristic.boost) if heuristic.when.per else None
        name = english.name(side) if side else heuristic.name
        found.append(
            Push(name=name, says=heuristic.says, when=heuristic.when.texts(), bits=parts[k], habit=heuristic.can_lead)
        )
    return found
