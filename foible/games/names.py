"""Finding one person among the ways in which games spell names."""

import re
from collections import Counter
from collections.abc import Collection
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from anyascii import anyascii

from foible.errors import FoibleError

_MOST_LISTED, _MOST_WORDS = 6, 8
_NEAR = 0.7
_TITLES = frozenset({"gm", "im", "fm", "cm", "wgm", "wim", "wfm", "wcm"})


class _Name(NamedTuple):
    words: tuple[str, ...]  # with no case or accents; an account's name is one word
    short: frozenset[str]  # those that are abbreviations
    surname: frozenset[str]  # where a comma shows it


@lru_cache(maxsize=1 << 16)
def _read(name: str) -> _Name:
    text = anyascii(name).lower().strip().removeprefix("@")
    if not re.search(r"[\s,.]", text):
        return _Name((text,), frozenset(), frozenset())
    words = re.findall(r"\w+", text.replace("'", ""))[:_MOST_WORDS]
    words = words[len(words) > 2 and words[0] in _TITLES :]
    # Some collections cut a first name to two letters, and then leave no space: Nakamura,Hi.
    short = {word for word in words if len(word) == 1} | set(
        re.findall(r"(\w+)\.", text) + re.findall(r",(\w\w)$", text)
    )
    surname = re.findall(r"\w+", text.replace("'", "").partition(",")[0]) if "," in text else []
    return _Name(tuple(words) or (text,), frozenset(short), frozenset(surname))


@lru_cache(maxsize=1 << 16)
def could_be(wanted: str, name: str) -> bool:
    """Whether these may be one person: "Magnus Carlsen" and "Carlsen,M", or "Carlsen" and either."""
    first, second = _read(wanted), _read(name)
    shared = set(first.words) & set(second.words)
    if sorted(first.words) == sorted(second.words):
        return True
    if not shared - first.short - second.short or len(second.words) == 1:
        return False
    if any(each.surname and not each.surname & shared for each in (first, second)):
        return False
    mine, theirs = ([word for word in each.words if word not in shared] for each in (first, second))
    for word in list(mine):
        for other in theirs:
            if (word in first.short and other.startswith(word)) or (other in second.short and word.startswith(other)):
                mine.remove(word)
                theirs.remove(other)
                break
    # A middle name may be missing from either, but a first name that nothing bears out is somebody else's.
    return not mine or (not theirs and len(second.words) > 1)


def spellings(wanted: str, games: Counter[str]) -> set[str]:
    """Those of the names that are this person's. `games` counts the games of every name that may be."""
    found = [name for name, _ in games.most_common() if could_be(wanted, name)]
    exact = {name for name in found if sorted(_read(name).words) == sorted(_read(wanted).words)}
    if exact and len(_read(wanted).words) == 1:
        return exact
    if all(could_be(one, other) or could_be(other, one) for one, other in combinations(found, 2)):
        return set(found)
    if exact:
        return exact
    raise FoibleError(f"{wanted} could be more than one player: {_listed(found, games)}. Give one of these names.")


def hint(wanted: Collection[str], games: Counter[str]) -> str:
    """For when nobody has the name: the nearest ones, or else those with the most games."""

    def nearness(name: str) -> float:
        return max(_likeness(_read(each).words, _read(name).words) for each in wanted)

    common = [name for name, _ in games.most_common(20_000)]
    if near := sorted((name for name in common if nearness(name) >= _NEAR), key=lambda name: -round(nearness(name), 1)):
        return f"Near names: {_listed(near, games)}."
    return f"With the most games: {_listed(common[:3], games)}." if common else ""


def _likeness(first: tuple[str, ...], second: tuple[str, ...]) -> float:
    pairs = [(a, b) for a in first for b in second if min(len(a), len(b)) > 2] + [("".join(first), "".join(second))]
    return max(max(SequenceMatcher(None, a, b).ratio(), _NEAR * (a in b)) for a, b in pairs)


def _listed(names: list[str], games: Counter[str]) -> str:
    return "; ".join(f"{name} ({games[name]:,} game{'s' * (games[name] != 1)})" for name in names[:_MOST_LISTED])
