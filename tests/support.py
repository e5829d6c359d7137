"""Stacks and games that several tests use."""

from foible import Heuristic, Stack


def stack_of(boosts, **fields):
    return Stack(heuristics=[Heuristic(when=when, boost=boost) for when, boost in boosts.items()], **fields)


def write_games(path, games):
    path.write_text("".join(f"{game}\n\n" for game in games))
    return path


HABITS = stack_of(
    {
        "captures, exchange >= 0": 3.0,
        "checks": 1.5,
        "piece = knight, direction = backward": -2.0,
        "develops": 2.0,
        "piece = king, move_number < 21": -1.5,
    }
)
