import bz2
import gzip
import subprocess
import sys

import pytest
import zstandard
from games.pgn_text import SLAV, pgn

from foible.errors import FoibleError
from foible.games import Filters, Tally, read_games
from foible.games.tally import MAX_PROBLEMS

MANY = "".join(pgn(Round=number) for number in range(800)).encode()


def in_frames(data):
    """As in the Lichess dumps: several frames, each after a skippable one."""
    skippable = b"\x50\x2a\x4d\x18\x04\x00\x00\x00\x00\x00\x00\x00"
    return b"".join(skippable + zstandard.compress(data[at : at + 9000]) for at in range(0, len(data), 9000))


def write(path, data):
    path.write_bytes(data)
    return path


@pytest.mark.parametrize(
    ("suffix", "compress"), [("", bytes), (".gz", gzip.compress), (".bz2", bz2.compress), (".zst", in_frames)]
)
def test_compressed_files_and_progress_in_bytes(tmp_path, suffix, compress):
    paths = [write(tmp_path / f"a.pgn{suffix}", compress(MANY)), write(tmp_path / "b.pgn", pgn(SLAV).encode())]
    steps = []
    games = list(read_games(paths, progress=lambda *step: steps.append(step)))
    assert [game.index for game in games] == list(range(801))
    size = sum(path.stat().st_size for path in paths)
    assert steps == sorted(steps)
    assert steps[-1] == (size, size)


@pytest.mark.parametrize(("suffix", "compress"), [(".gz", gzip.compress), (".zst", in_frames)])
def test_a_partial_download_keeps_its_whole_games(tmp_path, suffix, compress):
    data, tally = compress(MANY), Tally()
    games = list(read_games([write(tmp_path / f"a{suffix}", data[: len(data) // 2])], tally=tally))
    assert 200 < len(games) < 800
    assert tally.skipped.total() <= 1
    assert "ends early" in tally.notes[0]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.pgn", b"", "holds no games"),
        ("a.pgn", bytes(range(256)), "holds no games"),
        ("a.pgn", b"<!DOCTYPE html><html>Not found</html>", "web page"),
        ("a.pgn", pgn("1. Sf3 *").encode(), "no usable game.*'Sf3'"),
        ("a.pgn", (pgn(Variant="Atomic") + pgn("*")).encode(), "variant: 1, no moves: 1"),
        *(
            ("a", start + pgn().encode(), "cannot be unpacked")
            for start in (b"(\xb5/\xfd", b"\x1f\x8b", b"BZh", b"PK\3\4")
        ),
    ],
)
@pytest.mark.parametrize("filters", [Filters(), Filters(player="Ann", games=5)])
def test_a_file_with_no_usable_game_is_refused(tmp_path, name, data, cause, filters):
    with pytest.raises(FoibleError, match=cause) as refusal:
        list(read_games([write(tmp_path / name, data)], filters))
    assert "\n" not in str(refusal.value)


def test_every_file_is_checked_before_any_is_read(tmp_path):
    with pytest.raises(FoibleError, match=r"gone\.pgn does not exist"):
        read_games([write(tmp_path / "a.pgn", MANY), tmp_path / "gone.pgn"])
    (tmp_path / "empty").mkdir()
    with pytest.raises(FoibleError, match="holds no PGN or JSON files"):
        read_games([tmp_path / "empty"])


def test_latin1_gives_the_right_name_and_never_changes_a_move(read):
    games, tally = read((pgn(White="Zoë") + pgn("1. e4 éf6 *")).encode("latin-1"))
    assert [game.names[True] for game in games] == ["Zoë"]
    assert tally.skipped == {"unreadable move": 1}


def test_a_name_cannot_command_the_terminal(read):
    assert read(pgn(White="A\x1b[2Jnn"))[1].players == {"A [2Jnn": 1, "Bob": 1}


def test_a_pasted_game_needs_no_result_if_it_ends_in_mate_and_keeps_one_if_it_has(read):
    games, tally = read(pgn("1. f3 e5 2. g4 Qh4#") + pgn("1. e4 e5 ½-½") + pgn("1. d4 d5"))
    assert ([len(game.moves) for game in games], games[1].tags["Result"]) == ([4, 2], "1/2-1/2")
    assert "end it with *" in tally.problems[0]


def test_reading_stops_at_enough_games(tmp_path):
    paths = [write(tmp_path / "a.pgn", pgn("*").encode() + MANY), write(tmp_path / "never-read.pgn", b"")]
    tally, steps = Tally(), []
    games = list(read_games(paths, Filters(games=2), tally=tally, progress=lambda *step: steps.append(step)))
    assert [game.index for game in games] == [1, 2]
    assert steps == [(1, 2), (2, 2)]
    assert tally.as_json() == {
        "read": 3,
        "used": 2,
        "plies": 16,
        "skipped": {"no moves": 1},
        "players": {"Ann": 2, "Bob": 2},
        "rating_scales": {},
        "problems": [],
        "notes": [],
    }


@pytest.mark.parametrize("direction", [1, -1])
def test_a_players_latest_games_in_either_order(read, direction):
    history = [
        pgn(Round="1", Date="2023.12.31"),
        pgn(Round="2", Date="2024.01.01"),
        pgn(Round="3", Date="2024.01.01"),
        pgn(Round="4", Date="2024.02.01"),
        pgn("1. e5 *", Round="5", Date="2024.03.01"),
    ]
    games, tally = read("".join(history[::direction]), player="ann", games=2)
    assert [game.tags["Round"] for game in games] == ["3", "4"][::direction]
    assert tally.skipped == {"older": 2, "illegal move": 1}


def test_a_game_read_twice_counts_once(read):
    annotated = "1. d4 {solid} d5 2.c4 c6 3.Nf3! Nf6 0-1"
    games, tally = read(pgn(SLAV, Round="?") + pgn(annotated, Event="Other export", Round="-", ECO="D11"))
    assert len(games) == 1
    assert tally.skipped == {"duplicate": 1}


@pytest.mark.parametrize(
    "tags",
    [{"White": "Cat"}, {"WhiteElo": "900"}, {"Date": "2024.01.01"}, {"UTCTime": "10:00:00"}, {"Site": "http://a.b/c"}],
)
def test_the_same_moves_on_another_occasion_are_another_game(read, tags):
    assert len(read(pgn() + pgn(**tags))[0]) == 2


def test_all_damage_is_counted_but_not_all_listed(read):
    _, tally = read(pgn() + pgn("1. e5 *") * 50)
    assert (tally.skipped["illegal move"], len(tally.problems)) == (50, MAX_PROBLEMS)


def test_importing_the_reader_is_light():
    script = "import sys, foible.games; print({'numba', 'pydantic'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
