import random
import time

import pytest
import zstandard
from sites import chesscom_game, lichess_game, some_moves

from foible.errors import FoibleError
from foible.games import Filters, Tally, read_games

TOKEN = "lip_n0tARealT0ken"


def numbers(source, tally=None, **filters):
    games = read_games([source], Filters.parse(**filters), tally=tally)
    return [int(game.link.rpartition("/")[2].removeprefix("g")) for game in games]


def newest_first(count):
    return list(range(count))[::-1]


def test_lichess_games_come_newest_first_with_clocks(site):
    [game] = read_games(["lichess:ANN"], Filters(games=1))
    assert (game.names, game.ratings, game.speed) == (("p89", "Ann"), (None, 1500), "rapid")
    assert game.clocks[:4] == (None, None, 600.03, 598.53)
    assert numbers("lichess:Ann") == newest_first(90)


def test_a_second_run_fetches_only_what_is_new_and_a_third_works_offline(site):
    numbers("lichess:Ann")
    site.games += [lichess_game(90), lichess_game(91)]
    site.sent = 0
    assert numbers("lichess:ann") == newest_first(92)
    assert site.sent < 2000
    site.stop()
    assert numbers("lichess:Ann", tally := Tally()) == newest_first(92)
    assert "fetched so far" in tally.notes[0]
    with pytest.raises(FoibleError, match="cannot be reached"):
        numbers("lichess:Bo")


@pytest.mark.parametrize("seed", range(8))
def test_no_run_of_partial_fetches_and_broken_streams_loses_a_game(site, seed):
    rng = random.Random(seed)
    for _ in range(4):
        site.games += [lichess_game(len(site.games) + k) for k in range(rng.randrange(50))]
        site.faults = [
            rng.choice([None, ("cut", rng.randrange(900, 20_000)), ("stop", rng.randrange(2, 40))]) for _ in range(3)
        ]
        wanted = rng.randrange(1, 70)
        assert numbers("lichess:Ann", games=wanted, player="ann") == newest_first(len(site.games))[:wanted]
    assert numbers("lichess:Ann") == newest_first(len(site.games))


def test_fetching_stops_at_the_filters(site):
    assert numbers("lichess:Ann", since="2024-01-04") == newest_first(90)[:18]
    assert numbers("chesscom:Ann", games=1) == [3]
    assert not [path for path, _, _ in site.requests if "2023" in path]


@pytest.mark.parametrize("source", ["lichess:Ann", "chesscom:Ann"])
def test_a_429_is_waited_out_and_a_passing_fault_retried(site, source):
    site.faults = [429, 502, None, ("cut", 10)]
    assert len(numbers(source)) in (90, 3)
    assert site.waits == [60, 1]


@pytest.mark.parametrize("source", ["lichess:Ann", "chesscom:Ann", "lichess-db:2024-06"])
@pytest.mark.parametrize(
    ("fault", "cause"), [(429, "429"), (503, "503"), (403, "403"), ("page", "web page"), (("cut", 0), "keeps breaking")]
)
def test_a_lasting_fault_is_named_and_not_cached(site, source, fault, cause):
    site.dump, site.faults = zstandard.compress(chesscom_game(1)["pgn"].encode()), [fault] * 20
    with pytest.raises(FoibleError, match=cause) as caught:
        numbers(source)
    assert "<" not in str(caught.value)
    site.faults = []
    assert numbers(source)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("lichess:Nobody", "no open account called Nobody"),
        ("chesscom:Nobody", "no account called nobody"),
        ("lichess-db:1999-01", "no dump for 1999-01"),
        ("lichess-db:June", "not a month"),
        ("lichess:../../account?x=", "not an account's name"),
        ("chesscom:", "not an account's name"),
    ],
)
def test_wrong_names(site, source, cause):
    with pytest.raises(FoibleError, match=cause):
        numbers(source)


def test_the_token_goes_to_lichess_alone_and_is_written_nowhere(site, cli, monkeypatch, empty_cache):
    monkeypatch.setenv("LICHESS_TOKEN", f"{TOKEN}\n")
    shown = cli("games", "lichess:Ann", "chesscom:Ann", "--json")
    sent = {path.split("/")[1]: headers["Authorization"] for path, _, headers in site.requests}
    assert sent == {"api": f"Bearer {TOKEN}", "pub": None}
    assert "mix rating scales" in shown
    site.faults = [401]
    shown += cli("games", "lichess:Ann", fails=True)
    monkeypatch.setenv("LICHESS_TOKEN", f"{TOKEN}\nx")
    shown += cli("games", "lichess:Ann", fails=True)
    assert shown.count("LICHESS_TOKEN") == 2
    assert TOKEN not in shown + "".join(path.read_text("latin-1") for path in empty_cache.iterdir())


def test_chesscom_months_are_kept_and_only_the_last_is_asked_for_again(site):
    assert numbers("chesscom:Ann", tally := Tally()) == [3, 2, 1]
    assert tally.skipped == {"variant": 1, "no moves": 1}
    site.months["2024/01"].append(chesscom_game(6))
    site.months["2024/02"], site.requests = [chesscom_game(7, "2024/02")], []
    assert numbers("chesscom:ANN") == [7, 6, 3, 2, 1]
    assert [path[-7:] for path, _, _ in site.requests] == ["rchives", "2024/02", "2024/01"]
    site.stop()
    assert numbers("chesscom:Ann") == [7, 6, 3, 2, 1]


def test_a_renamed_account_is_followed_and_a_missing_month_noted(site):
    assert numbers("chesscom:old") == [3, 2, 1]
    site.faults = [None, 410]
    assert numbers("chesscom:Ann", tally := Tally()) == [2, 1]
    assert "2024/01" in tally.notes[0]
    assert numbers("chesscom:Ann") == [3, 2, 1]


def dump_of(count, padding):
    """Each game in a frame of its own, after a skippable one."""
    skippable = b"\x50\x2a\x4d\x18" + padding.to_bytes(4, "little") + bytes(padding)
    game = '[Site "https://lichess.org/g{}"]\n[WhiteElo "{}"]\n\n{} 1-0\n\n'
    texts = (game.format(k, 1000 + 500 * (k % 2), " ".join(some_moves(k % 7))) + " " * 3000 for k in range(count))
    return b"".join(skippable + zstandard.compress(text.encode()) for text in texts)


def test_the_dump_is_dropped_as_soon_as_the_cohort_is_full(site):
    site.dump = dump_of(3000, padding=20_000)
    assert numbers("lichess-db:2024-06", rating="1400-1700", games=5) == [1, 3, 5, 7, 9]
    time.sleep(0.2)
    assert site.sent < len(site.dump) / 3


@pytest.mark.parametrize("ranges", [True, False])
def test_a_broken_dump_carries_on_where_it_broke(site, ranges):
    site.dump, site.faults, site.ranges = dump_of(300, padding=4), [("cut", 5001), ("cut", 9002)], ranges
    assert numbers("lichess-db:2024-06", tally := Tally()) == list(range(300))
    assert not tally.skipped
