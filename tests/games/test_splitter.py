import random

import pytest
from games.pgn_text import SCOTCH, SLAV, pgn, random_game

from foible.games.splitter import MAX_GAME_CHARS, split_games

FIRST, SECOND = pgn(Round="1"), pgn(SLAV, White="Cat")


def split(text, size=1 << 16):
    chunks = (text[start : start + size] for start in range(0, len(text), size))
    return [
        (each.tags, each.movetext, int(each.place.split()[-1]), each.damage and each.damage.reason)
        for each in split_games(chunks)
    ]


@pytest.mark.parametrize(
    "text",
    [
        FIRST + SECOND,
        FIRST.rstrip() + "\n" + SECOND,
        FIRST.rstrip() + SECOND,
        "\ufeff" + FIRST + "\ufeff" + SECOND,
        (FIRST + SECOND).replace("\n", "\r\n"),
        (FIRST + SECOND).replace("]\n", "]\n\n"),
        (FIRST + SECOND).replace("]\n[", "] [").replace("]\n\n", "] "),
        (FIRST + SECOND).replace("[", "  ["),
        (FIRST + SECOND).replace("[Black", "% exported\n[Black"),
        "Spring open\n" + FIRST + SECOND,
        (FIRST.rstrip() + "\n" + SECOND).replace('[Event "Test"]\n', ""),
        "Spring open, round 1. Enjoy\n\n" + FIRST + "Round 2\n\n" + SECOND,
    ],
)
def test_layout_changes_neither_tags_nor_moves(read, text):
    games, tally = read(text)
    assert [(game.names, game.tags.get("Round"), len(game.moves)) for game in games] == [
        (("Bob", "Ann"), "1", 8),
        (("Bob", "Cat"), None, 6),
    ]
    assert tally.read == 2


@pytest.mark.parametrize("empty", [pgn("", FEN="x"), pgn("", FEN="x").rstrip() + "\n", pgn("", Event=None, FEN="x")])
def test_tags_of_a_game_without_moves_do_not_leak(empty):
    first, second = split(empty + SECOND)
    assert "FEN" in first[0]
    assert second[0] == {"Event": "Test", "White": "Cat", "Black": "Bob"}
    assert second[2] == empty.count("\n") + 1


def test_a_tag_given_twice_is_one_game():
    assert len(split('[Event "A"]\n[ECO "C44"]\n[ECO "C45"]\n\n' + SCOTCH)) == 1


@pytest.mark.parametrize(
    ("written", "meant"), [(r"Al \"Rook\" B\\", 'Al "Rook" B\\'), ('Al "Rook" B', 'Al "Rook" B'), ("[A] {B", "[A] {B")]
)
def test_quotes_and_brackets_in_a_value(written, meant):
    assert split(pgn(White=written))[0][0]["White"] == meant


@pytest.mark.parametrize(
    "broken", ["[WhiteElo 1500]", '[Site "Oslo]', '[Site "Os\nlo"]', 'Site "Oslo"]', '.[Site "Oslo"]', "Oslo"]
)
def test_a_broken_tag_does_not_part_a_game_from_its_variant(read, broken):
    games, tally = read(f'[Variant "Atomic"]\n{broken}\n[White "Ann"]\n\n{SCOTCH}\n\n' + SECOND)
    assert [game.index for game in games] == [1]
    assert tally.skipped == {"unreadable tag": 1}


def test_moves_need_no_tags(read):
    (game,), _ = read(SCOTCH)
    assert (game.names, len(game.moves)) == (("?", "?"), 8)


@pytest.mark.parametrize("size", [1 << 16, 10 * MAX_GAME_CHARS])
def test_an_enormous_game_costs_only_itself(size):
    records = split(FIRST + pgn("1. e4 {" + "a\n" * MAX_GAME_CHARS + "} *") + SECOND, size)
    assert [(line, damage) for _, _, line, damage in records] == [
        (1, None),
        (8, "too long"),
        (14 + MAX_GAME_CHARS, None),
    ]


@pytest.mark.parametrize("seed", range(5))
def test_records_do_not_depend_on_where_chunks_end(seed):
    rng = random.Random(seed)
    games = [f"{random_game(rng)}" + rng.choice(["", "\n", "\r\n\r\n"]) for _ in range(4)]
    games += [pgn(""), pgn("1. e4 { open"), pgn(Site='a "b"\nc'), FIRST]
    rng.shuffle(games)
    whole = split("".join(games))
    assert len(whole) == len(games)
    for size in (1, 7, rng.randint(20, 900)):
        assert split("".join(games), size) == whole
