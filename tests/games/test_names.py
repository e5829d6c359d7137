"""Finding one person among the spellings."""

import random

import pytest
from games.pgn_text import pgn

from foible.errors import FoibleError


def games_of(*names):
    return "".join(pgn(White=name, Black=f"opponent{k}", Round=k) for k, name in enumerate(names))


@pytest.mark.parametrize(
    ("wanted", "theirs", "others"),
    [
        ("Magnus Carlsen", ["Carlsen,M", "Carlsen,Magnus", "CARLSEN, M."], ["Carlsen,H", "Carlsen, Henrik", "magnus"]),
        ("carlsen", ["Carlsen,M", "Carlsen, Magnus"], ["Carlsen_fan", "Carlsson,P"]),
        ("GM Hikaru Nakamura", ["Nakamura,Hi", "Nakamura,H"], ["Nakamura,Ka"]),
        ("Richard Reti", ["Réti, Richard", "RETI R."], []),
        ("Łukasz Sørensen", ["Sorensen, Lukasz"], []),
        ("Maxime Vachier-Lagrave", ["Vachier Lagrave,M"], []),
        ("Tigran Petrosian", ["Petrosian, Tigran V"], ["Petrosian, Arshak B"]),
        ("Petrosian, Tigran V", ["Petrosian, Tigran V"], ["Petrosian, Tigran L"]),
        ("Li Chao", ["Chao Li", "Li, Chao"], ["Liu Chao", "Li, Shilong"]),
        ("john", ["John"], ["John Smith", "john-doe", "john_1"]),
        ("王皓", ["王皓"], ["王玥"]),
    ],
)
def test_a_name_finds_its_spellings_and_nobody_else(read, wanted, theirs, others):
    names = theirs + others
    random.Random(0).shuffle(names)
    _, tally = read(games_of(*names), player=wanted)
    assert set(tally.players) == set(theirs)


def test_an_ambiguous_name_lists_the_candidates(read):
    with pytest.raises(FoibleError, match=r"more than one player: Carlsen,M \(2 games\); Carlsen,H \(1 game\)"):
        read(games_of("Carlsen,H", "Carlsen,M", "Carlsen,M"), player="Carlsen")


@pytest.mark.parametrize(
    ("wanted", "hint"),
    [("Mikhail Tahl", "Near names: Tal, Mihail"), ("Mihail", "Near names: Tal, Mihail"), ("zzz", "most games: Bob")],
)
def test_an_unknown_name_lists_the_near_ones(read, wanted, hint):
    games, tally = read(games_of("Tal, Mihail", "Bob", "Bob"), player=wanted)
    assert not games and hint in tally.nobody
