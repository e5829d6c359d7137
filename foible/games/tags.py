"""What a game's tags say. Each reader is cheap, and gives None where the tags do not tell."""

import datetime
import re
from collections.abc import Mapping
from functools import lru_cache

SPEEDS = ("bullet", "blitz", "rapid", "classical", "correspondence")
UNKNOWN_NAME = "?"

_SPEED_LIMITS = (180, 480, 1500, 21600, float("inf"))  # Lichess's, in seconds for 40 moves
_STANDARD_VARIANTS = frozenset({"", "?", "standard", "chess", "normal", "from position", "fromposition"})
_RATING = re.compile(r"\s*([1-9][0-9]{1,3})\??\s*")
_DATE = re.compile(r"([0-9]{4})(?:[./-]([0-9]{1,2})(?:[./-]([0-9]{1,2}))?)?(?![0-9])")
_FIRST_PERIOD = re.compile(r"(?:[0-9]+/)?([0-9]{1,9})(?:\+([0-9]{1,9}(?:\.[0-9]+)?))?(?::[0-9/+:]+)?")
_LINK = re.compile(r"https?://[^\s/]+/\S+")


def is_variant(tags: Mapping[str, str]) -> bool:
    return tags.get("Variant", "").strip().lower() not in _STANDARD_VARIANTS


def names(tags: Mapping[str, str]) -> tuple[str, str]:
    return tags.get("Black", "").strip() or UNKNOWN_NAME, tags.get("White", "").strip() or UNKNOWN_NAME


def ratings(tags: Mapping[str, str]) -> tuple[int | None, int | None]:
    return _rating(tags.get("BlackElo", "")), _rating(tags.get("WhiteElo", ""))


def humans(tags: Mapping[str, str]) -> tuple[bool, bool]:
    return not _is_bot(tags, "Black"), not _is_bot(tags, "White")


def date(tags: Mapping[str, str]) -> datetime.date | None:
    """The day of the game. An unknown month or day counts as the first."""
    return _date(tags.get("Date", "")) or _date(tags.get("UTCDate", ""))


def time_of_day(tags: Mapping[str, str]) -> str:
    """When the game began, as text that sorts; empty if unknown."""
    return tags.get("UTCTime") or tags.get("Time", "")


def moment(tags: Mapping[str, str]) -> str:
    """Its date and time, as text that sorts; empty if it has no date."""
    return f"{day} {time_of_day(tags)}".strip() if (day := date(tags)) else ""


def link(tags: Mapping[str, str]) -> str | None:
    return next((tags[name] for name in ("Link", "GameURL", "Site") if _LINK.fullmatch(tags.get(name, ""))), None)


def speed(tags: Mapping[str, str]) -> str | None:
    return _speed(tags.get("TimeControl", ""), _is_online(tags))


def rating_scale(tags: Mapping[str, str]) -> str | None:
    site, ending = f"{tags.get('Site', '')} {tags.get('Link', '')}".strip().lower(), tags.get("Termination", "")
    if "WhiteFideId" in tags or "BlackFideId" in tags or "/broadcast/" in site:
        return "FIDE"
    # Where the address has been removed, the sites still say in their own ways how a game ended.
    if "chess.com" in site or " won " in ending or ending.startswith("Game drawn"):
        return "chess.com"
    if "lichess" in site or ("UTCTime" in tags and ending in ("Normal", "Time forfeit", "Abandoned")):
        return "Lichess"
    return "FIDE" if site.strip("?") and not _is_online(tags) else None


def _is_online(tags: Mapping[str, str]) -> bool:
    return "UTCTime" in tags or "Termination" in tags or "://" in tags.get("Site", "") or "Link" in tags


def _is_bot(tags: Mapping[str, str], side: str) -> bool:
    return (
        tags.get(side + "Title", "").upper() == "BOT"
        or tags.get(side + "Type") == "program"
        or tags.get(side, "").startswith("lichess AI level")
    )


@lru_cache(maxsize=4096)
def _rating(text: str) -> int | None:
    match = _RATING.fullmatch(text)
    return int(match[1]) if match else None


@lru_cache(maxsize=4096)
def _date(text: str) -> datetime.date | None:
    if not (match := _DATE.match(text)):
        return None
    try:
        return datetime.date(*(int(part) or 1 for part in match.groups("1"))) if int(match[1]) else None
    except ValueError:
        return None


@lru_cache(maxsize=4096)
def _speed(time_control: str, online: bool) -> str | None:
    if time_control == "-":  # no clock
        return "correspondence"
    if not (match := _FIRST_PERIOD.fullmatch(time_control.strip())):
        return None
    base, increment = int(match[1]), float(match[2] or 0)
    # Over the board, 90+30 and 3+2 mean minutes. 60+0 and 120+1 are taken to be bullet wherever they come from.
    if not online and (base < 15 or (base <= 120 and increment >= 10)):
        base *= 60
    seconds = base + 40 * increment
    return next(name for name, limit in zip(SPEEDS, _SPEED_LIMITS, strict=True) if seconds < limit) if seconds else None
