"""What each fact should be, going by its English: a truth value, a number, the name of a value, or None if unknown."""

import math

import chess
from chess import BISHOP, BLACK, KING, KNIGHT, PAWN, QUEEN, ROOK, WHITE

from reference.scene import SLIDERS, VALUE, around, distance, file, rank, squares
from reference.terms import (
    ANY,
    CENTRE,
    approach,
    behind_quiet_best,
    best,
    clears_castling_path,
    file_kind,
    kickable,
    name,
    newly_possible,
    off_centre,
    points,
    rooks_connected,
    steps,
    uncovers,
    win_percent,
    xrayed,
)

KINDS = {
    **{chess.piece_name(kind): {kind} for kind in chess.PIECE_TYPES},
    "minor": {KNIGHT, BISHOP},
    "piece": {KNIGHT, *SLIDERS},
    "anything": set(chess.PIECE_TYPES),
}


# Each gives a side, and those of its men that count.
FAMILIES = {
    "attacks_{}": lambda m: (m.them, m.reach),
    "newly_attacks_{}": lambda m: (m.them, m.new_reach),
    "was_attacking_{}": lambda m: (m.at.them, m.old_reach - {m.taken}),
    "defends_{}": lambda m: (m.us, m.reach - {m.us.king}),
    "stops_defending_{}": lambda m: (m.at.us, m.old_reach - m.reach - {m.at.us.king}),
    "attacked_by_{}": lambda m: (m.them, m.attackers),
    "was_attacked_by_{}": lambda m: (m.at.them, m.at.them.attackers(m.origin)),
    "defended_by_{}": lambda m: (m.us, m.defenders),
    "was_defended_by_{}": lambda m: (m.at.us, m.at.us.attackers(m.origin)),
    "threatens_{}": lambda m: (m.them, m.them.hanging - m.at.them.hanging),
    "hangs_{}": lambda m: (m.us, m.us.hanging - m.at.us.hanging - {m.target}),
    "leaves_{}_hanging": lambda m: (m.us, m.us.hanging & m.at.us.hanging),
    "saves_{}": lambda m: (m.at.us, m.at.us.hanging - m.us.hanging if m.exchange >= 0 else set()),
    "own_{}_hanging": lambda m: (m.at.us, m.at.us.hanging),
    "pins_{}": lambda m: (m.them, m.them.pinned - m.at.them.pinned),
    "xrays_{}": lambda m: (m.them, xrayed(m)),
}

OF_MOVE = {
    # Geometry
    "piece": lambda m: name(m.piece),
    "to": lambda m: chess.square_name(m.target),
    "from": lambda m: chess.square_name(m.origin),
    "to_file": lambda m: chess.square_name(m.target)[0],
    "from_file": lambda m: chess.square_name(m.origin)[0],
    "to_rank": lambda m: chess.square_name(m.target)[1],
    "from_rank": lambda m: chess.square_name(m.origin)[1],
    "direction": lambda m: (
        "sideways" if rank(m.target) == rank(m.origin) else ("backward", "forward")[m.target > m.origin]
    ),
    "length": lambda m: distance(m.origin, m.target),
    "diagonal": lambda m: abs(file(m.target) - file(m.origin)) == abs(rank(m.target) - rank(m.origin)),
    "centralises": lambda m: off_centre(m.origin) - off_centre(m.target),
    "inward": lambda m: abs(file(m.origin) - 3.5) - abs(file(m.target) - 3.5),
    "light_squared": lambda m: (file(m.origin) + rank(m.origin)) % 2 == 1,
    "piece_value": lambda m: None if m.piece == KING else VALUE[m.piece],
    "advance": lambda m: rank(m.target) - rank(m.origin),
    "depth": lambda m: rank(m.target) + 1,
    # Material
    "victim_value": lambda m: VALUE[m.victim],
    "captures": lambda m: name(m.victim),
    "exchange": lambda m: m.exchange,
    "trades": lambda m: m.victim and m.exchange == 0,
    "best_capture": lambda m: m.victim and m.exchange > 0 and m.exchange >= m.at.them.loss,
    "capture_balance": lambda m: VALUE[m.victim] - min(VALUE[m.piece], 10) if m.victim else 0,
    "takes_undefended": lambda m: m.victim and not m.at.them.attackers(m.taken),
    "cheaper_capturer": lambda m: (
        m.victim and any(m.at.us.value(by) < VALUE[m.piece] for by in m.at.us.attackers(m.target))
    ),
    "takes_passed_pawn": lambda m: m.taken in m.at.them.passed,
    "en_passant": lambda m: m.at.board.is_en_passant(m.move),
    "offers_trade": lambda m: (
        m.piece != PAWN
        and not m.victim
        and m.exchange == 0
        and min(map(m.them.value, m.attackers), default=0) == VALUE[m.piece]
    ),
    "checks": lambda m: m.board.is_check(),
    "mates": lambda m: m.board.is_checkmate(),
    "discovered_check": lambda m: not m.at.board.is_castling(m.move) and squares(m.board.checkers_mask()) - {m.target},
    "castles": lambda m: {"O-O": "short", "O-O-O": "long"}.get(m.at.board.san(m.move).rstrip("+#"), "none"),
    "promotes": lambda m: {None: "none", QUEEN: "queen"}.get(m.move.promotion, "lesser"),
    # Relations
    "targets": lambda m: len(m.reach & m.them.men),
    "defenders": lambda m: len(m.defenders),
    "attackers": lambda m: len(m.attackers),
    "attacked_by_cheaper": lambda m: any(m.them.value(by) < VALUE[m.lands_as] for by in m.attackers),
    "adds_attacker": lambda m: any(len(m.us.attackers(at)) > 1 for at in m.new_reach & m.them.men & m.at.us.attacks),
    "adds_defender": lambda m: m.new_reach & m.us.men & m.them.attacks,
    "attacks_undefended": lambda m: m.new_reach & m.them.men - m.them.attacks - {m.them.king},
    "attacks_intruder": lambda m: any(rank(at) < 4 for at in m.new_reach & m.them.pieces),
    "takes_attacker": lambda m: m.victim and m.at.them.reach[m.taken] & m.at.us.pieces - {m.origin},
    "loose_pieces": lambda m: len(m.us.loose) - len(m.at.us.loose),
    "men_attacked": lambda m: len(m.us.attacks & m.them.men) - len(m.at.us.attacks & m.them.men),
    "pieces_under_fire": lambda m: len(m.them.attacks & m.us.pieces) - len(m.at.them.attacks & m.at.us.pieces),
    # Threats
    "was_hanging": lambda m: m.origin in m.at.us.hanging,
    "defends_hanging": lambda m: m.new_reach & m.at.us.hanging - {m.origin},
    "meets_new_threat": lambda m: m.at.new_hanging and not m.at.new_hanging & m.us.hanging and m.exchange >= 0,
    "ignores_new_threat": lambda m: m.at.new_hanging & m.us.hanging,
    "at_stake": lambda m: m.us.loss - VALUE[m.victim],
    "danger": lambda m: m.us.loss - VALUE[m.victim] - m.at.us.loss,
    "new_threat_size": lambda m: m.them.loss if m.them.hanging - m.at.them.hanging else 0,
    "threat": lambda m: m.them.loss,
    "bigger_threat": lambda m: m.at.us.loss and m.them.loss >= m.us.loss > 0 and m.them.loss > m.at.them.loss,
    "punished_by": lambda m: name(m.us.loss and m.them.kind[m.us.punisher]),
    "punished_from": lambda m: m.us.loss and distance(m.us.punisher, m.us.worst),
    "punished_backward": lambda m: m.us.loss and rank(m.us.punisher) < rank(m.us.worst),
    "opens_line_to_loss": lambda m: (
        m.us.loss and m.us.worst != m.target and m.origin in squares(chess.between(m.us.punisher, m.us.worst))
    ),
    "stops_passed_pawn": lambda m: any(m.them.in_front(pawn) & (m.new_reach | {m.target}) for pawn in m.them.passed),
    # Tactics
    "forks": lambda m: len(m.reach & m.them.worth_forking(m.lands_as)) > 1,
    "skewers": lambda m: m.them.skewered - m.at.them.skewered,
    "discovers": uncovers,
    "sets_up_discovery": lambda m: (m.them.maskers - m.at.them.maskers - {m.target}) & m.us.pieces,
    "attacks_pinned": lambda m: m.new_reach & m.at.them.pinned & m.them.pinned,
    "was_pinned": lambda m: m.origin in m.at.us.pinned,
    "own_pins": lambda m: len(m.us.pinned & m.us.pieces) - len(m.at.us.pinned & m.at.us.pieces),
    "releases_pin": lambda m: (m.at.them.pinned - m.them.pinned) & m.them.pieces,
    "battery": lambda m: any(
        {m.piece, m.us.kind[at]} in ({QUEEN, ROOK}, {QUEEN, BISHOP}) for at in m.reach & m.defenders
    ),
    "faces_discovery": lambda m: len(m.us.maskers) - len(m.at.us.maskers),
    # Kings
    "enemy_king_distance": lambda m: distance(m.target, m.them.king),
    "nears_enemy_king": lambda m: distance(m.origin, m.them.king) - distance(m.target, m.them.king),
    "own_king_distance": lambda m: distance(m.target, m.at.us.king),
    "aims_at_king": lambda m: len(m.reach & around(m.them.king)),
    "king_attack": lambda m: m.them.pressure - m.at.them.pressure,
    "king_danger": lambda m: m.us.pressure - m.at.us.pressure,
    "gangs_up_on_king": lambda m: any(
        len(m.us.attackers(at)) > 1 >= len(m.at.us.attackers(at)) for at in around(m.them.king) & m.us.attacks_by(QUEEN)
    ),
    "enemy_king_flights": lambda m: len(m.them.flights),
    "boxes_in_king": lambda m: len(m.at.them.flights) - len(m.them.flights),
    "own_king_room": lambda m: len(m.us.flights) - len(m.at.us.flights),
    "makes_luft": lambda m: (
        m.piece == PAWN
        and rank(m.us.king) == 0
        and m.us.wing != "centre"
        and 1 in map(rank, m.us.flights)
        and 1 not in map(rank, m.at.us.flights)
    ),
    "moves_shield": lambda m: m.piece == PAWN and m.origin in m.at.us.shelter and rank(m.origin) < 3,
    "faces_enemy_king": lambda m: m.target in m.them.shelter,
    "blocks_check": lambda m: any(m.target in squares(chess.between(by, m.at.us.king)) for by in m.at.board.checkers()),
    "loses_castling": lambda m: (
        not m.at.board.is_castling(m.move)
        and m.at.board.clean_castling_rights() & ~m.board.clean_castling_rights() & chess.BB_RANK_1
    ),
    "prepares_castling": clears_castling_path,
    "takes_opposition": lambda m: (
        m.piece == KING
        and distance(m.target, m.them.king) == chess.square_manhattan_distance(m.target, m.them.king) == 2
    ),
    "king_nears_pawns": lambda m: approach(m, m.at.them.pawns - m.at.them.attacks_by(PAWN)),
    "king_nears_passer": lambda m: approach(m, {at + side.step for side in (m.at.us, m.at.them) for at in side.passed}),
    # Pawns
    "file_entered": lambda m: file_kind(m.us, m.target),
    "file_left": lambda m: file_kind(m.at.us, m.origin),
    "kicks": lambda m: m.lands_as == PAWN and m.reach & m.them.pieces,
    "pawn_break": lambda m: m.lands_as == PAWN and not m.victim and m.reach & m.them.pawns,
    "pushes_passed_pawn": lambda m: m.origin in m.at.us.passed,
    "own_passed_pawns": lambda m: len(m.us.passed) + bool(m.move.promotion) - len(m.at.us.passed),
    "enemy_passed_pawns": lambda m: len(m.them.passed) - len(m.at.them.passed),
    "own_doubled_pawns": lambda m: 0 if m.move.promotion else m.us.doubled - m.at.us.doubled,
    "own_isolated_pawns": lambda m: 0 if m.move.promotion else m.us.isolated - m.at.us.isolated,
    "doubles_enemy_pawns": lambda m: (
        m.victim
        and m.attackers & m.them.pawns
        and not m.attackers - m.them.pawns
        and file(m.target) in map(file, m.them.pawns)
    ),
    "side_by_side": lambda m: m.lands_as == PAWN and rank(m.target) in map(rank, around(m.target) & m.us.pawns),
    "locks_pawns": lambda m: m.piece == PAWN and m.target + 8 in m.them.pawns,
    "blocks_own_pawn": lambda m: m.piece != PAWN and m.target - 8 in m.us.pawns,
    "frees_own_pawn": lambda m: m.piece != PAWN and m.origin - 8 in m.us.pawns,
    "blockades": lambda m: m.target + 8 in m.them.passed,
    "behind_passed_pawn": lambda m: any(
        m.target in side.enemy.in_front(at) for side in (m.us, m.them) for at in side.passed & m.reach
    ),
    "attacks_passed_pawn": lambda m: m.new_reach & m.them.passed,
    "escorts_passed_pawn": lambda m: any({pawn, pawn + 8} & m.new_reach for pawn in m.us.passed),
    "outpost": lambda m: (
        m.piece in (KNIGHT, BISHOP, ROOK)
        and rank(m.target) > 2
        and m.defenders & m.us.pawns
        and not any(abs(file(at) - file(m.target)) == 1 and rank(at) > rank(m.target) for at in m.them.pawns)
    ),
    "can_be_kicked": lambda m: m.piece != PAWN and kickable(m.us, m.target),
    "was_kickable": lambda m: m.piece != PAWN and kickable(m.at.us, m.origin),
    "denies_square": lambda m: (
        m.us.attacks_by(PAWN) - m.at.us.attacks_by(PAWN) - m.us.men - m.them.men & m.them.attacks_by(KNIGHT, BISHOP)
    ),
    "prepares_break": lambda m: m.new_reach & m.us.pawn_pushes & m.them.attacks_by(PAWN),
    "restrains_break": lambda m: any(
        m.them.pawn_reach(at) & m.us.men - {m.us.king} for at in m.new_reach & m.them.pawn_pushes
    ),
    "prepares_kick": lambda m: (
        m.lands_as == PAWN and any(m.us.pawn_reach(at) & m.them.pieces for at in m.reach & m.us.pawn_pushes)
    ),
    "pawn_unopposed": lambda m: m.piece == PAWN and not m.us.in_front(m.target) & m.them.pawns,
    "double_step": lambda m: m.board.ep_square is not None,
    # Activity
    "develops": lambda m: m.piece in (KNIGHT, BISHOP) and rank(m.origin) == 0,
    "first_move": lambda m: m.rested is None,
    "connects_rooks": lambda m: rooks_connected(m.us) and not rooks_connected(m.at.us),
    "doubles_rooks": lambda m: (
        m.piece == ROOK and any(rank(at) or rank(m.target) for at in m.new_reach & m.us.of(ROOK) - {m.target})
    ),
    "scope": lambda m: None if m.piece == PAWN else len(m.reach - m.us.men - m.them.attacks),
    "old_scope": lambda m: None if m.piece == PAWN else len(m.old_reach - m.at.us.men - m.at.them.attacks),
    "gains_scope": lambda m: 0 if m.piece in (PAWN, KING) else m.us.mobility([m.target]) - m.at.us.mobility([m.origin]),
    "frees_pieces": lambda m: m.us.mobility(m.us.pieces - {m.target}) - m.at.us.mobility(m.at.us.pieces - {m.origin}),
    "frees_bishop": lambda m: (
        ANY
        if m.lands_as == BISHOP
        else len(m.us.attacks_by(BISHOP) - m.us.men) - len(m.at.us.attacks_by(BISHOP) - m.at.us.men)
    ),
    "enemy_mobility": lambda m: (
        0 if m.taken in m.at.them.pieces else m.them.mobility(m.them.pieces) - m.at.them.mobility(m.at.them.pieces)
    ),
    "centre_control": lambda m: len(m.reach & CENTRE) - len(m.old_reach & CENTRE),
    "space": lambda m: sum(rank(at) > 3 for at in m.us.attacks) - sum(rank(at) > 3 for at in m.at.us.attacks),
    "traps": lambda m: any(
        not m.them.reach[at] - m.them.men - m.us.attacks for at in m.reach & m.them.hanging & m.them.pieces
    ),
    # History
    "recaptures": lambda m: m.at.theirs.victim and m.target == m.at.theirs.target,
    "takes_last_mover": lambda m: m.victim and m.taken == m.at.theirs.target,
    "attacks_last_mover": lambda m: m.at.theirs.target in m.reach,
    "was_attacked_by_last_mover": lambda m: m.at.theirs.target in m.at.them.attackers(m.origin),
    "attacked_by_last_mover": lambda m: m.at.theirs.target in m.attackers,
    "answers_new_attack": lambda m: m.new_reach & m.at.them.attacks - m.at.them_earlier.attacks - m.them.men,
    "same_piece_again": lambda m: m.origin == m.at.ours.target,
    "goes_back": lambda m: (m.target, m.origin) in (m.at.ours[:2], m.at.older[:2]),
    "repeats": lambda m: (m.origin, m.target) == m.at.older[:2],
    "turns_idle": lambda m: m.rested or math.inf,
    "newly_possible": newly_possible,
    "uses_opened_line": lambda m: (
        m.origin != m.at.ours.target
        and m.at.ours.origin
        in squares(chess.between(m.origin, m.target))
        | ({m.target} if m.piece == PAWN and not m.victim and m.target == m.origin + 8 else set())
        and m.piece != KING
    ),
    "fills_own_gap": lambda m: m.target == m.at.ours.origin and m.origin != m.at.ours.target,
    "fills_enemy_gap": lambda m: m.target == m.at.theirs.origin,
    "backed_by_last_move": lambda m: m.at.ours.target in m.defenders,
    "supports_last_move": lambda m: m.at.ours.target in m.new_reach & m.us.men,
    "carries_out_threat": lambda m: m.taken in m.at.them_earlier.hanging - m.at.them_last_turn.hanging,
    "declined_before": lambda m: m.taken in m.at.them_last_turn.hanging - {m.at.theirs.target},
    "copies": lambda m: (chess.square_mirror(m.origin), chess.square_mirror(m.target)) == m.at.theirs[:2],
    "same_kind_as_enemy": lambda m: m.piece == m.at.theirs.piece,
    "same_kind_again": lambda m: m.piece == m.at.ours.piece,
    "lands_from_enemy_move": lambda m: steps(m.target, m.at.theirs.target),
    "starts_from_enemy_move": lambda m: steps(m.origin, m.at.theirs.target),
    "lands_from_own_move": lambda m: steps(m.target, m.at.ours.target),
    "starts_from_own_move": lambda m: steps(m.origin, m.at.ours.origin),
    # The engine
    "engine_loss": lambda m: points(best(m.at), m.score),
    "engine_gap": lambda m: best(m.at) - m.score,
    "engine_rank": lambda m: sorted(m.at.labels.scores.values(), reverse=True).index(m.score) + 1,
    "engine_choice": lambda m: m.move == m.at.labels.line[0],
    "engine_picks": lambda m: m.at.labels.picks.count(m.move),
    "engine_finds_at": lambda m: m.at.labels.picks.index(m.move) + 1 if m.move in m.at.labels.picks else None,
    "engine_plans": lambda m: m.move in m.at.labels.line[2::2],
    "engine_piece": lambda m: m.origin == m.at.labels.line[0].from_square,
    "engine_square": lambda m: m.target == m.at.labels.line[0].to_square,
    "covers_engine_reply": lambda m: any(
        reply.to_square in m.new_reach | {m.target} for reply in m.at.labels.line[1:2]
    ),
    "worse_than_piece_best": lambda m: (
        max(score for move, score in m.at.labels.scores.items() if move.from_square == m.origin) - m.score
    ),
    "worse_than_quiet_best": behind_quiet_best,
    "engine_after": lambda m: win_percent(m.score),
}

OF_POSITION = {
    "material_on_offer": lambda p: p.them.loss,
    "things_to_capture": lambda p: len(p.us.attacks & p.them.men),
    "material_at_risk": lambda p: p.us.loss,
    "new_threat": lambda p: p.new_hanging,
    "hanging_men": lambda p: len(p.us.hanging),
    "piece_pinned": lambda p: p.us.pinned & p.us.pieces,
    "in_check": lambda p: p.board.is_check(),
    "own_king": lambda p: p.us.wing,
    "enemy_king": lambda p: p.them.wing,
    "opposite_wings": lambda p: {p.us.wing, p.them.wing} == {"queenside", "kingside"},
    "can_castle": lambda p: p.board.has_castling_rights(WHITE),
    "enemy_can_castle": lambda p: p.board.has_castling_rights(BLACK),
    "pressure_on_own_king": lambda p: p.us.pressure,
    "pressure_on_enemy_king": lambda p: p.them.pressure,
    "own_passed_pawn": lambda p: p.us.passed,
    "enemy_passed_pawn": lambda p: p.them.passed,
    "locked_pawns": lambda p: sum(pawn + 8 in p.them.pawns for pawn in p.us.pawns),
    "pawn_tension": lambda p: p.us.attacks_by(PAWN) & p.them.pawns,
    "undeveloped": lambda p: sum(rank(at) == 0 for at in p.us.of(KNIGHT, BISHOP)),
    "enemy_undeveloped": lambda p: sum(rank(at) == 7 for at in p.them.of(KNIGHT, BISHOP)),
    "legal_moves": lambda p: len(p.labels.scores),
    "enemy_moved": lambda p: name(p.theirs.piece),
    "enemy_took": lambda p: name(p.theirs.victim),
    "last_moved": lambda p: name(p.ours.piece),
    "last_took": lambda p: name(p.ours.victim),
    "move_number": lambda p: p.real.fullmove_number,
    "pieces_left": lambda p: len(p.us.pieces | p.them.pieces),
    "material": lambda p: p.us.material - p.them.material,
    "own_queen": lambda p: p.us.of(QUEEN),
    "enemy_queen": lambda p: p.them.of(QUEEN),
    "enemy_pieces": lambda p: len(p.them.pieces),
    "white": lambda p: p.real.turn,
    "rating": lambda p: p.setting.rating,
    "rating_lead": lambda p: 0 if None in p.setting[:2] else p.setting.rating - p.setting.opponent_rating,
    "clock": lambda p: p.setting.clock,
    "speed": lambda p: dict(enumerate(("bullet", "blitz", "rapid", "classical", "correspondence"))).get(
        p.setting.speed, "unknown"
    ),
    "winning_chance": lambda p: win_percent(p.labels.value),
    "only_move": lambda p: points(*sorted(p.labels.scores.values())[:-3:-1]) if len(p.labels.scores) > 1 else ANY,
    "hidden_value": lambda p: points(p.labels.value, best(p)),
    "engine_captures": lambda p: p.board.is_capture(p.labels.line[0]),
    "engine_moves": lambda p: name(p.us.kind[p.labels.line[0].from_square]),
}


def _member(family, kinds):
    def value(m):
        side, men = family(m)
        return any(side.kind.get(square) in kinds for square in men)

    return value


def _blows(blow):
    def allows(m):
        before, after = m.at.us.blows[blow], m.us.blows[blow]
        return 1 if after - before else -1 if before and not after else 0

    return {
        f"allows_{blow}": allows,
        f"prepares_{blow}": lambda m: m.them.blows[blow] - m.at.them.blows[blow],
        f"leaves_{blow}": lambda m: m.us.blows[blow],
    }


VALUES = OF_MOVE | {fact: lambda m, value=value: value(m.at) for fact, value in OF_POSITION.items()}
for _blow in ("knight_fork", "fork", "pin", "skewer", "check"):
    VALUES |= _blows(_blow)

# Not every family has every kind of man.
MEMBERS = {
    pattern.format(kind): _member(family, kinds)
    for pattern, family in FAMILIES.items()
    for kind, kinds in KINDS.items()
}
