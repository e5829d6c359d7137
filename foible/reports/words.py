"""Figures in plain words, for every kind of report."""

from stacks.stack import Cohort, Heuristic, Stack


def percent(share: float) -> str:
    return f"{share:.0%}" if share >= 0.095 else f"{100 * share:.2g}%" if share >= 0.001 else "under 0.1%"


def cohort_line(cohort: Cohort) -> str:
    who = cohort.player or ("Simulated players" if cohort.simulated else "Players")
    parts = [
        f"{who} rated {cohort.rating}" if cohort.rating else who,
        cohort.colour and f"as {cohort.colour.title()}",
        cohort.median_rating and f"median rating {cohort.median_rating}",
        cohort.speeds and f"mostly {cohort.speeds[0]}",
        cohort.since and f"since {cohort.since}",
        cohort.until and f"until {cohort.until}",
        cohort.games and cohort.moves and f"{cohort.moves:,} moves from {cohort.games:,} games",
    ]
    return ", ".join(str(part) for part in parts if part)


def base_name(stack: Stack) -> str:
    return "the engine alone" if stack.base else "chance"


def rate_line(heuristic: Heuristic, stack: Stack) -> str:
    if not (rate := heuristic.rate):
        return ""
    return f"Played {percent(rate.people)} of the time; {base_name(stack)} predicts {percent(rate.base)}."


def counts(by_reason: dict[str, int]) -> str:
    return ", ".join(f"{reason} {count:,}" for reason, count in by_reason.items() if count) or "none"
