"""Reads a game's main line strictly. A misread move would be an invented human mistake, so any doubt is an error."""

import re
from array import array

import chess

from foible.games.game import DamagedGame, PackedMoves

NO_MOVES = "no moves"
MAX_PLIES, MAX_NESTING = 3000, 500

# Narrower than `parse_san`, which would take a lower-case bishop's "bc4" for a pawn move.
_TOKEN = re.compile(
    r"""
    \s*+(?:
        (?:(?P<number>[0-9]{1,4}+)(?:\s?\.[.\s]*+|\s++))?
        (?:
            (?P<san>
                (?: [NBRQK][a-h]?[1-8]?[-x]?[a-h][1-8]
                  | (?:[a-h]x|[a-h][1-8][-x]?)?[a-h][1-8](?:=?[NBRQnbrq])?
                  | O-O(?:-O)? | 0-0(?:-0)?
                )[+\#]?
            )\+?[!?]{0,2}(?![^\s(){;$])
          | (?<=[.\s])(?=\{)
        )
      | (?P<comment>\{[^{}]*+\}|;[^\n]*+|(?<=\n)%[^\n]*+)
      | (?P<other>[(){}]|\$[0-9]++|[^\s(){};]++)
    )
    """,
    re.VERBOSE,
)
_RESULTS = frozenset({"1-0", "0-1", "1/2-1/2", "½-½", "*"})
_LAST_RESULT = re.compile(r"(?:1-0|0-1|1/2-1/2)$")
_NULL_MOVE = re.compile(r"(?:[0-9]+\.+)?(?:--|Z0|0000)")
_ANNOTATION = re.compile(r"\$[0-9]+|[!?]{1,2}|\.{2,3}|e\.p\.|\+-|-\+|[-+=]/[-+=]|\+=|=\+|[=±∓⩲⩱∞]")
_CLOCK = re.compile(r"\[%clk\s+([0-9]{1,5}):([0-9]{1,2}):([0-9]{1,2}(?:\.[0-9]+)?)\s*\]")
_NUMBERED_MOVE = re.compile(r"[0-9]\.+\s*+[NBRQK]?x?[a-h][1-8]")
_FIGURINES = str.maketrans("♔♕♖♗♘♚♛♜♝♞", "KQRBNKQRBN", "♙♟\ufeff")


def start_position(fen: str) -> chess.Board:
    """The board for a FEN tag, checked because an impossible position can crash an engine."""
    try:
        board = chess.Board(fen)
    except ValueError:
        raise DamagedGame("invalid start position", ascii(fen[:100])) from None
    # Position editors often claim castling rights for pieces that have moved. The rest is still sound.
    if board.status() & ~chess.STATUS_INVALID_CASTLING_RIGHTS or board.has_chess960_castling_rights():
        raise DamagedGame("invalid start position", board.fen())
    return board


def read_mainline(board: chess.Board, movetext: str) -> tuple[PackedMoves, tuple[float | None, ...]]:
    """Plays the main line on `board`. Gives its moves, and the time that the mover had before each."""
    if not movetext.isascii():
        movetext = movetext.translate(_FIGURINES)
    moves = array("H")
    readings: list[float | None] = []
    depth = 0
    # Games from a set position are numbered from 1 by some programs and from the FEN by others.
    numbering = 0 if board.board_fen() == chess.STARTING_BOARD_FEN and board.fullmove_number == 1 else None
    for token in _TOKEN.finditer(movetext.rstrip()):
        number, san, comment, other = token.groups()
        if other == "(":
            if (depth := depth + 1) > MAX_NESTING:
                raise DamagedGame("too long", f"variations nested over {MAX_NESTING} deep")
        elif other == "{":
            raise DamagedGame("unclosed comment", f"at move {board.fullmove_number}")
        elif depth:
            depth -= other == ")"
        elif san:
            if len(moves) == MAX_PLIES:
                raise DamagedGame("too long", f"over {MAX_PLIES:,} half-moves")
            if number:
                if numbering is None:
                    numbering = int(number) - board.fullmove_number
                # After lost moves, the rest can be legal and yet played in positions that never arose.
                if int(number) != board.fullmove_number + numbering:
                    raise DamagedGame("moves missing or repeated", f"move {board.fullmove_number} is numbered {number}")
            moves.append(int.from_bytes(_play(board, san).pack(), "little"))
            readings.append(None)
        elif comment:
            if readings and (clock := _CLOCK.search(comment)):
                readings[-1] = int(clock[1]) * 3600 + int(clock[2]) * 60 + float(clock[3])
        elif other in _RESULTS:
            _check_remainder(movetext[token.end() :])
            break
        elif other and not _ANNOTATION.fullmatch(other):
            raise _not_understood(board, other, movetext[token.end() :])
    else:
        if depth:
            raise DamagedGame("unclosed variation", f"at move {board.fullmove_number}")
        if moves and not board.is_checkmate():
            raise DamagedGame(
                "cut short", f"no result after move {board.fullmove_number}; if it is whole, end it with *"
            )
    if not moves:
        raise DamagedGame(NO_MOVES)
    return moves, (None, None, *readings)[: len(moves)]


def result(movetext: str) -> str:
    found = _LAST_RESULT.search(movetext.rstrip()[-8:].replace("½", "1/2"))
    return found[0] if found else "*"


def _play(board: chess.Board, san: str) -> chess.Move:
    try:
        move = board.parse_san(san)
    except chess.AmbiguousMoveError:
        raise DamagedGame("ambiguous move", _numbered(board, san)) from None
    except ValueError:
        raise DamagedGame("illegal move", _numbered(board, san)) from None
    # `parse_san` ignores the x, so it would play "bxb4" as the push b4.
    if "x" in san and not board.is_capture(move):
        raise DamagedGame("illegal move", f"{_numbered(board, san)} captures nothing")
    board.push(move)
    return move


def _check_remainder(text: str) -> None:
    """A heading or a comment may follow the result. Moves there mean that two games have run together."""
    if _NUMBERED_MOVE.search(re.sub(r"\{[^{}]*+\}|;.*", "", text)):
        raise DamagedGame("moves after the result")


def _not_understood(board: chess.Board, token: str, remainder: str) -> DamagedGame:
    following = remainder.split(maxsplit=2)
    if following and token.rstrip(".").isdigit():  # a sound move number, so the fault is in the next word
        token = following.pop(0)
    if not following:
        return DamagedGame("cut short", f"at move {board.fullmove_number}")
    reason = "null move" if _NULL_MOVE.fullmatch(token) else "unreadable move"
    return DamagedGame(reason, f"{token[:20]!r} at move {board.fullmove_number}")


def _numbered(board: chess.Board, san: str) -> str:
    return f"{board.fullmove_number}{'.' if board.turn == chess.WHITE else '...'} {san}"
