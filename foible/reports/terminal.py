"""Reports for the terminal."""

from collections.abc import Iterable, Iterator

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from foible.games import Tally
from foible.reports.words import base_name, cohort_line, counts, rate_line
from stacks import english
from stacks.facts.fact import Choice, Fact, Flag, Scale
from stacks.predicate import Condition, Predicate
from stacks.scoring import Figures, Score
from stacks.stack import Stack

Report = Iterator[RenderableType]
_MOST_PLAYERS = 5
_WIDEST = 110


def show(report: Iterable[RenderableType]) -> None:
    # Names and tags come from users' files, so nothing is read as markup.
    console = Console(markup=False, highlight=False, emoji=False)
    console.width = min(console.width, _WIDEST) if console.is_terminal else _WIDEST
    for part in report:
        console.print(part)


def tally_report(tally: Tally) -> Report:
    yield f"Read {tally.read:,} games. Used {tally.used:,}, with {tally.plies:,} half-moves."
    yield f"Skipped: {counts(dict(tally.skipped.most_common()))}."
    if tally.players:
        leading = ", ".join(f"{name} ({games:,})" for name, games in tally.players.most_common(_MOST_PLAYERS))
        yield f"Players: {len(tally.players):,}. Most games: {leading}."
    yield from tally.problems


def figures_report(figures: Figures) -> Report:
    def measured(name: str, form: str, value: float) -> str:
        margin = (figures.margins or {}).get(name)
        return f"{value:{form}}" + ("" if margin is None else f" ± {margin:{form}}")

    table = Table.grid(padding=(0, 2))
    for name, label in (("uniform", "Any legal move"), ("base", "The engine alone"), ("stack", "The stack")):
        if name != "base" or figures.bits.base != figures.bits.uniform:
            table.add_row(f"  {label}", measured(name, ".3f", getattr(figures.bits, name)) + " bits a move")
    table.add_row("  First guess right", measured("top1", ".1%", figures.top1))
    yield table


def score_report(score: Score) -> Report:
    yield f"On {score.moves:,} moves from {score.games:,} games (fewer bits is better):"
    yield from figures_report(score)
    yield f"Games skipped: {counts(score.skipped)}. Moves left out: {counts(score.left_out)}."


def stack_report(stack: Stack, top: int) -> Report:
    yield Text(cohort_line(stack.cohort), "bold")
    base = f"on top of {stack.engine.name if stack.engine else 'Stockfish'}" if stack.base else "with no engine base"
    yield f"{len(stack.heuristics):,} heuristics {base}."
    if stack.test:
        yield "\nOn games that it never saw (fewer bits is better):"
        yield from figures_report(stack.test)
    if not stack.heuristics:
        yield f"\nNo heuristic improves on {base_name(stack)} by enough to pay for its length."
        return
    table = Table("#", "Heuristic", "Boost", "Bits saved", box=None, padding=(0, 1, 1, 0), header_style="bold")
    for column in (0, 2, 3):
        table.columns[column].justify, table.columns[column].no_wrap = "right", True
    for place, heuristic in enumerate(stack.heuristics[:top], 1):
        words = Text.assemble(
            (heuristic.name, "bold"),
            f"\n{heuristic.says} {rate_line(heuristic, stack)}",
            (f"\nwhen: [{heuristic.when}]", "dim"),
        )
        saved = "" if heuristic.bits_saved is None else f"{heuristic.bits_saved:.4f}"
        table.add_row(str(place), words, f"{heuristic.boost:+.2f}", saved)
    yield ""
    yield table
    yield "A boost of +1 doubles a move's odds, with the other heuristics held as they are."
    yield "Rates count the positions that offer both such a move and another kind."
    if len(stack.heuristics) > top:
        yield f"{len(stack.heuristics) - top:,} more: show them with --top."


def facts_report(facts: Iterable[Fact]) -> Report:
    table = Table("Example", "Means", "Takes", box=None, padding=(0, 2, 0, 0), header_style="bold")
    table.columns[0].no_wrap = True
    for fact in facts:
        if isinstance(fact, Choice):
            levels, values = 0b10, [*fact.values] if fact.size < 64 else ["a square"]
            takes = ", ".join([*values, *fact.groups])
        else:
            assert isinstance(fact, Scale)
            steps = fact.steps[fact.can_be_unknown :]
            levels = fact.reaching(1 if 1 in steps else steps[len(steps) // 2])
            takes = "" if isinstance(fact, Flag) else f">= or < {', '.join(map(str, steps))}"
        table.add_row(fact.text(levels), english.moves(Predicate.of([Condition(fact, levels)])), takes)
    yield table
